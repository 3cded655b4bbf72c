"""The draft paper: its questions in order, with their points, and where further ones may come from."""

from typing import NamedTuple

from toukei.bank.errors import TemplateError
from toukei.classroom.sets.picking.browsing import template_notes
from toukei.classroom.sets.picking.draft import Draft, DraftEditor, DraftProblem
from toukei.classroom.sets.picking.taught import excluded_topics, needs_any, teaching_order
from toukei.classroom.sets.points import read_points
from toukei.classroom.sets.request import QuestionFilter, fresh_set_seed
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.web.templating import url
from toukei.web.tutor.draft_file import changing_draft, editor_for, read_draft
from toukei.web.tutor.notes import notify_all
from toukei.web.tutor.set_folders import list_sets
from toukei.web.visit import Reply, Visit, redirect


class DraftRow(NamedTuple):
    """A problem, as the page shows it."""

    problem: DraftProblem
    number: int
    title: str
    notes: list[str]
    warnings: list[str]
    parts: tuple[Question, ...]
    """Empty if its template is gone or faulty."""


def get(visit: Visit) -> Reply:
    draft = read_draft(visit)
    editor, rows, number = editor_for(visit, draft), [], 1
    excluded = excluded_topics(editor.bank, draft.exclude, draft.up_to)
    for problem in draft.problems:
        rows.append(_row(visit, editor, problem, number, excluded))
        number += problem.parts
    return visit.page(
        "tutor/draft",
        address=url("tutor.draft"),
        draft=draft,
        rows=rows,
        bank=editor.bank,
        excluded=excluded,
        order=teaching_order(editor.bank),
        sets=[listed for listed in list_sets(visit) if not listed.fault],
        focus=visit.text("focus"),
        topic=visit.text("topic"),
    )


def post(visit: Visit) -> Reply:
    code, seed = visit.text("code"), visit.seed()
    with changing_draft(visit) as draft:
        codes = [problem.code for problem in draft.problems]
        notes = _change(visit, draft, code, fresh_set_seed() if seed is None else seed)
    notify_all(visit, notes)
    if visit.text("do") == "points":  # The page stays, so that a click which ended the typing still counts.
        return visit.fragments("tutor/draft_total", draft=draft)
    is_redrawn = visit.text("do") in ("redraw", "swap")
    focus = draft.problems[codes.index(code)].code if is_redrawn else ""
    return redirect(url("tutor.draft", focus=focus, topic=visit.text("topic")))


def _change(visit: Visit, draft: Draft, code: str, seed: int) -> list[Message]:
    match action := visit.text("do"):
        case "up" | "down":
            draft.move(code, 1 if action == "down" else -1)
        case "remove":
            draft.problems.remove(draft.find(code))
        case "points":
            draft.find(code).points = read_points(visit.text("points"))
        case "redraw":
            return editor_for(visit, draft).redraw(code, seed)
        case "swap":
            return editor_for(visit, draft).swap(code, seed)
        case "add":
            topics = (visit.text("topic"),) if visit.text("topic") else ()
            pick = QuestionFilter(topics=topics, count=visit.number("count") or 1)
            return editor_for(visit, draft).add_from_topics(pick, seed)
        case "exam":
            return editor_for(visit, draft).add_exam(seed)
        case "scope":
            draft.up_to, draft.exclude, draft.avoid = (
                visit.text("up_to"),
                visit.texts("exclude"),
                visit.texts("avoid"),
            )
            editor_for(visit, draft)  # A set that cannot be read is refused now, and not on every page.
        case "next":
            draft.start_next()
    return []


def _row(
    visit: Visit, editor: DraftEditor, problem: DraftProblem, number: int, excluded: frozenset[str]
) -> DraftRow:
    tr, bank = visit.tr, editor.bank
    try:
        entry, parts = bank.entry(problem.template), editor.questions(problem)
    except ToukeiError as error:
        is_fault = isinstance(error, TemplateError)
        warning = tr(error.describe()) if is_fault else tr("Its template is gone. Remove it from the paper.")
        return DraftRow(problem, number, problem.template, [], [warning], ())
    warnings = [tr("Not taught yet")] if needs_any(bank, entry, excluded) else []
    if editor.was_given_before(parts[0]):
        warnings.append(tr("The same question as in an earlier set"))
    notes = [bank.topic_name(entry.topic, tr.lang), *template_notes(entry, tr)]
    notes += [tr("used before")] if entry.id in editor.earlier else []
    return DraftRow(problem, number, entry.title(tr.lang), notes, warnings, parts)
