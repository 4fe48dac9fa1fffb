"""Tables with each kind of leak, and honest tables that look much like them."""

import numpy as np
import pandas as pd


def noise(random, rows=600, columns=8, rate=0.2):
    table = pd.DataFrame(random.normal(size=(rows, columns)).round(3)).add_prefix("f")
    return table.assign(label=(random.random(rows) < rate).astype(int))


def honest(random, rows=900):
    table = noise(random, rows, 3)
    return table.assign(f0=(table.f0 + 1.3 * table.label).round(3))


def shuffled(random, table):
    return table.iloc[random.permutation(len(table))].reset_index(drop=True)


def copied(random):
    return shuffled(random, pd.concat([noise(random, 300)] * 3))


def stamped(random):
    """Return copies that differ in one column. Only f0 is exact enough to tell which they are."""
    table = copied(random).round({f"f{k}": 1 for k in range(1, 8)})
    return table.assign(stamp=random.random(len(table)))


def oversampled(random, answers=0):
    table = with_answers(random, honest(random), answers)
    return pd.concat(
        [table, table[table.label == 1].sample(500, replace=True, random_state=random)]
    )


def survey(random, rows=900, columns=6, answers=3):
    """Return answers that hang together, so that many rows are equal by chance."""
    trait = random.normal(size=(rows, 1))
    values = (trait + 0.6 * random.normal(size=(rows, columns))).round().clip(0, answers - 1)
    label = trait[:, 0] + random.normal(size=rows) > 1
    return pd.DataFrame(values.astype(int)).add_prefix("q").assign(label=label.astype(int))


def visits(random, people=200, each=5, spread=0.2, name="who-{}".format):
    """Return noise in which a person's rows lie close together and share their label."""
    table = noise(random, people).assign(who=[name(k) for k in range(people)])
    table = table.loc[table.index.repeat(each)]
    columns = [column for column in table if column.startswith("f")]
    table[columns] += spread * random.normal(size=(len(table), len(columns)))
    return shuffled(random, table.round(3))


def dates(days):
    return pd.Timestamp("2022-03-01") + pd.to_timedelta(days, "D")


