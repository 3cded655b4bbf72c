"""The names of topics and mistakes that a set stores, so that marking never needs the bank."""

from toukei.bank.bank import Bank
from toukei.bank.loading.syllabus import BilingualName, in_language
from toukei.bank.template.mistakes import advice_blocks
from toukei.classroom.sets.problem_set import MistakeDescription
from toukei.i18n import LANGS
from toukei.render.plain.blocks import plain_text
from toukei.render.plain.inline import one_line


def topic_names(bank: Bank, topic: str) -> BilingualName:
    """A topic's name in each language."""
    return BilingualName(**{lang: str(bank.topic_name(topic, lang)) for lang in LANGS})


def describe_mistake(bank: Bank, mistake_id: str) -> MistakeDescription:
    """A mistake's name and advice. One that is not in the catalogue goes by its id."""
    if (entry := bank.mistakes.get(mistake_id)) is None:
        return MistakeDescription(BilingualName(ja=mistake_id))
    name = BilingualName(**{lang: str(in_language(entry.name, lang)) for lang in LANGS})
    return MistakeDescription(
        name, BilingualName(**{lang: one_line(plain_text(advice_blocks(entry, lang))) for lang in LANGS})
    )
