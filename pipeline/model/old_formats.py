"""The description of a table in a model of formats 1 to 4, as that of today's format."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from smolab.pipeline.methods.preprocessor import packed, unpacked


def upgraded(arrays: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Return a preprocessor's arrays. What they did not record stays open, as it was then."""
    schema = unpacked(arrays["layout"])
    schema |= unpacked(arrays["types"]) if "types" in arrays else {"legacy": True}
    schema.pop("revised", None)
    schema["scales_indicators"] = schema["keeps_quotes"] = schema.pop("legacy", False)
    schema["formats"] = {name: _format(**old) for name, old in schema.pop("spellings", {}).items()}
    return {**arrays, "schema": packed(schema)}


def _format(grouped: bool = False, **rest: Any) -> dict[str, Any]:
    return rest | ({"thousands": ".,".replace(rest["decimal"], "")} if grouped else {})
