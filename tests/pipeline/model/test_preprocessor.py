import io
import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import chi2
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import (
    MaxAbsScaler,
    MinMaxScaler,
    OneHotEncoder,
    QuantileTransformer,
    StandardScaler,
)

from smolab.pipeline.core.dataset import PUBLISHED_ENCODING, Dataset, Part
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.data.frames import rows_from
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model import scalers
from smolab.pipeline.model.preprocessor import Preprocessor, fit_preprocessor
from support.datasets import dense, own, published

SCALERS = {"standard": StandardScaler, "minmax": MinMaxScaler, "maxabs": MaxAbsScaler}
TABLE = """age,town,size,label
10,Oslo,1,0
,Rome,2,1
40,,4,0
20,Oslo,8,1
900,Lima,,0
,,3,1
"""
TEXTS = ["win cash now", "see you now", "win win a prize", "you and a film", "cash for a cat"]


def of(X):
    return Dataset("x", "", "", ("0", "1"), 1, Part(X, np.arange(X.shape[0]) % 2), None)


def fitted(dataset, scale, rows=None):
    part = dataset.train if rows is None else dataset.train.take(np.arange(rows))
    return fit_preprocessor(dataset, part, scale)


def saved(preprocessor):
    """The preprocessor after a round trip without pickle, and the bytes that it took."""
    meta, arrays = preprocessor.export()
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    loaded = np.load(io.BytesIO(buffer.getvalue()), allow_pickle=False)
    return Preprocessor.restore(json.loads(json.dumps(meta)), loaded), buffer.tell()


def texts(folder, **keys):
    lines = (f"{text}\t{label}\n" for text, label in zip(TEXTS, "ababc", strict=True))
    return own(folder, "".join(lines), **keys)


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize("scale", SCALERS)
def test_scalers_equal_scikit_learns_on_the_given_rows(scale, form):
    random = np.random.default_rng(0)
    values = random.normal(3, 50, (40, 6)) * (random.random((40, 6)) < 0.6)
    values[:30, 0], values[:30, 1] = 0.1, 0  # constant in the given rows alone
    X = form(values)
    preprocessor = fitted(of(X), scale, rows=30)
    result = preprocessor.transform(X)
    expected = SCALERS[scale]().fit(values[:30]).transform(values)
    np.testing.assert_allclose(dense(result), expected, atol=1e-12)
    assert sparse.issparse(result) == (sparse.issparse(X) and scale == "maxabs")
    assert np.array_equal(dense(X), values)
    assert np.array_equal(dense(saved(preprocessor)[0].transform(X)), dense(result))
    assert (preprocessor.scale, preprocessor.is_identity) == (scale, False)


@pytest.mark.parametrize("form", [dense, sparse.csr_array])
@pytest.mark.parametrize(
    ("width", "density", "scale"),
    [(14, 1, "hybrid"), (123, 0.1, "hybrid"), (500, 0.9, "hybrid"), (500, 0.1, "maxabs")],
)
def test_auto_goes_by_the_values_and_not_by_their_storage(form, width, density, scale):
    X = form(sparse.random_array((20, width), density=density, random_state=0))
    assert fitted(of(X), "auto").scale == scale


def awkward_columns(rows):
    """Normal, long-tailed, mostly zero, with a sentinel, with one wild cell, and few values."""
    random = np.random.default_rng(0)
    normal, chance = random.normal(size=rows), random.random(rows)
    columns = [normal, np.exp(3 * normal), normal * (chance < 0.3)]
    columns += [np.where(chance < 0.05, -999, normal), np.append(1e9, normal[1:]), normal.round()]
    return np.column_stack(columns)


