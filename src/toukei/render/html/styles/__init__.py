"""The look that the browser app, ``quiz.html`` and ``report.html`` share. Their body has class ``toukei``."""

import pkgutil


def formula_styles() -> str:
    """The style sheet for formulas."""
    return _read("formula.css")


def block_styles() -> str:
    """The style sheet for blocks, formulas included."""
    return formula_styles() + _read("blocks.css")


def shared_styles() -> str:
    """The style sheet for blocks, questions, buttons and cards, light and dark."""
    return block_styles() + _read("base.css") + _read("question.css")


def fit_script() -> str:
    """A JavaScript module whose ``fit(root)`` makes wide formulas and tables fit a narrow screen."""
    return _read("fit.js")


def _read(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode()
