"""What is asked of the bundled bank, beyond what is asked of a tutor's templates."""

from collections.abc import Iterator, Sequence

from toukei.bank.bank import Bank
from toukei.bank.check.tally import DrawStatistics, luck
from toukei.bank.errors import Location, TemplateError, did_you_mean
from toukei.bank.template.template import Template

MIN_NAMED = 0.6


def faults(template: Template, bank: Bank, tallies: Sequence[DrawStatistics]) -> Iterator[TemplateError]:
    """Where a template leaves the syllabus or the catalogue, or teaches too little."""
    file = Location(template.entry.path, 1)
    syllabus = {topic.id: topic for topic in bank.topics.values() if topic.terms}
    terms = {term for topic in syllabus.values() for term in topic.terms}
    for term in template.entry.terms or ["(none)"]:
        if term not in terms:
            yield TemplateError(
                file, f"`terms` must list terms of the syllabus, not {term}", did_you_mean(term, terms)
            )
    for diagnosis in template.context.diagnoses:
        if not diagnosis.entry:
            hint = did_you_mean(
                diagnosis.id or "", bank.mistakes, "Name a mistake of mistakes.yaml, or add one."
            )
            yield TemplateError(
                diagnosis.location, f"the mistake `{diagnosis.id}` is not in the catalogue", hint
            )
    for part, tally in zip(template.parts, tallies, strict=True):
        if part.topic not in syllabus:
            yield TemplateError(file, f"`{part.topic}` is not a topic", did_you_mean(part.topic, syllabus))
        if not part.solution and part.style not in ("statements", "sentence"):
            yield TemplateError(part.location, "there is no `solution`", "Write one.")
        if (named := tally.named()) is not None and named < MIN_NAMED - luck(tally.wrong_numbers // 4):
            message = f"only {named:.0%} of the wrong options are named mistakes"
            yield TemplateError(
                part.location, message, "List three real slips above the answer and three below."
            )
