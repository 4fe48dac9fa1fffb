"""The unit of work: a group in, an outcome for each point out. It touches no store."""

import traceback
from collections.abc import Iterator

from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.evaluate.result import result_of
from smolab.pipeline.train.group import Untrained, train_group
from smolab.pipeline.work import Failure, Group, Outcome, Point, Skip
from smolab.solver.threads import team_of


def run_group(group: Group, threads: int) -> Iterator[Outcome]:
    with team_of(threads) as team:
        for trained in train_group(group, team):
            if isinstance(trained, Untrained):
                yield _outcome_of(trained.point, trained.error)
                continue
            try:
                yield result_of(trained)
            except Exception as error:
                yield _outcome_of(trained.point, error)


def _outcome_of(point: Point, error: Exception) -> Failure | Skip:
    if isinstance(error, NotApplicable):
        return Skip(point, str(error))
    explains_itself = isinstance(error, UserError | ValueError)
    reason = str(error) if explains_itself else f"{type(error).__name__}: {error}"
    return Failure(point, reason, "".join(traceback.format_exception(error)))
