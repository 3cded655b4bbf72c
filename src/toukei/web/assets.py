"""The app's style sheet, scripts and icon, by their names under ``static/``."""

from functools import cache
from pathlib import Path

from toukei.render.html.styles import fit_script, shared_styles

MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def static_files() -> dict[str, bytes]:
    """Everything in ``static/``, with ``app.css`` made of the shared styles and those in ``styles/``."""
    here = Path(__file__).parent
    sheets = [*sorted(here.glob("styles/*.css")), here.parent / "classroom/grading/reports/report.css"]
    own_styles = b"".join(path.read_bytes() for path in sheets)
    return {
        **{path.name: path.read_bytes() for path in here.glob("static/*") if path.suffix in MEDIA_TYPES},
        "app.css": shared_styles().encode() + own_styles,
        "fit.js": fit_script().encode(),
    }
