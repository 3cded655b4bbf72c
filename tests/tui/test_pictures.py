"""A question with a picture, bold words and four options."""

from pathlib import Path
from urllib.request import url2pathname

from PIL import Image

TEMPLATE = """
text: Which is **not** right? ![a red square](a.png)
answer: {number: 120, options: 4}
"""


async def test_a_picture_opens_in_the_browser_and_there_is_no_fifth_option(bank_folder, start, monkeypatch):
    Image.new("RGB", (8, 8), "red").save(bank_folder / "a.png")
    (bank_folder / "own.yaml").write_text(TEMPLATE)
    async with start("own") as user:
        assert "[a red square]" in user.text and "④" in user.text and "⑤" not in user.text
        assert "v Picture" in user.footer and "1-4 Select" in user.footer
        assert user.style_of("not").bold
        opened = []
        monkeypatch.setattr(user.app, "open_url", opened.append)
        await user.press("v", "5", "enter")
        assert "Select with 1 to 4" in user.text and not user.answers
        page = Path(url2pathname(opened[0].removeprefix("file://"))).read_text(encoding="utf-8")
        assert user.question.text[1].data_url in page
        await user.solve()
        assert [(answer.correct, answer.option_count) for answer in user.answers] == [(True, 4)]
