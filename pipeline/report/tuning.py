"""The grid that a method was tuned on."""

from smolab.pipeline.report.choice import TUNED, Entry, Run


def edges(entry: Entry, seed: int) -> dict[str, str]:
    """`lowest` or `highest`, for each param of the chosen run that is so in its kernel's grid."""
    chosen = entry.chosen[seed]
    found: dict[str, str] = {}
    peers = [run for run in entry.rivals[seed] if run.params["kernel"] == chosen.params["kernel"]]
    for key in TUNED:
        if key != "kernel" and key in chosen.params:
            own, tried = size(chosen, key), {size(run, key) for run in peers}
            if len(tried) > 1 and own in (min(tried), max(tried)):
                found[key] = "lowest" if own == min(tried) else "highest"
    return found


def size(run: Run, key: str) -> float:
    """The number in force, also for `0.25x` and `balanced`."""
    return run.metrics[f"param/{key}"] if key in ("gamma", "npRatio") else float(run.params[key])


def grids_differ(entry: Entry, other: Entry) -> bool:
    """Whether, on a seed of both, one could choose a model that the other could not.

    npRatio is left aside, since it is what makes some methods.
    """

    def grid(runs: list[Run]) -> set[tuple]:
        return {tuple(run.params.get(key) for key in TUNED if key != "npRatio") for run in runs}

    return any(grid(entry.rivals[s]) != grid(other.rivals[s]) for s in entry.seeds_with(other))
