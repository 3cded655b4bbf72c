import json
from datetime import date

from toukei.tui.notebook import PAGE


async def test_enter_reaches_the_placement_round_and_later_todays_practice(start):
    async with start(lang="ja") as user:
        user.matches("home")
        await user.press("enter")
        assert "実力診断  問 1/9" in user.rows[0]
        await user.press("x", "escape", "enter")
        assert "今日 1 問" in user.text
        await user.press("enter")
        assert "今日の練習  問 1/" in user.rows[0]


async def test_the_placement_round_can_be_skipped_for_good(start):
    async with start() as user:
        await user.click("Skip the placement")
        assert "Today's practice  1 of" in user.rows[0]
        await user.press("escape")
        assert "▸ 1  Today's practice" in user.text
    async with start() as user:
        assert "Placement" not in user.text


async def test_the_picker_unfolds_shows_notes_and_starts_a_topic(start):
    async with start() as user:
        await user.press("3", "enter")
        assert "Means" not in user.text
        await user.press("down", "right", "down", "n")
        assert "A mean is the total" in user.text
        await user.press("right")
        assert "no note" in user.text
        await user.press("escape", "down", "n")
        assert "no note" in user.text
        await user.press("escape", "left", "end", "enter")
        assert user.question.topic == "c.c"


async def test_the_notebook_keeps_a_miss_as_it_was_shown(start, bank_folder):
    async with start("sums/mean") as user:
        missed = user.question
        option = await user.slip()
    template = bank_folder / "sums" / "mean.yaml"
    template.write_text(template.read_text("utf-8").replace("What is the", "Find the"), "utf-8")
    async with start() as user:
        await user.press("4", "enter")
        assert option.mistake_name in user.text
        await user.press("enter", "l")
        assert "What is the mean" in user.text
        await user.press("l", "escape", "r")
        assert user.question == missed
        await user.solve()
        await user.press("enter")
        assert "mended" not in user.text
        await user.press("a")
        assert "Find the mean" in user.text
        await user.solve()
        await user.press("enter")
        assert "mended" in user.text


async def test_the_notebook_reads_on_past_its_first_page(start):
    async with start("sums/mean", count=PAGE + 2) as user:
        first = user.question
        await user.press(*["x", "enter"] * (PAGE + 2))
    async with start() as user:
        await user.press("4", "enter", "end", "end", "enter")
        assert user.question == first


async def test_a_habit_has_advice_and_a_drill(start):
    async with start() as user:
        await user.press("6", "enter", "enter")
        assert "There are none" in user.text
    async with start("sums/mean") as user:
        option = await user.slip()
    async with start() as user:
        await user.press("5", "enter")
        assert option.mistake_name in user.text
        assert "Count the values" in user.text
        await user.press("enter")
        assert option.mistake in [offered.mistake for offered in user.question.options]


async def test_progress_has_totals_topics_a_trend_and_suggestions(start, clock):
    for _ in range(2):
        async with start("sums/mean") as user:
            await user.solve()
        clock.now += 86_400
    async with start() as user:
        await user.press("6", "enter")
        assert "2 answered, 2 right" in user.text
        await user.press("right")
        assert "Means" in user.text
        await user.press("right")
        assert "4/2" in user.text
        suggested = user.app.coach.progress("en").study_next[1].id
        await user.press("right", "2")
        assert user.question.topic == suggested


async def test_a_mock_on_the_first_day_is_listed_with_why_there_is_no_trend(start):
    async with start() as user:
        await user.press("4", "enter", "enter", "1", "h", "y")
    async with start() as user:
        await user.press("6", "enter", "left")
        assert "2030-04-01" in user.text
        assert "after two days of practice" in user.text


async def test_the_exam_date_is_checked_set_and_cleared(start):
    async with start() as user:
        await user.press("8", "enter", *"2030-02-30", "enter")
        assert "is not a date" in user.text
        await user.press("delete", *"20300331", "enter")
        assert "already passed" in user.text
        await user.press("delete", *"２０３０・４・１１", "enter")
        assert user.app.coach.exam_date == date(2030, 4, 11)
        assert "days left: 10" in user.text
        await user.press("enter", *"2月13日", "enter")
        assert user.app.coach.exam_date == date(2031, 2, 13)
        await user.press("enter", "delete", "enter")
        assert user.app.coach.exam_date is None


async def test_the_form_makes_a_set_and_overwrites_nothing(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def make():
        await user.press("enter")
        await user.app.workers.wait_for_complete()
        await user.pilot.pause()

    async with start() as user:
        await user.press("9", "enter", "left", "down", "4", "down", "2", "down", "left", "down")
        await user.press(*"old クラス・１", "down", "delete", "enter")
        assert "Seed must be a whole number" in user.text
        await user.press("7")
        await make()
        assert "(seed 7)" in user.text
        saved = tmp_path / "old クラス・１" / "set.json"
        content = saved.read_bytes()
        topics = [[q["topic"] for q in version["questions"]] for version in json.loads(content)["versions"]]
        assert topics == [["c.c"] * 4] * 2
        assert len(user.app.views[-1].fields["set_seed"].text) > 1  # The next set gets a seed of its own.
        await user.press("8")
        await make()
        assert "Error:" in user.text
        assert saved.read_bytes() == content
