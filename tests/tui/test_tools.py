def highlighted(user, role):
    spans = (part for line in user.app.sheet.lines for part in line)
    return [part.text.strip() for part in spans if role in part.role.split()]


async def test_tables_highlight_a_row_and_a_column_under_the_question(start):
    async with start("sums/mean") as user:
        await user.press("t", *"]]]]", "up", *["right"] * 6)
        assert "u = 1.96:  0.0250" in user.text
        assert "What is the mean" in user.text
        assert highlighted(user, "chosen") == ["[N(0,1)]", "0.0250"]
        assert {"1.9", ".06", "0.0287", "0.0314"} <= set(highlighted(user, "crossed"))
        await user.press("tab", "]", "]", "up", "right", "right")
        assert "upper 0.025 point, 10 df:  2.228" in user.text
        user.matches("tables")
        await user.press("tab")
        await user.click("11.07")
        assert "upper 0.05 point, 5 df:  11.07" in user.text
        await user.press("tab", *["right"] * 20)
        assert "upper 0.05 point, (∞, 5) df:  4.365" in user.text
        await user.solve()
        assert user.answers[0].correct


async def test_the_calculator_takes_digits_and_enter_from_the_question(start):
    async with start("sums/mean") as user:
        await user.press("c", *"３x3p4*4pvr")
        assert " M              5" in user.text
        assert "What is the mean" in user.text
        await user.press(*"/2", "enter")
        assert "2.5" in highlighted(user, "header")
        await user.click("AC")
        assert "0" in highlighted(user, "header")
        await user.press("escape", "enter")
        assert "Select with 1 to 5" in user.text
        assert not user.answers


async def test_the_calculator_stops_at_a_key_that_it_lacks(start):
    async with start("sums/mean") as user:
        await user.press("c", "2", "^")
        assert "has no ^" in user.text
        await user.press("3", "enter")
        assert "E" in highlighted(user, "header")
        await user.press("あ", *"2*4", "enter")
        assert "8" in highlighted(user, "header")
