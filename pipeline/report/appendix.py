"""The page's last sections: the warnings and the provenance."""

from collections import Counter
from importlib.metadata import version

from smolab.metrics.bootstrap import DRAWS
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.cautions import cautions
from smolab.pipeline.report.choice import spelled
from smolab.pipeline.report.parts import Block, Section
from smolab.pipeline.report.table import Cell, Table

MOST_ITEMS = 200


def warnings(analysis: Analysis) -> Section:
    blocks: list[Block] = []
    for caution in cautions(analysis):
        items = caution.items
        has_ids = any(run_id for _, run_id in items)
        rows = [
            [Cell(text), *[Cell(run_id, kind="id")] * has_ids]
            for text, run_id in items[:MOST_ITEMS]
        ]
        more = f"The first {MOST_ITEMS}; runs.csv and summary.csv have all." * (
            len(items) > MOST_ITEMS
        )
        table = Table(more, [], [], rows)
        title = f"{caution.title} ({len(items):,})"
        blocks.append(Section(title, [table], is_open=len(items) <= 5, aside=caution.advice))
    return Section("Warnings", blocks or ["There are none."], "warnings")


def provenance(analysis: Analysis) -> Section:
    runs = sorted(analysis.logged.finished, key=lambda run: run.start_time)
    tags = [run.tags for run in runs] + [run.tags for run in analysis.logged.unfinished]
    commands = Counter(each.get("command", "") for each in tags)
    software = Counter(_versions(each) for each in tags)
    data = [
        [
            Cell(case.label, link=analysis.anchor(case)),
            Cell(
                spelled(
                    case.setting, (k for k in case.setting if k not in ("dataset", "data_digest"))
                )
            ),
            Cell(case.setting.get("data_digest", ""), kind="id"),
        ]
        for case in (each.case for each in analysis.comparisons)
    ]
    blocks: list[Block] = [
        Table("", ["Command"], ["Runs"], _tallied(commands, "code")),
        Table("", ["Versions"], ["Runs"], _tallied(software, "")),
        *[Table("", ["Data set", "Settings", "Digest of the data"], [], data)] * bool(data),
        f"Written by smolab {version('smolab')} with --metric {analysis.metric} and the baseline "
        f"{analysis.baseline}, from the newest finished run of each point.",
        f"Intervals are percentiles of {DRAWS:,} seeded resamples of the test rows, drawn within "
        "each class and shared by all methods and seeds. They cover the luck of the test rows, and "
        "not that of the training rows. An interval may exclude 0 without a star: p-values are "
        "corrected for the number of methods, allow for a disagreement on the rarest class that "
        "these rows happen not to show, and allow for twice the variance where seeds test on each "
        "other's training rows.",
    ]
    return Section("Provenance", blocks, "provenance")


def _versions(tags: dict[str, str]) -> str:
    names = {
        key: key.removeprefix("version.") for key in sorted(tags) if key.startswith("version.")
    }
    names["mlflow.source.git.commit"] = "git commit"
    return ", ".join(f"{name} {tags[key]}" for key, name in names.items() if key in tags)


def _tallied(counts: Counter[str], kind: str) -> list[list[Cell]]:
    return [[Cell(text, kind=kind), Cell(f"{n:,}")] for text, n in counts.items()]
