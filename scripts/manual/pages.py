"""The site: the README and docs/ as they are, with a menu added."""

import re
import shutil
import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

ROOT = Path(__file__).resolve().parents[2]


def build_site(out: Path) -> int:
    """Write the site into `out`, and return Sphinx's status. Any warning makes that 1."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "source"
        shutil.copytree(ROOT / "docs", source / "docs")
        for name in ("LICENSE", "CHANGELOG.md"):
            shutil.copy(ROOT / name, source)
        readme = (ROOT / "README.md").read_text("utf-8")
        (source / "index.md").write_text(readme + menu(readme), "utf-8")
        folders = ["--conf-dir", str(Path(__file__).parent), "--doctree-dir", f"{scratch}/trees"]
        status = build_main([str(source), str(out), "--quiet", "--fail-on-warning", *folders])
    if status == 0:
        print(f"The manual: {out.absolute() / 'index.html'}")
    return status


def menu(readme: str) -> str:
    """Return the site's menu, with a part for each row of the README's table of pages."""
    table = readme.partition("\n## The manual\n")[2].partition("\n## ")[0]
    parts = []
    for caption, cell in re.findall(r"^\| (.+?) \| (.*\]\(docs/.*) \|$", table, re.MULTILINE):
        links = re.findall(r"\[([^]]+)\]\(([^)]+)\.md\)", cell)
        entries = "".join(f"{title} <{path}>\n" for title, path in links)
        parts.append(f"\n```{{toctree}}\n:hidden:\n:caption: {caption}\n\n{entries}```\n")
    return "".join(parts)
