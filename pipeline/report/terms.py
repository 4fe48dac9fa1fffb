"""Explains each name where it first appears on the page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from smolab.pipeline.analysis.finding import Caveat, Finding
from smolab.pipeline.analysis.glossary import describe, explain
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.core.words import capital
from smolab.pipeline.report.blocks import Answer, Block, Picture, Section, Table, Terms

_WORDS = {
    "Positive": (
        "positives?|negatives?|minority|majority",
        "A row of the class that is looked for, which is usually the rare one: the minority. All "
        "other rows are negative.",
    ),
    "Threshold": (
        "thresholds?",
        "A model gives each row a score, and flags it as positive if that is above the threshold.",
    ),
    "Baseline": ("baseline", "The method that the others are measured against."),
    "Source": (
        "sources",
        "The data from which several data sets were cut. They share rows, so they count as one.",
    ),
    "Best set": (
        "best set",
        "The methods that may be the best: none is surely behind another.",
    ),
    "Max loss": ("max loss", "The most by which a method may be behind the truly best one."),
    "95% interval": (
        "95% intervals?",
        "Where the mean result on fresh data of this size lies, in about 95 of 100 such studies.",
    ),
    "p": (
        r"p(?= \(| <| =)",
        "The chance of so large a difference between methods that are equally good. Adjusted, or "
        "after Holm's correction, it allows for the number of comparisons.",
    ),
    "Wilcoxon's test": (
        "Wilcoxon|signed-rank",
        "It asks whether a method beats the baseline on more data sets, and by more, than chance "
        "would have it. Holm's correction allows for the number of methods.",
    ),
    "Run": ("runs?", "One model, trained with one setting and tested on rows that it never saw."),
    "Seed": (
        "seeds?",
        "One repeat of the study with other random choices, such as which rows are test rows.",
    ),
    "Folds": (
        "folds?|cross-validated|cv",
        "Parts of the training rows, each scored by a model that was trained on the others. This "
        "cross-validation (cv) chooses settings without a look at the test rows.",
    ),
    "Converge": (
        "converged?|unconverged",
        "A fit that stopped before it reached its optimum did not converge, and is never chosen.",
    ),
    "SVM": (
        "SVMs?|kernels?|rbf",
        "A support vector machine: a classifier that compares a row with training rows by a "
        "measure of likeness, the kernel. The kernel rbf can draw curved boundaries.",
    ),
    "C": ("C", "How hard a model tries to get every training row right. Lower is smoother."),
    "gamma": (
        "gamma",
        "How fast the kernel's likeness falls with distance; 1x is the default for this data.",
    ),
    "npRatio": (
        "npRatio",
        "How many times more an error on a positive weighs in training than one on a negative. "
        "With balanced, the two classes weigh the same in all.",
    ),
    "sampling_ratio": (
        "sampling_ratio",
        "The minority's rows for each of the majority's, after resampling.",
    ),
    "max_fpr": ("max_fpr", "The bound on the false positive rate."),
}
"""By name: the pattern of its spellings, and its meaning."""
_MOST_UNFOLDED = 3


def _metric_name(metric: str) -> str:
    name = capital(METRICS[metric])
    return name if metric == name.lower().replace(" ", "_") else f"{name} ({metric})"


_METRICS = {
    _metric_name(metric): (f"{METRICS[metric]}|{metric}", f"{capital(explain(metric))}.")
    for metric in sorted(METRICS, key=lambda metric: -len(METRICS[metric]))
}
"""The longest first, so that `precision within the budget` is not read as `precision`."""
_EVERY = _METRICS | _WORDS
_SPELLINGS = re.compile(
    "|".join(rf"\b({pattern})\b" for pattern, _ in _EVERY.values()), re.IGNORECASE
)


def explained(blocks: Sequence[Block], finding: Finding) -> list[Block]:
    """Return the blocks, each followed by the meanings of the names that it is the first to use."""
    return list(_explained(blocks, finding, set()))


def opening_terms(finding: Finding) -> Terms:
    """Return the meanings of the metric and of the methods, without which nothing can be read."""
    metrics = dict.fromkeys(each.metric for each in finding.comparisons)
    meanings = {name: _METRICS[name][1] for name in map(_metric_name, metrics)}
    examples = {
        m: own.runs[0] for c in finding.comparisons for m, own in c.scenario.methods.items()
    }
    examples = {method: examples[method] for method in finding.methods}
    failed = {method for each in finding.comparisons for method in finding.without_result(each)}
    for run in finding.unfinished:
        if run.params.get("method") in failed:
            examples.setdefault(run.params["method"], run)
    return Terms(meanings | {m: f"{capital(describe(r.params))}." for m, r in examples.items()})


def _explained(blocks: Sequence[Block], finding: Finding, known: set[str]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Section):
            # What a reader may leave folded explains nothing for the rest of the page.
            own = set(known) if block.is_open is False else known
            yield replace(block, blocks=list(_explained(block.blocks, finding, own)))
            continue
        yield block
        shown = opening_terms(finding).meanings if isinstance(block, Answer) else {}
        found = _names_in(_texts(block)) + [
            n for n in _names_in([*shown, *shown.values()]) if n in _WORDS
        ]
        new = {name: _EVERY[name][1] for name in found if name not in known}
        known.update(new, shown)
        words = {name: new[name] for name in _WORDS if name in new}
        if len(words) <= _MOST_UNFOLDED:
            words = {}
        if shown := shown | {name: new[name] for name in new if name not in words}:
            yield Terms(shown)
        if words:
            yield Section("More words", [Terms(words)], is_open=False, aside=", ".join(words))


def _names_in(texts: Iterable[str]) -> list[str]:
    names = list(_EVERY)
    return [names[(each.lastindex or 0) - 1] for each in _SPELLINGS.finditer(" ".join(texts))]


def _texts(block: Block) -> list[str]:
    match block:
        case Answer():
            notes = (line for lines in block.figures for line in lines)
            return [block.settings, *notes, *block.sentences, *block.risks]
        case Table():
            cells = (cell for row in block.rows for cell in row if cell.kind != "code")
            texts = dict.fromkeys(text for cell in cells for text in (cell.text, *cell.notes))
            return [*block.labels, *block.heads, block.caption, *texts]
        case Picture():
            return [block.title, block.caption]
        case Caveat():
            return [block.title, block.advice]
    return [block] if isinstance(block, str) else []