def fading(random, clock=dates, rows=1200):
    """Return rows whose signal stops before the latest third."""
    table, day = noise(random, rows, 2), np.arange(rows) // 2
    table["f0"] += 2 * table.label * (day < rows // 3)
    return shuffled(random, table.round(3).assign(when=clock(day)))


def with_column(make):
    def table(random):
        rows = honest(random)
        return rows.assign(extra=make(random, rows.label.to_numpy()))

    return table


def telling_category(values):
    """Return a maker of a category whose first fifth of values is mostly positive."""

    def make(random, y):
        is_risky = (y == 1) ^ (random.random(len(y)) < 0.07)
        low, high = np.where(is_risky, 0, values // 5), np.where(is_risky, values // 5, values)
        return [f"kind {k}" for k in random.integers(low, high)]

    return with_column(make)


def with_answers(random, table, columns):
    return table.assign(**{f"q{k}": random.integers(3, size=len(table)) for k in range(columns)})


def notes(random, y, length=5):
    """Return phrases whose words tell the label."""
    words = np.array(
        [["fine", "thanks", "quick", "good", "again"], ["late", "lost", "bad", "slow", "broken"]]
    )
    return [" ".join(random.choice(words[label], length)) for label in y]


def full_name(k):
    return f"Anna{chr(97 + k % 26)} van Berg{chr(97 + k // 26)}"


def named_baskets(random):
    table = baskets(random)
    return table.assign(product=[f"item {k}" for k in table.index], paid=random.random(len(table)))


def baskets(random, rows=1500):
    """Return sales of 400 products, of which each has its own price, weight and size."""
    products = noise(random, 400, 3).iloc[random.integers(400, size=rows)]
    return products.assign(label=(random.random(rows) < 0.15).astype(int))


def part_copied(random, share):
    table = noise(random, 800)
    return pd.concat([table, table[: int(800 * share)]])


def sorted_ids(random, rows=600, positives=50):
    """Return noise whose positives were appended, and numbered like the rest."""
    table = noise(random, rows).assign(label=(np.arange(rows) >= rows - positives).astype(int))
    return table.assign(customer=100_000 + np.cumsum(random.integers(2, 40, rows)))


def in_batches(random):
    return sorted_ids(random).assign(label=(np.arange(600) % 200 < 20).astype(int))


def with_pair(make):
    def table(random):
        rows = noise(random)
        due = np.exp(random.normal(6, 1, len(rows))).round(2)
        return rows.assign(due=due, paid=make(random, rows.label.to_numpy(), due).round(2))

    return table


def parity(random):
    table, side = noise(random), random.integers(2, size=600)
    return table.assign(side=side, other=np.where(side ^ table.label, "left", "right"))


def with_word(random, y):
    """Return phrases of idle words, with one more in those of the positives."""
    idle = np.array([f"{a}{b}" for a in ("ka", "lo", "mi", "nu") for b in ("ter", "son", "val")])
    return [" ".join([*random.choice(idle, 6), *["chargeback"] * label]) for label in y]


def flipped(share):
    return with_column(lambda r, y: y ^ (r.random(len(y)) < share))


def routes(random, rows=3000):
    """Return flights, whose distance fixes their airports and their time in the air."""
    distances = random.choice(np.arange(100, 3000), 150, replace=False)
    table = noise(random, 150, 4).assign(distance=distances).iloc[random.integers(150, size=rows)]
    return table.assign(hour=random.random(rows), label=(random.random(rows) < 0.2).astype(int))


LEAKS = {
    "every row three times": (copied, "repeated_rows", None),
    "a fifth of the rows twice": (lambda r: part_copied(r, 0.2), "repeated_rows", None),
    "positives drawn again": (oversampled, "repeated_rows", None),
    "the same, with answers": (lambda r: oversampled(r, 6), "repeated_rows", None),
    "answers, twice": (lambda r: pd.concat([survey(r, 500, 8, 5)] * 2), "repeated_rows", None),
    "copies, each with its own stamp": (
        stamped,
        "likely_group",
        "f0",
    ),
    "visits": (visits, "likely_group", "who"),
    "numbered people": (lambda r: visits(r, name=lambda k: 7 * k + 1000), "likely_group", "who"),
    "full names": (lambda r: visits(r, name=full_name), "likely_group", "who"),
    "two visits": (lambda r: visits(r, 400, 2), "likely_group", "who"),
    "only the label is shared": (lambda r: visits(r, spread=9), "likely_group", "who"),
    "few positive people": (lambda r: visits(r, 60), "likely_group", "who"),
    "few people, long records": (lambda r: visits(r, 30, 40), "likely_group", "who"),
    "dates": (fading, "likely_time", "when"),
    "day numbers": (lambda r: fading(r, lambda day: day), "likely_time", "when"),
    "a counter": (
        lambda r: fading(r, lambda day: np.arange(len(day))),
        "likely_time",
        "when",
    ),
    "Unix time": (lambda r: fading(r, lambda day: 16e8 + 86400 * day), "likely_time", "when"),
    "14 digits": (
        lambda r: fading(r, lambda day: dates(day).strftime("%Y%m%d%H%M%S").astype(int)),
        "likely_time",
        "when",
    ),
    "a note for positives": (
        with_column(lambda r, y: np.where(y, notes(r, y), "")),
        "label_copy",
        "extra",
    ),
    "outcome": (with_column(lambda r, y: np.where(y, "lost", "won")), "label_copy", "extra"),
    "outcome, with slips": (
        with_column(lambda r, y: y ^ (np.arange(len(y)) % 100 == 0)),
        "label_copy",
        "extra",
    ),
    "outcome, with more slips": (
        with_column(lambda r, y: y ^ (np.arange(len(y)) % 30 == 0)),
        "label_copy",
        "extra",
    ),
    "refund": (with_column(lambda r, y: y * r.normal(size=len(y))), "label_copy", "extra"),
    "filled for positives": (
        with_column(lambda r, y: np.where(y, r.normal(size=len(y)), np.nan)),
        "label_copy",
        "extra",
    ),
    "score": (with_column(lambda r, y: y + r.random(len(y)) / 2), "label_copy", "extra"),
    "one in twenty flipped": (flipped(0.05), "label_copy", "extra"),
    "the label with noise": (
        with_column(lambda r, y: y + 0.3 * r.normal(size=len(y))),
        "label_copy",
        "extra",
    ),
    "filled for some positives": (
        with_column(lambda r, y: np.where(y * r.random(len(y)) > 0.6, r.random(len(y)), np.nan)),
        "label_copy",
        "extra",
    ),
    "one of three classes": (
        lambda r: (
            noise(r).assign(label=r.choice(3, 600, p=[0.6, 0.25, 0.15])).eval("extra = label == 1")
        ),
        "label_copy",
        "extra",
    ),
    "a word": (with_column(with_word), "label_copy", "extra"),
    "paid in full": (
        with_pair(lambda r, y, due: due * (1 - y * r.random(len(y)) / 5)),
        "label_copy",
        "due",
    ),
    "paid nearly in full": (
        with_pair(lambda r, y, due: due * (r.uniform(0.9, 1, len(y)) - 0.2 * y)),
        "label_copy",
        "due",
    ),
    "a masked copy": (with_pair(lambda r, y, due: y - due), "label_copy", "due"),
    "the same, with noise": (
        with_pair(lambda r, y, due: y - due + r.normal(size=len(y)) / 10),
        "label_copy",
        "due",
    ),
    "parity": (parity, "label_copy", "side"),
    "numbered by class": (sorted_ids, "label_copy", "customer"),
    "the same, shuffled": (lambda r: shuffled(r, sorted_ids(r)), "label_copy", "customer"),
    "numbered in batches": (in_batches, "label_copy", "customer"),
    "dated by class": (
        lambda r: sorted_ids(r).assign(customer=dates(np.arange(600) // 2)),
        "label_copy",
        "customer",
    ),
    "serial numbers": (
        with_column(lambda r, y: [f"S/{k:06}" for k in r.permutation(len(y))]),
        "identifier",
        "extra",
    ),
    "12 positives": (
        lambda r: noise(r).assign(label=(np.arange(600) < 12).astype(int)),
        "few_positives",
        "label",
    ),
}
"""By name: what makes the table, its risk, and the risk's column."""

HONEST = {
    "numbers": honest,
    "rounded numbers": lambda r: honest(r, 3000).round(1),
    "one number": lambda r: honest(r)[["f0", "label"]],
    "a number and answers": lambda r: with_answers(r, honest(r, 3000)[["f0", "label"]].round(2), 2),
    "sales of the same products": baskets,
    "the same, with their names": named_baskets,
    "telling notes": with_column(lambda r, y: notes(r, y, 3)),
    "few answers": survey,
    "many answers": lambda r: survey(r, 3000, 12, 4),
    "one-hot answers": lambda r: pd.get_dummies(survey(r), columns=[f"q{k}" for k in range(6)]),
    "one flag": lambda r: survey(r, columns=1, answers=2),
    "5 telling kinds": telling_category(5),
    "40 telling kinds": telling_category(40),
    "idle towns": with_column(lambda r, y: [f"town {k}" for k in r.integers(150, size=len(y))]),
    "a telling age": with_column(lambda r, y: (40 + 30 * y + 8 * r.normal(size=len(y))).round()),
    "a telling date": with_column(lambda r, y: dates(r.integers(500, size=len(y)) + 350 * y)),
    "visits that share no label": lambda r: visits(r).assign(label=r.integers(2, size=1000)),
    "flights by their distance": routes,
    "one in six flipped": flipped(1 / 6),
    "a telling tick": with_column(
        lambda r, y: np.where(r.random(len(y)) < 0.08 + 0.76 * y, 1, np.nan)
    ),
    "sorted by label": lambda r: honest(r).sort_values("label"),
    "sorted by a telling number": lambda r: honest(r).sort_values("f0"),
    "a sum that decides": lambda r: noise(r).eval("label = f0 + f1 > 1"),
    "an idle date": with_column(lambda r, y: dates(r.integers(500, size=len(y)))),
}
