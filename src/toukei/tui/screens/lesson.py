"""The screens that show a lesson."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType

from toukei.i18n import Message
from toukei.question.blocks import Blocks
from toukei.study import StudySession
from toukei.study.views.lesson import LessonView
from toukei.study.views.question import QuestionView, SolutionView
from toukei.tui.bindings import bind
from toukei.tui.drawing.lesson import MOST_LINK_KEYS
from toukei.tui.picture_page import blocks_of
from toukei.tui.screens.base import LessonOpened, OpenPractice
from toukei.tui.screens.question import QuestionScreen
from toukei.tui.widgets.lesson_pane import LessonPane
from toukei.tui.widgets.text_pane import TextPane

LESSON_KEY = bind("n", "lesson", Message("Lesson"))
LEARN_KEY = bind("s", "learn", Message("Learn it"))


class QuestionOrLessonScreen(QuestionScreen):
    """A lesson can take the question's place, and has the same tables and calculator beside it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right", "slide(1)", Message("Slider"), cap="◂ ▸"),
        bind("left", "slide(-1)"),
        bind("right", "step(1)"),
        bind("left", "step(-1)"),
        bind("1", "open_link(0)", Message("Open a lesson that this rests on"), footer=False, cap="1-9"),
        bind("1", "select(1)", Message("Select"), cap="1-5"),
        *(bind(str(index + 1), f"open_link({index})") for index in range(1, MOST_LINK_KEYS)),
        *(bind(str(number), f"select({number})") for number in range(2, 6)),
    ]

    def __init__(self, session: StudySession) -> None:
        super().__init__(session)
        self.lesson_pane = LessonPane()
        self.lesson_pane.display = False

    def compose_main(self) -> ComposeResult:
        yield from super().compose_main()
        yield self.lesson_pane

    def scrolling_panes(self) -> Iterable[TextPane]:
        return (self.lesson_pane,) if self.lesson_pane.view else super().scrolling_panes()

    def show_question(
        self, view: QuestionView | SolutionView, is_new: bool, chosen: int | None = None
    ) -> None:
        self.lesson_pane.view = None
        self.lesson_pane.display, self.panel.display = False, True
        super().show_question(view, is_new, chosen)

    def shown_blocks(self) -> Blocks:
        return blocks_of(self.lesson_pane.view) or super().shown_blocks()

    def show_lesson(self, view: LessonView, is_new: bool, reason: str = "") -> None:
        """Put up a lesson. Unless it ``is_new``, its slider stays where it was moved to."""
        before = self.lesson_pane.view
        if not is_new and before and before.slider:
            view = replace(view, slider=self.session.move_slider(view.id, before.slider.position))
        self.panel.view, self.panel.tabs = None, ()
        self.panel.display, self.side_pane.display, self.lesson_pane.display = False, False, True
        self.lesson_pane.show_lesson(view, reason, is_new=is_new)
        self.arrange_tools()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        lesson = self.lesson_pane.view
        match action:
            case "slide" | "slide_to":
                return lesson is not None and lesson.slider is not None
            case "open_link":
                return lesson is not None and parameters[0] < len(lesson.requires)
        return super().check_action(action, parameters)

    def action_scroll_or_step(self, by: int) -> None:
        if self.lesson_pane.view:
            self.action_scroll(by)
        else:
            super().action_scroll_or_step(by)

    def action_slide(self, by: int) -> None:
        assert self.lesson_pane.view and self.lesson_pane.view.slider  # check_action has seen to it
        self.action_slide_to(self.lesson_pane.view.slider.position + by)

    def action_slide_to(self, position: int) -> None:
        assert self.lesson_pane.view  # check_action has seen to it
        self.lesson_pane.show_slider(self.session.move_slider(self.lesson_pane.view.id, position))

    def action_open_link(self, index: int) -> None:
        assert self.lesson_pane.view  # check_action has seen to it
        self.app.push_screen(LessonScreen(self.session, self.lesson_pane.view.requires[index].id))


class LessonScreen(QuestionOrLessonScreen):
    """A lesson, a primer or a formula sheet that has been looked up."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "page(1)"),
        bind("p", "practise", Message("Practise")),
        LEARN_KEY,
        bind("]", "turn(True)", Message("Prev, next"), cap="[ ]"),
        bind("[", "turn(False)"),
    ]

    def __init__(self, session: StudySession, lesson_id: str) -> None:
        """It raises, before anything is shown, if the lesson's file is faulty."""
        super().__init__(session)
        self._view, self._lang = session.lesson(lesson_id), self.tr.lang

    def compose_main(self) -> ComposeResult:
        yield self.lesson_pane  # It never shows a question, and opens sooner without that panel.

    def redraw(self) -> None:
        if self._lang != self.tr.lang:
            self._view, self._lang = self.session.lesson(self._view.id), self.tr.lang
        self._show(is_new=self.lesson_pane.view is None)

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        if action in ("practise", "learn"):
            return self._view.can_practise
        return super().check_action(action, parameters)

    def action_turn(self, forward: bool) -> None:
        self._view = self.session.lesson(self._view.next_id if forward else self._view.previous_id)
        self._show(is_new=True)

    def action_practise(self) -> None:
        self.post_message(OpenPractice(self.session.start_practice([self._view.id])))

    def action_learn(self) -> None:
        self.post_message(OpenPractice(self.session.start_learning(self._view.id)))

    def _show(self, is_new: bool) -> None:
        self.show_title(self._view.title)
        self.show_lesson(self._view, is_new)
        if is_new:
            self.post_message(LessonOpened(self._view.id))
