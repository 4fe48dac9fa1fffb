"""Decides whether a stored run can be reused for a point of a sweep.

A run's identity covers its params and the data's values. Its tags cover the rest. A run whose tags
do not match is trained again under the same identity, so a report counts the point once.
"""

import hashlib
import json

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.fingerprint import package_versions
from smolab.pipeline.core.runs import OWN_CODE, Run
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.model.spec import RunSpec

SCHEMA_DIGEST = "schema_digest"


def reuse_tags(spec: RunSpec, dataset: Dataset) -> dict[str, str]:
    """Return the tags that a later command checks before it reuses a run."""
    versions = _versions(spec)
    code = {OWN_CODE: "true"} if versions is None else versions
    return {SCHEMA_DIGEST: _schema_digest(dataset)} | code


def is_reusable(run: Run, spec: RunSpec, dataset: Dataset, reuse_own_code: bool) -> bool:
    """Tell whether a finished run with this point's identity is what training would give."""
    versions = _versions(spec)
    if not run.converged or (versions is None and not reuse_own_code):
        return False
    # The runs of smolab 0.2 and earlier have no such tag, but a shipped set's columns are fixed.
    # Their isotonic curves could reach 0 and 1, and they ignored a classifier's own `predict`.
    is_shipped = dataset.config.get("download") or dataset.config.get("package")
    follows_predict = getattr(spec.recipe.learner, "follows_predict", False)
    has_changed = spec.calibration == "isotonic" or follows_predict
    is_known = SCHEMA_DIGEST in run.tags or bool(is_shipped and not has_changed)
    return is_known and has_same_data(run, dataset) and (versions or {}).items() <= run.tags.items()


def has_same_data(run: Run, dataset: Dataset) -> bool:
    """Tell whether these are the run's values and, as far as it logged them, names and formats."""
    digests = {"data_digest": dataset.digest, SCHEMA_DIGEST: _schema_digest(dataset)}
    return all(run.tags.get(tag, digest) == digest for tag, digest in digests.items())


def uses_own_code(spec: RunSpec) -> bool:
    return _versions(spec) is None


def _schema_digest(dataset: Dataset) -> str:
    """Hash what determines how a saved model reads new rows and writes its labels."""
    reading = {
        key: value for key in ReadingOptions.model_fields if (value := dataset.config.get(key))
    }
    # Words are predicted as text either way, so a DataFrame and its file share their runs.
    excluded = set() if all(map(_looks_typed, dataset.classes)) else {"text_labels"}
    text = dataset.schema.model_dump_json(exclude=excluded, exclude_defaults=True) + json.dumps(
        reading
    )
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _looks_typed(label: str) -> bool:
    """Tell whether pandas would read the label as a number or a boolean."""
    try:
        float(label)
    except ValueError:
        return label.lower() in ("true", "false")
    return True


def _versions(spec: RunSpec) -> dict[str, str] | None:
    """Return the versions of the packages behind the learner and the sampler, as tags.

    None means the user's own code, which may read any global, module or file.
    """
    components = spec.recipe.components.values()
    found = [package_versions(module) for each in components for module in each.modules]
    if None in found:
        return None
    return {f"version.{name}": version for own in found for name, version in (own or {}).items()}
