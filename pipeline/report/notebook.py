"""A finding as a notebook shows it."""

from jinja2 import Template

from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.report.results import main_tables

# Styles are inline, so that none leaks out, and tints are translucent, so that any theme shows
# through. The classes keep a notebook from reading $ as mathematics.
_TINTS = {"better": "rgba(60,140,220,.22)", "worse": "rgba(230,120,40,.22)"}
_FRAGMENT = """\
<div class="tex2jax_ignore mathjax_ignore">
<p>{{ finding.sentences | join(" ") }}</p>
{% for table in tables %}<div style="overflow-x:auto"><table>
<thead><tr>{% for head in table.labels + table.heads %}<th>{{ head }}</th>{% endfor %}</tr></thead>
<tbody>{% for row in table.rows %}<tr>{% for cell in row -%}
<td style="white-space:nowrap;background:{{ tints.get(cell.kind, 'none') }}">{{ cell.text }}
{%- for note in cell.notes %}<br><small>{{ note }}</small>{% endfor %}</td>
{%- endfor %}</tr>{% endfor %}</tbody>
</table></div>
<p style="font-size:smaller;opacity:.8">{{ table.caption }}</p>{% endfor %}
{% if left_out %}<p>Runs left out: {{ left_out }}.</p>{% endif %}
</div>"""


def notebook_html(finding: Finding) -> str:
    """Return an HTML fragment with the sentences, the main table, and the runs left out."""
    failed = sum(run.status == "FAILED" for run in finding.unfinished)
    counts = {
        "failed": failed,
        "did not finish": len(finding.unfinished) - failed,
        "did not converge": sum(not run.converged for run in finding.runs),
    }
    left_out = ", ".join(f"{n:,} {what}" for what, n in counts.items() if n)
    return Template(_FRAGMENT, autoescape=True).render(
        finding=finding, tables=main_tables(finding), tints=_TINTS, left_out=left_out
    )
