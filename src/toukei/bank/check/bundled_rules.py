"""What is asked of the bundled bank, beyond what is asked of a tutor's templates."""

from collections.abc import Iterator, Sequence

from toukei.bank.bank import Bank
from toukei.bank.check.draw_statistics import DrawStatistics, chance_allowance
from toukei.bank.errors import Location, TemplateError, did_you_mean
from toukei.bank.template.template import Template
from toukei.i18n import Message

MIN_NAMED = 0.6


def faults(
    template: Template, bank: Bank, statistics_by_part: Sequence[DrawStatistics]
) -> Iterator[TemplateError]:
    """Where a template leaves the syllabus or ``mistakes.yaml``, or teaches too little."""
    file = Location(template.entry.path, 1)
    syllabus = {topic.id: topic for topic in bank.topics.values() if topic.terms}
    terms = {term for topic in syllabus.values() for term in topic.terms}
    if not template.entry.terms:
        yield TemplateError(file, Message("`terms` must list terms of the syllabus"))
    for term in template.entry.terms:
        if term not in terms:
            yield TemplateError(
                file,
                Message("`terms` must list terms of the syllabus, not {term}", term=term),
                did_you_mean(term, terms),
            )
    for diagnosis in template.context.diagnoses:
        if not diagnosis.entry:
            hint = did_you_mean(
                diagnosis.id or "", bank.mistakes, Message("Name a mistake of mistakes.yaml, or add one.")
            )
            yield diagnosis.not_listed(hint)
    for part, statistics in zip(template.parts, statistics_by_part, strict=True):
        if part.topic not in syllabus:
            yield TemplateError(
                file,
                Message("`{topic}` is not a topic", topic=part.topic),
                did_you_mean(part.topic, syllabus),
            )
        if not part.solution and part.style not in ("statements", "sentence"):
            yield TemplateError(part.location, Message("there is no `solution`"), Message("Write one."))
        if (share := statistics.named_share()) is not None and share < MIN_NAMED - chance_allowance(
            statistics.wrong_numbers // 4
        ):
            message = Message("only {share:.0%} of the wrong options are named mistakes", share=share)
            yield TemplateError(
                part.location, message, Message("List three real mistakes above the answer and three below.")
            )
