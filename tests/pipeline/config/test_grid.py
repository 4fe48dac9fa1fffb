import pytest

from smolab.metrics.statistics import sets_needed
from smolab.pipeline.config.command import config_text, configure, parse_command

pytestmark = pytest.mark.usefixtures("shared_composition")

SMALL = "C=1 gamma=1x seed=0"


def settings(command, folder=None):
    runs = configure(f"{command} {SMALL}".split(), folder).runs
    return {(source.name, source.positive, spec.skew) for source, spec in runs}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("imbalance dataset=file dataset.train=a.csv", [("file", None, None)]),
        ("imbalance dataset.train=a.csv", [("file", None, None)]),
        ("imbalance dataset.train=a.csv skew=10", [("file", None, 10)]),
        ("imbalance dataset=spect", [("spect", "1", 10)]),
        ("imbalance dataset=adult,file", [("adult", "1", 10), ("file", None, None)]),
        ("quickstart", [("digits", "8", None)]),
        ("quickstart dataset=file dataset.train=a.csv", [("file", None, None)]),
        ("quickstart dataset.train=a.csv dataset.positive=8", [("file", "8", None)]),
        ("quickstart dataset=digits,adult", [("digits", "8", None), ("adult", "1", None)]),
    ],
)
def test_a_presets_settings_for_its_data_stay_with_that_data(command, expected, tmp_path):
    assert settings(f"experiment={command}") == set(expected)
    request = parse_command(f"experiment={command} {SMALL}".split(), None, True)
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment" / "copy.yaml").write_text(config_text(request, "job"))
    assert settings("experiment=copy", tmp_path) == set(expected)


def test_the_user_is_told_and_their_own_experiment_holds_as_written(tmp_path):
    (note,) = configure(f"experiment=imbalance dataset.train=a.csv {SMALL}".split()).notes
    assert "skew=10" in note
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment" / "mine.yaml").write_text("skew: 5\ndataset.positive: bad\n")
    assert settings("experiment=mine dataset.train=a.csv", tmp_path) == {("file", "bad", 5)}


@pytest.mark.parametrize("name", ["imbalance", "keel"])
def test_a_study_that_ranks_methods_has_the_data_sets_to_name_a_winner(name):
    runs = configure(f"experiment={name} {SMALL}".split()).runs
    methods = {spec.method for _, spec in runs}
    assert len({source.name for source, _ in runs}) > sets_needed(len(methods) - 1)
    assert all(spec.cv for _, spec in runs)
