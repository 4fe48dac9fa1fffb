"""What the statistics conclude, and how the finding says it."""

import math

import numpy as np
import pytest
from scipy import stats

from smolab.pipeline.core.errors import UserError
from support.reporting import NEVER_POSITIVE, UNCONVERGED, Y, analysed, beats, made, scores, warned


def said(pairs, **options):
    sentences = analysed(pairs, **options).sentences
    assert 2 <= len(sentences) <= 10
    return " ".join(sentences)


def many_sets(count, **settings):
    """cost is a little better on each, and under is better or worse by chance."""
    return [
        pair
        for n in range(count)
        for pair in (
            made(scores(1, n), f"set{n}", **settings),
            made(scores(1.5, n), f"set{n}", npRatio=2, **settings),
            made(scores(1, 99 + n), f"set{n}", imbalance="under", **settings),
        )
    ]


def test_on_one_set_a_gain_and_a_loss_are_both_named():
    text = said([made(), made(scores(3), npRatio=2), made(scores(0), imbalance="under")])
    assert f"{beats('cost')}, and `under` is significantly worse." in text
    assert "Compared with the baseline `plain`, `cost` raises balanced accuracy by 0." in text
    assert "threshold" not in text


def test_where_lower_is_better_a_fall_is_the_gain():
    text = said([made(), made(scores(3), npRatio=2)], metric="error_rate")
    assert beats("cost") in text
    assert "`cost` lowers error rate by 0." in text


def test_a_gain_from_the_threshold_alone_is_called_so():
    text = said([made(scores(2) - 2), made(scores(2), decision="best_aucb")])
    assert beats("best_aucb") in text
    assert "the threshold alone" in text


def finding_more(count):
    better = scores(1)
    better[np.flatnonzero((Y == 1) & (better < 0))[:count]] = 1
    return [made(), made(better, npRatio=2)]


OTHERS = [made(imbalance=name) for name in ("over", "under", "smote", "kernel_smote", "conformal")]


def test_a_difference_that_would_pass_alone_fails_among_many_methods():
    assert beats("cost") in said(finding_more(9))
    assert "significantly better" not in said(finding_more(9) + OTHERS)


@pytest.mark.parametrize("others", [0, 2, 5])
def test_the_verdict_the_interval_and_the_adjusted_p_value_agree(others):
    verdicts = set()
    for found in range(0, 20, 1):
        each = analysed(finding_more(found) + OTHERS[:others]).unbounded[0].differences["cost"]
        assert (each.verdict == "better") == (each.low > 0) == (each.p_holm < 0.05)
        assert each.p_holm == pytest.approx(min(1, each.p * (others + 1)))
        # It claims no more than McNemar's exact test would.
        assert not each.verdict or stats.binomtest(found, found).pvalue * (others + 1) < 0.05
        verdicts.add(each.verdict)
    assert verdicts == {"", "better"}


def test_a_few_negatives_do_not_decide_what_one_more_positive_would_overturn():
    y = (np.arange(1020) < 20) * 1
    alarmed = (np.arange(1020) < 40) - 0.5
    pairs = [made(y - 0.5, y=y), made(alarmed, y=y, npRatio=2)]
    difference = analysed(pairs).unbounded[0].differences["cost"]
    # 20 false alarms of 1,000 cost 0.01, and a positive is worth 0.025.
    assert difference.value == pytest.approx(-0.01)
    assert difference.high > -0.01 + 0.025


def test_noise_wins_at_most_one_time_in_twenty_though_seeds_train_on_each_others_test_rows():
    trials, false_alarms, recommended = 150, 0, 0
    rng, third = np.random.default_rng(0), np.arange(300) // 100
    for _ in range(trials):
        X = rng.normal(size=(300, 30))
        pairs = []
        for seed in range(3):
            rows, train = np.flatnonzero(third == seed), third != seed
            direction = X[train & (Y == 1)].mean(axis=0) - X[train & (Y == 0)].mean(axis=0)
            own = {"y": Y[rows], "rows": rows, "seed": seed}
            pairs += [
                made(NEVER_POSITIVE[rows], **own),
                made(X[rows] @ direction, npRatio=2, **own),
            ]
        finding = analysed(pairs)
        false_alarms += bool(finding.unbounded[0].differences["cost"].verdict)
        recommended += finding.recommendations[0].method is not None
    assert max(false_alarms, recommended) <= 0.05 * trials


def test_a_choice_made_on_the_test_set_names_no_winner():
    pairs = [made(cv=0), made(scores(3), cv=0, npRatio=2)]
    assert beats("cost") in said(pairs)
    assert "optimistic" in said([*pairs, made(cv=0, npRatio=3)])
    finding = analysed([*many_sets(12, cv=0), made(dataset="set0", cv=0, C=2)])
    assert "No winner" in finding.sentences[0]
    assert not any(test.verdict for test in finding.benchmarks[0].tests.values())


