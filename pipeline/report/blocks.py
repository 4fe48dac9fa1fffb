"""What a report is made of, and how that is written as HTML, LaTeX and Markdown."""

import re
import unicodedata
from base64 import b64encode
from dataclasses import dataclass
from itertools import zip_longest

from jinja2 import Environment, PackageLoader, StrictUndefined

from smolab.pipeline.analysis.finding import Caveat


@dataclass(frozen=True)
class Cell:
    text: str
    notes: tuple[str, ...] = ()
    """Smaller lines under the text."""
    kind: str = ""
    """`method`, `id`, `better`, `worse` or `aside`, for the page's style."""
    link: str = ""
    """The id, in the page, of the runs behind the number."""
    run_ids: tuple[str, ...] = ()
    anchor: str = ""


@dataclass(frozen=True)
class Table:
    caption: str
    labels: list[str]
    """The heads of the columns of text, which come first."""
    heads: list[str]
    """The heads of the columns of numbers."""
    rows: list[list[Cell]]


@dataclass(frozen=True)
class Picture:
    name: str
    """The name of its files, without the ending."""
    caption: str
    png: bytes
    pdf: bytes
    size: tuple[int, int]
    """The PNG's, in pixels."""


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list["Block"]
    anchor: str = ""
    is_open: bool | None = None
    """None unless the reader can fold it away."""
    aside: str = ""
    """Stands beside the title."""


Block = str | Table | Picture | Caveat | Section
"""A str is a paragraph."""

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        # After a line break or a rule, LaTeX would take these for its arguments.
        "[": "{[}",
        "]": "{]}",
        "*": "{*}",
        "\N{MINUS SIGN}": "$-$",
    }
)


def slug(text: str) -> str:
    """Return a file name that is safe on any system and in LaTeX. It may be empty."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9_]+", "-", letters.lower())[:80].strip("-")


def html(template: str, **values: object) -> str:
    """Fill in one of this folder's templates. All text is escaped."""
    environment = Environment(loader=PackageLoader(str(__package__), "."), autoescape=True)
    environment.undefined = StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters["base64"] = lambda content: b64encode(content).decode()
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment.get_template(template).render(values)


def latex(table: Table) -> str:
    """Return LaTeX that needs booktabs and graphicx, and shrinks to fit the page."""
    columns = "l" * len(table.labels) + "r" * len(table.heads)
    lines = [
        r"% \usepackage{booktabs,graphicx}",
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{_latex(table.caption)}}}",
        r"\medskip",
        r"\resizebox*{!}{\ifdim\totalheight>.8\textheight.8\textheight\else\totalheight\fi}{%",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{columns}}}",
        r"\toprule",
        " & ".join(map(_latex, table.labels + table.heads)) + r" \\",
        r"\midrule",
    ]
    for row in table.rows:
        if ids := _ids(row):
            lines.append(f"% runs: {ids}")
        lines.append(" & ".join(_latex(cell.text) for cell in row) + r" \\")
        for notes in zip_longest(*(cell.notes for cell in row)):
            small = (rf"{{\scriptsize {_latex(note)}}}" if note else "" for note in notes)
            lines.append(" & ".join(small) + r" \\")
        if any(cell.notes for cell in row):
            lines[-1] += r" \addlinespace"
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}}}", r"\end{table}", ""])


def markdown(table: Table) -> str:
    rows = [
        [_markdown(head) for head in table.labels + table.heads],
        [":--"] * len(table.labels) + ["--:"] * len(table.heads),
        *(["<br>".join(map(_markdown, (c.text, *c.notes))) for c in row] for row in table.rows),
    ]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    ids = [f"row {n}: {own}" for n, row in enumerate(table.rows, start=1) if (own := _ids(row))]
    return "\n".join([*lines, "", _markdown(table.caption), "", "<!-- runs", *ids, "-->", ""])


def _ids(row: list[Cell]) -> str:
    return "; ".join(dict.fromkeys(" ".join(cell.run_ids) for cell in row if cell.run_ids))


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text)


def _latex(text: str) -> str:
    return re.sub("-(?=-)", "-{}", _one_line(text).translate(_LATEX))


def _markdown(text: str) -> str:
    """Escape markup. Lone brackets, and an underscore inside a word, are none, and stay."""
    markup = r"[\\`*<>|&$~]|(?<=\])[(\[]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(markup, r"\\\g<0>", _one_line(text))
