"""Users' text in a CSV file, which a spreadsheet must not run as a formula."""

import re

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_FORMULA = re.compile(r"\s*[-+=@].", re.DOTALL)


def inert(text: str) -> str:
    """Return the text with the apostrophe that marks it as one, where that is needed."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def as_written(cell: str) -> str:
    """Return the cell without the apostrophe of `inert`."""
    return cell[1:] if cell.startswith("'") and inert(cell[1:]) == cell else cell
