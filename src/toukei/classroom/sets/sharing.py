"""Sharing the drawing or the writing of a large set between cores. The results are those of one core."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from toukei.classroom.sets.problem_set import ProblemSet, Version

Task = TypeVar("Task")
Result = TypeVar("Result")

QUESTIONS_FOR_A_WORKER = 1_000
"""Starting a worker takes about as long as drawing a fifth as many."""
QUESTIONS_IN_A_BATCH = 25


def share_work(
    work: Callable[[Task], Iterable[Result]], tasks: Iterable[Task], question_count: int
) -> Generator[Result, None, None]:
    """All that ``work`` gives for each task in turn, from as many cores as so many questions deserve."""
    if (most_workers := question_count // QUESTIONS_FOR_A_WORKER) < 2:
        return (result for task in tasks for result in work(task))
    from toukei.workers import results_in_order  # late: a small job does not even pay for the import

    return results_in_order(work, tasks, most_workers)


def share_map(
    write: Callable[[Task], Result],
    items: Iterable[Task],
    problem_set: ProblemSet,
    batch_size: int = QUESTIONS_IN_A_BATCH,
) -> Iterator[Result]:
    """``map(write, items)`` for the pieces of a set, of which a worker is sent so many at a time."""
    waiting = iter(items)
    batches = iter(lambda: list(islice(waiting, batch_size)), [])
    return share_work(partial(map, write), batches, len(problem_set.versions) * len(problem_set.points))


def map_versions(write: Callable[[ProblemSet, Version], Result], problem_set: ProblemSet) -> Iterator[Result]:
    """What ``write`` makes of each version. The set that it is given lacks the versions."""
    write_version = partial(write, without_versions(problem_set))
    return share_map(write_version, problem_set.versions, problem_set, batch_size=1)


def without_versions(problem_set: ProblemSet) -> ProblemSet:
    """The set's title and settings alone, which are small enough to send to every worker."""
    return replace(problem_set, versions=[])
