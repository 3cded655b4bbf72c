import json
from datetime import date

from toukei.tui.screens import notebook


async def test_enter_reaches_the_placement_round_and_later_todays_practice(start):
    async with start(lang="ja") as user:
        await user.press("enter")
        assert "実力診断  問 1/9" in user.title
        await user.press("x", "escape", "enter")
        assert "今日 1 問" in user.text
        await user.click("今日の練習")
        assert "レッスン：" in user.title


async def test_the_picker_unfolds_shows_lessons_and_starts_a_topic(start):
    async with start() as user:
        await user.press("3", "enter")
        assert "Means" not in user.text
        await user.press("down", "right", "down", "n")
        assert "A mean is the total" in user.text
        await user.press("]")
        assert "What does doubling do" in user.text
        await user.press("escape", "l")
        assert "平均" in user.text
        await user.press("l", "left")
        assert "Means" not in user.text
        await user.click("Chapter C")
        assert "Practise a topic" in user.title
        await user.click("Chapter C")
        assert user.question.topic == "c.c"


async def test_the_notebook_previews_reviews_and_retries_a_miss(start):
    async with start("sums/mean", count=1) as user:
        missed = user.question
        option = await user.make_mistake()
    async with start() as user:
        await user.press("4", "enter")
        assert option.mistake_name in user.text
        assert "What is the mean" in user.text
        await user.press("enter")
        assert "Divide the total" in user.text
        await user.press("escape", "r")
        assert user.question == missed
        await user.press("x", "enter")
        assert "1/1" in user.title
        await user.press("a")
        await user.solve()
        await user.press("enter")
        assert "mended" in user.text


async def test_the_notebook_reads_on_past_its_first_page(start, monkeypatch):
    monkeypatch.setattr(notebook, "PAGE", 2)
    async with start("sums/mean", count=5) as user:
        first = user.question
        await user.press(*["x", "enter"] * 5)
    async with start() as user:
        await user.press("4", "enter", "down", "down", "down")
        assert "4/5" in user.title
        await user.press("home")
        assert "1/5" in user.title
        await user.press("end")
        assert "5/5" in user.title
        await user.press("enter")
        assert first.code in user.text


async def test_the_notebook_counts_every_miss(start):
    async with start() as user:
        flow = user.app.session.start_practice(["c"], count=67)
        for _ in range(67):
            flow.give_up()
            flow.next()
        await user.press("l", "l", "4", "enter")
        assert "1/67" in user.title
        await user.press("end")
        assert "67/67" in user.title


async def test_the_notebook_filters_bookmarks_and_retries_all(start):
    async with start("sums/mean", "sums/steps", count=2) as user:
        await user.press("x", "enter", "x")
    async with start() as user:
        await user.press("4", "enter", "ｂ", "f")
        assert "1/2" in user.title
        await user.press("f")
        assert "1/1" in user.title
        await user.press("enter", "b", "escape")
        assert "Nothing passes" in user.text
        await user.press("f", "left")
        assert "Chapter C" in user.text
        assert "Nothing passes" in user.text
        await user.press("right", "right", "e")
        assert "1 of 2" in user.title


async def test_the_plan_previews_what_is_typed_and_stores_it_only_on_enter(start):
    async with start() as user:
        await user.press("8", "enter", *"04-05", "tab", *"10")
        assert "04/04 Thu" in user.text
        assert "Left out:" in user.text
        await user.press("escape")
        assert user.app.session.plan().exam_date is None
        await user.press("enter", *"05-01", "tab", "5", "enter")
        assert "Give 10 to 600" in user.text
        assert user.app.session.plan().exam_date is None
        await user.press("０", "enter")
        assert (user.app.session.plan().exam_date, user.app.session.plan().minutes) == (date(2030, 5, 1), 50)


async def test_a_habit_has_advice_and_a_drill(start):
    async with start() as user:
        await user.press("6", "enter", "enter")
        assert "There are none" in user.text
    async with start("sums/mean", count=1) as user:
        option = await user.make_mistake()
    async with start() as user:
        await user.press("5", "enter")
        assert option.mistake_name in user.text
        assert "Count the values" in user.text
        await user.press("enter")
        assert "Habit drill" in user.title


async def test_progress_has_totals_topics_a_trend_and_suggestions(start, clock):
    for _ in range(2):
        async with start("sums/mean", count=1) as user:
            await user.solve()
        clock.now += 86_400
    async with start() as user:
        await user.press("6", "enter")
        assert "2 answered, 2 right" in user.text
        await user.press("right")
        assert "Shapes of question" in user.text
        await user.click("Trend and mocks")
        assert "4/2" in user.text
        suggested = user.app.session.progress_view().suggested_topics[1]
        await user.press("right", "2")
        assert user.question.topic == suggested


async def test_the_exam_date_is_checked_set_and_cleared(start):
    async with start() as user:
        await user.press("8", "enter", *"2030-02-30", "enter")
        assert "is not a date" in user.text
        await user.press("ctrl+u", *"２０３０・４・１１", "enter")
        assert user.app.session.plan().exam_date == date(2030, 4, 11)
        assert "Days left: 10" in user.text
        await user.press("8", "enter", *"2月13日")
        await user.click("Enter Save")
        assert user.app.session.plan().exam_date == date(2031, 2, 13)
        await user.press("8", "enter", "delete", "enter")
        assert user.app.session.plan().exam_date is None


async def test_once_the_exam_date_is_set_enter_starts_studying(start):
    async with start() as user:
        await user.press("8", "enter", *"05-01", "enter", "enter")
        assert "Placement round" in user.title


async def test_the_form_makes_a_set_and_overwrites_nothing(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def make():
        await user.press("enter")
        await user.app.workers.wait_for_complete()
        await user.settle()

    async with start() as user:
        await user.press("0", "enter", "left", "l")
        assert "章C" in user.text
        await user.press("l", "down", "4", "down", "２", "down", "space", "end", "enter", "down")
        await user.press(*"old [b]クラス・１", "down", "x", "enter")
        assert "Seed must be a whole number" in user.text
        await user.press("backspace", "7")
        await make()
        assert "(seed 7)" in user.text
        saved = tmp_path / "old [b]クラス・１" / "set.json"
        content = saved.read_bytes()
        topics = [[q["topic"] for q in version["questions"]] for version in json.loads(content)["versions"]]
        assert topics == [["c.c"] * 4] * 2
        assert user.app.screen.query_one("#seed").value != "7"  # The next set gets a seed of its own.
        await make()
        assert "Wrote" not in user.text
        assert "already" in user.text
        assert saved.read_bytes() == content
