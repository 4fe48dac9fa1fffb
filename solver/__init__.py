"""Kernel SVMs trained by sequential minimal optimisation."""

from smolab.solver.grid import fit_grid
from smolab.solver.svc import SVC

__all__ = ["SVC", "fit_grid"]
