import asyncio


async def test_an_exam_is_marked_only_after_a_confirmed_hand_in(start):
    async with start(exam=True) as user:
        assert "90:00 left" in user.title
        await user.press("1", "enter", "2", "enter", "3", "x", "f", "left")
        assert "2 of 35" in user.title
        assert "▸ ②" in user.text
        assert "✓" not in user.text
        await user.press("g")
        assert "1 [1]  ▸ 2 [2]    3 [ ]⚑" in user.text
        await user.press("down", "enter")
        assert "7 of 35" in user.title
        await user.press("g")
        await user.click("35 [ ]")
        await user.press("enter", "h")
        assert "2 answered, 33 blank, 1 flagged" in user.text
        await user.press("enter", "escape")
        assert "35 of 35" in user.title
        assert not user.answers
        await user.press("g", "h", "right", "enter")
        assert all(text in user.text for text in ("of 35 right", "First section", "Third section"))
        assert len(user.answers) == 2
        await user.press("end", "enter")
        assert "Not answered" in user.text
        assert "Divide the total" in user.text


async def test_quitting_saves_the_answers_and_the_time(start, clock):
    async with start(exam=True) as user:
        await user.press("2", "enter", "4", "f")
        clock.now += 20
        await user.press("ctrl+c")
    clock.now += 86_400
    async with start(exam=True, lang="ja") as user:
        assert all(text in user.title for text in ("問 2/35", "⚑ 見直し", "残り 89:40"))
        assert "▸ ④" in user.text
        assert "再開しました" in user.text


async def test_the_clock_runs_under_a_dialog_and_hands_the_paper_in(start, clock):
    async with start(exam=True) as user:
        exam = user.app.screen
        await user.press("1", "g", "?")
        for _ in range(90 * 2):
            exam.flow.tick()
            clock.now += 30
        async with asyncio.timeout(30):
            while exam in user.app.screen_stack:
                await asyncio.sleep(0.05)
        await user.settle()
        assert "Time is up" in user.text
        assert "of 35 right" in user.text
        await user.press("escape")
        assert user.app.return_code == 0


async def test_an_exam_that_another_window_takes_stops_and_says_why(start):
    async with start() as user:
        await user.press("4", "enter", "enter")
        user.app.session.open_mock()
        await user.press("1")
        assert "another window" in user.text
        assert "Resume (90:00 left, 0 answered)" in user.text
    async with start(exam=True, seed=None) as user:
        await user.press("g")
        user.app.session.open_mock()
        await user.press("enter")
    assert ["another window" in note for note in user.app.exit_notes] == [True]


async def test_the_menu_pauses_discards_and_reopens_reports(start, clock):
    async with start() as user:
        await user.press("4", "enter", "enter", "3")
        clock.now += 20
        await user.press("escape", "y")
        assert "Resume (89:40 left, 1 answered)" in user.text
        await user.press("down", "enter", "y")
        assert "Start an exam" in user.text
        await user.press("enter", "h", "y", "escape")
        assert "Report of 2030-04-01 (35 questions)" in user.text
        await user.press("end", "enter")
        assert "0 of 35 right" in user.text


async def test_a_wide_window_has_the_answer_sheet_beside_the_question(start):
    async with start(exam=True, size=(140, 45)) as user:
        await user.press("4")
        assert "1 [4]" in user.text
        await user.click("12 [ ]")
        assert "12 of 35" in user.title


async def test_a_half_mock_has_no_search_and_its_report_leads_into_practice(start):
    async with start("sums/mean", count=1) as user:
        await user.solve()
    async with start() as user:
        await user.press("3", "enter", "down", "enter", "/")
        assert "1 of 18" in user.title
        await user.press("h")
        assert not user.app.check_action("search", ())  # Or the title bar under the dialog would offer it.
        await user.press("y")
        assert "Practise what you missed" in user.text
        await user.press("enter")
        assert user.question.topic == "sums.mean"
