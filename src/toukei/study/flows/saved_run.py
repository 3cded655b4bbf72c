"""Keeping a practice run in step with the record, which other windows may change too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.flows.practice_state import PracticeState
from toukei.study.flows.practice_views import practice_view
from toukei.study.flows.stopwatch import Stopwatch
from toukei.study.views.practice import PracticeView


class RunMovedOn(ToukeiError):
    """Another window has taken the run further. Nothing was recorded; ``view()`` shows where it is."""


class SavedRun:
    """A run's state as it was last saved, and the time spent on its current step."""

    def __init__(self, context: StudyContext, state: PracticeState) -> None:
        self.state = state
        self._context, self._lock = context, context.record.database.lock
        self._stopwatch = Stopwatch(context.clock)

    def catch_up(self) -> bool:
        """Go to wherever another window has taken the run, and say whether one has."""
        with self._lock:
            newer = self._context.record.runs.newer_than(self.state.uid, self.state.revision, PracticeState)
            if newer:
                self.state = newer
                self._stopwatch.reset()
            return bool(newer)

    @contextmanager
    def turn_at(self, step: int | None) -> Iterator[bool]:
        """Keep other threads out, and say whether the run is still at the step that a window is showing."""
        with self._lock:
            yield self.state.step == step

    def view(self) -> PracticeView:
        """What to show now, in the reader's present language."""
        return practice_view(self._context, self.state)

    def tick(self) -> None:
        """Call this every second or so, and the time for which the computer sleeps is not counted."""
        with self._lock:
            self._stopwatch.tick()

    def _save(
        self, state: PracticeState, also: Callable[[], None] | None = None, *, restart_clock: bool = True
    ) -> PracticeView:
        """Store a state, together with whatever ``also`` writes."""
        record = self._context.record
        state = replace(state, revision=self.state.revision + 1)
        with record.transaction(write=True):
            if self.catch_up():
                raise RunMovedOn(Message("This practice has moved on in another window."))
            if also:
                also()
            record.runs.save(state.uid, state.revision, state, resumable=state.mode not in ("fresh", "retry"))
        self.state = state
        if restart_clock:
            self._stopwatch.reset()
        return self.view()
