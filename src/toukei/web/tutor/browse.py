"""Browsing and searching the templates, with previews that can go on the draft paper as they are."""

from hashlib import sha256
from typing import NamedTuple

from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import fresh_seed, split_code
from toukei.classroom.sets.picking.browsing import STYLE_NAMES, find_templates, template_notes
from toukei.classroom.sets.picking.draft import DraftEditor
from toukei.classroom.sets.picking.taught import excluded_topics
from toukei.classroom.sets.request import QuestionFilter
from toukei.question.model import Question
from toukei.web.templating import url
from toukei.web.tutor.draft_file import changing_draft, editor_for, read_draft
from toukei.web.tutor.own_bank import own_files, tutor_bank
from toukei.web.visit import Reply, Visit

_MOST_FOUND = 100


class TemplateRow(NamedTuple):
    """A template, as the list shows it."""

    entry: TemplateEntry
    element_id: str
    notes: list[str]
    is_on_paper: bool
    parts: tuple[Question, ...] = ()
    """Its preview, if that is open."""


def get(visit: Visit) -> Reply:
    editor, words = editor_for(visit, read_draft(visit)), visit.text("q").strip()
    bank, draft = editor.bank, editor.draft
    filters = {name: visit.text(name) for name in ("topic", "level", "style", "untaught")}
    wanted = QuestionFilter(
        topics=(filters["topic"],) if filters["topic"] else (),
        levels=tuple(level for level in (1, 2, 3) if str(level) == filters["level"]),
        styles=tuple(style for style in STYLE_NAMES if style == filters["style"]),
    )
    excluded = excluded_topics(bank, draft.exclude, draft.up_to)
    found = find_templates(
        bank, tutor_bank(visit).search, words, wanted, set() if filters["untaught"] else excluded
    )
    rows = [_row(visit, editor, entry) for entry in (found[:_MOST_FOUND] if words else found)]
    by_topic: dict[str, list[TemplateRow]] = {}
    for row in rows:
        by_topic.setdefault(row.entry.topic, []).append(row)
    draw = visit.fragments if visit.text("live") else visit.page
    return draw(
        "tutor/browse_results" if visit.text("live") else "tutor/browse",
        address=url("tutor.browse", q=words, **filters),
        words=words,
        filters=filters,
        found=len(found),
        rows=rows,
        by_topic=by_topic,
        bank=bank,
        draft=draft,
        excluded=excluded,
        styles=STYLE_NAMES,
        own=own_files(visit),
    )


def post(visit: Visit) -> Reply:
    """Open a row's preview with new numbers, close it, or add it to the draft. Only that row is redrawn."""
    if code := visit.text("add"):
        with changing_draft(visit) as draft:
            editor_for(visit, draft).add_code(code)
    editor = editor_for(visit, read_draft(visit))
    template, seed = split_code(code or visit.text("open") or visit.text("close"))
    row = _row(visit, editor, entry := editor.bank.entry(template))
    if not visit.text("close"):
        row = row._replace(
            parts=editor.bank.questions(entry, fresh_seed() if seed is None else seed, editor.draft.lang)
        )
    return visit.fragments("tutor/browse_row", row=row, draft=editor.draft, own=own_files(visit))


def _row(visit: Visit, editor: DraftEditor, entry: TemplateEntry) -> TemplateRow:
    tr = visit.tr
    notes = [tr(STYLE_NAMES[entry.style]), *template_notes(entry, tr)]
    notes += [tr("used before")] if entry.id in editor.earlier else []
    is_on_paper = any(problem.code.startswith(f"{entry.id}@") for problem in editor.draft.problems)
    return TemplateRow(entry, f"template-{sha256(entry.id.encode()).hexdigest()[:12]}", notes, is_on_paper)
