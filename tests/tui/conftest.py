"""A small bank in place of the bundled one, and the app under a pilot."""

import os
import shutil
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path

import pytest
from rich.cells import cell_len
from textual import events

from toukei.bank import bank as bank_module
from toukei.study import coach
from toukei.study.record import Record
from toukei.tui import runs
from toukei.tui.app import Toukei
from toukei.tui.home import Home

HERE = Path(__file__).parent


class Clock:
    now = datetime(2030, 4, 1, 19).timestamp()

    def __call__(self):
        return self.now


class User:
    """Presses keys, and reads the screen as it is painted."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def rows(self):
        sheet = self.app.sheet
        return [sheet.render_line(y).text.rstrip() for y in range(sheet.size.height)]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def question(self):
        return self.app.views[-1].question

    @property
    def answers(self):
        return self.app.coach.record.answers()

    async def press(self, *keys):
        """All at once, as a fast typist would: no key waits for the frame of the one before."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else " " if key == "space" else None))
        await self.pilot.pause()

    async def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        await self.pilot.click(offset=(cell_len(row[: row.index(text)]), y))

    async def solve(self):
        await self.press(str(self.question.answer), "enter")

    async def slip(self):
        """Choose an option that has a named mistake, and return it."""
        number, option = next((n, o) for n, o in enumerate(self.question.options, 1) if o.mistake)
        await self.press(str(number), "enter")
        return option

    def matches(self, name):
        """Compare with a snapshot. TOUKEI_UPDATE_SNAPSHOTS=1 rewrites it."""
        path = HERE / "snapshots" / f"{name}.txt"
        if os.environ.get("TOUKEI_UPDATE_SNAPSHOTS"):
            path.write_text(f"{self.text}\n", encoding="utf-8")
        assert f"{self.text}\n" == path.read_text(encoding="utf-8")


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
    monkeypatch.setattr(coach, "exam_paper", lambda bank, seed: bank.select(["sums.mean", "b", "c"]))
    monkeypatch.setenv("TOUKEI_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(bank_folder, clock):
    """Run the app from home, from another view, or on some templates."""

    @asynccontextmanager
    async def run(*templates, first=Home, count=3, seed=1, lang="en", size=(80, 24)):
        bank = bank_module.Bank()

        def practise(app):
            return runs.chosen(app, bank.select(templates=templates), count, seed)

        with Record.open() as record:
            app = Toukei(bank, record, lang, practise if templates else first, clock)
            async with app.run_test(size=size) as pilot:
                await pilot.pause()
                yield User(pilot)

    return run
