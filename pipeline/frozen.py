"""The base of every spec."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Validated once, then immutable and hashable. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
