"""A small bank in place of the bundled one, and the app under a pilot."""

import shutil
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path

import pytest
from rich.cells import cell_len
from textual import events
from textual.binding import Binding

from toukei.bank import bank as bank_module
from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.flows import mock_questions
from toukei.tui.app import StudyApp
from toukei.tui.screens.home import HomeScreen
from toukei.tui.screens.mock import MockScreen
from toukei.tui.screens.practice import PracticeScreen

HERE = Path(__file__).parent


class Clock:
    now = datetime(2030, 4, 1, 19).timestamp()

    def __call__(self):
        return self.now


class User:
    """Presses keys, and reads the screen as it is painted."""

    def __init__(self, pilot, record=None):
        self.pilot, self.app, self.record = pilot, pilot.app, record

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def rows(self):
        return [strip.text.rstrip() for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def title(self):
        return self.rows[0]

    @property
    def footer(self):
        return " ".join(self.rows[-1].split())

    @property
    def question(self):
        """The question of the practice run, with its answer."""
        return self.app.screen.flow.state.current.question

    @property
    def answers(self):
        return [answer for _, answer in self.record.answers.all()]

    def style_of(self, text):
        return next(part.style for strip in self.strips for part in strip if text in part.text)

    def type_ahead(self, *keys):
        """All at once, as a fast typist would: no key waits for the frame of the one before."""
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            name = {",": "comma", " ": "space", "\u3000": key}.get(key)
            name = name or next(iter(Binding.make_bindings([(key, "")]))).key
            self.app.post_message(events.Key(name, character))

    async def press(self, *keys):
        self.type_ahead(*keys)
        await self.settle()

    async def settle(self):
        """Wait until every key has had its effect, and that has been laid out."""
        app = self.app
        for _ in range(4):  # A layout can resize a pane, whose new lines need another layout.
            await app.input_queue.wait_until_idle()
            while app.is_running and (app._batch_count or not app.input_queue.is_empty):
                await app.input_queue.wait_until_idle()
            if app.is_running and app.screen_stack:
                app.screen._on_timer_update()
                self.strips  # noqa: B018 - a pane wraps its text when it is painted

    async def mouse(self, x, y, *kinds):
        for kind in kinds or (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        await self.mouse(cell_len(row[: row.index(text)]), y)

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause(0.02)  # Textual passes a resize on after 1/120 s.
        await self.settle()

    async def solve(self):
        await self.press(str(self.question.answer), "enter")

    async def make_mistake(self):
        """Choose an option that has a named mistake, and return it."""
        number, option = next((n, o) for n, o in enumerate(self.question.options, 1) if o.mistake)
        await self.press(str(number), "enter")
        return option


@pytest.fixture
def bank_folder(tmp_path, monkeypatch):
    """The fixture bank, with enough copies of one template for a mock exam."""
    folder = shutil.copytree(HERE / "bank", tmp_path / "bank")
    mean = (folder / "sums" / "mean.yaml").read_text(encoding="utf-8")
    for topic, count in (("sums.mean", 8), ("b.b", 11), ("c.c", 15)):
        for i in range(count):
            (folder / f"{topic}-{i}.yaml").write_text(mean.replace("sums.mean", topic), encoding="utf-8")
    monkeypatch.setattr(bank_module, "BUNDLED", folder)
    # The real paper needs a bank with every style in it.
    monkeypatch.setattr(
        mock_questions,
        "choose_mock_templates",
        lambda bank, seed, avoid: bank.select(["sums.mean", "b", "c"]),
    )
    monkeypatch.setenv("TOUKEI_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def drive():
    """Run any app, and give its user."""

    @asynccontextmanager
    async def run(app, size=(80, 24), record=None):
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(pilot, record)
            await user.settle()
            yield user

    return run


@pytest.fixture
def start(bank_folder, clock, drive):
    """Run the app from home, from a mock exam, or on some templates."""

    @asynccontextmanager
    async def run(*templates, exam=False, count=3, seed=1, lang="en", size=(80, 24)):
        with Record.open() as record:
            session = StudySession(bank_module.Bank(), record, Translator(lang), clock)
            if templates:
                screen = PracticeScreen(session, session.start_practice((), templates, count, seed))
            else:
                screen = MockScreen(session, session.open_mock(seed)) if exam else HomeScreen(session, ())
            async with drive(StudyApp(session, Translator(lang), screen), size, record) as user:
                yield user

    return run