def exactly_scaled(X, scale):
    ranks, z = stats.zscore(stats.rankdata(X, axis=0)), stats.zscore(X)
    return ranks if scale == "rank" else stats.zscore(ranks + z / np.hypot(1, z / 5))


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize("scale", ["rank", "hybrid"])
@pytest.mark.parametrize(("rows", "error"), [(256, 1e-12), (257, 0.012), (20_000, 0.012)])
def test_ranks_equal_scipys_within_a_share_of_their_range(rows, error, scale, form, monkeypatch):
    monkeypatch.setattr(scalers, "BLOCK_VALUES", 1000)  # several blocks of rows, and of columns
    values = np.hstack([awkward_columns(rows), -awkward_columns(rows)])
    X, expected = form(values), exactly_scaled(values, scale)
    preprocessor = fitted(of(X), scale)
    result, (restored, size) = preprocessor.transform(X), saved(preprocessor)
    assert (np.abs(result - expected).max(axis=0) <= error * np.ptp(expected, axis=0)).all()
    np.testing.assert_allclose(result.std(axis=0), 1, atol=0.005)
    assert np.array_equal(dense(X), values)
    assert np.array_equal(restored.transform(X), result)
    assert size < 12 * 256 * 16


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_ranks_of_many_rows_come_from_a_sample_that_keeps_the_range(form):
    values = np.column_stack([np.arange(300_000) % 3000, np.eye(300_000, 4)])
    result = fitted(of(form(values)), "rank").transform(form(values))
    np.testing.assert_allclose(result[:, 0], exactly_scaled(values[:, 0], "rank"), atol=0.02)
    assert (result[:4, 1:].diagonal() > result[4, 1:]).all()


def test_ranks_of_new_rows_are_scikit_learns_quantiles():
    X = awkward_columns(400)[:, :2]
    X[-2:] = [[-1e6], [1e300]]
    quantiles = QuantileTransformer(n_quantiles=200).fit(X[:200]).transform(X)
    expected = (quantiles - 0.5) / quantiles[:200].std(axis=0)
    np.testing.assert_allclose(fitted(of(X), "rank", rows=200).transform(X), expected, atol=1e-9)


@pytest.mark.parametrize("scale", ["rank", "hybrid"])
@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_ranks_do_not_depend_on_the_unit(scale, unit):
    X = awkward_columns(100)
    result = fitted(of(X * unit), scale).transform(X * unit)
    np.testing.assert_allclose(result, exactly_scaled(X, scale), atol=1e-9)


def test_ranks_ignore_the_columns_of_a_matrix_that_training_never_used():
    preprocessor = fitted(of(sparse.csr_array([[1.0, 0], [3, 0]])), "auto")
    later = sparse.csr_array([[2.0, 7, 9], [3, -1, 0]])
    np.testing.assert_allclose(preprocessor.transform(later), [[0, 0], [1, 0]], atol=1e-12)


def test_a_shipped_data_set_keeps_its_z_scores():
    data = load(DatasetSpec(name="wine", package="scikit-learn"))
    expected = StandardScaler().fit_transform(data.train.X)
    np.testing.assert_allclose(fitted(data, "auto").transform(data.train.X), expected, atol=1e-12)


def test_very_wide_rows_stay_sparse_and_small():
    X = sparse.csr_array(sparse.eye_array(100, 10_000_000)) * 4
    for scale in "standard", "minmax", "rank", "hybrid":
        with pytest.raises(NotApplicable, match="scale=maxabs"):
            fitted(of(X), scale)
    restored, size = saved(fitted(of(X), "auto"))
    assert restored.transform(X).data.tolist() == [1] * 100
    assert size < 5000


def test_a_shipped_table_is_imputed_and_encoded_from_the_given_rows(tmp_path):
    data, frame = own(tmp_path, TABLE), pd.read_csv(io.StringIO(TABLE))
    data = replace(data, encoding=PUBLISHED_ENCODING)
    numbers, towns = frame[["age", "size"]], frame[["town"]].fillna("~")
    expected = np.hstack(
        [
            SimpleImputer(strategy="median").fit(numbers[:4]).transform(numbers),
            dense(OneHotEncoder(handle_unknown="ignore").fit(towns[:4]).transform(towns)),
        ]
    )
    preprocessor = fitted(data, "none", rows=4)
    assert np.array_equal(preprocessor.transform(data.train.X), expected)
    restored, _ = saved(preprocessor)
    assert np.array_equal(restored.transform(rows_from(frame, restored.schema)), expected)
    unknown = rows_from(frame.assign(town="Bern"), restored.schema)
    assert not restored.transform(unknown)[:, 2:].any()


