"""`mlflow models serve` answers as `smolab predict` does for the same rows in a CSV file."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import requests

from support.commands import call
from support.processes import wait_for
from support.tracking import free_port


def claims(seed, n):
    """Every column moves the score. `cover` has the category None, and `region` has gaps."""
    rng = np.random.default_rng(seed)
    days = rng.integers(0, 700, n)
    table = pd.DataFrame(
        {
            "filed": pd.Timestamp("2021-01-01") + pd.to_timedelta(days, "D"),
            "cover": rng.choice(["None", "basic", "full"], n),
            "region": pd.Series(rng.choice(["north", "south", None], n), dtype=object),
            "urgent": rng.random(n) < 0.5,
            "insured": rng.integers(0, 2, n),
            "age": np.where(rng.random(n) < 0.2, np.nan, rng.integers(18, 80, n)),
            "price": [f"${value:,.2f}" for value in rng.uniform(500, 3000, n)],
        }
    )
    risk = days / 350 + table["urgent"] + table["insured"] + (table["cover"] == "None")
    return table.assign(outcome=np.where(risk + rng.normal(0, 0.5, n) > 3, "fraud", "fine"))


LABELLED = claims(1, 24)
ROWS = LABELLED.drop(columns="outcome")


def as_json(table, orient="records"):
    return json.loads(table.to_json(orient=orient, date_format="iso"))


def as_columns(table):
    return {name: list(cells.values()) for name, cells in as_json(table, "columns").items()}


FORMS = {
    "split": lambda table: {"dataframe_split": as_json(table, "split")},
    "records": lambda table: {"dataframe_records": as_json(table)},
    "instances": lambda table: {"instances": as_json(table)},
    "instances without names": lambda table: {"instances": as_json(table, "values")},
    "inputs by row": lambda table: {"inputs": as_json(table)},
    "inputs by column": lambda table: {"inputs": as_columns(table)},
    "csv": lambda table: table.to_csv(index=False),
}
SPELLINGS = {
    "as pandas has them": ROWS,
    "with the label": LABELLED,
    "dates without a time": ROWS.assign(filed=ROWS["filed"].dt.strftime("%Y-%m-%d")),
    "dates as JavaScript writes them": ROWS.assign(filed=ROWS["filed"].dt.tz_localize("UTC")),
    "dates in milliseconds": ROWS.assign(filed=ROWS["filed"].dt.as_unit("ms").astype("int64")),
    "the category None as null": ROWS.assign(cover=ROWS["cover"].mask(ROWS["cover"] == "None")),
    "booleans as 1 and 0": ROWS.astype({"urgent": int}),
    "booleans as 1.0 and 0.0": ROWS.astype({"urgent": float}),
    "1 and 0 as booleans": ROWS.astype({"insured": bool}),
    "prices as numbers": ROWS.assign(
        price=ROWS["price"].str.replace("[$,]", "", regex=True).astype(float)
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    for name in ("metrics.py", "pipeline.py", "solver.py"):
        (folder / name).write_text("raise SystemExit('The wrong module was imported.')")
    claims(0, 300).to_csv(folder / "claims.csv", index=False)
    ROWS.to_csv(folder / "new.csv", index=False)
    return folder


@pytest.fixture(scope="module")
def run_id(folder):
    keys = ["dataset.train=claims.csv", "dataset.label=outcome", "calibration=sigmoid", "cv=3"]
    return re.search(r"Run id: (\w+)", call(folder, "run", *keys).stdout)[1]


@pytest.fixture(scope="module")
def predicted(folder, run_id):
    return pd.read_csv(io.StringIO(call(folder, "predict", run_id, "new.csv").stdout))


@pytest.fixture(scope="module")
def post(folder, run_id):
    """Sends text as CSV and all else as JSON, to one server for the whole module."""
    port, programs = free_port(), Path(sys.executable).parent
    url = f"http://127.0.0.1:{port}"
    env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    command = ["mlflow", "models", "serve", "-m", f"runs:/{run_id}/model", "--env-manager", "local"]
    command += ["-h", "127.0.0.1", "-p", str(port)]

    def is_up():
        assert server.poll() is None
        with suppress(requests.ConnectionError):
            return requests.get(f"{url}/ping", timeout=120).ok

    def send(body):
        as_csv = {"data": body, "headers": {"Content-Type": "text/csv"}}
        content = as_csv if isinstance(body, str) else {"json": body}
        return requests.post(f"{url}/invocations", timeout=120, **content)

    with subprocess.Popen(command, cwd=folder, env=env, process_group=0) as server:
        try:
            wait_for(is_up, 300)
            yield send
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def assert_same(response, predicted):
    assert response.ok, response.text
    served = pd.DataFrame(response.json()["predictions"])
    assert list(served) == ["prediction", "score", "probability"]
    assert list(served["prediction"]) == list(predicted["prediction"])
    for name in ("score", "probability"):
        np.testing.assert_allclose(served[name], predicted[name], atol=1e-9)


@pytest.mark.parametrize("column", ROWS)
def test_a_misread_column_would_show(post, predicted, column):
    response = post(FORMS["records"](ROWS.assign(**{column: np.roll(ROWS[column], 1)})))
    scores = pd.DataFrame(response.json()["predictions"])["score"]
    assert abs(scores - predicted["score"]).max() > 0.01


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_rows_score_as_in_a_file(post, predicted, form, spelling):
    assert_same(post(FORMS[form](SPELLINGS[spelling])), predicted)


@pytest.mark.parametrize("form", FORMS)
def test_a_row_scores_alone_as_among_others(post, predicted, form):
    """Alone, a null is all that its column has."""
    assert ROWS[:8][["region", "age"]].isna().any().all()
    for row in range(8):
        assert_same(post(FORMS[form](ROWS[row : row + 1])), predicted[row : row + 1])


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_one_bare_record_is_a_row(post, predicted, spelling):
    for row, record in enumerate(as_json(SPELLINGS[spelling][:8])):
        assert_same(post({"inputs": record}), predicted[row : row + 1])


def test_a_bare_record_as_instances_is_refused_by_mlflow_and_not_misread(post):
    assert post({"instances": as_json(ROWS)[0]}).status_code == 400


def test_a_missing_column_and_a_bad_cell_are_named(post):
    for cause, table in {
        "'age'": ROWS.drop(columns="age"),
        "'soon'": ROWS.assign(filed="soon"),
    }.items():
        response = post(FORMS["records"](table))
        assert response.status_code == 400
        assert cause in response.json()["stack_trace"].partition("UserError: ")[2]
