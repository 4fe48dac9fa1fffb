import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from smolab import metrics

REFERENCE = list("ABCDEF")
tokens = st.lists(st.sampled_from("abc"), max_size=12)
sentences = st.tuples(tokens, st.lists(tokens, min_size=1, max_size=3))
orders = st.integers(1, 4)


def sacrebleu(rows, max_order):
    scorer = BLEU(
        tokenize="none", smooth_method="none", effective_order=False, max_ngram_order=max_order
    )
    streams = [[" ".join(refs[i]) if i < len(refs) else None for _, refs in rows] for i in range(3)]
    return scorer.corpus_score([" ".join(candidate) for candidate, _ in rows], streams)


@given(sentences, orders)
def test_a_sentence_agrees_with_sacrebleu(row, max_order):
    assert metrics.bleu(*row, max_order) == pytest.approx(sacrebleu([row], max_order).score / 100)


@given(st.lists(sentences, min_size=1, max_size=5), orders)
def test_a_corpus_agrees_with_sacrebleu(rows, max_order):
    expected = sacrebleu(rows, max_order)
    halving = math.prod((p / 100) ** 0.5**n for n, p in enumerate(expected.precisions, start=1))
    arguments = *zip(*rows, strict=True), max_order
    assert metrics.corpus_bleu(*arguments) == pytest.approx(expected.score / 100)
    assert metrics.corpus_bleu(*arguments, "halving") == pytest.approx(expected.bp * halving)


@pytest.mark.parametrize(
    ("candidate", "max_order", "uniform", "halving"),
    [
        ("AB", 2, math.exp(-2), math.exp(-2)),
        ("ABBCD", 3, 0.4788, 0.5940),
        ("ABCDEF", 4, 1, 1),
        ("", 4, 0, 0),
        ("ABC", 4, 0, 0),
    ],
)
def test_known_values(candidate, max_order, uniform, halving):
    for weights, expected in (("uniform", uniform), ("halving", halving)):
        score = metrics.bleu(list(candidate), [REFERENCE], max_order, weights)
        assert score == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (metrics.bleu, ("A B", [REFERENCE]), "a candidate must be a list of tokens, not a string"),
        (metrics.bleu, (REFERENCE, "A B"), "references must be a list of token lists"),
        (metrics.bleu, (REFERENCE, REFERENCE), "each of the references must be a list"),
        (metrics.bleu, (REFERENCE, []), "references is empty"),
        (metrics.bleu, (REFERENCE, [REFERENCE], 0), "max_order must be at least 1"),
        (metrics.bleu, ([], [REFERENCE], 4, "equal"), "'uniform' or 'halving'"),
        (metrics.corpus_bleu, ("A", [[REFERENCE]]), "not a string"),
        (metrics.corpus_bleu, (["A B"], [[REFERENCE]]), "not a string"),
        (metrics.corpus_bleu, ([REFERENCE], [REFERENCE]), "not a string"),
        (metrics.corpus_bleu, ([REFERENCE], []), "lengths differ"),
        (metrics.corpus_bleu, ([], []), "candidates is empty"),
    ],
)
def test_bad_input_is_named(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