def test_a_table_gets_indicators_of_the_gaps_in_the_given_rows(tmp_path):
    data, frame = own(tmp_path, TABLE), pd.read_csv(io.StringIO(TABLE))
    numbers, towns = frame[["age", "size"]], frame[["town"]].fillna("~")
    imputer = SimpleImputer(strategy="median", add_indicator=True).fit(numbers[:4])
    encoder = OneHotEncoder(min_frequency=2, handle_unknown="infrequent_if_exist").fit(towns[:4])
    filled, gaps = np.hsplit(imputer.transform(numbers), [2])
    expected = np.hstack([filled, dense(encoder.transform(towns)), gaps])
    restored, _ = saved(fitted(data, "none", rows=4))
    assert np.array_equal(restored.transform(rows_from(frame, restored.schema)), expected)


def test_small_categories_of_a_long_table_are_pooled(tmp_path):
    sizes = {"two": 2, "four": 4, "five": 5, "many": 9989}
    rows = (f"{i % 7},{name},{i % 2}\n" for name, size in sizes.items() for i in range(size))
    data = own(tmp_path, "a,b,y\n" + "".join(rows))
    X = fitted(data, "none").transform(data.train.X)
    assert X[:, 1:].sum(axis=0).tolist() == [5, 9989, 2 + 4]


def test_many_categories_stay_sparse(tmp_path):
    rows = (f"{i % 7},name-{i % 400},{i % 2}\n" for i in range(4000))
    data = own(tmp_path, "a,b,y\n" + "".join(rows))
    X = fitted(data, "auto").transform(data.train.X)
    assert (type(X), X.shape, X[:, 1:].nnz) == (sparse.csr_array, (4000, 401), 4000)


def test_identity_means_that_rows_pass_unchanged(tmp_path):
    whole = own(tmp_path, "a,b,y\n1,2,0\n3,6,1\n")
    preprocessor = fitted(whole, "none")
    assert preprocessor.is_identity
    assert preprocessor.transform(whole.train.X) is whole.train.X
    assert preprocessor.transform(np.array([[np.nan, 1]])).tolist() == [[2, 1]]
    gappy = own(tmp_path, "a,b,y\n1,2,0\n3,6,1\n,1,1\n")
    for data in gappy, own(tmp_path, TABLE), texts(tmp_path):
        assert not fitted(data, "none", rows=2).is_identity


def test_strings_pass_through(tmp_path):
    data = texts(tmp_path, as_text=True)
    restored, _ = saved(fitted(data, "standard"))
    assert restored.transform(rows_from(TEXTS, restored.schema)).tolist() == TEXTS
    assert (restored.is_identity, restored.scale) == (True, "none")


def test_the_vocabulary_is_that_of_the_given_rows(tmp_path):
    data = texts(tmp_path)
    expected = CountVectorizer(token_pattern=r"\w+").fit(TEXTS[:3]).transform(TEXTS)
    assert np.array_equal(
        dense(fitted(data, "none", rows=3).transform(data.train.X)), dense(expected)
    )


@pytest.mark.parametrize("positive", [None, 0, 2])
def test_chi2_keeps_the_words_that_depend_most_on_the_class(tmp_path, positive):
    data = replace(texts(tmp_path, chi2=0.25), positive=positive)
    y = data.train.y if positive is None else data.train.y == positive
    statistic, _ = chi2(data.train.X, y)
    kept = fitted(data, "none").kept
    assert (len(statistic), len(kept)) == (11, 3)
    assert statistic[kept].min() >= np.delete(statistic, kept).max()


@pytest.mark.parametrize("share", [None, 0.1])
def test_a_saved_text_model_segments_as_training_did(share):
    data, strings = published("pymining", chi2=share), published("pymining", as_text=True)
    preprocessor = fitted(data, "auto", rows=200)
    restored, size = saved(preprocessor)
    expected = dense(preprocessor.transform(data.test.X))
    assert np.array_equal(
        dense(restored.transform(rows_from(strings.test.X, restored.schema))), expected
    )
    assert np.array_equal(dense(restored.transform(data.test.X)), expected)
    assert size < 200_000
