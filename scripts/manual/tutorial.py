"""The tutorial's page is the one source of its notebook, and shows what that notebook prints.

On the page, a block of `python` or `sh` is a cell, and a block of `text` after it is its output.
"""

import os
import platform
import re
import shutil
import sys
import tempfile
import textwrap
from dataclasses import dataclass, replace
from math import isclose
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from traitlets.config import Config

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs" / "tutorial" / "wine.md"
NOTEBOOK = PAGE.with_suffix(".ipynb")
PICTURE = PAGE.with_name("intervals.png")
README = ROOT / "README.md"

CELL = re.compile(r"^```(python|sh)\n(.*?)\n```\n(?:\n```text\n(.*?)\n```\n)?", re.S | re.M)
QUOTED = re.compile(r"^```console\n\$ (.*?)\n(.*?)\n```", re.S | re.M)
"""How the README shows one of the tutorial's commands, with the opening of its output."""
NUMBER = re.compile(r"(\d+\.\d+)")
RUN_ID = re.compile(r"\b[0-9a-f]{32}\b")
COLOUR = re.compile(r"\x1b\[[\d;]*m")
WIDTH = 80
SAME_ROUNDING = {
    "NUMBA_CPU_NAME": "generic",
    "OPENBLAS_CORETYPE": "Haswell",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}
"""Makes x86 processors round alike. The last digits choose between settings that nearly tie."""


@dataclass(frozen=True)
class Cell:
    language: str
    code: str
    output: str

    def as_markdown(self) -> str:
        shown = f"\n```text\n{self.output}\n```\n" if self.output else ""
        return f"```{self.language}\n{self.code}\n```\n{shown}"

    def as_notebook(self) -> nbformat.NotebookNode:
        source = f"%%sh\n{self.code}" if self.language == "sh" else self.code
        shown = [new_output("stream", text=f"{self.output}\n")] if self.output else []
        return new_code_cell(source, outputs=shown)


def check() -> int:
    """Run the notebook. Return 1 if it is not the page's, or prints other things than are shown."""
    page, faults = PAGE.read_text("utf-8"), []
    if nbformat.read(NOTEBOOK, as_version=4) != notebook_of(page):
        faults.append(f"{NOTEBOOK.name} is not the notebook of {PAGE.name}.")
    with tempfile.TemporaryDirectory() as folder:
        printed = {cell.code: cell.output for cell in run(page, Path(folder))}
    outputs = [(cell.code, cell.output, printed[cell.code]) for cell in cells_of(page)]
    for code, quoted in QUOTED.findall(README.read_text("utf-8")):
        outputs.append((code, quoted, opening(printed[code])))
    for code, shown, actual in outputs:
        if not agree(shown, actual):
            faults.append(f"{code}\n\nis shown with:\n{shown}\n\nbut prints:\n{actual}")
    if faults:
        print(*faults, "`python scripts/manual refresh` rewrites them.", sep="\n\n")
    return 1 if faults else 0


def refresh() -> int:
    """Run the page's cells, and write the outputs, the picture and the notebook anew."""
    page = PAGE.read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        cells = run(page, Path(folder))
        shutil.copy(Path(folder, "report", "figures", PICTURE.name), PICTURE)
    in_order = iter(cells)
    page = CELL.sub(lambda _: next(in_order).as_markdown(), page)
    PAGE.write_text(page, "utf-8")
    nbformat.write(notebook_of(page), NOTEBOOK)
    quotes = {
        cell.code: f"```console\n$ {cell.code}\n{opening(cell.output)}\n```" for cell in cells
    }
    readme = QUOTED.sub(lambda old: quotes[old[1]], README.read_text("utf-8"))
    README.write_text(readme, "utf-8")
    return 0


def opening(output: str) -> str:
    """Return the first three sentences, which are all that the README has room for."""
    return ".\n".join([*output.split(".\n")[:3], "[...]"])


def cells_of(page: str) -> list[Cell]:
    return [Cell(*found) for found in CELL.findall(page)]


def notebook_of(page: str) -> nbformat.NotebookNode:
    texts = [text.strip() for text in CELL.split(page)[:: CELL.groups + 1]]
    cells = [new_markdown_cell(texts[0])]
    for cell, text in zip(cells_of(page), texts[1:], strict=True):
        cells.append(cell.as_notebook())
        if text:
            cells.append(new_markdown_cell(text))
    for number, each in enumerate(cells):
        each.id = f"cell-{number}"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})


def run(page: str, folder: Path) -> list[Cell]:
    """Run the page's notebook in a kernel, in `folder`. Return the cells with what they print."""
    notebook = notebook_of(page)
    environment = {k: v for k, v in os.environ.items() if k != "MLFLOW_TRACKING_URI"}
    environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment |= SAME_ROUNDING if platform.machine() == "x86_64" else {}
    # Results do not then depend on the number of cores, and only one process compiles the solver.
    environment["LOKY_MAX_CPU_COUNT"] = "1"
    no_port = Config(KernelManager={"transport": "ipc", "ip": str(folder / "kernel")})
    NotebookClient(notebook, timeout=1200, config=no_port).execute(cwd=str(folder), env=environment)
    executed = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [
        replace(cell, output=_printed(done, folder))
        for cell, done in zip(cells_of(page), executed, strict=True)
    ]


def agree(shown: str, printed: str) -> bool:
    """Tell whether two outputs are the same, but for run ids, white space and rounding.

    Another processor rounds the solver's sums differently, which can move a number by a little.
    """
    first, second = (NUMBER.split(" ".join(RUN_ID.sub("", t).split())) for t in (shown, printed))
    numbers = zip(first[1::2], second[1::2], strict=True)
    return first[::2] == second[::2] and all(
        isclose(float(a), float(b), abs_tol=0.011) for a, b in numbers
    )


def _printed(cell: nbformat.NotebookNode, folder: Path) -> str:
    """Return a cell's standard output, wrapped as in a terminal, without colour or the folder."""
    text = "".join(each.text for each in cell.outputs if each.get("name") == "stdout")
    lines = COLOUR.sub("", text).replace(str(folder.resolve()), "...").strip("\n").splitlines()
    return "\n".join(textwrap.fill(line, WIDTH, break_on_hyphens=False) for line in lines)
