"""Which runs of an experiment belong to its latest study."""

from dataclasses import replace

import pytest

from smolab.pipeline.analysis.question import Question, latest_study
from support.reporting import made

GROUPED, PRICED = {"dataset.group": "patient"}, {"cost": {"fn": 9, "fp": 1}}


def logged(commands, is_old):
    """Return each command's runs. A command is a list of settings."""
    runs = []
    for time, settings in enumerate(commands, 1):
        runs.append([made(time=time, **keys)[0] for keys in settings])
        for run in runs[-1]:
            run.tags.update({"sweep": str(time)} | ({} if is_old else Question(asked=time).tags))
    return runs


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(
    ("first", "second", "is_outdated"),
    [
        ([{}], [GROUPED], True),
        ([GROUPED], [{}], True),
        ([{}], [{"digest": "edited"}], True),
        ([{}], [{"dataset.drop": "copy"}], True),
        ([{}], [{"dataset.time": "day"}], True),
        ([{}], [{"duplicates": "together"}], True),
        ([{}], [PRICED], True),
        ([{}], [{"C": 10}, {"imbalance": "smote"}, {"seed": 1}], False),
        ([{}], [{"skew": 10}], False),
        ([{}], [{"dataset.positive": "no"}], False),
        ([{}], [{"kernel": "string", "digest": "strings"}], False),
        ([GROUPED], [{"dataset": "b"}], False),
        ([{}, GROUPED], [{"C": 10}, {"C": 10} | GROUPED], False),
    ],
)
def test_other_data_splits_or_prices_begin_a_new_study(first, second, is_outdated, is_old):
    before, after = logged([first, second], is_old)
    study = latest_study(before + after)
    assert (study.earlier, study.runs) == ((before, after) if is_outdated else ([], before + after))


def test_a_sweep_that_failed_on_new_data_does_not_bring_back_the_old_results():
    (old,), (new,) = logged([[{}], [{"digest": "edited"}]], is_old=False)
    failed = replace(new, status="FAILED")
    assert latest_study([old, failed]).runs == [failed]


def test_a_failed_download_outdates_nothing():
    (old,), (new,) = logged([[{}], [{"C": 2}]], is_old=False)
    del new.tags["data_digest"]
    unread = replace(new, status="FAILED", params={"dataset": "a"})
    assert old in latest_study([old, unread]).runs


def test_a_compare_stands_alone_and_its_baseline_is_the_first_with_a_result():
    (swept,), (compared,) = logged([[{}], [{"npRatio": 2}]], is_old=False)
    compared.tags.update(Question("f1", ["best_f1", "cost"], asked=3).tags)
    study = latest_study([swept, compared])
    assert (study.runs, study.earlier) == ([compared], [swept])
    assert (study.question.metric, study.question.baseline_for(study.runs)) == ("f1", "cost")
