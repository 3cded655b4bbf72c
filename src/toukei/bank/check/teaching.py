"""Faults in what a part teaches: its feedback, its blanks and its hints."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from toukei.bank.check.draw_statistics import DrawStatistics
from toukei.bank.errors import TemplateError
from toukei.bank.options.styles.blanks import has_dead_blank
from toukei.bank.template.drawn_template import PartOptions
from toukei.bank.template.solution import KeyFinder
from toukei.bank.template.template import CompiledPart
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.render.plain.blocks import plain_text

_COINCIDENCE = 0.1
"""In so many of the draws, a constant in a hint may happen to equal the key."""

_NO_FEEDBACK = Message("a wrong option has no feedback"), Message("Write the solution as a list of steps.")
_DEAD_BLANK = (
    Message("a blank is the same in every option"),
    Message("Write the solution as a list of steps."),
)
_KEY_IN_HINT = Message("a hint holds the key"), Message("Keep it out of the first step and of every `ask`.")
_NO_CHECKPOINT = (
    Message("a filler has no intermediate value to offer"),
    Message("Before the answer, give a step whose formula comes to a number."),
)


class TeachingChecker:
    """Watches one part over many draws. A tutor's part without steps is not held to any of this."""

    def __init__(self, part: CompiledPart, bundled: bool) -> None:
        self._part, self._bundled = part, bundled
        self._draws = 0
        self._counts: Counter[tuple[Message, Message]] = Counter()
        self._first_seeds: dict[tuple[Message, Message], int] = {}
        self._tables: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)

    def add(self, question: Question, drawn: PartOptions, statistics: DrawStatistics) -> None:
        """Inspect one draw, and count its wrong options in ``statistics``."""
        self._draws += 1
        drafts = drawn.option_set.options
        wrong = [
            pair
            for place, pair in enumerate(zip(drafts, question.options, strict=True))
            if place != drawn.position
        ]
        statistics.wrong_options += len(wrong)
        statistics.stock_advice_only += sum(
            bool(draft.diagnoses) and not any(diagnosis.why for diagnosis in draft.diagnoses)
            for draft, _ in wrong
        )
        if not (self._part.has_steps or self._bundled):
            return
        self._tables[question.method].add(question.tables)
        key = KeyFinder(question.key, question.style, question.shared + question.text)
        # A filler's feedback is a sentence, a lead and the checkpoint; a blank's gives the right value.
        lacks_checkpoint = any(draft.has_filler and len(option.feedback) < 3 for draft, option in wrong)
        found = {
            _NO_FEEDBACK: not all(
                option.feedback and plain_text(option.feedback[:1]).strip() for _, option in wrong
            ),
            _DEAD_BLANK: question.style == "blanks" and has_dead_blank(drafts),
            _KEY_IN_HINT: any(map(key.is_in, question.hints)),
            _NO_CHECKPOINT: self._bundled and question.style == "number" and lacks_checkpoint,
        }
        for fault in filter(found.get, found):
            self._counts[fault] += 1
            self._first_seeds.setdefault(fault, question.seed)

    def faults(self) -> Iterator[TemplateError]:
        """What the draws have shown."""
        for fault, count in self._counts.items():
            if fault not in (_KEY_IN_HINT, _NO_CHECKPOINT) or count > max(2, _COINCIDENCE * self._draws):
                message = Message("seed {seed}: {problem}", seed=self._first_seeds[fault], problem=fault[0])
                yield TemplateError(self._part.location, message, fault[1])
        if any(len({frozenset(own) - {"normal"} for own in tables}) > 1 for tables in self._tables.values()):
            message = Message("its draws need different tables, so a set's versions would differ in method")
            yield TemplateError(self._part.location, message, Message("Name the switch under `method`."))
