"""From an experiment in the store to the files of its report."""

from base64 import b64encode
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import count, hint
from smolab.pipeline.report import appendix
from smolab.pipeline.report.across import suites_of
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.article import article
from smolab.pipeline.report.choice import Case, cases_of
from smolab.pipeline.report.detail import detail
from smolab.pipeline.report.figures.inks import Ink, inks_of
from smolab.pipeline.report.finding import finding
from smolab.pipeline.report.folder import FIGURES
from smolab.pipeline.report.logged import Logged, method_order, naturally, read_scores
from smolab.pipeline.report.overall import overall
from smolab.pipeline.report.paper import paper_tables
from smolab.pipeline.report.parts import Section, figures_in
from smolab.pipeline.report.spreadsheets import runs_csv, summary_csv
from smolab.pipeline.report.table import latex, markdown
from smolab.pipeline.report.within import compare
from smolab.pipeline.report.words import METRICS
from smolab.pipeline.track.store import Store

PAGE = "index.html"


@dataclass(frozen=True)
class Report:
    finding: list[str]
    files: dict[str, bytes]
    """By relative path."""


def analyse(store: Store, logged: Logged, metric: str, baseline: str | None) -> Analysis:
    """Without a `baseline` it is plain, which need not have been run."""
    cases = sorted(cases_of(logged.finished, metric), key=lambda case: naturally(case.label))
    free = [case for case in cases if case.bound is None]
    if baseline is not None:
        _check_baseline(baseline, free, logged.name)
    baseline = baseline or "plain"
    order = {m: method_order(e.runs[0].params) for case in cases for m, e in case.entries.items()}
    comparisons = []
    with progress_bar("Resampling") as set_share:
        for case in cases:
            comparisons.append(compare(case, read_scores(store, case), metric, baseline))
            set_share(len(comparisons) / len(cases))
    methods = sorted(order, key=order.__getitem__)
    return Analysis(
        logged, metric, baseline, methods, comparisons, suites_of(free, metric, baseline)
    )


def build_report(store: Store, analysis: Analysis) -> Report:
    inks = inks_of(analysis.methods)
    details = Section("Each data set", anchor="sets")
    with progress_bar("Drawing") as set_share:
        for each in analysis.comparisons:
            # Read again, so that only one data set's scores are ever in memory.
            details.blocks.append(detail(analysis, each, read_scores(store, each.case), inks))
            set_share(len(details.blocks) / len(analysis.comparisons))
    closing = article(analysis), appendix.warnings(analysis), appendix.provenance(analysis)
    sections = [each for each in (overall(analysis, inks), details, *closing) if each.blocks]
    sentences = finding(analysis)

    files = {"runs.csv": runs_csv(analysis), "summary.csv": summary_csv(analysis)}
    if tables := paper_tables(analysis):
        files["table.tex"] = "\n".join(map(latex, tables)).encode()
        files["table.md"] = "\n".join(map(markdown, tables)).encode()
    for figure in (figure for section in sections for figure in figures_in(section)):
        files[f"{FIGURES}/{figure.name}.pdf"] = figure.picture.pdf
        files[f"{FIGURES}/{figure.name}.png"] = figure.picture.png
    files[PAGE] = _page(analysis, sentences, sections, inks).encode()
    return Report(sentences, files)


def _check_baseline(baseline: str, cases: list[Case], name: str) -> None:
    methods = list(dict.fromkeys(method for case in cases for method in case.entries))
    if baseline in methods:
        return
    if "neyman" in baseline or not methods:
        advice = "Neyman-Pearson runs are held to their bound instead. Leave --baseline out."
    else:
        advice = hint(baseline, methods, "summary.csv of a report without --baseline names them.")
    raise UserError(
        f"The experiment {name!r} has no method {baseline!r} to be the baseline.\n{advice}"
    )


def _page(
    analysis: Analysis, sentences: list[str], sections: list[Section], inks: dict[str, Ink]
) -> str:
    environment = Environment(
        loader=PackageLoader(str(__package__), "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda content: b64encode(content).decode()
    environment.filters["kind"] = lambda block: type(block).__name__
    facts = [
        count(len(analysis.logged.finished), "finished run"),
        count(len({each.case.setting["dataset"] for each in analysis.comparisons}), "data set"),
        count(len(analysis.methods), "method"),
        *[f"compared by {METRICS[analysis.metric]}"] * bool(analysis.free),
    ]
    return environment.get_template("page.html").render(
        name=analysis.logged.name, facts=facts, finding=sentences, sections=sections, inks=inks
    )
