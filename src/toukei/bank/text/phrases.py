"""The few words that the engine itself adds to a question."""

from toukei.i18n import Lang

MAX_BLANKS = 5

_BLANKS = {
    "ja": [f"（{kana}）" for kana in "アイウエオカキク"],
    "en": [f"({letter})" for letter in "abcdefgh"],
}
STATEMENT_MARKS = {"ja": ("Ⅰ", "Ⅱ", "Ⅲ"), "en": ("I", "II", "III")}

JUDGED = {
    "ja": {True: "正しい。", False: "誤り。"},
    "en": {True: "True. ", False: "False. "},
}
THIS_IS = {
    "ja": {True: "この記述は正しい。", False: "この記述は誤りである。"},
    "en": {True: "This statement is true. ", False: "This statement is false. "},
}
REJECT = {"ja": "棄却する", "en": "reject"}
DO_NOT_REJECT = {"ja": "棄却しない", "en": "do not reject"}


def blank_mark(index: int, lang: Lang) -> str:
    """（ア）, （イ）… or (a), (b)…"""
    return _BLANKS[lang][index % len(_BLANKS[lang])]


def pattern_text(truths: tuple[bool, ...], lang: Lang) -> str:
    """The option that calls just these of the three statements true."""
    true = [mark for mark, holds in zip(STATEMENT_MARKS[lang], truths, strict=True) if holds]
    if lang == "ja":
        marks = " と ".join(true or STATEMENT_MARKS[lang])
        return marks + {0: " はすべて誤りである", 3: " はすべて正しい"}.get(len(true), " のみ正しい")
    if len(true) in (0, 3):
        return f"I, II and III are all {'true' if true else 'false'}"
    return f"Only {' and '.join(true)} {'is' if len(true) == 1 else 'are'} true"
