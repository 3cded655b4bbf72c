"""What is asked of the bundled bank, beyond what is asked of a tutor's templates."""

from collections.abc import Iterator, Sequence

from toukei.bank.bank import Bank
from toukei.bank.check.draw_statistics import DrawStatistics, chance_allowance
from toukei.bank.errors import Location, TemplateError, did_you_mean
from toukei.bank.mock_paper import fits_exam
from toukei.bank.options.number_slot import NumberSlot
from toukei.bank.options.statement_pool import StatementPool
from toukei.bank.template.mistakes import WRONG_VALUE
from toukei.bank.template.template import CompiledPart, Template
from toukei.i18n import LANGS, Message

MIN_NAMED = 0.75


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
    if not (template.entry.title_ja and template.entry.title_ja != template.entry.title_en != ""):
        yield TemplateError(file, Message("there is no `title` in both languages"))
    if not all(data.credit for data in template.data.values()):
        yield TemplateError(file, Message("a data file has no credit"))
    for diagnosis in template.context.diagnoses:
        if not diagnosis.why:
            yield TemplateError(
                diagnosis.location, Message("`{id}` has no `why` of its own", id=diagnosis.id)
            )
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
        yield from _explanation_faults(part)
        if (share := statistics.named_share()) is not None and share < MIN_NAMED - chance_allowance(
            statistics.wrong_numbers // 4
        ):
            message = Message("only {share:.0%} of the wrong options are named mistakes", share=share)
            yield TemplateError(
                part.location, message, Message("List four real mistakes above the answer and four below.")
            )


def topics_without_first_step(bank: Bank) -> Iterator[TemplateError]:
    """A fault for each topic of the syllabus that has no stand-alone template of level 1."""
    begun = {entry.topic for entry in bank.entries.values() if entry.level == 1 and fits_exam(entry)}
    for topic in bank.topics.values():
        if topic.terms and topic.id not in begun:
            yield TemplateError(Location(), Message("`{topic}` has no template of level 1", topic=topic.id))


def _explanation_faults(part: CompiledPart) -> Iterator[TemplateError]:
    if not (part.solution and part.solution.steps):
        yield TemplateError(part.location, Message("the `solution` is not a list of steps"))
        return
    steps = part.solution.steps
    if steps[0].when or any("answer" in steps[0].body.names_read(lang) for lang in LANGS):
        yield TemplateError(
            part.solution.location, Message("the first step must be the approach, with no answer")
        )
    if part.style not in ("statements", "sentence") and not any(step.ask for step in steps):
        yield TemplateError(part.solution.location, Message("no step has an `ask`"))
    slots = getattr(part.answer, "slots", None) or [getattr(part.answer, "slot", None)]
    for slot in (slot for slot in slots if isinstance(slot, NumberSlot)):
        if slot.range is None:
            hint = Message("Give the values that it could have at a glance, or [-inf, inf].")
            yield TemplateError(slot.value.location, Message("the number has no `range`"), hint)
        for diagnosis in (mistake.diagnosis for mistake in slot.compiled_mistakes):
            if diagnosis.why and not any(WRONG_VALUE in diagnosis.why.names_read(lang) for lang in LANGS):
                message = Message("`why` does not show how <<this>> arises")
                yield TemplateError(diagnosis.location, message)
    pool = getattr(part.answer, "pool", None)
    for statement in pool.claims if isinstance(pool, StatementPool) else ():
        if not statement.feedback:
            yield TemplateError(statement.location, Message("the statement has no `feedback`"))
        if not (statement.holds or True in statement.forms or statement.corrected):
            yield TemplateError(statement.location, Message("a false statement needs `right` or `corrected`"))
