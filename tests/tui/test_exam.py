from functools import partial
from types import SimpleNamespace

from toukei.tui.lobby import sit


async def test_an_exam_is_marked_only_after_a_confirmed_hand_in(start):
    async with start(first=partial(sit, seed=5)) as user:
        assert "90:00 left" in user.rows[0]
        for _ in range(21):
            await user.solve()
            assert "✓" not in user.text
        await user.press("f", "1", "x", "left", "left")
        assert "20 of 35" in user.rows[0]
        assert "▸" in user.text
        await user.press("g")
        user.matches("grid")
        await user.press("down", "enter")
        assert "25 of 35" in user.rows[0]
        await user.press("h")
        assert "21 answered, 14 blank, 1 flagged" in user.text
        await user.press("enter")
        assert "25 of 35" in user.rows[0]
        assert not user.answers
        await user.press("g", "h", "y")
        assert "Score: 60 (21 of 35 right)" in user.text
        assert all(name in user.text for name in ("First section", "Second section", "Third section"))
        assert len(user.answers) == 21
        await user.press("end", "enter")
        assert "Not answered" in user.text
        assert "Divide the total" in user.text


async def test_an_exam_resumes_with_its_answers_and_time(start, clock):
    async with start(first=sit) as user:
        await user.press("2", "enter", "4", "f")
        question = user.question
        clock.now += 600
        await user.press("ctrl+c")
    clock.now += 86_400
    async with start(first=sit, lang="ja") as user:
        assert "残り 80:00" in user.rows[0]
        assert "問 2/35  ⚑" in user.rows[0]
        assert "▸ ④" in user.text
        assert "いくらか" in user.text
        assert user.question.given == question.given


async def test_the_paper_is_handed_in_when_time_is_up(start, clock):
    async with start(first=sit) as user:
        await user.solve()
        await user.press("g", "?")
        clock.now += 90 * 60
        user.app.tick()
        assert "Time is up" in user.text
        assert "1 of 35 right" in user.text
        assert len(user.app.views) == 1


async def test_the_lobby_pauses_discards_and_reopens_reports(start, clock):
    async with start() as user:
        await user.press("4", "enter", "enter", "3")
        clock.now += 60
        await user.press("escape", "y")
        clock.now += 60
        await user.press("up")
        assert "Resume (89:00 left, 1 answered)" in user.text
        await user.press("down", "enter", "y")
        assert "Start an exam" in user.text
        await user.press("enter", "h", "y", "escape")
        assert "Report of 2030-04-01" in user.text
        await user.press("down", "enter")
        assert "0 of 35 right" in user.text
        assert not user.answers


async def test_a_sleeping_computer_does_not_use_up_the_exam(start, clock, monkeypatch):
    monkeypatch.setattr("toukei.tui.app.time", SimpleNamespace(time=clock))
    async with start(first=sit) as user:
        await user.press("1")
        for seconds in (20, 3 * 3600, 10):
            clock.now += seconds
            user.app.tick()
        assert "89:30 left" in user.rows[0]
