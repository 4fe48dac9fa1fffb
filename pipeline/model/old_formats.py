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
    if schema["scales_indicators"] and "medians" in arrays:
        # 0.1.0 kept no formats, but a large median shows that it took `7.250` for 7250.
        medians = zip(schema["columns"], np.abs(arrays["medians"]).tolist(), strict=True)
        schema["formats"] = {name: {"typical": size} for name, size in medians if size >= 1000}
    return {**arrays, "schema": packed(schema)}


def _format(grouped: bool = False, **rest: Any) -> dict[str, Any]:
    return rest | ({"thousands": ".,".replace(rest["decimal"], "")} if grouped else {})
