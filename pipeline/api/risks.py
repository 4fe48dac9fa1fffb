"""Acts on a data set's risks, by setting the keys that a careful user would, and says so."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from smolab.pipeline.core.dataset import SAFEGUARDS, SAME_ROWS, Dataset, Evidence, Risk
from smolab.pipeline.core.errors import NotApplicable, UserError, warn
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import listing
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.splits import make_splitter

Load = Callable[[DatasetSpec, bool], Dataset]

_ROLES = {"likely_group": "group", "likely_time": "time"}
_REPEATS = ("repeated_rows", "train_test_overlap")


def safeguarded(load: Load, source: DatasetSpec, as_text: bool, duplicates: str) -> Dataset:
    """Return the data set with its leaks closed, as far as the keys leave that to the checks.

    One kind is mended at a time, since it may hide or explain another.
    """
    from smolab.pipeline.study.risks.find import find_risks

    dataset, done = load(source, as_text), list[Risk]()
    if as_text and source.is_own and dataset.schema.kind == "text":
        _refuse_telling_words(load, source)
    while True:
        with progress_bar("Checking the data for leaks"):
            found = find_risks(dataset, duplicates)
        mended = source
        for each in found:
            if mended == source or each.code == done[-1].code:
                before, mended = mended, _mended(mended, each, dataset, duplicates)
                done += [_acted_on(each, dataset)] if mended != before else []
        if mended == source and (mixed := _mixed_files(dataset, done)):
            mended, done = source.model_copy(update={"test": None}), [*done, mixed]
        if mended == source:
            break
        try:
            source, dataset = mended, load(mended, as_text)
        except UserError as error:
            raise UserError(f"{done[-1].message}\nBut then: {error}") from error
    params = {}
    if source.is_own and duplicates == "auto" and any(each.code in _REPEATS for each in found):
        params["duplicates"] = "together"
        done += [_acted_on(each, dataset) for each in found if each.code in _REPEATS]
        found = [each for each in found if each.code not in _REPEATS]
    if done:
        params[SAFEGUARDS] = " ".join(risk.message for risk in done)
    left = [_left(each, source, dataset) for each in found]
    return replace(dataset, risks=(*done, *left), params=dataset.params | params)


def settled(spec: RunSpec, dataset: Dataset) -> RunSpec:
    """Return the spec with what the checks decided for `duplicates=auto`."""
    decided = dataset.params.get("duplicates")
    return spec.model_copy(update={"duplicates": decided}) if decided else spec


def risk_lines(datasets: Sequence[Dataset]) -> list[str]:
    """Return each risk once, with its data set if there are several."""
    are_several = len({dataset.name for dataset in datasets}) > 1
    found = dict.fromkeys((each.name, risk) for each in datasets for risk in each.risks)
    return [
        f"Risk {risk.code} in {name}: {risk.message}" if are_several else f"Risk {risk}"
        for name, risk in found
    ]


def _refuse_telling_words(load: Load, source: DatasetSpec) -> None:
    """Skip the string kernel where a word gives the label, since it reads a text whole."""
    from smolab.pipeline.study.risks.find import find_risks

    try:
        counted = load(source, False)
    except UserError:  # The strings hold no words.
        return
    for risk in find_risks(counted, "together"):
        if risk.words and _untyped(risk, counted):
            key = _typing(risk.columns, counted)
            raise NotApplicable(f"{risk.text}, and kernel=string would read it; {key} allows that.")


def _mended(source: DatasetSpec, risk: Evidence, dataset: Dataset, duplicates: str) -> DatasetSpec:
    """Return the keys that close a leak, unless the user's overrule that.

    A shipped data set keeps its published columns and split.
    """
    if not source.is_own:
        return source
    if risk.code == "label_copy" and (names := _untyped(risk, dataset)):
        key = "drop" if dataset.schema.kind == "table" else "ignore"
        return source.model_copy(update={key: getattr(source, key) + (risk.words or names)})
    if risk == SAME_ROWS and duplicates == "auto":
        return source.model_copy(update={"test": None})
    role = _ROLES.get(risk.code)
    if role and getattr(source, role) == "auto" and f"dataset.{role}" not in dataset.params:
        return source.model_copy(update={role: risk.columns[0], "keep": source.keep + risk.columns})
    return source


def _mixed_files(dataset: Dataset, done: Sequence[Risk]) -> Risk | None:
    """Give up a test file that a picked group or time would cost most of the training rows."""
    picked = {_ROLES[each.code]: each.column for each in done if each.code in _ROLES}
    if not picked or not dataset.test:
        return None
    size, left = len(dataset.train.y), 0
    with suppress(NotApplicable):
        left = len(make_splitter(dataset, 0, None, "keep").split().train)
    if 2 * left >= size:
        return None
    columns, keys = listing(map(repr, picked.values())), listing(f"dataset.{r}" for r in picked)
    return Risk(
        "train_test_overlap",
        None,
        f"Most of the {size:,} training rows overlap the test file in {columns}, so that file is "
        f"not used, and the figures hold on a third of the training file; naming a column, or "
        f"none, in {keys} overrules this.",
    )


def _untyped(risk: Evidence, dataset: Dataset) -> tuple[str, ...]:
    return tuple(name for name in risk.columns if name not in dataset.schema.given)


def _acted_on(risk: Evidence, dataset: Dataset) -> Risk:
    """Say what was done, what the figures then mean, and how to overrule it."""
    if risk.code == "label_copy":
        names = _untyped(risk, dataset)
        gone = risk.words or names
        verb, them = ("is", "it") if len(gone) == 1 else ("are", "them")
        is_named = len(risk.columns) == 1 and not risk.words
        done = f"{'it' if is_named else listing(map(repr, gone))} {verb} left out"
        meaning = f"for a model without {them}"
        key = _typing(names, dataset)
    elif role := _ROLES.get(risk.code):
        new, done = {
            "group": ("new", "each value stays on one side of every split"),
            "time": ("later", "models are tested on later rows than they train on"),
        }[role]
        meaning, key = f"on {new} values of {risk.columns[0]!r}", f"dataset.{role}=none"
        if not dataset.config:
            key = f"{'groups' if role == 'group' else role}='none'"
    else:
        done, meaning = "no model trains on a row that equals one it is tested on", "on new rows"
        done = "a third of them is held out in their place" if risk == SAME_ROWS else done
        key = "duplicates=keep" if dataset.config else "duplicates='keep'"
    return risk.so(f"{done}, and the figures hold {meaning}; {key} overrules this.")


def _left(risk: Evidence, source: DatasetSpec, dataset: Dataset) -> Risk:
    """Say what follows from a risk that needs nothing done, or that was not to be acted on."""
    if risk.code == "few_positives":
        return risk.so(f"every result is rough. Only more data mends that; {_more_rows(dataset)}.")
    if risk.code == "identifier":
        return risk.so(f"it is left out; {_typing(risk.columns, dataset)} keeps it.")
    if not source.is_own:
        cause = "a shipped data set keeps its published columns and split"
        cause += ", unless you set duplicates=together" * (risk.code in _REPEATS)
    elif risk.code == "label_copy":
        cause = "dataset.types keeps it"
    elif role := _ROLES.get(risk.code):
        cause = f"dataset.{role} is {dataset.params.get(f'dataset.{role}', 'none')}"
    else:
        cause = "duplicates is keep"
    return risk.so(f"the figures may be too good: {cause}.")


def _more_rows(dataset: Dataset) -> str:
    advice = "seed=0,1,2 tests on every one"
    if dataset.test:
        advice = "one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one"
    elif dataset.train.times is not None:
        advice = "dataset.time tests on the latest alone"
    if dataset.positive is None:
        advice += ", and dataset.positive sets one class against the rest"
    return advice


def _typing(names: Sequence[str], dataset: Dataset) -> str:
    """Return the keys that make these columns features, whatever the checks find."""
    schema = dataset.schema
    types = {n: schema.types.get(n, "number").replace("identifier", "category") for n in names}
    if not dataset.config:
        return f"dataset={ {'types': types} }"
    # A column's number needs no quotes, in any shell.
    plain = (n if re.fullmatch(r"\w+", n, re.ASCII) else schema.header.index(n) + 1 for n in names)
    return " ".join(map("dataset.types.{}={}".format, plain, types.values()))


def warn_if_marked(note: str) -> None:
    if note.startswith("Warning: "):
        warn(note.removeprefix("Warning: "))
