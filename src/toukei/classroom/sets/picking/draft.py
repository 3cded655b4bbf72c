"""A paper that a tutor is putting together, one problem at a time, before it becomes a set."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.bank.selection import split_code
from toukei.classroom.sets.picking.browsing import choose_stand_in
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.picking.earlier_sets import with_questions
from toukei.classroom.sets.picking.lineup import styles_for
from toukei.classroom.sets.picking.sameness import question_digest
from toukei.classroom.sets.picking.taught import excluded_topics
from toukei.classroom.sets.problem_set import Layout, ProblemSet, SeenQuestions
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message
from toukei.question.model import Question

MAX_DRAFT_QUESTIONS = 200


class DraftProblem(Struct):
    """A problem on the paper. The first version will have this very one."""

    code: str
    parts: int = 1
    points: float = 1.0
    """For each part."""

    @property
    def template(self) -> str:
        """Its template's id."""
        return split_code(self.code)[0]


class Draft(Struct, kw_only=True):
    """The paper, and how it is to be printed. It is stored as JSON, so a new field needs a default."""

    problems: list[DraftProblem] = []
    title: str = ""
    instructions: str = ""
    lang: Lang = "ja"
    exclude: list[str] = []
    up_to: str = ""
    avoid: list[str] = []
    """The names of earlier sets."""
    students: list[Person] = []
    versions: int = 1
    one_version_each: bool = False
    layout: Layout = "standard"
    formats: list[str] = []
    separate_tables: bool = False
    made_as: str = ""
    """The name of the set that was last made from it."""

    @property
    def count(self) -> int:
        """The number of questions."""
        return sum(problem.parts for problem in self.problems)

    @property
    def total_points(self) -> float:
        """A full score."""
        return sum(problem.parts * problem.points for problem in self.problems)

    def find(self, code: str) -> DraftProblem:
        """The problem that has this code."""
        for problem in self.problems:
            if problem.code == code:
                return problem
        raise ToukeiError(Message("That question is no longer on the paper. Reload the page."))

    def move(self, code: str, steps: int) -> None:
        """Move a problem down the paper, or up it."""
        place = self.problems.index(self.find(code))
        self.problems.insert(max(0, place + steps), self.problems.pop(place))

    def start_next(self) -> None:
        """Empty the paper, and keep the class. The next paper avoids the set that this one became."""
        if self.made_as and self.made_as not in self.avoid:
            self.avoid.append(self.made_as)
        self.problems, self.title, self.instructions, self.made_as = [], "", "", ""


class DraftEditor:
    """The changes to a draft that draw from the bank. Each gives the notes for the tutor."""

    def __init__(self, draft: Draft, bank: Bank, earlier: SeenQuestions) -> None:
        self.draft, self.bank, self.earlier = draft, bank, earlier

    def request(self, seed: int) -> SetRequest:
        """The set that the draft stands for."""
        draft = self.draft
        picks = tuple(
            QuestionFilter(
                templates=(problem.code,), count=len(self.questions(problem)), points=problem.points
            )
            for problem in draft.problems
        )
        return replace(
            self._scope(seed),
            picks=picks,
            title=draft.title,
            instructions=draft.instructions,
            students=tuple(draft.students),
            versions=None if draft.one_version_each and draft.students else draft.versions,
            separate_tables=draft.separate_tables,
        )

    def questions(self, problem: DraftProblem) -> tuple[Question, ...]:
        """A problem's parts, from its template as that is now."""
        template, seed = split_code(problem.code)
        return self.bank.questions(self.bank.entry(template), seed or 0, self.draft.lang)[: problem.parts]

    def was_given_before(self, first_part: Question) -> bool:
        """Whether a set that is to be avoided has this very problem."""
        return question_digest(first_part) in self.earlier.get(first_part.template, ())

    def add_code(self, code: str) -> None:
        """Add the very problem that was previewed, unless it is there already."""
        template, seed = split_code(code)
        parts = self.bank.questions(self.bank.entry(template), seed or 0, self.draft.lang)
        if all(problem.code != parts[0].code for problem in self.draft.problems):
            self._check_room(len(parts))
            self.draft.problems.append(DraftProblem(parts[0].code, len(parts)))

    def add_from_topics(self, pick: QuestionFilter, seed: int) -> list[Message]:
        """Add so many questions, from templates that are not on the paper if there are enough."""
        self._check_room(pick.count or 0)
        made = self._draw(pick, seed)
        self._append(made)
        return made.notes

    def add_exam(self, seed: int) -> list[Message]:
        """Add a mock exam, with its title and instructions unless the tutor has typed any."""
        draft, made = self.draft, make_set(self.bank, replace(self._scope(seed), exam=True))
        self._check_room(len(made.points))
        self._append(made)
        draft.title, draft.instructions = draft.title or made.title, draft.instructions or made.instructions
        return made.notes

    def redraw(self, code: str, seed: int) -> list[Message]:
        """Give a problem other numbers."""
        problem = self.draft.find(code)
        pick = QuestionFilter(templates=(problem.template,), count=len(self.questions(problem)))
        return self._replace(problem, self._draw(pick, seed))

    def swap(self, code: str, seed: int) -> list[Message]:
        """Put another template of its topic in a problem's place."""
        draft, bank, problem = self.draft, self.bank, self.draft.find(code)
        entry = choose_stand_in(
            bank,
            bank.entry(problem.template).topic,
            problem.parts,
            on_paper={each.template for each in draft.problems},
            taught=bank.topics.keys() - excluded_topics(bank, draft.exclude, draft.up_to),
            used_before=self.earlier,
            styles=styles_for(draft.layout),
            seed=seed,
        )
        return self._replace(problem, self._draw(QuestionFilter(templates=(entry.id,)), seed))

    def _scope(self, seed: int) -> SetRequest:
        draft = self.draft
        return SetRequest(
            seed=seed,
            lang=draft.lang,
            layout=draft.layout,
            exclude=tuple(draft.exclude),
            up_to=draft.up_to,
            avoid=self.earlier,
        )

    def _draw(self, pick: QuestionFilter, seed: int) -> ProblemSet:
        """One version, which avoids the paper's own questions as it does earlier sets'."""
        on_paper: list[Question] = []
        for problem in self.draft.problems:
            with suppress(ToukeiError):  # Its template is faulty, which the tutor is shown.
                on_paper += self.questions(problem)
        avoid = with_questions(self.earlier, on_paper)
        return make_set(self.bank, replace(self._scope(seed), picks=(pick,), avoid=avoid))

    def _append(self, made: ProblemSet) -> None:
        for question in made.versions[0].questions:
            if question.part > 1:
                self.draft.problems[-1].parts += 1
            else:
                self.draft.problems.append(DraftProblem(question.code))

    @staticmethod
    def _replace(problem: DraftProblem, made: ProblemSet) -> list[Message]:
        problem.code, problem.parts = made.versions[0].questions[0].code, len(made.points)
        return made.notes

    def _check_room(self, added: int) -> None:
        if self.draft.count + added > MAX_DRAFT_QUESTIONS:
            raise ToukeiError(
                Message("A paper here holds at most {limit} questions.", limit=MAX_DRAFT_QUESTIONS)
            )
