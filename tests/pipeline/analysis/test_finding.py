"""Which of an experiment's attempts are analysed, and what the analysis depends on."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from smolab.pipeline.analysis.published import published_rows
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.report.run_tables import beside_article
from smolab.pipeline.report.text import plain
from support.reporting import analysed, made, repeat_of, scores, unfinished, warned


def test_a_point_counts_by_its_newest_finished_run_or_else_its_last_attempt():
    older, newer = made(time=1), made(time=2)
    failed_again = unfinished("FAILED", identity=newer[0].tags["identity"], time=3)
    never = [unfinished("KILLED", time=4), unfinished("FAILED", time=5, error="why")]
    foreign = replace(made(C=2)[0], tags={}), None
    finding = analysed([older, newer, failed_again, *never, foreign])
    assert (finding.runs, finding.unfinished) == ([newer[0]], [never[1][0]])
    assert warned(finding) == {"Failed": ["a rbf C=1: why"]}


def test_the_order_of_the_runs_changes_nothing():
    pairs = [made(dataset=name, C=C, npRatio=r) for name in "ab" for C in (1, 2) for r in (1, 2)]
    forwards, backwards = analysed(pairs), analysed(pairs[::-1])
    assert (forwards.runs, forwards.warnings) == (backwards.runs, backwards.warnings)


def test_an_experiment_in_which_nothing_finished_says_so():
    assert analysed([unfinished("FAILED")]).sentences[0].startswith("No run finished")


def test_a_count_is_no_metric_to_compare_by():
    with pytest.raises(UserError, match="'tp'"):
        analysed([made()], metric="tp")


def test_differences_from_the_article_share_a_numbered_note_for_each_cause():
    rows = {row.label: row for row in published_rows()}
    pairs = [repeat_of(rows[name], is_same=False) for name in ("svmguide1", "rcv1", "arcene")]
    pairs += [repeat_of(rows["splice"], is_same=True), made(dataset="splice", learner="logistic")]
    finding = analysed(pairs, name="published")
    table = beside_article(finding.published)
    assert {row[0].text: row[1].text for row in table.cells} == {
        "arcene": "differs (1)",
        "splice": "the same",
        "rcv1": "differs (2)",
        "svmguide1": "differs (1)",
    }
    _, first, second = re.split(r"\(\d\) ", plain(table.caption))
    assert first.startswith("The article's program does not reach the optimum")
    assert second.startswith("The article does not say which rows it tested on")
    assert "repeats 4, and 1 came out the same in all 12 printed digits: splice." in repr(finding)
    assert not analysed(pairs).published


def test_a_sweeps_table_imports_no_statistics_and_the_wording_no_store_or_plots():
    code = "import sys; import smolab.pipeline.report.run_tables; print(*sys.modules); "
    code += "import smolab.pipeline.report.wording; print(*sys.modules)"
    lines = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    for_tables, for_wording = (set(line.split()) for line in lines)
    assert "smolab.pipeline.analysis.selection" in for_tables
    assert not {"scipy.stats", "jinja2"} & for_tables
    assert not {"mlflow", "matplotlib", "numba", "sklearn", "smolab.pipeline.track"} & for_wording


def test_a_low_average_precision_on_few_positives_may_be_bad_luck():
    """Six positives that all rank low: resamples agree, though one more could change it all."""
    y = (np.arange(120) % 20 == 0).astype(int)
    (comparison,) = analysed([made(scores(0, y=y) - y, y=y)], "average_precision").comparisons
    found = comparison.estimates["plain"]
    assert found.value < 0.1
    assert found.high > 0.5
