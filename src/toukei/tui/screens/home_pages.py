"""The screen that each row of the home screen opens. This is imported late, so that home appears sooner."""

from collections.abc import Callable

from toukei.study import StudySession
from toukei.study.views.pages import HomeAction
from toukei.tui.screens.base import BaseScreen
from toukei.tui.screens.habits import HabitsScreen
from toukei.tui.screens.mock_menu import MockMenuScreen
from toukei.tui.screens.notebook import NotebookScreen
from toukei.tui.screens.plan import PlanScreen
from toukei.tui.screens.progress import ProgressScreen
from toukei.tui.screens.topics import TopicsScreen

PAGES: dict[HomeAction, Callable[[StudySession], BaseScreen]] = {
    "topics": TopicsScreen,
    "mock": MockMenuScreen,
    "notebook": NotebookScreen,
    "habits": HabitsScreen,
    "progress": ProgressScreen,
    "plan": PlanScreen,
}
