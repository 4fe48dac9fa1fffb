"""A random table, written in one way for training and in another for prediction.

The scores are those of the table itself, or a file is refused. Nothing else may happen.
"""

from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
import pytest
from sklearn.svm import SVC

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.frames import rows_from
from smolab.pipeline.data.load import from_memory
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.preprocessor import fit_preprocessor
from support.datasets import own, read_rows, write
from support.files import xlsx

pytestmark = pytest.mark.usefixtures("no_cache")

ROWS, SEEDS = 40, range(150)
KINDS = ["count", "measure", "money", "share", "day", "moment", "zoned", "span", "town", "truth"]
DAYS = ["%Y-%m-%d", "slashes", "slashes", "%d.%m.%Y", "%d.%m.%y", "%d-%b-%Y", "%B %d, %Y"]


def column(kind, choose, rows):
    random = np.random.default_rng(choose.getrandbits(32))
    size = np.exp(random.normal(choose.uniform(0, 11), choose.choice([0.2, 1]), rows))
    span = pd.to_timedelta(random.integers(choose.choice([10, 900]) * 1440, size=rows), "min")
    at = pd.Timestamp(2020, choose.randint(1, 12), 1) + span
    return {
        "count": size.round(),
        "measure": (size * random.choice([1, 1, choose.choice([1, -1])], rows)).round(3),
        "money": size.round(choose.choice([0, 2])),
        "share": random.uniform(5, 95, rows).round(1),
        "day": at.floor("D"),
        "moment": at,
        "zoned": at.tz_localize("UTC").tz_convert(choose.choice(["Asia/Tokyo", "America/Denver"])),
        "span": span,
        "town": random.choice(["Zürich", "Oslo; N", 'the "Hub"', "Rome, I"], rows),
        "truth": random.random(rows) < 0.5,
    }[kind]


def as_text(slashes, frame, choose, path):
    decimal = choose.choice(".,")
    thousands = choose.choice(["", "", " ", ".,".replace(decimal, "")])
    day, clock = choose.choice(DAYS), choose.choice([" %H:%M", " %H:%M:%S", " %I:%M %p"])
    day = day.replace("slashes", slashes)
    truths, strips = choose.choice([("False", "True"), ("FALSE", "TRUE")]), choose.random() < 0.5
    money, percent = choose.choice(["{}", "{} €", "€{}"]), choose.choice(["%", " %", ""])
    zone = choose.choice([" %z", " %z", ""])

    def number(value, places):
        text = f"{value:_.{places}f}"
        text = text.rstrip("0").rstrip(".") if strips and places else text
        return text.replace(".", decimal).replace("_", thousands)

    def hours(span):
        return f"{span // pd.Timedelta('1h')}:{span.components.minutes:02}:00"

    spell = {
        "count": partial(number, places=0),
        "measure": partial(number, places=3),
        "money": lambda v: money.format(number(v, 2)),
        "share": lambda v: number(v, 1) + percent,
        "day": lambda v: v.strftime(day),
        "moment": lambda v: v.strftime(day + clock),
        "zoned": lambda v: v.strftime(day + clock + zone),
        "span": choose.choice([str, hours, pd.Timedelta.isoformat]),
        "truth": lambda v: truths[int(v)],
    }
    cells = {n: frame[n].astype(object).map(spell.get(n, str), na_action="ignore") for n in frame}
    text = pd.DataFrame(cells).to_csv(
        index=False,
        sep=choose.choice(";\t" if decimal == "," else ",;\t|"),
        na_rep=choose.choice(["", "NA"]),
        lineterminator=choose.choice(["\n", "\r\n"]),
    )
    return write(path, text.encode(choose.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))


def as_workbook(frame, choose, path):
    formats = {"span": "[h]:mm"} | choose.choice([{}, {"share": "0.0%"}])
    if "share" in formats and "share" in frame:
        frame = frame.assign(share=frame["share"] / 100)
    if "zoned" in frame:  # A workbook has no zones.
        frame = frame.assign(zoned=frame["zoned"].dt.tz_localize(None))
    rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    letters = {chr(65 + i): formats[name] for i, name in enumerate(frame) if name in formats}
    return write(path, xlsx(Data=[list(frame), *rows], formats=letters))


def as_parquet(frame, choose, path):
    return write(path, frame.to_parquet())


def scores(data, rows):
    preprocessor = fit_preprocessor(data, data.train, "standard")
    svc = SVC(kernel="rbf", tol=1e-8).fit(preprocessor.transform(data.train.X), data.train.y)
    return svc.decision_function(preprocessor.transform(rows))


def outcome(seed, folder):
    """Return the scores of the new rows' file and of the rows themselves, or the error."""
    choose = Random(seed)
    new = choose.choice([1, 3, 30])
    frame = pd.DataFrame({k: column(k, choose, ROWS + new) for k in choose.sample(KINDS, 3)})
    gaps = np.random.default_rng(seed).random(frame.shape) < 0.05
    frame = frame.mask(gaps & ~np.isin(frame.columns, "truth")).assign(label=frame.index % 2)
    # No reader can tell that 03/04 has changed its meaning since training, so it never does.
    text = partial(as_text, choose.choice(["%d/%m/%Y", "%m/%d/%Y"]))
    ways = choose.choices([text, as_workbook, as_parquet, None], [6, 1, 1, 1], k=2)
    hands = [Random(choose.random()), Random(choose.random())]
    if is_alike := seed % 4 == 0:
        ways, hands = [ways[0]] * 2, [Random(-seed - 1), Random(-seed - 1)]
    data = None
    try:
        if ways[0]:
            data = own(folder, Path(ways[0](frame[:ROWS], hands[0], folder / "old")).read_bytes())
        else:
            data = from_memory(frame[:ROWS], "label", DatasetSpec())
        if ways[1]:
            path = Path(ways[1](frame[ROWS:], hands[1], folder / "new"))
            rows, _ = read_rows(path, data.schema, lambda note: None)
        else:
            rows = rows_from(frame[ROWS:], data.schema)
    except UserError as error:
        assert not (is_alike and data), "Rows that are written as in training are never refused."
        return str(error)
    if "zoned" in frame and data.schema.formats["zoned"].clock == "local":
        frame["zoned"] = frame["zoned"].dt.tz_localize(None)
    plain = from_memory(frame[:ROWS], "label", DatasetSpec())
    return scores(data, rows), scores(plain, rows_from(frame[ROWS:], plain.schema))


def test_the_scores_are_equal_or_a_file_is_refused(tmp_path):
    refused = 0
    for seed in SEEDS:
        if isinstance(found := outcome(seed, tmp_path), str):
            assert ", column '" in found, seed
            refused += 1
        else:
            assert found[0] == pytest.approx(found[1], abs=1e-6), seed
    assert refused < len(SEEDS) / 2
