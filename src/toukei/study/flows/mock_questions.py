"""The questions of a mock exam. All are chosen before it starts, and each is drawn before it is shown."""

from copy import copy
from typing import NamedTuple, Self

from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.mock_paper import choose_mock_templates, fits_exam, half_of
from toukei.bank.selection import derive_seeds
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.model.mock_sitting import UndrawnQuestion
from toukei.study.store.mock_table import StoredMock


class MockQuestions(NamedTuple):
    """A paper's first questions, with their rows in the record, and the rest as templates and seeds."""

    drawn: tuple[Question, ...]
    rows: tuple[int, ...]
    undrawn: tuple[UndrawnQuestion, ...]

    @classmethod
    def choose(cls, context: StudyContext, seed: int, avoid: set[str], *, is_half: bool) -> Self:
        """A new paper, of which nothing is drawn yet."""
        bank = copy(context.bank)
        bank.entries = context.usable_entries()
        entries = choose_mock_templates(bank, seed, avoid)
        entries = half_of(entries) if is_half else entries
        pairs = zip(entries, derive_seeds(entries, seed), strict=True)
        return cls((), (), tuple(UndrawnQuestion(entry.id, own, entry.topic) for entry, own in pairs))

    @classmethod
    def read(cls, context: StudyContext, stored: StoredMock) -> Self:
        """The paper of a stored exam."""
        drawn = tuple(map(context.record.questions.get, stored.question_rows))
        return cls(drawn, stored.question_rows, stored.undrawn)

    def draw_first(self, context: StudyContext, count: int) -> Self:
        """The paper with at least so many questions drawn. They are stored in the caller's transaction."""
        paper = self
        while paper.undrawn and len(paper.drawn) < count:
            question = paper._draw_next(context)
            row = context.record.questions.add(question)
            paper = type(self)((*paper.drawn, question), (*paper.rows, row), paper.undrawn[1:])
        return paper

    def _draw_next(self, context: StudyContext) -> Question:
        while True:  # Each fault leaves one template fewer.
            if parts := context.draw(self._next_template(context), self.undrawn[0].seed):
                return parts[0]

    def _next_template(self, context: StudyContext) -> TemplateEntry:
        """The one that was chosen; if that has failed or left the bank, the nearest that the paper lacks."""
        wanted, entries = self.undrawn[0], context.usable_entries()
        if wanted.template in entries:
            return entries[wanted.template]
        taken = {question.template for question in self.drawn} | {each.template for each in self.undrawn}
        spare = [entry for entry in entries.values() if fits_exam(entry) and entry.id not in taken]
        if not spare:
            raise ToukeiError(Message("No question could be made."))
        chapter_of = context.bank.chapter_of
        chapter = chapter_of(wanted.topic).id
        return min(spare, key=lambda e: (e.topic != wanted.topic, chapter_of(e.topic).id != chapter, e.id))
