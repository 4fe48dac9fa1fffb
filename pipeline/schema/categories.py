"""Categories: which spellings are one, and the code of each cell."""

from unicodedata import normalize

import numpy as np

from smolab.pipeline.core.dataset import Spelling
from smolab.pipeline.schema.cells import Cells, remembered
from smolab.pipeline.schema.labels import MISSING, class_key, is_number

_TRUTHS = (("true", "false"), ("yes", "no"), ("1", "0"))


def category_key(cell: str) -> str:
    """Return what all spellings of a category share. Case tells only short codes apart: Aa, AA."""
    key = class_key(normalize("NFKC", cell))
    if is_number(key) or key in MISSING:
        return key
    return key.removesuffix(".") if len(key) > 2 or key == "no" else cell


@remembered
def keys_of(cells: Cells) -> list[str]:
    return [category_key(cell) for cell in cells.distinct.to_pylist()]


def find_categories(cells: Cells, literal: bool) -> tuple[str, ...]:
    if literal:
        return tuple(sorted(set(cells.distinct.to_pylist()) - {""}))
    return tuple(sorted(set(keys_of(cells)) - MISSING))


def category_spelling(cells: Cells, literal: bool) -> Spelling:
    """Return the spelling. pandas reads `None` and `NA` as gaps, so a gap may stand for them."""
    written = cells.distinct.to_pylist() if literal else keys_of(cells)
    if "" in written or not (literal or MISSING.isdisjoint(written)):
        return Spelling(literal=literal)
    gap = next((name for name in written if name.lower() in MISSING | {"none"}), None)
    return Spelling(literal=literal, gap=gap)


def to_codes(cells: Cells, categories: tuple[str, ...], spelling: Spelling | None) -> np.ndarray:
    """Return indices into `categories`: NaN for a gap, and one past the last for a new value."""
    exact: dict[str, float] = {category: code for code, category in enumerate(categories)}
    known = exact
    if spelling and spelling.literal:
        known = {category_key(category): code for category, code in exact.items()}
    gap = exact[spelling.gap] if spelling and spelling.gap else np.nan
    known = _other_truths(known) | known if spelling else known
    known = known | dict.fromkeys(MISSING, gap)
    codes = [known.get(key, len(categories)) for key in keys_of(cells)]
    if spelling and spelling.literal:
        codes = list(map(exact.get, cells.distinct.to_pylist(), codes))
    return np.array(codes, dtype=float)[cells.places]


def _other_truths(codes: dict[str, float]) -> dict[str, float]:
    """Return the codes of a column of true and false for 1 and 0 too, and the like."""
    for pair in _TRUTHS:
        if codes.keys() <= set(pair):
            sides = [(side, word) for side, word in enumerate(pair) if word in codes]
            return {other[side]: codes[word] for side, word in sides for other in _TRUTHS}
    return {}
