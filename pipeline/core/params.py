"""The base of every spec."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Validated once, then immutable and hashable. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def canonical(value: object) -> str:
    """One spelling for each value, so that 1 and 1.0 are the same param."""
    return repr(value + 0.0).removesuffix(".0") if isinstance(value, float) else str(value)
