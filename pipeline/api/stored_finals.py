"""Reads what `compare` stored of its final models. A report needs this, and no solver."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from smolab.pipeline.analysis.finding import Final, Finding, Importance
from smolab.pipeline.core.runs import FINAL_OF, Run
from smolab.pipeline.track.store import MissingArtifact, Store


def with_stored_finals(finding: Finding, store: Store, runs: Sequence[Run]) -> Finding:
    """Return the finding with the final models that `compare` made of its recommendations."""
    finals = (run for run in runs if FINAL_OF in run.tags and run.status == "FINISHED")
    found = (stored_final(store, run, finding.metric) for run in finals)
    advised = [each.run_ids for each in finding.recommendations]
    return replace(finding, finals=[each for each in found if each and each.run_ids in advised])


def final_file(metric: str) -> str:
    return f"compare/{metric}.json"


def stored_final(store: Store, run: Run, metric: str) -> Final | None:
    same = ("balanced_accuracy", "aucb") if "dataset.positive" in run.params else ()
    for name in dict.fromkeys([metric, *same] if metric in same else [metric]):
        with suppress(MissingArtifact, ValueError):
            fields = json.loads(store.read(run, final_file(name)))
            importance = [Importance(**each) for each in fields["importance"]]
            return Final(**fields | {"importance": importance})
    return None
