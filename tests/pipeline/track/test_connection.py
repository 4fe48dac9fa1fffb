import traceback

import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.connection import Address, current_address, without_credentials
from smolab.pipeline.track.store import open_store
from support.tracking import free_port


@pytest.mark.parametrize(
    ("uri", "shown"),
    [
        ("https://example.org/mlflow", "https://example.org/mlflow"),
        ("https://ada:s3cret@example.org", "https://example.org"),
        ("https://s3cret@example.org", "https://example.org"),
        ("https://ada@lab:s3cret@example.org:5000", "https://example.org:5000"),
        ("postgresql://ada:s3cret/#?@db/runs", "postgresql://db/runs"),
        ("postgresql://db/runs?user=ada&password=s3cret", "postgresql://db/runs"),
        ("postgresql://db/runs?password=a@s3cret", "postgresql://db/runs"),
        ("postgresql://ada:s3cret?x=y@db/runs", "postgresql://***"),
    ],
)
def test_an_address_is_shown_without_its_password(uri, shown):
    address = Address(uri, None)
    assert address.shown == shown
    assert "s3cret" not in address.scrub(f"Cannot reach {uri}/api or {uri}") + repr(address)


def test_a_password_is_hidden_where_a_library_quotes_it_decoded():
    address = Address("postgresql://ada:s3%40cret@db/runs", None)
    assert address.scrub("bad password s3@cret") == "bad password ***"


@pytest.mark.parametrize("text", ["ada@example.org", "file:///home/a@b/x.csv", "http://a/ b@c"])
def test_an_at_sign_elsewhere_is_kept(text):
    assert without_credentials(text) == text


@pytest.mark.parametrize(
    "uri",
    ["http://127.0.0.1:1/s3cret@127.0.0.1", "http://ada:[s3cret@127.0.0.1", "sqlite:///:memory:"],
)
def test_an_address_that_would_be_misread_is_refused(uri, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    with pytest.raises(UserError, match="MLFLOW_TRACKING_URI") as raised:
        current_address()
    assert "s3cret" not in str(raised.value)


@pytest.mark.parametrize("uri", ["127.0.0.1:5000", "ada:s3cret@127.0.0.1:5000"])
def test_an_address_without_a_scheme_gets_a_suggestion(uri, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    with pytest.raises(UserError, match=r"Did you mean http://127\.0\.0\.1:5000\?"):
        current_address()


@pytest.mark.parametrize("scheme", ["http", "htp", "mysql+nodriver"])
def test_a_store_out_of_reach_gives_two_lines_and_no_password(scheme, monkeypatch, capfd):
    place = f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"{scheme}://ada:s3cret@{place}")
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "1")
    with pytest.raises(UserError, match=f"the store at .*://{place}") as raised:
        open_store().runs("study")
    assert len(str(raised.value).splitlines()) == 2
    assert "s3cret" not in "".join([*traceback.format_exception(raised.value), *capfd.readouterr()])
