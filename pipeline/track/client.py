"""Reads and writes through MLflow's client, which serves every kind of store."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from mlflow import MlflowClient, MlflowException, artifacts, entities
from mlflow.entities import (
    Dataset,
    DatasetInput,
    InputTag,
    LoggedModelOutput,
    Metric,
    Param,
    RunTag,
)
from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository
from mlflow.store.artifact.utils.models import get_model_name_and_version

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.connection import without_credentials
from smolab.pipeline.track.record import (
    MODEL,
    Experiment,
    Record,
    left_out_tags,
    model_metrics,
    model_params,
    split_model,
)
from smolab.pipeline.track.uploads import Uploads


class Client:
    def __init__(self, uri: str) -> None:
        self._mlflow = MlflowClient(uri)
        self._uri = uri

    def experiment(self, name: str) -> Experiment | None:
        """Return the experiment, even a deleted one: that still holds its name."""
        found = self._mlflow.get_experiment_by_name(name)
        return _experiment(found) if found else None

    def experiment_of(self, run_id: str) -> Experiment:
        experiment_id = self._mlflow.get_run(run_id).info.experiment_id
        return _experiment(self._mlflow.get_experiment(experiment_id))

    def latest_experiment(self) -> Experiment | None:
        """Return the experiment of the run that a sweep last asked for, or else logged."""
        page = self._mlflow.search_experiments()
        experiments = {experiment.experiment_id: experiment for experiment in page}
        while page.token:
            page = self._mlflow.search_experiments(page_token=page.token)
            experiments |= {experiment.experiment_id: experiment for experiment in page}
        newest = self._mlflow.search_runs(
            list(experiments),
            "tags.identity != ''",
            max_results=1,
            order_by=["tags.`smolab.asked` DESC"],
        )
        return _experiment(experiments[newest[0].info.experiment_id]) if newest else None

    def create_experiment(self, name: str, location: str | None) -> Experiment:
        try:
            experiment_id = self._mlflow.create_experiment(name, location)
        except MlflowException:
            if rival := self.experiment(name):  # Another sweep was quicker.
                return rival
            raise
        return _experiment(self._mlflow.get_experiment(experiment_id))

    def add_tags(self, experiment: Experiment, tags: dict[str, str]) -> None:
        """Add the tags that are not there. The user may have written the others."""
        for key in tags.keys() - experiment.tags.keys():
            # Of two sweeps that start together, the second may collide with the first.
            with suppress(MlflowException):
                self._mlflow.set_experiment_tag(experiment.id, key, tags[key])

    def set_tag(self, experiment: Experiment, key: str, value: str) -> None:
        self._mlflow.set_experiment_tag(experiment.id, key, value)

    def tag_runs(self, run_ids: Sequence[str], tags: dict[str, str]) -> None:
        entries = [RunTag(key, value) for key, value in tags.items()]
        for run_id in run_ids:
            self._mlflow.log_batch(run_id, tags=entries, synchronous=True)

    def run(self, run_id: str) -> Run | None:
        try:
            return _stored(self._mlflow.get_run(run_id))
        except MlflowException as error:
            if error.error_code == "RESOURCE_DOES_NOT_EXIST":
                return None
            raise

    def list_runs(self, experiment_id: str, status: str | None = None) -> list[Run]:
        """Return the runs, oldest first, so that new ones push no others off their page."""
        where = f"attributes.status = '{status}'" if status else ""
        runs: dict[str, Run] = {}
        token = None
        while True:
            page = self._mlflow.search_runs(
                [experiment_id], where, order_by=["attributes.start_time ASC"], page_token=token
            )
            runs |= {run.info.run_id: _stored(run) for run in page}
            if not (token := page.token):
                return list(runs.values())

    def mark_killed(self, run_id: str) -> None:
        """Mark a run as KILLED, unless it has ended since it was seen RUNNING."""
        if self._mlflow.get_run(run_id).info.status == "RUNNING":
            self._mlflow.set_terminated(run_id, "KILLED")

    def write_run(self, experiment_id: str, uploads: Uploads, record: Record) -> Run:
        """Begin a run, and leave the rest of it to `uploads`."""
        uploads.wait_for_room()
        made = self._mlflow.create_run(experiment_id, record.start, record.tags, record.name).info
        # Not among the uploads: two runs that bring the same new data set would collide.
        context = InputTag("mlflow.data.context", "training")
        used = DatasetInput(Dataset(**asdict(record.input)), [context])
        self._mlflow.log_inputs(made.run_id, [used])
        uploads.start(partial(self._complete, made, record))
        return record.as_run(made.run_id)

    def _complete(self, made: entities.RunInfo, record: Record) -> None:
        """Set the status last, so that a run that was cut short is never FINISHED."""
        run, experiment_id = record.as_run(made.run_id), made.experiment_id
        files, model = split_model(record.artifacts)
        self._upload(made.artifact_uri, files)
        linked = {}
        if model:
            linked = dict.fromkeys(model_metrics(run), self._log_model(run, experiment_id, model))
        self._mlflow.log_batch(
            run.run_id,
            metrics=[
                Metric(key, value, record.end, 0, model_id=linked.get(key))
                for key, value in run.metrics.items()
            ],
            params=[Param(key, value) for key, value in run.params.items()],
            tags=[RunTag(key, run.tags[key]) for key in run.tags.keys() - record.tags.keys()],
            synchronous=True,
        )
        self._mlflow.set_terminated(run.run_id, run.status, record.end)

    def attach(self, run: Run, files: dict[str, bytes]) -> None:
        info = self._mlflow.get_run(run.run_id).info
        files, model = split_model(files)
        self._upload(info.artifact_uri, files)
        if model:
            self._log_model(run, info.experiment_id, model)
            for key in left_out_tags(run):
                with suppress(MlflowException):  # Another process has made the model too.
                    self._mlflow.delete_tag(run.run_id, key)

    def download(self, run_id: str, path: str) -> bytes | None:
        """Return an artifact's content, or None if the run has no such file."""
        run = self._mlflow.get_run(run_id)
        location = run.info.artifact_uri
        if path.startswith(f"{MODEL}/") and (model := self._model_of(run)):
            location, path = model.artifact_location, path.removeprefix(f"{MODEL}/")
        repository = get_artifact_repository(location, tracking_uri=self._uri)
        siblings = repository.list_artifacts(path.rpartition("/")[0] or None)
        if not any(file.path == path and not file.is_dir for file in siblings):
            return None
        with tempfile.TemporaryDirectory() as scratch:
            return Path(repository.download_artifacts(path, scratch)).read_bytes()

    def fetch(self, uri: str, folder: str) -> Path:
        location = self._location(uri)
        if not get_artifact_repository(location, tracking_uri=self._uri).list_artifacts():
            raise UserError(
                f"The files of {uri} are not at {without_credentials(location)}.\n"
                "`mlflow gc` may have erased them, or the store was moved without its artifacts."
            )
        return Path(artifacts.download_artifacts(location, dst_path=folder, tracking_uri=self._uri))

    def register(self, run_id: str, name: str) -> str:
        """Add the run's model to the registry as the next version of `name`, and return that."""
        try:
            self._mlflow.create_registered_model(name)
        except MlflowException as error:
            if error.error_code != "RESOURCE_ALREADY_EXISTS":
                raise
        run = self._mlflow.get_run(run_id)
        model = self._model_of(run) or self._log_own_files(run)
        # By its location: MLflow would look a `models:/` source up in its default store.
        source, model_id = model.artifact_location, model.model_id
        return str(
            self._mlflow.create_model_version(name, source, run_id, model_id=model_id).version
        )

    def _location(self, uri: str) -> str:
        """Return where a model's files are. MLflow would look that up in its default store."""
        if uri.startswith("models:/"):
            try:
                named = get_model_name_and_version(self._mlflow, uri)
            except MlflowException as error:
                if "Not a proper" in error.message:  # Its code is that of a server's fault.
                    raise UserError(error.message) from None
                raise
            if len(named) == 1:
                return self._mlflow.get_logged_model(*named).artifact_location
            return self._location(self._mlflow.get_model_version_download_uri(*named))
        if found := re.fullmatch(r"runs:/(\w+)/(.*?)/?", uri):
            run = self._mlflow.get_run(found[1])
            model = self._model_of(run) if found[2] == MODEL else None
            return model.artifact_location if model else f"{run.info.artifact_uri}/{found[2]}"
        return uri

    def _log_own_files(self, run: entities.Run) -> entities.LoggedModel:
        """Log the model that an earlier release left among the run's files, to outlive the run."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = self.fetch(f"runs:/{run.info.run_id}/{MODEL}", scratch)
            paths = (path for path in folder.rglob("*") if path.is_file())
            files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        model_id = self._log_model(_stored(run), run.info.experiment_id, files)
        return self._mlflow.get_logged_model(model_id)

    def _log_model(self, run: Run, experiment_id: str, files: dict[str, bytes]) -> str:
        """Log a model and return its id. It becomes the run's output last, when it is whole."""
        model = self._mlflow.create_logged_model(
            experiment_id, MODEL, run.run_id, params=model_params(run)
        )
        self._upload(model.artifact_location, files)
        self._mlflow.finalize_logged_model(model.model_id, "READY")
        self._mlflow.log_outputs(run.run_id, [LoggedModelOutput(model.model_id, 0)])
        return model.model_id

    def _model_of(self, run: entities.Run) -> entities.LoggedModel | None:
        """Return the run's logged model, if its files lie apart from the run's own."""
        own = f"{run.info.artifact_uri}/"
        for output in run.outputs.model_outputs if run.outputs else ():
            try:
                model = self._mlflow.get_logged_model(output.model_id)
            except MlflowException as error:
                if error.error_code != "RESOURCE_DOES_NOT_EXIST":  # as it is once deleted
                    raise
            else:
                if model.name == MODEL and not model.artifact_location.startswith(own):
                    return model
        return None

    def _upload(self, location: str, files: dict[str, bytes]) -> None:
        repository = get_artifact_repository(location, tracking_uri=self._uri)
        with tempfile.TemporaryDirectory() as scratch:
            for path, content in files.items():
                folder, _, name = path.rpartition("/")
                Path(scratch, name).write_bytes(content)
                repository.log_artifact(str(Path(scratch, name)), folder or None)


def _experiment(found: entities.Experiment) -> Experiment:
    is_deleted = found.lifecycle_stage == "deleted"
    return Experiment(
        found.experiment_id, found.name, found.artifact_location, is_deleted, found.tags
    )


def _stored(run: entities.Run) -> Run:
    info, data = run.info, run.data
    return Run(
        run_id=info.run_id,
        name=info.run_name,
        status=info.status,
        start_time=info.start_time,
        params=data.params,
        metrics=data.metrics,
        tags=data.tags,
    )
