"""Hydra's own settings and flags: each is honoured, or refused by name."""

import json
import sys

import hydra
import pytest
import yaml

from smolab.pipeline.config.command import TrainingFlags, configure
from smolab.pipeline.track.store import existing_store
from support.commands import call

SMALL = ["dataset=wine", "workers=1", "save_plots=false"]
WITNESS = """
import json, os, pathlib
from hydra.experimental.callback import Callback

class Witness(Callback):
    def __init__(self, file):
        self.file = pathlib.Path(file)

    def note(self, event, **facts):
        facts |= {"event": event, "cwd": os.getcwd(), "flag": os.environ.get("WITNESS_FLAG")}
        with self.file.open("a") as out:
            print(json.dumps(facts), file=out)

    def on_run_start(self, config, **_): self.note("run_start", C=config.C)
    def on_multirun_start(self, config, **_): self.note("multirun_start")
    def on_job_start(self, config, **_): self.note("job_start")
    def on_job_end(self, config, job_return, **_):
        self.note("job_end", runs=[run.run_id for run in job_return.return_value])
    def on_run_end(self, config, **_): self.note("run_end")
    def on_multirun_end(self, config, **_): self.note("multirun_end")
"""


def runs_in(folder, experiment="smolab"):
    return existing_store(f"sqlite:///{folder}/mlflow.db").runs(experiment)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def shown(folder, *words, **environment):
    return yaml.safe_load(call(folder, "run", *words, **environment).stdout)


def test_without_hydras_settings_only_the_store_is_written(tmp_path):
    call(tmp_path, "run", *SMALL)
    assert {path.name.split(".")[0] for path in tmp_path.iterdir()} == {"mlflow", "mlruns"}


def test_a_run_dir_gets_the_config_the_overrides_and_the_log(tmp_path):
    call(tmp_path, "run", *SMALL, "C=10", "hydra.run.dir=out/C${C}")
    (run,) = runs_in(tmp_path)
    assert yaml.safe_load((tmp_path / "out/C10/.hydra/config.yaml").read_text())["C"] == 10
    assert run.run_id in (tmp_path / "out/C10/smolab.log").read_text()


def test_hydras_files_replace_the_users_only_if_told_to(tmp_path):
    (config := tmp_path / "config.yaml").write_text("mine: 1")
    words = "run", *SMALL, "hydra.run.dir=.", "hydra.output_subdir=."
    assert "--overwrite" in call(tmp_path, *words, status=2).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine: 1"]
    call(tmp_path, *words, "--overwrite")
    call(tmp_path, *words, "C=10")
    assert yaml.safe_load(config.read_text())["C"] == 10


@pytest.mark.parametrize("command", ["run", "sweep"])
def test_callbacks_see_the_job_in_its_folder_while_data_and_store_stay(tmp_path, command):
    rows = "".join(f"{n % 7 + n % 2},{'ab'[n % 2]}\n" for n in range(40))
    write(tmp_path, {"witness.py": WITNESS, "rows.csv": f"x,label\n{rows}"})
    keys = ["dataset.train=rows.csv", "workers=1", "C=3", "hydra.run.dir=job"]
    keys += ["hydra.job.chdir=true", "+hydra.job.env_set.WITNESS_FLAG=up"]
    keys += ["+hydra.callbacks.mine._target_=witness.Witness"]
    try:
        call(tmp_path, command, *keys, f"+hydra.callbacks.mine.file={tmp_path}/seen")
    finally:
        sys.modules.pop("witness", None)
    seen = [json.loads(line) for line in (tmp_path / "seen").read_text().splitlines()]
    whole = "run" if command == "run" else "multirun"
    events = [f"{whole}_start", "job_start", "job_end", f"{whole}_end"]
    assert [each["event"] for each in seen] == events
    assert (seen[1]["cwd"], seen[1]["flag"]) == (str(tmp_path / "job"), "up")
    assert seen[2]["runs"] == [run.run_id for run in runs_in(tmp_path)]
    assert not list(tmp_path.glob("job/ml*"))


def test_the_mode_makes_a_run_a_sweep(tmp_path):
    call(tmp_path, "run", *SMALL, "C=1,2", "hydra.mode=MULTIRUN")
    assert len(runs_in(tmp_path)) == 2


def test_the_search_path_finds_data_sets_and_experiments(tmp_path):
    write(tmp_path, {"more/dataset/mine.yaml": "train: m.csv", "more/experiment/e.yaml": "C: 7"})
    path = f"hydra.searchpath=[file://{tmp_path}/more]"
    ((dataset, spec),) = configure([path, "experiment=e", "dataset=mine"]).runs
    assert (dataset.train, spec.C) == ("m.csv", 7)
    write(tmp_path, {"more/dataset/wine.yaml": "train: w.csv"})
    assert "would hide" in call(tmp_path, "run", path, "dataset=wine", status=2).stderr


def test_resolvers_work_in_overrides(tmp_path):
    keys = ["C=${oc.env:COST}", "dataset.train=${hydra:runtime.cwd}/a.csv", "cv=${oc.env:NONE,4}"]
    config = shown(tmp_path, *keys, "--cfg", "job", COST="2.5")
    assert (config["C"], config["cv"]) == (2.5, 4)
    assert config["dataset"]["train"] == f"{tmp_path}/a.csv"


def test_the_sweepers_params_are_axes_and_the_command_line_wins():
    runs = configure(["+hydra.sweeper.params.C='1,2'", "+hydra.sweeper.params.cv=3", "cv=4"]).runs
    assert [(spec.C, spec.cv) for _, spec in runs] == [(1, 4), (2, 4)]


