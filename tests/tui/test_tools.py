from textual import events


def display(user):
    return str(user.app.screen.query_one("#calculator-window").content).split()


async def test_tables_highlight_a_row_and_a_column_under_the_question(start):
    async with start("sums/mean") as user:
        await user.press("t", *"]]]」", "up", *["right"] * 6)
        assert "u = 1.96:  0.0250" in user.text
        assert "What is the mean" in user.text
        assert user.footer == "▴▾◂▸ Move [ ] 5 rows Tab Next table Esc Close"
        in_row, in_column, outside = (user.style_of(cell).bgcolor for cell in ("0.0287", "0.0314", "0.0359"))
        assert in_row == in_column != outside
        await user.press("tab", "]", "]", "up", "right", "right")
        assert "upper 0.025 point, 10 df:  2.228" in user.text
        await user.click("χ²")
        await user.click("11.07")
        assert "upper 0.05 point, 5 df:  11.07" in user.text
        await user.mouse(20, 20, events.MouseScrollDown)
        assert "upper 0.05 point, 6 df:" in user.text
        await user.press("tab", *["right"] * 20)
        assert "upper 0.05 point, (∞, 5) df:  4.365" in user.text
        await user.solve()
        assert user.answers[0].correct


async def test_the_calculator_takes_digits_and_enter_from_the_question(start):
    async with start("sums/mean") as user:
        await user.press("c", *"３x3p4*4pvr")
        assert display(user) == ["M", "5"]
        assert "What is the mean" in user.text
        await user.press(*"/2", "enter")
        assert display(user) == ["M", "2.5"]
        for face in ("AC", "MC", "7       8", "7       8"):
            await user.click(face)
        assert display(user) == ["77"]
        user.app.post_message(events.Paste("+１\n="))
        await user.press("escape", "enter")
        assert display(user) == ["78"]
        assert "Select with 1 to 5" in user.text
        assert not user.answers


async def test_the_calculator_stops_at_a_key_that_it_lacks(start):
    async with start("sums/mean") as user:
        await user.press("c", "2", "^")
        assert "has no ^" in user.text
        await user.press("3", "enter")
        assert display(user) == ["E"]
        await user.press("あ", *"2*4", "enter")
        assert display(user) == ["8"]
