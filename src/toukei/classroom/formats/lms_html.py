"""HTML for Moodle, Canvas and Anki, which bring MathJax but not our style sheet."""

import re
from hashlib import sha256

from toukei.classroom.formats.html_writer import SetHtmlWriter
from toukei.classroom.formats.statistical_tables import CaptionedTable
from toukei.question.charts import Chart
from toukei.render.html.blocks import escape, safe_chart_svg

# MathJax finds no delimiter that an element interrupts; nor do the filters for [sound:…], [[…]] and {mlang}.
_DELIMITER = re.compile(r"\\|\$|\[(?=[A-Za-z$\[/])|\{|@(?=@)")
_TOKEN = re.compile(r"\\text\s*\{((?:[^\\{}]|\\.)*)\}|\\.|[^\x00-\x7f]+")
_IN_TEXT = re.compile(r"\\(.)")
_WORD = re.compile("[\u3000-\u9fff\uff00-\uffef]")


class LmsWriter(SetHtmlWriter):
    """Writes formulas as LaTeX, and collects the charts as files whose addresses start with ``base``."""

    def __init__(self, base: str = "") -> None:
        self.base = base
        self.images: dict[str, bytes] = {}

    def words(self, text: str) -> str:
        return _DELIMITER.sub(r"<span>\g<0></span>", escape(text))

    def math(self, latex: str) -> str:
        size = r"\displaystyle " if "frac" in latex else ""
        return rf"\({size}{escape(for_mathjax(latex))}\)"

    def formula(self, latex: str) -> str:
        return f'<p style="text-align:center">{self.math(latex)}</p>'

    def labelled(self, label: str, inside: str) -> str:
        return f"<p>{label} {inside}</p>"

    def table(self, rows: str) -> str:
        return f'<table style="border-collapse:collapse;margin:0.7em 0">{rows}</table>'

    def cell(self, inside: str, *, header: bool, number: bool) -> str:
        tag, side = ("th", "center") if header else ("td", "right" if number else "left")
        return f'<{tag} style="border:1px solid #999;padding:2px 8px;text-align:{side}">{inside}</{tag}>'

    def chart(self, chart: Chart) -> str:
        content = safe_chart_svg(chart).encode()
        name = f"toukei-{sha256(content).hexdigest()[:16]}.svg"  # It must not hint at which option is right.
        self.images[name] = content
        alt = escape(" / ".join(filter(None, (chart.y.label, chart.x.label))) or "chart")
        return f'<p><img src="{self.base}{name}" alt="{alt}" style="max-width:100%"/></p>'

    def captioned_table(self, table: CaptionedTable) -> str:
        """A statistical table under its title."""
        return f"<h4>{table.title}</h4><p>{table.note}</p>{self.blocks((table.table,))}"


def for_mathjax(latex: str) -> str:
    r"""The formula as MathJax reads it: it takes no commands inside ``\text``, and no bare words outside.

    >>> print(for_mathjax(r"\frac{平方和}{n} \text{5\% 点}"))
    \frac{\text{平方和}}{n} {\text{5}\%\text{ 点}}
    """

    def respell(match: re.Match[str]) -> str:
        if match[1] and "\\" in match[1]:
            return "{\\text{" + _IN_TEXT.sub(r"}\\\1\\text{", match[1]) + "}}"
        return rf"\text{{{match[0]}}}" if _WORD.match(match[0]) else match[0]

    return _TOKEN.sub(respell, latex)
