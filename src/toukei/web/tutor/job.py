"""Work that may take long. It runs in a thread, while this page shows its progress."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from secrets import token_hex
from threading import Thread
from typing import TypeAlias

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message
from toukei.web.templating import url
from toukei.web.visit import Reply, Visit, redirect

Work: TypeAlias = Callable[[Callable[[str, float], None]], str]
"""It reports what it is doing, already translated, and the share done. It gives the address to go to."""

SECONDS_BEFORE_PROGRESS = 1.0
_JOBS_KEPT = 20


class _Job:
    def __init__(self, title: str, back: str) -> None:
        self.title, self.back = title, back
        self.doing, self.share = "", 0.0
        self.is_stopped = False
        self.outcome: Future[str] = Future()

    def run(self, work: Work) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except Exception as error:  # It is raised again in the request that asks for the outcome.
            self.outcome.set_exception(error)

    def _report(self, doing: str, share: float) -> None:
        if self.is_stopped:
            raise ToukeiError(Message("Stopped before the end."))
        self.doing, self.share = doing, share


_jobs: dict[str, _Job] = {}


def run_job(visit: Visit, title: str, work: Work, *, back: str) -> Reply:
    """Do the work, and go where it says. If it is slow, show its progress; a failure then leads ``back``."""
    job = _Job(title, back)
    Thread(target=job.run, args=[work], daemon=True).start()
    if wait([job.outcome], SECONDS_BEFORE_PROGRESS).done:
        return redirect(job.outcome.result())
    for name in [name for name, old in list(_jobs.items()) if old.outcome.done()][:-_JOBS_KEPT]:
        _jobs.pop(name, None)
    _jobs[name := token_hex(8)] = job
    return redirect(url("tutor.job", job=name))


def get(visit: Visit) -> Reply:
    job = _jobs.get(visit.text("job"))
    if job is None:
        return redirect(url("tutor.home"))
    if not job.outcome.done():
        return visit.page("tutor/job", job=job, name=visit.text("job"))
    error = job.outcome.exception()
    if isinstance(error, ToukeiError | OSError):
        failure = visit.tr(reason_for(error))
        return visit.page("tutor/job_failed", job=job, failure=failure)
    return redirect(job.outcome.result())


def post(visit: Visit) -> Reply:
    """A poll, or the button that stops the work."""
    job = _jobs.get(visit.text("job"))
    if job is None or job.outcome.done():
        return get(visit)
    job.is_stopped |= visit.text("do") == "stop"
    return visit.fragments("tutor/job_progress", job=job)
