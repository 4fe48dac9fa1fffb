"""Reads and writes through MLflow's public client, which serves every kind of store."""

import tempfile
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from mlflow import MlflowClient, MlflowException, artifacts, entities
from mlflow.entities import Dataset, DatasetInput, Experiment, InputTag, Metric, Param
from mlflow.store.artifact.utils.models import get_model_name_and_version

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.folder import write_files
from smolab.pipeline.track.record import Record


class Client:
    def __init__(self, uri: str) -> None:
        self._mlflow = MlflowClient(uri)
        self._uri = uri

    def experiment(self, name: str) -> Experiment | None:
        """Return the experiment, even a deleted one: that still holds its name."""
        return self._mlflow.get_experiment_by_name(name)

    def create_experiment(self, name: str, location: str | None) -> Experiment:
        try:
            experiment_id = self._mlflow.create_experiment(name, location)
        except MlflowException:
            if rival := self.experiment(name):  # Another sweep was quicker.
                return rival
            raise
        return self._mlflow.get_experiment(experiment_id)

    def add_tags(self, experiment: Experiment, tags: dict[str, str]) -> None:
        """Add the tags that are not there. The user may have written the others."""
        for key in tags.keys() - experiment.tags.keys():
            # Of two sweeps that start together, the second may collide with the first.
            with suppress(MlflowException):
                self._mlflow.set_experiment_tag(experiment.experiment_id, key, tags[key])

    def latest_experiment(self) -> Experiment | None:
        """Return the experiment of the newest run that a sweep logged."""
        page = self._mlflow.search_experiments()
        experiments = {experiment.experiment_id: experiment for experiment in page}
        while page.token:
            page = self._mlflow.search_experiments(page_token=page.token)
            experiments |= {experiment.experiment_id: experiment for experiment in page}
        newest = self._mlflow.search_runs(list(experiments), "tags.identity != ''", max_results=1)
        return experiments[newest[0].info.experiment_id] if newest else None

    def write_run(self, experiment_id: str, record: Record) -> str:
        """Write a run, with its status last, so that one that was cut short is never FINISHED."""
        run = self._mlflow.create_run(experiment_id, record.time, record.tags, record.name)
        run_id = run.info.run_id
        self._mlflow.log_batch(
            run_id,
            metrics=[Metric(key, value, record.time, 0) for key, value in record.metrics.items()],
            params=[Param(key, value) for key, value in record.params.items()],
            synchronous=True,
        )
        context = InputTag("mlflow.data.context", "training")
        self._mlflow.log_inputs(run_id, [DatasetInput(Dataset(**asdict(record.input)), [context])])
        self.upload(run_id, record.artifacts)
        self._mlflow.set_terminated(run_id, record.status, record.time)
        return run_id

    def mark_killed(self, run_id: str) -> None:
        """Mark a run as KILLED, unless it has ended since it was seen RUNNING."""
        if self._mlflow.get_run(run_id).info.status == "RUNNING":
            self._mlflow.set_terminated(run_id, "KILLED")

    def run(self, run_id: str) -> Run | None:
        try:
            return _stored(self._mlflow.get_run(run_id))
        except MlflowException as error:
            if error.error_code == "RESOURCE_DOES_NOT_EXIST":
                return None
            raise

    def experiment_of(self, run_id: str) -> str:
        return self._mlflow.get_experiment(self._mlflow.get_run(run_id).info.experiment_id).name

    def register(self, run_id: str, name: str) -> str:
        """Add the run's model to the registry as the next version of `name`, and return that."""
        try:
            self._mlflow.create_registered_model(name)
        except MlflowException as error:
            if error.error_code != "RESOURCE_ALREADY_EXISTS":
                raise
        source = f"{self._mlflow.get_run(run_id).info.artifact_uri}/model"
        return str(self._mlflow.create_model_version(name, source, run_id).version)

    def list_runs(self, experiment_id: str, where: str = "") -> list[Run]:
        """Return the runs, oldest first, so that new ones push no others off their page."""
        runs: dict[str, Run] = {}
        token = None
        while True:
            page = self._mlflow.search_runs(
                [experiment_id], where, order_by=["attributes.start_time ASC"], page_token=token
            )
            runs |= {run.info.run_id: _stored(run) for run in page}
            if not (token := page.token):
                return list(runs.values())

    def upload(self, run_id: str, files: dict[str, bytes]) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), files)
            self._mlflow.log_artifacts(run_id, scratch)

    def fetch(self, uri: str, folder: str) -> Path:
        if uri.startswith("models:/"):  # MLflow would look it up in its default store.
            version = get_model_name_and_version(self._mlflow, uri)
            if len(version) == 2:
                uri = self._mlflow.get_model_version_download_uri(*version)
        return Path(artifacts.download_artifacts(uri, dst_path=folder, tracking_uri=self._uri))

    def download(self, run_id: str, path: str) -> bytes | None:
        """Return an artifact's content, or None if the run has no such file."""
        siblings = self._mlflow.list_artifacts(run_id, path.rpartition("/")[0] or None)
        if not any(file.path == path and not file.is_dir for file in siblings):
            return None
        with tempfile.TemporaryDirectory() as scratch:
            return Path(self._mlflow.download_artifacts(run_id, path, scratch)).read_bytes()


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
