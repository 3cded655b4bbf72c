"""When drawing or writing a set is worth sharing between cores."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

QUESTIONS_FOR_A_WORKER = 1_000
"""Starting a worker takes about as long as drawing a fifth as many."""


def share_work(
    work: Callable[[Task], Iterable[Result]], tasks: Iterable[Task], question_count: int
) -> Generator[Result, None, None]:
    """All that ``work`` gives for each task in turn, from as many cores as so many questions deserve."""
    if (most_workers := question_count // QUESTIONS_FOR_A_WORKER) < 2:
        return (result for task in tasks for result in work(task))
    from toukei.workers import results_in_order  # late: a small job does not even pay for the import

    return results_in_order(work, tasks, most_workers)