@pytest.mark.parametrize("sets", [1, 9])
def test_a_sweep_run_again_with_folds_gives_the_finding(sets):
    earlier = [made(dataset=f"set{n}", cv=0, npRatio=r) for n in range(sets) for r in (1, 2, 3)]
    later = [made(scores(r), f"set{n}", npRatio=r) for n in range(sets) for r in (1, 3)]
    text = said(earlier + later)
    assert "cv=3, " in text
    assert beats("cost") in text
    assert "cv=0" not in text


@pytest.mark.parametrize(("positives", "is_too_few"), [(1, True), (2, True), (5, True), (6, False)])
def test_a_perfect_result_on_few_positives_claims_no_more_than_the_binomial_law(
    positives, is_too_few
):
    y = (np.arange(300) < positives) * 1
    finding = analysed([made(NEVER_POSITIVE, y=y), made(y - 0.5, y=y, npRatio=2)])
    assert ("Few test rows" in warned(finding)) == is_too_few
    lowest_recall = 0.05 ** (1 / positives)
    assert finding.unbounded[0].estimates["cost"].low < (1 + lowest_recall) / 2


def test_over_many_sets_the_tests_are_scipys():
    pairs = many_sets(12)
    table = np.reshape([run.metrics["test/balanced_accuracy"] for run, _ in pairs], (12, 3)).round(
        12
    )
    (benchmark,) = analysed(pairs).benchmarks
    differences = (table[:, 1] - table[:, 0]).round(12)
    assert (differences > 0).all()
    assert benchmark.tests["cost"].p_holm == pytest.approx(2 * stats.binomtest(12, 12).pvalue)
    assert benchmark.ranking.p == pytest.approx(stats.friedmanchisquare(*table.T).pvalue)
    ranks = stats.rankdata(-table, axis=1).mean(axis=0)
    assert benchmark.ranking.mean_ranks == pytest.approx(
        dict(zip(["plain", "cost", "under"], ranks, strict=True))
    )
    assert f"Over 12 data sets, in test balanced accuracy, {beats('cost')}." in said(pairs)


def test_too_few_sets_name_no_winner():
    text = said(many_sets(6))
    assert "6 data sets are too few" in text
    assert "at least 7" in text
    assert "cost" not in text
    assert beats("cost") in said(many_sets(7))


def test_one_set_under_many_settings_is_not_many_sets():
    skews = [pair for skew in range(2, 12) for pair in many_sets(1, skew=skew)]
    copies = [pair for n in range(10) for pair in many_sets(1, digest=str(n))]
    for pairs in (skews, copies):
        assert not analysed(pairs).benchmarks
        assert "No overall winner" in said(pairs)


def test_each_setting_has_its_own_tests_and_the_correction_spans_them():
    pairs = many_sets(8, skew=5) + many_sets(7, skew=10)
    assert [benchmark.sources_needed for benchmark in analysed(pairs).benchmarks] == [8, 8]
    text = said(pairs)
    assert f"With skew=5, {beats('cost')}" in text
    assert "ith skew=10, too few data sets" in text


def test_of_a_file_that_changed_the_newer_copy_counts():
    newer = [made(dataset="set0", digest="new", time=1, npRatio=ratio) for ratio in (1, 2)]
    (benchmark,) = analysed(many_sets(3) + newer).benchmarks
    assert [each.label for each in benchmark.scenarios] == ["set0 data_digest=new", "set1", "set2"]


def test_a_difference_uses_only_the_seeds_that_both_have():
    pairs = [made(scores(1), seed=0), made(scores(5), seed=1), made(scores(1), seed=0, npRatio=2)]
    finding = analysed([*pairs, made(seed=1, npRatio=2, warnings=UNCONVERGED)])
    assert finding.unbounded[0].differences["cost"].value == 0
    assert warned(finding)["Missing results"] == ["a: no converged run of cost on seed 1"]


def test_a_method_on_one_set_does_not_shrink_the_ranking_of_the_others():
    (benchmark,) = analysed([*many_sets(5), made(dataset="set1", imbalance="smote")]).benchmarks
    assert (len(benchmark.ranking.scenarios), len(benchmark.ranking.mean_ranks)) == (5, 3)
    assert len(benchmark.tests["smote"].differences) == 1


def test_an_undefined_value_ranks_last_and_loses():
    pairs = [
        pair
        for n in range(6)
        for pair in (made(NEVER_POSITIVE, f"set{n}"), made(dataset=f"set{n}", npRatio=2))
    ]
    finding = analysed(pairs, "precision")
    assert math.isnan(finding.unbounded[0].estimates["plain"].value)
    assert finding.benchmarks[0].ranking.mean_ranks == {"plain": 2, "cost": 1}
    assert finding.benchmarks[0].tests["cost"].record == (6, 0, 0)
    assert "undefined" in said(pairs[:2], metric="precision")


