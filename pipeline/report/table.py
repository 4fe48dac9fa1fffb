"""A table of plain text, and its LaTeX and Markdown. The page's template gives its HTML."""

import re
from dataclasses import dataclass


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


def latex(table: Table) -> str:
    """It needs booktabs and graphicx, and shrinks where it would not fit the page."""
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
        depth = max(len(cell.notes) for cell in row)
        for index in range(depth):
            notes = (cell.notes[index] if index < len(cell.notes) else "" for cell in row)
            small = (note and rf"{{\scriptsize {_latex(note)}}}" for note in notes)
            lines.append(" & ".join(small) + r" \\" + r" \addlinespace" * (index == depth - 1))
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
    """Lone brackets, and an underscore inside a word, are no markup, and stay easy to read."""
    return re.sub(
        r"[\\`*<>|&$~]|(?<=\])[(\[]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", _one_line(text)
    )
