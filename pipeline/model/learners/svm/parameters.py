"""The SVM's parameters."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PositiveFloat, PositiveInt

from smolab.pipeline.core.params import Frozen, canonical
from smolab.pipeline.model.components import run_key
from smolab.pipeline.model.training import Learner
from smolab.solver.kernels import KERNELS, Kernel


def kernel_keys(name: str) -> set[str]:
    """Return the keys that set this kernel's parameters."""
    return {each.replace("string_", "string.") for each in KERNELS[name].parameters()}


def logged_kernel(params: Mapping[str, str]) -> Kernel | None:
    """Return the kernel that a run's logged params name, if any, at its default width."""
    kind = KERNELS.get(params.get("kernel", ""))
    values = {key.replace(".", "_"): value for key, value in params.items() if key != "gamma"}
    return kind.from_values(**values) if kind else None


def _multiple(text: str) -> str:
    with suppress(ValueError):
        if text.endswith("x") and 0 < float(text[:-1]) < float("inf"):
            return canonical(float(text[:-1])) + "x"
    raise ValueError("should be a number above 0, or a multiple such as 0.25x.")


class StringSpec(Frozen):
    length: PositiveInt = Field(
        default=3, description="the letters in a subsequence of the string kernel"
    )
    decay: float = Field(
        default=0.5, gt=0, le=1, description="the factor for each position that a subsequence spans"
    )


class SolverSpec(Frozen):
    selection: Literal["second_order", "max_violating_pair"] = Field(
        default="second_order",
        description="how SMO picks a pair: second_order or max_violating_pair",
    )
    tol: PositiveFloat = Field(default=1e-3, description="the KKT gap at which a fit stops")
    cache_mb: PositiveFloat = Field(default=2000.0, description="the size of the kernel cache")
    max_iter: PositiveInt | None = Field(
        default=None,
        description="the most pairs in a fit, or with a rank Newton steps; unset, max(1,000,000, "
        "100 x rows), or 2,000",
    )
    shards: PositiveInt = Field(
        default=1, description="spread each fit over this many Dask workers"
    )
    multiclass: Literal["ovr", "ovo"] = Field(
        default="ovr", description="each class against the rest, or ovo for each pair of classes"
    )
    rank: PositiveInt | None = Field(
        default=None,
        description="for many rows: solve on a kernel of this rank, such as 256; unset, exactly",
    )


class KernelLearner(Learner):
    """The parameters that the SVMs share with the least-squares SVM."""

    kernel: Annotated[Literal[*KERNELS], run_key(", ".join(KERNELS), tuned=True)] = "rbf"  # type: ignore[valid-type]
    gamma: Annotated[
        PositiveFloat | Annotated[str, AfterValidator(_multiple)],
        run_key("a number, or a multiple of the data's own scale such as 0.25x", tuned=True),
    ] = "1x"
    degree: Annotated[PositiveInt, run_key("the degree of the kernel poly", tuned=True)] = 3
    coef0: Annotated[float, run_key("the constant in the kernels poly and sigmoid", tuned=True)] = (
        0.0
    )
    string: Annotated[StringSpec, run_key(tuned=True)] = StringSpec()
    column_weights: Annotated[
        Literal["equal", "learned"],
        run_key("equal, or learned: scale each column by how much it matters", tuned=True),
    ] = "equal"
    solver: Annotated[SolverSpec, run_key()] = SolverSpec()

    @property
    def kernel_type(self) -> type[Kernel]:
        return KERNELS[self.kernel]

    def make_kernel(self, unit_gamma: Callable[[type[Kernel]], float]) -> Kernel:
        """Return the kernel. `unit_gamma` is called only if gamma is a multiple, such as 1x."""
        values = {key.replace(".", "_"): value for key, value in self.params.items()}
        if isinstance(gamma := values.get("gamma"), str):
            values["gamma"] = float(gamma.removesuffix("x")) * unit_gamma(self.kernel_type)
        return self.kernel_type.from_values(**values)

    def unused_keys(self) -> set[str]:
        of_kernels = {key for name in KERNELS for key in kernel_keys(name)}
        unused = of_kernels - kernel_keys(self.kernel) | {"solver.cache_mb", "solver.shards"}
        unused |= {f"solver.{name}" for name, value in self.solver if value is None}
        if self.solver.multiclass == "ovr":  # as in the runs from before the key
            unused.add("solver.multiclass")
        if self.solver.rank:
            unused.add("solver.selection")
        if self.column_weights == "equal" or self.kernel_type.reads_strings:
            unused.add("column_weights")
        return unused
