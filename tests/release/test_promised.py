"""What the user docs of a release show, and every name that it stores, is still there.

Anything else may change, and new names need no entry until they are released.
"""

import pytest

from support.interface import PARTS, promised


@pytest.mark.parametrize("part", PARTS)
def test_what_a_release_promised_is_still_there(part, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert promised(part)
    assert not promised(part) - set(part())
