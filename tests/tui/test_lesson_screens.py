SHAPES = ("3", "enter", "down", "right", "down", "down")
"""From home to the row of the topic that has a whole lesson."""


async def test_a_slider_moves_by_key_and_click_and_keeps_the_scroll(start):
    async with start(size=(80, 20)) as user:
        await user.press(*SHAPES, "n")
        assert "Twice that" not in user.text
        await user.press("right")
        assert "Twice that is 6" in user.text
        await user.press("end")
        first_row = user.rows[1]
        await user.press("right", "right")
        assert "Twice that is 8" in user.text
        await user.click("▰")
        assert "Twice that is 2" in user.text
        assert user.rows[1] == first_row
        await user.press("l")
        assert "2 倍は 2 である" in user.text


async def test_a_lesson_leads_to_its_prerequisites_its_neighbours_and_practice(start):
    async with start() as user:
        await user.press(*SHAPES, "n", "１")
        assert "A mean is the total" in user.text
        await user.press("escape")
        await user.click("Adding")
        assert "How to add" in user.text
        await user.press("escape", "」")
        assert "Shapes" not in user.title
        await user.press("「", "p")
        assert user.question.topic == "sums.shapes"


async def test_learning_goes_from_primer_to_lesson_to_example_to_question(start):
    async with start() as user:
        await user.press(*SHAPES, "s")
        assert "Skim it if you remember it" in user.text
        await user.press("enter", "enter")
        assert "Lesson: Shapes" in user.title  # Enter turned the page.
        assert "Doubling adds" in user.text
        await user.press("enter")
        assert "Worked example" in user.title
        assert "Not answered" not in user.text
        await user.press("end", "enter")
        assert "what you have just read" in user.text
        assert not user.answers


async def test_a_lesson_can_be_tested_out_of(start):
    async with start() as user:
        await user.press("2", "enter", "x")
        assert "skips this topic's lesson" in user.text


async def test_hints_come_one_at_a_time_and_the_answer_counts_as_aided(start):
    async with start("sums/steps", size=(60, 16)) as user:
        await user.press("2", "ｈ")
        assert "Turn it into a sum" in user.text
        assert "How many" not in user.text
        assert "▸ ②" in user.text
        await user.click("h Hint")
        await user.press("i", "h")
        assert "thrice" in user.text
        assert "h Hint" not in user.text
        await user.press("i")
        await user.solve()
        assert "You had help" in user.text
        assert user.answers[0].hints == 3


async def test_only_the_questions_own_lesson_counts_as_help(start):
    async with start("sums/steps") as user:
        for keys, hints in (("/ enter q escape", 0), ("・ ば い か enter q escape", 1), ("n q", 1)):
            await user.press(*keys.split())
            await user.solve()
            assert user.answers[-1].hints == hints
            await user.press("enter")


async def test_feedback_takes_a_guess_and_a_bookmark_and_explains_the_other_options(start):
    async with start("sums/steps") as user:
        named = next(option.mistake_name for option in user.question.options if option.mistake)
        await user.solve()
        await user.press("w")
        assert named in user.text
        await user.press("escape", "g", "b")
        assert "Noted as a guess" in user.text
        assert "Guessed" not in user.footer
        assert "Bookmark" in user.title


async def test_search_lists_references_previews_as_it_is_typed_and_practises_a_template(start):
    async with start() as user:
        await user.press("/")
        assert "How to add" in user.text
        await user.press(*"doubl")
        assert "Multiplying by two" in user.text
        await user.press(*"/zz", "enter")
        assert "Nothing matches" in user.text
        await user.press("ctrl+u", *"tripling", "enter")
        assert "What is three times" in user.text
