"""Partial dependence: how the final model's probability moves with a column."""

from smolab.pipeline.analysis.finding import Dependence
from smolab.pipeline.report.figures.drawing import (
    COLOURS,
    SMALL,
    Drawing,
    Style,
    fitted,
    text_width,
)


def partial_dependence(where: str, columns: list[Dependence]) -> Drawing:
    """Draw a panel for each column, all on one scale. Categories get a row each."""
    looks = (Style(*each) for each in zip(COLOURS, "os^", strict=False))
    styles = dict(zip(columns[0].risks, looks, strict=False))
    what = "each class" if len(styles) > 1 else f"“{next(iter(styles))}”"
    title = f"{where}: the probability of {what}, by column"
    drawing = Drawing(title, [124] * len(columns), styles if len(styles) > 1 else None)
    limits = 0, 1.1 * max(max(own) for each in columns for own in each.risks.values())
    for panel, each in enumerate(columns):
        if each.kind == "category":
            labels = [fitted(label, 90, SMALL) for label in each.labels]
            indent = max(44, 10 + max(text_width(label, SMALL) for label in labels))
            axes = drawing.axes(panel, f"Probability, by {each.column}", indent=indent)
            axes.set(xlim=limits, ylim=(len(labels) - 0.5, -0.5))
            axes.locator_params(nbins=4)
            axes.set_yticks(range(len(labels)), labels)
            for name, risks in each.risks.items():
                axes.plot(risks, range(len(risks)), **styles[name].points(5))
        else:
            axes, known = drawing.axes(panel, each.column, "Probability"), len(each.values)
            axes.set_ylim(limits)
            axes.locator_params(nbins=4)
            for name, risks in each.risks.items():
                look = styles[name].points(4) | styles[name].line(1.2)
                axes.plot(each.values, risks[:known], **look)
                if risks[known:]:
                    axes.axhline(risks[known], color=styles[name].colour, lw=0.8, ls="dotted")
            if each.kind != "number":
                ends = [each.values[0], each.values[-1]], [each.labels[0], each.labels[known - 1]]
                first, last = axes.set_xticks(*ends)
                first.label1.set_horizontalalignment("left")
                last.label1.set_horizontalalignment("right")
    return drawing
