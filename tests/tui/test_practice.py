import pytest
from textual import events

from toukei.errors import ToukeiError
from toukei.question.model import OPTION_MARKS
from toukei.settings import load_settings
from toukei.tui.lobby import sit

BROKEN = """
topic: sums.mean
given: {n: 'integer(1, 5)'}
require: [n > 5]
text: What is <<n>>?
answer: {number: n, digits: 0}
"""


async def test_a_run_goes_from_question_to_feedback_to_summary(start):
    async with start("sums/mean", count=2, lang="ja") as user:
        await user.press("2")
        user.matches("question")
        assert not user.answers
        await user.slip()
        user.matches("feedback")
        await user.press("enter")
        await user.solve()
        assert "✓ 正解" in user.text
        await user.press("enter")
        assert "2 問中 1 問正解" in user.text
        assert [answer.correct for answer in user.answers] == [False, True]
        await user.press("enter")
        assert not user.app.views


async def test_keys_typed_ahead_reach_the_right_screens(start):
    async with start("sums/mean") as user:
        await user.press("１", "enter", "enter", "５", "enter", "enter", "3", "enter", "enter")
        assert [answer.chosen for answer in user.answers] == [1, 5, 3]
        assert "results" in user.rows[0]


async def test_enter_alone_answers_nothing(start):
    async with start("sums/mean") as user:
        await user.press("enter", "enter")
        assert "Select with 1 to 5" in user.text
        await user.press("left", "up", "enter")
        assert [answer.chosen for answer in user.answers] == [4]


async def test_the_mouse_selects_confirms_and_goes_on(start):
    async with start("sums/mean") as user:
        await user.click("④")
        assert "▸ ④" in user.text
        assert not user.answers
        await user.click("④")
        await user.click("Next")
        assert "2 of 3" in user.rows[0]
        assert [answer.chosen for answer in user.answers] == [4]


async def test_the_language_changes_mid_question_and_is_kept(start):
    async with start("sums/mean", lang="ja") as user:
        given = user.question.given
        await user.press("3", "l")
        assert f"The {given['n']} values X[i] total {given['total']}. What is the mean E[X]?" in user.text
        assert "▸ ③" in user.text
        assert load_settings().lang == "en"
        option = await user.slip()
        assert option.mistake_name in user.text
        await user.press("l")
        assert "個数が1つ" in user.text
        await user.press("enter")
        assert "いくらか" in user.text


async def test_a_filler_is_given_no_diagnosis(start):
    async with start("sums/mean") as user:
        question = user.question
        filler = next(n for n, o in enumerate(question.options, 1) if not o.mistake and n != question.answer)
        await user.press(str(filler), "enter")
        assert "No named mistake leads" in user.text
        assert "likely mistake" not in user.text
        assert f"✗ {OPTION_MARKS[filler - 1]}" in user.text
        assert f"✓ {OPTION_MARKS[question.answer - 1]}" in user.text


async def test_not_knowing_shows_the_solution_and_the_note_and_a_retry(start):
    async with start("sums/mean") as user:
        first = user.question
        await user.press("x")
        assert "Not answered" in user.text
        assert "Divide the total" in user.text
        await user.press("n")
        assert "A mean is the total over the count." in user.text
        await user.press("l")
        assert "平均は合計を" in user.text
        await user.press("l", "escape", "a")
        assert user.question.template == first.template
        assert user.question.given != first.given
        await user.solve()
        await user.press("enter")
        assert "2 of 3" in user.rows[0]
        assert [(a.chosen is None, a.correct) for a in user.answers] == [(True, False), (False, True)]


async def test_a_long_question_scrolls_above_its_options(start):
    async with start("sums/long") as user:
        assert "more lines" in user.text
        assert "⑤" in user.text
        assert "last line" not in user.text
        await user.press("space")
        assert "last line" in user.text
        assert "⑤" in user.text
        assert "more lines" not in user.text
        for _ in range(10):
            user.app.post_message(events.MouseScrollUp(None, 5, 5, 0, 0, 0, False, False, False))
        await user.pilot.pause()
        assert "first line" in user.text
        await user.solve()
        assert "✓ Right" in user.text


