"""What the page is made of, apart from tables."""

from dataclasses import dataclass, field

from smolab.pipeline.report.figures.sheet import Picture
from smolab.pipeline.report.table import Table


@dataclass(frozen=True)
class Figure:
    name: str
    """Of its files, without the ending."""
    caption: str
    picture: Picture


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list["str | Table | Figure | Section"] = field(default_factory=list)
    """A str is a paragraph."""
    anchor: str = ""
    is_open: bool | None = None
    """None unless the reader can fold it away."""
    aside: str = ""
    """Stands beside the title."""


Block = str | Table | Figure | Section


def figures_in(section: Section) -> list[Figure]:
    inner = (figures_in(block) for block in section.blocks if isinstance(block, Section))
    own = [block for block in section.blocks if isinstance(block, Figure)]
    return own + [figure for figures in inner for figure in figures]
