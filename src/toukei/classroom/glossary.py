"""The names that a set carries with it, so that marking never needs the bank."""

from toukei.bank.catalog import Bank
from toukei.bank.expr.scope import Clock, Scope
from toukei.bank.faults import TemplateError
from toukei.bank.mistakes import advice_text
from toukei.bank.rng import Rng
from toukei.bank.syllabus import Named, in_language
from toukei.classroom.problem_set import Mistake
from toukei.question.model import LANGS


def topic_names(bank: Bank, topic: str) -> Named:
    """A topic's name in each language."""
    return Named(**{lang: str(bank.topic_name(topic, lang)) for lang in LANGS})


def mistake_names(bank: Bank, slip: str) -> Mistake:
    """A mistake's name and advice. One that is not in the catalogue goes by its id."""
    if (entry := bank.mistakes.get(slip)) is None:
        return Mistake(Named(ja=slip))
    name = Named(**{lang: str(in_language(entry.name, lang)) for lang in LANGS})
    scope, advice = Scope({}, Rng(), Clock()), {}
    try:
        text = advice_text(entry)
        for lang in LANGS:
            scope.lang = lang
            advice[str(lang)] = text.plain(scope)
    except TemplateError:  # `toukei check` reports faulty advice; no question of the set has shown it.
        return Mistake(name)
    return Mistake(name, Named(**advice))
