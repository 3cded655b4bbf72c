"""The time spent on a question, without the time in which the computer was asleep."""

from toukei.study.dates import Clock

_ASLEEP_SECONDS = 30


class Stopwatch:
    """It starts when it is made. Once it has had a ``tick``, a long silence is taken for sleep."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._last_seen = clock, clock()
        self._seconds, self._is_ticked = 0.0, False

    def read(self) -> float:
        """The seconds since the last reset."""
        before, self._last_seen = self._last_seen, self._clock()
        gap = self._last_seen - before
        if gap > 0 and not (self._is_ticked and gap > _ASLEEP_SECONDS):
            self._seconds += gap
        return self._seconds

    def tick(self) -> None:
        """Note that the computer is awake. A front end that calls this must call it every few seconds."""
        self.read()
        self._is_ticked = True

    def reset(self) -> None:
        """Count from zero again."""
        self._seconds, self._last_seen = 0.0, self._clock()
