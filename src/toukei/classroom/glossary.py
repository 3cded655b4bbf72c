"""The names that a set carries with it, so that marking never needs the bank."""

from toukei.bank.catalog import Bank
from toukei.bank.mistakes import advice
from toukei.bank.syllabus import Named, in_language
from toukei.classroom.problem_set import Mistake
from toukei.question.model import LANGS
from toukei.render.inline import one_line
from toukei.render.plain import text


def topic_names(bank: Bank, topic: str) -> Named:
    """A topic's name in each language."""
    return Named(**{lang: str(bank.topic_name(topic, lang)) for lang in LANGS})


def mistake_names(bank: Bank, slip: str) -> Mistake:
    """A mistake's name and advice. One that is not in the catalogue goes by its id."""
    if (entry := bank.mistakes.get(slip)) is None:
        return Mistake(Named(ja=slip))
    name = Named(**{lang: str(in_language(entry.name, lang)) for lang in LANGS})
    return Mistake(name, Named(**{lang: one_line(text(advice(entry, lang))) for lang in LANGS}))
