import asyncio

import pytest
from textual import events

from toukei.errors import ToukeiError
from toukei.question.model import OPTION_MARKS
from toukei.settings import load_settings
from toukei.study import PracticeFlow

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
        assert "平均 E[X] はいくらか" in user.text
        assert "▸ ②" in user.text
        assert user.footer == "1-5 選択 Enter 決定 x わからない i 数値入力 t 数表 c 電卓 Esc 戻る"
        assert not user.answers
        option = await user.make_mistake()
        assert all(text in user.text for text in ("✗ 不正解", option.mistake_name, "合計を個数で割る"))
        assert user.footer == "Enter 次へ a 別の数値 n レッスン b しおり Esc 戻る"
        await user.press("enter")
        await user.solve()
        assert "✓ 正解" in user.text
        assert "✓ 1 ✗ 1" in user.title
        await user.press("enter")
        assert "2 問中 1 問正解" in user.text
        assert [answer.correct for answer in user.answers] == [False, True]
        await user.press("enter")
        assert user.app.return_code == 0


async def test_keys_typed_ahead_reach_the_right_screens_in_order(start):
    async with start() as user:
        typed = ["i", "0", ".", "left", "1", "end", "5", "enter", "enter", "i"]
        keys = ["3", "enter", "end", "enter", "１", "enter", "n", "escape", "enter", *typed]
        await user.press(*keys, "t", "escape", "5", "enter", "escape")
        assert [(answer.chosen, answer.typed) for answer in user.answers[::2]] == [(1, None), (5, None)]
        assert user.answers[1].typed == "01.5"
        assert "results" in user.title


async def test_enter_alone_answers_nothing(start):
    async with start("sums/mean") as user:
        await user.press("enter", "enter")
        assert "Select with 1 to 5" in user.text
        await user.press("left", "up", "enter", "x", "4")
        assert "Select with 1 to 5" not in user.text
        assert [answer.chosen for answer in user.answers] == [4]


async def test_the_mouse_selects_confirms_and_goes_on(start):
    async with start("sums/mean") as user:
        await user.click("④")
        assert "▸ ④" in user.text
        assert not user.answers
        await user.click("④")
        await user.click("④")
        await user.click("Next")
        assert "2 of 3" in user.title
        assert [answer.chosen for answer in user.answers] == [4]
        await user.click("日本語")
        assert "問 2/3" in user.title


async def test_the_language_changes_mid_question_and_is_kept(start):
    async with start("sums/mean", lang="ja") as user:
        given = user.question.given
        await user.press("3", "ｌ")
        assert f"The {given['n']} values X[i] total {given['total']}. What is the mean E[X]?" in user.text
        assert "▸ ③" in user.text
        assert "Don't know" in user.footer
        assert load_settings().lang == "en"
        await user.make_mistake()
        assert "One too" in user.text
        await user.press("l")
        assert "個数が1つ" in user.text


async def test_not_knowing_shows_the_solution_and_the_note_and_a_retry(start):
    async with start("sums/mean") as user:
        first = user.question
        await user.press("x")
        assert "Not answered" in user.text
        assert f"✓ {OPTION_MARKS[first.answer - 1]}" in user.text
        assert "Divide the total" in user.text
        await user.press("n")
        assert "A mean is the total over the count." in user.text
        await user.press("l")
        assert "平均は合計を" in user.text
        await user.press("l", "escape", "あ")
        assert "once more" in user.title
        await user.solve()
        await user.press("enter")
        assert "2 of 3" in user.title


async def test_a_long_question_scrolls_above_its_options(start):
    async with start("sums/long") as user:
        assert "Space Scroll" in user.text
        assert "⑤" in user.text
        assert "last line" not in user.text
        await user.press("space", "?", "escape")
        assert "last line" in user.text
        assert "⑤" in user.text
        await user.mouse(5, 5, *[events.MouseScrollUp] * 10)
        assert "first line" in user.text
        await user.press("down")
        assert "first line" not in user.text
        assert "▸" not in user.text
        await user.solve()
        assert "✓ Right" in user.text
        await user.press("enter")
        assert "first line" in user.text


async def test_charts_can_be_compared_without_losing_the_choice(start):
    async with start("sums/chart") as user:
        pages = set()
        for digit in "13452":
            await user.press(digit)
            assert "Which plot" in user.text
            pages.add(tuple(row for row in user.rows if "①" not in row))
        assert len(pages) == 5
        await user.press("tab", "tab")
        assert "▸ ②" in user.text
        assert "[④ ]" in user.text
        await user.press("enter")
        assert [answer.chosen for answer in user.answers] == [2]


async def test_a_source_chart_stays_within_reach_of_its_options(start):
    async with start("sums/source") as user:
        assert "[Question]" in user.text
        assert "source-axis" in user.text
        await user.press("tab", "tab", "tab")
        third = user.text
        assert "[③ ]" in third
        assert "Which plot is the same?" in third
        assert "source-axis" not in third
        await user.press("s")
        assert "source-axis" in user.text
        await user.press("s")
        assert user.text == third


