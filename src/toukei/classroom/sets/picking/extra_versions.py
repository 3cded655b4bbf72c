"""Drawing more versions for a stored set, from the templates that it was made from."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.classroom.sets.picking.sampler import TemplateSampler, repeat_notes
from toukei.classroom.sets.problem_set import ProblemSet, ProgressCallback, Version, short_list, tables_needed
from toukei.classroom.sets.seats import Seat
from toukei.classroom.sets.storage.plain_question import PlainQuestion, from_template
from toukei.classroom.sets.storage.saved_questions import problem_spans
from toukei.classroom.sets.storage.set_writer import encode_question
from toukei.classroom.sets.storage.stored_names import describe_mistake
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.table_rows import letters


def add_versions(
    problem_set: ProblemSet,
    first_paper: Sequence[PlainQuestion],
    students: Sequence[Person],
    bank: Bank,
    progress: ProgressCallback | None,
) -> ProblemSet:
    """The set with a further version for each student. ``first_paper`` is version A, which shows the lineup.

    Each starts as a copy of an existing version. Its problems are then redrawn where that is possible.
    """
    if not problem_set.same_templates:
        raise ToukeiError(
            Message("this set's questions were picked for each student, so it has none for a late one")
        )
    existing, added = problem_set.versions, []
    for index, student in enumerate(students, len(existing)):
        model = existing[index % len(existing)]
        added.append(Version(letters(index), student, list(model.questions), list(model.encoded)))
    spans_by_template = defaultdict(list)
    for span in problem_spans(first_paper):
        spans_by_template[first_paper[span.start].template].append(span)
    copied, edited, repeats = [], [], {}
    for done, (template, spans) in enumerate(spans_by_template.items(), 1):
        sampler = _redraw_problems(problem_set, template, spans, added, bank)
        if sampler is None:
            copied.append(template)
        elif from_template(first_paper[spans[0]], problem_set.lang, bank) is None:
            edited.append(template)
        if sampler:
            repeats[template] = sampler.repeats
        if progress:
            progress("questions", done / len(spans_by_template))
    mistakes = {o.mistake for version in added for q in version.questions for o in q.options if o.mistake}
    new_mistakes = {m: describe_mistake(bank, m) for m in sorted(mistakes - problem_set.mistakes.keys())}
    return replace(
        problem_set,
        versions=existing + added,
        students=problem_set.students + tuple(Seat(version.owner, version.name) for version in added),
        mistakes=problem_set.mistakes | new_mistakes,
        tables=problem_set.tables | tables_needed(added),
        notes=problem_set.notes + repeat_notes(repeats) + _notes(copied, edited),
    )


def _redraw_problems(
    problem_set: ProblemSet, template: str, spans: list[slice], added: list[Version], bank: Bank
) -> TemplateSampler | None:
    """Give the added versions new numbers at these spans, or change nothing and give None."""
    if (entry := bank.entries.get(template)) is None:
        return None
    sampler = TemplateSampler(
        bank, entry, problem_set.seed, problem_set.lang, problem_set.avoided.get(template, ())
    )
    for version in problem_set.versions:
        for use, span in enumerate(spans):
            sampler.mark_used(version.name, use, version.questions[span])
    sampler.repeats.of_earlier_set = False  # The tutor has been told of the existing versions.
    try:
        drawn = [
            (version, span, parts[: span.stop - span.start])
            for version in added
            for span, parts in zip(spans, sampler.draw(version.name, [None] * len(spans)), strict=True)
        ]
    except ToukeiError:
        return None
    if any(_kinds(parts) != _kinds(version.questions[span]) for version, span, parts in drawn):
        return None
    for version, span, parts in drawn:
        assert isinstance(version.questions, list)  # As every added version's are.
        version.questions[span] = parts
        version.encoded[span] = map(encode_question, parts)
    return sampler


def _kinds(parts: Sequence[Question]) -> list[tuple[str, str]]:
    """What a question must share with the other versions' to be marked beside them."""
    return [(part.topic, part.style) for part in parts]


def _notes(copied: list[str], edited: list[str]) -> list[Message]:
    notes = []
    if edited:
        notes.append(
            Message(
                "These templates have been edited since the set was made, and the new papers use them as "
                "they are now. Check that they are still fair: {templates}",
                templates=short_list(edited),
            )
        )
    if copied:
        notes.append(
            Message(
                "These templates are missing or no longer fit the set, so the new papers repeat their "
                "questions from existing versions (your own templates need --bank DIR): {templates}",
                templates=short_list(copied),
            )
        )
    return notes