def test_cfg_resolves_and_picks_a_package(tmp_path):
    words = "C=5", "hydra.run.dir=out/${C}", "--cfg", "hydra", "-p", "hydra.run"
    assert shown(tmp_path, *words) == {"dir": "out/${C}"}
    assert shown(tmp_path, *words, "--resolve") == {"dir": "out/5"}
    assert not list(tmp_path.iterdir())


def test_a_config_name_is_a_file_at_the_top_or_else_an_experiment(tmp_path):
    write(tmp_path, {"conf/mine.yaml": "dataset: wine\nC: 7"})
    for flag in ("-cd", "-cp"):
        config = shown(tmp_path, flag, "conf", "-cn", "mine", "--cfg", "job")
        assert (config["C"], config["name"], config["dataset"]["name"]) == (7, "mine", "wine")
    as_experiment = shown(tmp_path, "experiment=quickstart", "-m", "--cfg", "job")
    assert shown(tmp_path, "-cn", "quickstart", "-m", "--cfg", "job") == as_experiment


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("searchpath", "pkg://smolab.conf"),
        ("plugins", "BasicLauncher"),
        ("defaults", "hydra/launcher/local"),
        ("defaults-tree", "hydra/launcher: local"),
        ("config", "C: 7"),
        ("all", "C: 7"),
    ],
)
def test_info_tells_where_the_config_is_from(tmp_path, topic, expected):
    assert expected in call(tmp_path, "run", "C=7", "--info", topic).stdout


def test_mlflows_variable_names_the_experiment_unless_a_key_or_a_file_does(tmp_path):
    def name(*keys):
        return shown(tmp_path, *keys, "-m", "--cfg", "job", MLFLOW_EXPERIMENT_NAME="team")["name"]

    assert [name(), name("name=own"), name("experiment=grid")] == ["team", "own", "grid"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run hydra.help.app_name=x", "hydra.help.app_name"),
        ("run hydra.runtime.cwd=/", "hydra.runtime.cwd"),
        ("run hydra.job.num=3", "hydra.job.num"),
        ("run hydra.nothing=1", "hydra.nothing"),
        ("run hydra.searchpath=[file://absent]", "hydra.searchpath"),
        ("run +hydra.callbacks.mine.x=1", "hydra.callbacks.mine"),
        ("run hydra.job.env_copy=[NOT_SET_ANYWHERE]", "NOT_SET_ANYWHERE"),
        ("run C=${oc.env:NOT_SET_ANYWHERE}", "NOT_SET_ANYWHERE"),
        ("run --hydra-help", "--hydra-help"),
        ("run --experimental-rerun x", "smolab rerun"),
        ("run --resolve", "--cfg"),
        ("run -cn absent", "absent.yaml"),
        ("run --cfg job -p absent", "absent"),
        ("run ~hydra/launcher", "hydra/launcher=NAME"),
        ("run ~hydra/sweeper", "hydra/sweeper=NAME"),
        ("sweep --run", "--run"),
        ("sweep C=1,2 hydra.sweep.dir=out/${C}", "several values"),
        ("sweep hydra/launcher=basic hydra.sweeper.max_batch_size=-1", "at least 1"),
        ("sweep hydra.sweeper.max_batch_size=2", "hydra.sweeper.max_batch_size"),
        ("sweep +hydra.sweeper.n_trials=2", "hydra/sweeper=optuna"),
        ("sweep hydra/launcher=joblib hydra.launcher.njobs=2", "n_jobs"),
        ("compare wine hydra.job.chdir=true", "hydra.job.chdir"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(tmp_path, words, cause):
    assert cause in call(tmp_path, *words.split(), status=2).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "words", ["run --cfg job", "compare wine --methods plain gamma=1x C=1 seed=0 workers=1"]
)
def test_an_idle_setting_is_named_by_every_command(tmp_path, words):
    done = call(tmp_path, *words.split(), "hydra.sweep.subdir=x")
    assert "hydra.sweep.subdir changes nothing" in done.stderr


@pytest.mark.parametrize(
    ("text", "is_job"),
    [
        ("C: 2", False),
        ("hydra: {job: {chdir: false}}", False),
        ("defaults: [{override /hydra/job_logging: none}]", False),
        ("defaults: [{override /hydra/job_logging: stdout}]", True),
        ("hydra: {run: {dir: out}}", True),
    ],
)
def test_a_file_asks_for_a_job_as_an_override_does(tmp_path, text, is_job):
    write(tmp_path, {"experiment/e.yaml": text})
    assert bool(configure(["experiment=e"], tmp_path, False, TrainingFlags()).job) == is_job


def test_a_hydra_program_that_calls_smolab_keeps_its_own_configs(tmp_path):
    write(tmp_path, {"theirs/config.yaml": "mine: 1", "ours/experiment/e.yaml": "C: 7"})
    with hydra.initialize_config_dir(str(tmp_path / "theirs"), version_base="1.3"):
        assert configure(["experiment=e"], tmp_path / "ours").runs[0][1].C == 7
        assert hydra.compose("config") == {"mine": 1}
    with hydra.initialize_config_dir(str(tmp_path / "theirs"), version_base="1.3"):
        sources = hydra.compose("config", return_hydra_config=True).hydra.runtime.config_sources
    assert {each.schema for each in sources} == {"pkg", "file", "structured"}
