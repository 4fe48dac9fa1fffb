"""Specs of the data sets that ship, and data sets from files that a test writes."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from smolab.conf import datasets
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.load import load
from smolab.pipeline.data.new_rows import NewRows
from smolab.pipeline.data.sources import file_names
from smolab.pipeline.data.spec import INFERRED, DatasetSpec
from support.data import data_file

SHIPPED = datasets()


def shipped(name, **patch):
    return DatasetSpec.model_validate(SHIPPED[name] | patch)


def published(name, as_text=False, **patch):
    spec = shipped(name, **patch)
    for file in file_names(spec.download):
        data_file(f"{name}/{file}")
    return load(spec, as_text)


def write(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return str(path)


def own(folder, train, test=None, as_text=False, **keys):
    """The data set of files with this content. Their names give no format away."""
    if test is not None:
        keys["test"] = write(folder / "test.in", test)
    return load(DatasetSpec(train=write(folder / "train.in", train), **keys), as_text)


def refusal(folder, train, test=None, **keys):
    with pytest.raises(UserError) as caught:
        own(folder, train, test, **keys)
    return str(caught.value)


def dense(X):
    return X.toarray() if sparse.issparse(X) else np.asarray(X)


def labels_of(dataset):
    return [dataset.classes[index] for index in dataset.train.y]


def payments(seed, n):
    generator = np.random.default_rng(seed)
    fraud = generator.random(n) < 0.15
    return pd.DataFrame(
        {
            "amount": np.exp(generator.normal(3 + fraud)).round(2),
            "country": np.where(generator.random(n) < 0.2 + fraud / 2, "Åland", "a/b"),
            "age": np.where(generator.random(n) < 0.1, np.nan, generator.normal(40 - 9 * fraud, 9)),
            "Class": np.where(fraud, "it's fraud", "ok"),
        }
    )


def read_rows(path, schema, say, keys=INFERRED):
    """The rows and the labels that `predict` reads, with its batches joined."""
    rows, labels, _ = zip(*NewRows(path, schema, say, keys), strict=True)
    X = sparse.vstack(rows, format="csr") if sparse.issparse(rows[0]) else np.concatenate(rows)
    return X, None if labels[0] is None else np.concatenate(labels)
