"""The study core: every rule of a candidate's study, with no screen.

A front end starts from ``StudySession(bank, Record.open(), tr)``, sends commands to the flows that it gives,
and draws the frozen objects of ``toukei.study.views``. A command that writes has committed when it returns.
A session, its flows and its record may be called from several threads.
"""

from toukei.study.flows.mock import MockFlow
from toukei.study.flows.practice import PracticeFlow
from toukei.study.flows.review import ReviewFlow
from toukei.study.session import StudySession
from toukei.study.store.record import Record

__all__ = ["MockFlow", "PracticeFlow", "Record", "ReviewFlow", "StudySession"]
