"""The few words that the engine itself adds to a question."""

from functools import cache

from toukei.bank.loading.schema import BilingualText
from toukei.i18n import Lang, Message, Translator

MAX_BLANKS = 5


def _in_both_languages(message: Message) -> BilingualText:
    return BilingualText(ja=Translator("ja")(message), en=Translator("en")(message))


def default_verdicts() -> tuple[BilingualText, BilingualText]:
    """What a `verdict` blank says when its condition holds, and when it does not."""
    return (
        _in_both_languages(Message.in_context("a test's verdict", "reject")),
        _in_both_languages(Message.in_context("a test's verdict", "do not reject")),
    )


@cache
def blank_mark(index: int, lang: Lang) -> str:
    """（ア）, （イ）… or (a), (b)…"""
    marks = Translator(lang)(
        Message.in_context("the names of blanks", "(a) (b) (c) (d) (e) (f) (g) (h)")
    ).split()
    return marks[index % len(marks)]


@cache
def blank_prefix(index: int, lang: Lang) -> str:
    """What stands before a blank's value in an option."""
    prefix = Message.in_context("before a blank's value", "{mark} ", mark=blank_mark(index, lang))
    return ("  " if index else "") + Translator(lang)(prefix)


@cache
def word_separator(separator: str, lang: Lang) -> str:
    """What stands between the words of a list, where ``separator`` would stand between numbers."""
    comma = Message.in_context("between the items of a list", ", ")
    plus = Message.in_context("between the items of a list", " + ")
    return Translator(lang)(plus if separator == " + " else comma)


@cache
def statement_marks(lang: Lang) -> tuple[str, ...]:
    """Ⅰ, Ⅱ and Ⅲ."""
    return tuple(Translator(lang)(Message.in_context("the names of statements", "I II III")).split())


@cache
def true_or_false(truth: bool, lang: Lang) -> str:
    """What opens a statement's reason in the solution."""
    return Translator(lang)(Message("True. ") if truth else Message("False. "))


@cache
def this_is_true_or_false(truth: bool, lang: Lang) -> str:
    """What opens the feedback on a chosen statement."""
    return Translator(lang)(
        Message("This statement is true. ") if truth else Message("This statement is false. ")
    )


@cache
def misjudged_lead(truth: bool, lang: Lang) -> str:
    """What opens the feedback on a statement that an option judges wrongly."""
    tr = Translator(lang)
    return (
        tr("The option calls this false, but it is true. ")
        if truth
        else tr("The option calls this true, but it is false. ")
    )


@cache
def pattern_text(truths: tuple[bool, ...], lang: Lang) -> str:
    """The option that calls just these of the three statements true."""
    tr = Translator(lang)
    match [mark for mark, holds in zip(statement_marks(lang), truths, strict=True) if holds]:
        case []:
            return tr("I, II and III are all false")
        case [only]:
            return tr("Only {mark} is true", mark=only)
        case [first, second]:
            return tr("Only {first} and {second} are true", first=first, second=second)
    return tr("I, II and III are all true")
