"""The pocket calculator, over the question."""

from toukei.errors import ToukeiError
from toukei.study.calculator import KEYBOARD, MISSING_KEYS
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    shortcuts: dict[str, list[str]] = {}
    for typed, key in KEYBOARD.items():
        shortcuts.setdefault(key, []).append(typed)
    return visit.fragments(
        "calculator", calculator=visit.app.calculator, refusal="", shortcuts=shortcuts, missing=MISSING_KEYS
    )


def post(visit: Visit) -> Reply:
    refusal = ""
    try:
        visit.app.calculator.press(visit.text("key"))
    except ToukeiError as error:
        refusal = visit.tr(error.describe())
    return visit.fragments("calculator_window", calculator=visit.app.calculator, refusal=refusal)