async def test_charts_are_paged_unless_all_fit(start):
    async with start("sums/chart") as user:
        pages = set()
        for digit in "12345":
            await user.press(digit)
            assert "Which plot" in user.text
            assert "more lines" not in user.text
            pages.add(tuple(user.rows[5:]))
        assert len(pages) == 5
        await user.solve()
        await user.press("home")
        assert [mark for mark in OPTION_MARKS if mark in user.text] == [
            OPTION_MARKS[user.question.answer - 1]
        ]
    async with start("sums/chart", size=(120, 90)) as user:
        assert "Tab looks" not in user.text
        assert all(mark in user.text for mark in OPTION_MARKS)


async def test_each_part_repeats_what_the_parts_share(start):
    async with start("sums/parts", count=2) as user:
        box = user.rows[1]
        await user.solve()
        await user.press("enter")
        assert user.rows[1] == box
        assert "three boxes" in user.text
        assert "part 2" in user.rows[0]


async def test_typed_answers_are_judged_and_diagnosed(start):
    async with start("sums/mean") as user:
        await user.press("i", *"1..2", "enter")
        assert "①" not in user.text
        assert "not a number" in user.text
        assert not user.answers
        n, total = (int(user.question.given[name]) for name in ("n", "total"))
        await user.press("delete", *f"{total}/{n - 1}", "enter")
        assert "One too few" in user.text
        await user.press("enter")
        wide = str.maketrans("0123456789.", "０１２３４５６７８９。")
        await user.press(*user.question.key.values[0].translate(wide), "enter")
        assert [answer.correct for answer in user.answers] == [False, True]
        await user.press("enter", "i")
        assert "①" in user.text


async def test_the_summary_opens_solutions_and_retries_the_missed(start):
    async with start("sums/mean", "sums/long", count=2) as user:
        missed = user.question
        await user.press("x", "enter")
        await user.solve()
        await user.press("enter", "end", "enter")
        assert "✓ Right" in user.text
        await user.press("left")
        assert missed.code in user.text
        await user.press("escape", "home", "down", "enter")
        assert user.question.template == missed.template
        assert "1 of 1" in user.rows[0]


async def test_no_verdict_is_shown_for_an_answer_that_was_not_saved(start):
    async with start("sums/mean") as user:
        with user.app.coach.record.transaction() as db:
            db.execute("PRAGMA query_only = ON")
        await user.solve()
        assert "read-only" in " ".join(user.text.split())
        assert "Right" not in user.text
        db.execute("PRAGMA query_only = OFF")
        await user.press("enter")
        assert "✓ Right" in user.text
        assert len(user.answers) == 1


async def test_faulty_templates_are_skipped_and_reported(start, bank_folder):
    (bank_folder / "unreadable.yaml").write_text("text: [", encoding="utf-8")
    (bank_folder / "impossible.yaml").write_text(BROKEN, encoding="utf-8")
    async with start("impossible", "sums/mean") as user:
        assert "Faulty templates skipped" in user.text
        for _ in range(3):
            assert user.question.template == "sums/mean"
            await user.press("x", "enter")
        assert "0 of 3 right" in user.text
        await user.press("!")
        shown = "".join(user.text.split())
        assert "unreadable.yaml" in shown
        assert "impossible.yaml" in shown
    with pytest.raises(ToukeiError, match=r"impossible\.yaml"):
        async with start("impossible"):
            pass


async def test_the_coach_and_the_exam_go_on_without_a_faulty_template(start, bank_folder):
    for name in ("a", "b", "c"):
        (bank_folder / f"impossible-{name}.yaml").write_text(BROKEN, encoding="utf-8")
    async with start(first=sit) as user:
        assert "1 of 35" in user.rows[0]
        assert len(user.app.problems) == 3
    for path in bank_folder.glob("sums.mean-*.yaml"):
        path.write_text(BROKEN, encoding="utf-8")
    async with start() as user:
        await user.press("enter", *["x", "enter"] * 9)
        assert "0 of 9 right" in user.text


async def test_charts_can_be_compared_without_losing_the_choice(start):
    async with start("sums/chart") as user:
        await user.press("2")
        chosen = user.rows
        await user.press("tab", "tab")
        assert "▸  ②" in user.text and "[④ ]" in user.text and user.rows[4:] != chosen[4:]
        await user.press("enter")
        assert [answer.chosen for answer in user.answers] == [2]


async def test_a_typed_sum_is_refused_rather_than_run_together(start):
    async with start("sums/mean") as user:
        await user.press("い", *"514x8", "enter")
        assert "514x8" in user.text and "not a number" in user.text and not user.answers