async def test_a_wide_window_has_the_tables_the_solution_or_the_charts_beside_the_question(start):
    def beside(text):
        return any(row.find(text) > 60 for row in user.rows)

    async with start("sums/mean", size=(140, 45)) as user:
        assert beside("0.5000")
        await user.press("down", "enter")
        assert beside("Divide the total")
        assert "What is the mean" in user.text
        await user.resize(80, 24)
        assert "Divide the total" in user.text
        assert not beside("Divide the total")
    async with start("sums/source", size=(140, 45)) as user:
        assert beside("①")
        assert "⑤" not in user.text
        await user.press("shift+tab")
        assert beside("⑤")
        assert "source-axis" in user.text


async def test_each_part_repeats_what_the_parts_share(start):
    async with start("sums/parts", count=2) as user:
        box = next(row for row in user.rows if "A box holds" in row)
        await user.press("x", "enter")
        assert box in user.rows
        assert "three boxes" in user.text
        assert "part 2" in user.title


async def test_a_typed_answer_reaches_the_core_as_it_was_typed(start):
    answers = ["6.3×10^-4", "▲0.5", "約0.5", "－１２。５", "2x10^3", "およそ\u30003", "about 0.5"]
    async with start("sums/mean", count=len(answers) + 1) as user:
        flow, received = user.app.screen.flow, []
        flow.type_answer = lambda typed: received.append(typed) or flow.give_up()
        await user.press("い", "enter")
        assert "①" not in user.text
        assert "Type a number" in user.text
        await user.press(*(key for typed in answers for key in (*typed, "enter", "enter")))
        assert received == answers
        await user.press("i")
        assert "①" in user.text


async def test_a_refused_answer_stays_to_be_mended(start):
    async with start("sums/mean") as user:
        key = user.question.key.values[0]
        await user.press("i", *key, *"*8", "enter")
        assert f"{key}*8" in user.text
        assert "not a number" in user.text
        assert not user.answers
        await user.press("left", "backspace", "delete", "t", "0", "]", "backspace", "escape", "enter")
        assert [(answer.typed, answer.correct) for answer in user.answers] == [(key, True)]
        await user.press("enter", "x")
        assert "Not answered" in user.text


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
        assert "1 of 1" in user.title


async def test_quitting_leaves_a_run_to_resume_and_escape_ends_it(start):
    async with start("sums/mean") as user:
        await user.press("x", "enter", "ctrl+c", "x")
        assert len(user.answers) == 1
    async with start() as user:
        assert "Resume practice" in user.text
        await user.press("enter")
        assert "2 of 3" in user.title
        await user.press("escape", "enter")
        assert "Resume practice" not in user.text


async def test_no_verdict_is_shown_for_an_answer_that_was_not_saved(start):
    async with start("sums/mean") as user:
        with user.record.transaction() as db:
            db.execute("PRAGMA query_only = ON")
        await user.solve()
        assert "read-only" in user.text
        assert "Right" not in user.text
        db.execute("PRAGMA query_only = OFF")
        await user.press("enter")
        assert "✓ Right" in user.text
        assert len(user.answers) == 1


async def test_a_run_that_has_moved_on_elsewhere_is_redrawn_where_it_is(start):
    async with start("sums/mean") as user:
        elsewhere = user.app.session.resume_practice()
        elsewhere.give_up()
        elsewhere.next()
        await user.press("1", "enter")
        assert "another window" in user.text
        assert "2 of 3" in user.title
        assert "▸" not in user.text


async def test_the_next_question_is_drawn_once_the_feedback_is_painted(start):
    async with start("sums/mean") as user:
        painted = asyncio.get_running_loop().create_future()
        user.app.screen.flow.draw_ahead = lambda: painted.done() or painted.set_result(user.text)
        await user.press("x")
        assert "Divide the total" in await asyncio.wait_for(painted, 30)


async def test_the_run_is_ticked_under_a_dialog(start, monkeypatch):
    ticked = asyncio.Event()
    monkeypatch.setattr(PracticeFlow, "tick", lambda flow: ticked.set())
    async with start("sums/mean") as user:
        await user.press("?")
        ticked.clear()
        assert await asyncio.wait_for(ticked.wait(), 30)


async def test_faulty_templates_are_skipped_and_reported(start, bank_folder):
    (bank_folder / "unreadable.yaml").write_text("text: [", encoding="utf-8")
    (bank_folder / "impossible.yaml").write_text(BROKEN, encoding="utf-8")
    async with start("impossible", "sums/mean") as user:
        assert "Faulty templates skipped" in user.text
        await user.press(*["x", "enter"] * 3)
        assert "0 of 3 right" in user.text
        await user.press("！")
        shown = "".join(user.text.split())
        assert "unreadable.yaml" in shown
        assert "impossible.yaml" in shown
    with pytest.raises(ToukeiError, match=r"impossible\.yaml"):
        async with start("impossible"):
            pass
