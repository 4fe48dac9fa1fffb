"""What the pipeline's SVM learner may use of the solver. It is no part of the public interface.

`Examples` and a `Kernel` make a Gram matrix: local, mixed, sharded, or a `Factor` of low rank.
A `Path` on that gives a `Solution` for each set of `costs`, and an `Expansion` scores new rows.
"""

# ruff: noqa: F401
from smolab.solver.boundary import enclose
from smolab.solver.classification import Path, balanced_ratio, costs
from smolab.solver.descent import Settings
from smolab.solver.dual import Solution
from smolab.solver.examples import Examples
from smolab.solver.expansion import Expansion
from smolab.solver.factor import Factor
from smolab.solver.feature_space import MixedGram, nearest_neighbours
from smolab.solver.gram import Gram, KernelGram
from smolab.solver.kernels import Kernel
from smolab.solver.linear import kernel_gram
from smolab.solver.newton import FactorSolution
from smolab.solver.pairs import class_scores
from smolab.solver.shards import ShardedGram, Start
from smolab.solver.strings import check_lengths
from smolab.solver.threads import Threads, heartbeat, thread_pool
from smolab.solver.vectors import stack
