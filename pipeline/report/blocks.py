"""What a report is made of, and how that is written as HTML, LaTeX and Markdown."""

import re
import unicodedata
from base64 import b64encode
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from smolab.pipeline.analysis.finding import Caveat

if TYPE_CHECKING:  # A notebook's view needs no matplotlib.
    from smolab.pipeline.report.figures.drawing import Styles

FEWER_SEEDS = "‡"
MOST_LETTERS = 150
"""What a printed line holds at 5.5 points."""


@dataclass(frozen=True)
class Cell:
    text: str
    notes: tuple[str, ...] = ()
    """Smaller lines under the text."""
    kind: str = ""
    """`method`, `id`, `code`, `better`, `worse` or `aside`, for the page's style."""
    link: str = ""
    """The address of the runs behind the number, or of a file."""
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
    title: str = ""
    """Stands above it on the page."""
    marked: int | None = None
    """The row to set off."""

    @property
    def name_column(self) -> int:
        """The column that stays in view while the others scroll."""
        return self.labels.index("Method") if "Method" in self.labels else 0

    @property
    def letters(self) -> int:
        """About how many letters wide it is at least, so that print can make it fit."""
        widths = [max(map(len, re.split("[ +]", head))) + 1 for head in self.labels + self.heads]
        for row in self.rows:
            for index, cell in enumerate(row):
                wraps = index < len(self.labels) and cell.kind != "id"
                own = min(len(cell.text), 18) if wraps else len(cell.text)
                notes = (min(len(note), 18) * 5 // 6 for note in cell.notes)
                widths[index] = max(widths[index], own, *notes)
        return sum(widths) + 2 * len(widths)

    @property
    def parts(self) -> list["Table"]:
        """The table, cut between its columns of numbers where it is too wide to print."""
        if self.letters <= MOST_LETTERS or len(self.heads) < 2:
            return [self]
        start, middle = len(self.labels), (len(self.heads) + 1) // 2
        left = [row[: start + middle] for row in self.rows]
        right = [row[:start] + row[start + middle :] for row in self.rows]
        first = replace(self, heads=self.heads[:middle], rows=left, caption="")
        second = replace(self, heads=self.heads[middle:], rows=right, title="")
        return first.parts + second.parts


@dataclass(frozen=True)
class Panel:
    png: bytes
    width: int
    height: int
    """In points."""


@dataclass(frozen=True)
class Picture:
    name: str
    """The name of its files, without the ending."""
    title: str
    caption: str
    """How to read it."""
    png: bytes
    pdf: bytes
    panels: list[Panel]
    legend: "Styles"


@dataclass(frozen=True)
class Terms:
    meanings: dict[str, str]


@dataclass(frozen=True)
class Answer:
    """The finding, as the page and a notebook open with it."""

    headline: str
    settings: str
    figures: list[list[str]]
    """Each one's name, its value, and any notes."""
    sentences: list[str]
    doubts: list[str]
    """Those of the sentences that count runs without a result."""
    models: list[tuple[str, str]]
    """For each final model: what it is, and the command that predicts with it."""
    risks: list[str]


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list["Block"]
    anchor: str = ""
    is_open: bool | None = None
    """None unless the reader can fold it away."""
    aside: str = ""
    """Stands beside the title."""


Block = str | Answer | Terms | Table | Picture | Caveat | Section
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
        FEWER_SEEDS: r"\ddag{}",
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
    environment.filters["breakable"] = lambda name: escape(name).replace("+", Markup("<wbr>+"))
    environment.filters["prose"] = _prose
    return environment.get_template(template).render(values)


def _prose(text: str, methods: Collection[str] = ()) -> Markup:
    """Return escaped text, with the methods set off, files as links, and no interval broken."""
    text = str(escape(text))
    if methods:
        # Some methods' names are words too, so only the places where a name can stand count.
        before = (
            r"(\b(?:use|by|baseline|[Aa]gainst|that|beats|with|from|of|for|and|is)|[,;]|good:) "
        )
        names = "|".join(re.escape(escape(each)) for each in sorted(methods, key=len, reverse=True))
        text = re.sub(rf"{before}({names})(?![\w+=]| the | \d)", r"\1 <b>\2</b>", text)
    files = r"(?<!\S)(runs|summary|importance)\.csv\b"
    linked = re.sub(files, r'<a href="\g<0>">\g<0></a>', text)
    return Markup(re.sub(r"\[\S?[\d.]+, \S?[\d.]+\]", r'<span class="whole">\g<0></span>', linked))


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
