"""`smolab data`: list the data sets, or fetch some."""

from smolab.conf import datasets
from smolab.pipeline.cli.terminal import make_console, table
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.progress import showing_progress
from smolab.pipeline.core.words import hint
from smolab.pipeline.data.load import load
from smolab.pipeline.data.sources import DownloadFailed, data_folders, locate
from smolab.pipeline.data.spec import DatasetSpec


def data(names: list[str]) -> int:
    catalogue = _catalogue()
    if not names:
        _list(catalogue)
        return 0
    for name in names:
        if name not in catalogue:
            advice = hint(name, catalogue, "`smolab data` lists them.")
            raise UserError(f"There is no data set {name!r} to fetch. {advice}")
    return max(_fetch(catalogue[name]) for name in dict.fromkeys(names))


def _catalogue() -> dict[str, DatasetSpec]:
    specs = [DatasetSpec.model_validate(node) for node in datasets().values()]
    specs.sort(key=lambda spec: (spec.package != "scikit-learn", not spec.download, spec.name))
    return {spec.name: spec for spec in specs if not spec.is_own}


def _list(catalogue: dict[str, DatasetSpec]) -> None:
    rows = table(["data set", "status"], ["training rows", "test rows"])
    for name, spec in catalogue.items():
        sizes = (f"{size:,}" for size in spec.download.rows) if spec.download else ()
        rows.add_row(name, _status(spec), *sizes)
    console = make_console()
    console.print(rows)
    console.print(
        f"\nDownloads are kept in {data_folders('')[0]}. A run fetches what it needs; "
        "`smolab data NAME` does so now.",
        soft_wrap=True,
    )


def _status(spec: DatasetSpec) -> str:
    if spec.package == "smolab":
        return "generated"
    try:
        return "present" if locate(spec) else "absent"
    except NotApplicable:
        return "absent (needs the keel extra)"


def _fetch(spec: DatasetSpec) -> int:
    """Return the exit status that this data set calls for."""
    errors = make_console(stderr=True)
    try:
        with showing_progress(errors):
            notes = load(spec).notes
    except UserError as error:
        errors.print(f"smolab: {error}", soft_wrap=True)
        return 1 if isinstance(error, DownloadFailed) else 2
    make_console().print("\n".join(notes), soft_wrap=True)
    return 0