def test_the_baseline_can_be_another_method_and_must_be_there_if_asked_for():
    pairs = [made(npRatio=2), made(scores(3), imbalance="smote")]
    assert "--baseline" in said(pairs)
    assert beats("smote", "cost") in said(pairs, baseline="cost")
    with pytest.raises(UserError, match="Did you mean smote"):
        analysed(pairs, baseline="smot")


def test_neyman_pearson_runs_are_held_to_their_bound_and_not_to_the_baseline():
    bounded = [made(scores(2) - 2, decision="neyman_rank"), made(decision="neyman_cost")]
    assert "0 of 1 with `neyman_cost` and 1 of 1 with `neyman_rank`" in said(bounded)
    finding = analysed([made(), *bounded])
    assert [list(each.estimates) for each in finding.unbounded] == [["plain"]]
    assert finding.bounded[0].metric == "recall"


def test_damaged_scores_cost_the_interval_and_nothing_else():
    run, file = made(npRatio=2)
    finding = analysed([made(), (run, file[:100])])
    estimate = finding.unbounded[0].estimates["cost"]
    assert estimate.value == run.metrics["test/balanced_accuracy"]
    assert math.isnan(estimate.low)
    assert "Scores lost" in warned(finding)
    assert "lost" in finding.sentences[1]


@pytest.mark.parametrize("sets", [1, 9])
def test_a_win_over_a_baseline_that_had_another_grid_says_so(sets):
    pairs = [made(scores(r), f"set{n}", npRatio=r) for n in range(sets) for r in (1, 3)]
    assert "though" not in said(pairs)
    text = said([*pairs, made(scores(3), "set0", npRatio=3, C=10)])
    assert beats("cost") in text
    assert "though the baseline was not tuned on the same grid as `cost`." in text


@pytest.mark.parametrize("sets", [1, 7])
def test_runs_of_one_method_on_other_data_leave_the_finding_alone(sets):
    pairs = many_sets(sets)
    strays = [made(dataset="other", cv=0, C=C) for C in (1, 2)]
    assert said(pairs + strays) == said(pairs)


def test_sets_without_folds_cost_those_with_folds_nothing():
    others = [made(dataset=name, cv=0, npRatio=r) for name in "ab" for r in (1, 2, 3)]
    (alone,) = analysed(many_sets(7)).benchmarks
    fair, optimistic = analysed(many_sets(7) + others).benchmarks
    assert (fair.label, optimistic.label) == ("cv=3", "cv=0")
    assert fair.tests["cost"].p_holm == alone.tests["cost"].p_holm == 2 * 2 / 2**7
    assert fair.tests["cost"].verdict == "better"


def test_a_method_that_lacks_some_sets_is_not_said_to_win_over_all():
    pairs = many_sets(12)
    del pairs[1]
    assert f"Over up to 12 data sets, in test balanced accuracy, {beats('cost')}" in said(pairs)


def test_thinned_data_is_called_so():
    assert "On set0 skew=10, " in said(many_sets(1, skew=10))
    assert "Over 7 data sets with skew=10, " in said(many_sets(7, skew=10))


def test_a_method_that_cannot_be_tested_is_not_called_indistinguishable():
    run, _ = made(scores(5), npRatio=2)
    assert "`cost` has no interval, as the scores are lost" in said(
        [made(), made(imbalance="over"), (run, b"")]
    )


def test_recalls_under_different_bounds_are_counted_and_never_averaged():
    results = {  # recall and FPR
        (0.05, "neyman_rank"): (0.5, 0.04),
        (0.05, "neyman_cost"): (0.9, 0.06),
        (0.1, "neyman_rank"): (0.6, 0.08),
        (0.1, "neyman_cost"): (0.7, 0.1),
        (0.2, "neyman_rank"): (0.8, 0.1),
        (0.2, "neyman_cost"): (0.7, 0.1),
    }
    text = said(
        [
            made(max_fpr=bound, decision=name, logged={"test/recall": recall, "test/fpr": fpr})
            for (bound, name), (recall, fpr) in results.items()
        ]
    )
    assert "2 of 3 with `neyman_cost` and 3 of 3 with `neyman_rank`" in text
    assert "alone or tied, to `neyman_rank` in 2 and `neyman_cost` in 1." in text


def test_beside_bounded_runs_no_claim_loses_its_caveat():
    pairs = [made(cv=0, C=C, decision=name) for C in (1, 2) for name in ("sign", "neyman_rank")]
    free, _, bounded = analysed(pairs).sentences
    assert "of `plain` is" in free
    assert "with `neyman_rank`" in bounded
    assert "optimistic" in free
    assert "optimistic" in bounded
