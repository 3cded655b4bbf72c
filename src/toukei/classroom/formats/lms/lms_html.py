"""HTML for Moodle, Canvas and Anki, which bring MathJax but not our style sheet."""

import re
from functools import lru_cache
from hashlib import sha256

from toukei.classroom.formats.html_writer import SetHtmlWriter
from toukei.classroom.formats.lms.lms_formula import PHONE_WIDTH, for_mathjax, formula_width, split_formula
from toukei.question.blocks import Picture
from toukei.question.charts import Chart
from toukei.render.html.blocks import escape, safe_chart_svg
from toukei.render.statistical_tables import CaptionedTable

# Neither MathJax nor a site's filters find a delimiter that an element interrupts.
_DELIMITER = re.compile(
    r"""\\ | \$                                                          # formulas
      | \[(?=[A-Za-z$\[/]) | @(?=@)                                      # [sound:…], [[…]], @@PLUGINFILE@@
      | \((?=[a-z ]{1,6}\)) | :(?=[-()o]) | (?<=[;8BVP^|x}])-(?=[^\d ])  # emoticons, such as (n) and :-)""",
    re.VERBOSE,
)
# In Moodle a brace may open {mlang}, an embedded answer or LaTeX.
_BRACES = str.maketrans({"{": "&#123;", "}": "&#125;"})
_SCROLLING = "display:inline-flex;max-width:100%;overflow-x:auto;overflow-y:hidden;padding:2px"
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"


class LmsWriter(SetHtmlWriter):
    """Writes formulas as LaTeX, and collects the images as files whose addresses start with ``base``.

    On a phone, a formula wraps or else shrinks. What is still too wide scrolls sideways in a box of its own.
    """

    def __init__(self, base: str = "") -> None:
        self.base = base
        self.images: dict[str, bytes] = {}

    def words(self, text: str) -> str:
        return _DELIMITER.sub(r"<span>\g<0></span>", escape(text)).translate(_BRACES)

    def math(self, latex: str) -> str:
        return _formula_html(latex)

    def formula(self, latex: str) -> str:
        return f'<p style="text-align:center">{self.math(latex)}</p>'

    def labelled(self, label: str, inside: str) -> str:
        return f"<p>{label} {inside}</p>"

    def table(self, rows: str) -> str:
        # Attributes, since a style on every cell would take a large table past Canvas's limit.
        table = '<table border="1" cellpadding="4" style="border-collapse:collapse;text-align:right">'
        return f'<div style="overflow-x:auto;margin:0.7em 0">{table}{rows}</table></div>'

    def cell(self, inside: str, *, header: bool, number: bool) -> str:
        if header:
            return f'<th style="text-align:center">{inside}</th>'
        return f"<td>{inside}</td>" if number else f'<td style="text-align:left">{inside}</td>'

    def chart(self, chart: Chart) -> str:
        source = self._add_image(safe_chart_svg(chart).encode(), "svg")
        alt = escape(" / ".join(filter(None, (chart.y.label, chart.x.label))) or "chart").translate(_BRACES)
        return f'<p><img src="{source}" alt="{alt}" style="max-width:100%"/></p>'

    def picture(self, picture: Picture) -> str:
        return super().picture(picture).translate(_BRACES)

    def picture_source(self, picture: Picture) -> str:
        return self._add_image(picture.data, picture.kind)

    def captioned_table(self, table: CaptionedTable) -> str:
        """A statistical table under its title."""
        return f"<h4>{table.title}</h4><p>{table.note}</p>{self.blocks((table.table,))}"

    def _add_image(self, content: bytes, extension: str) -> str:
        """Keep an image, and give its address. The name must not hint at which option is right."""
        name = f"toukei-{sha256(content).hexdigest()[:16]}.{extension}"
        self.images[name] = content
        return self.base + name


@lru_cache(maxsize=1024)
def _formula_html(latex: str) -> str:
    size = r"\displaystyle " if "frac" in latex else ""
    pieces = []
    for piece in split_formula(for_mathjax(latex)):
        html = rf"\({size}{escape(piece)}\)"
        if (width := formula_width(piece)) > PHONE_WIDTH:
            shrunk = f"font-size:clamp(0.6em,{110 / width:.1f}vw,1em)"
            html = f'<span style="{_SCROLLING};{shrunk}"><span>{html}</span></span>'
        pieces.append(html)
    return _MAY_BREAK.join(pieces)
