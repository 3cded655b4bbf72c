"""The one entry point of the study core. Its methods are in the modules beside this one, by subject."""

from toukei.study.session.lessons import LessonMethods
from toukei.study.session.mocks import MockMethods
from toukei.study.session.practice import PracticeMethods
from toukei.study.session.progress import ProgressMethods
from toukei.study.session.record_file import RecordFileMethods
from toukei.study.session.reviews import ReviewMethods


class StudySession(
    PracticeMethods, MockMethods, ReviewMethods, LessonMethods, ProgressMethods, RecordFileMethods
):
    """One candidate at one bank: the pages to show, and the flows to start."""
