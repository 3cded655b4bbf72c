from random import Random

import pytest
from textual import events

from toukei.tui.screens.set_form import SetFormScreen

KEYS = [
    *"0123456789xintcafghlrsybepw?!./-[]あ",
    *(
        "up",
        "down",
        "left",
        "right",
        "space",
        "tab",
        "home",
        "end",
        "pageup",
        "backspace",
        "delete",
        "ctrl+p",
    ),
    *["enter"] * 10,
    *["escape"] * 4,
]
OPENINGS = {
    "lesson": "3 enter down right down down n",
    "learning": "3 enter down right down down s",
    "search": "/ d",
    "plan": "8 enter",
    "notebook": "2 enter x x enter x escape enter 4 enter",
}
SIZES = [(80, 24), (60, 16), (140, 45)]


@pytest.mark.parametrize(("seed", "opening"), [*enumerate(["", "", "", *OPENINGS])])
async def test_no_keys_clicks_or_resizes_end_the_app(start, seed, opening, monkeypatch):
    monkeypatch.setattr(SetFormScreen, "action_make", lambda screen: None)  # It has its own test.
    rng = Random(seed)
    monkeypatch.setattr("secrets.randbelow", rng.randrange)
    async with start(size=SIZES[seed % 3], lang="ja") as user:
        user.app.action_quit = lambda: None  # Esc on the home screen
        keys = KEYS
        if opening:  # Without Esc, most keys fall on the screen that was opened.
            await user.press(*OPENINGS[opening].split())
            assert type(user.app.screen).__name__.lower().startswith(opening.replace("learning", "practice"))
            keys = [key for key in KEYS if key != "escape"]
        for _ in range(20 if opening else 60):
            user.type_ahead(*rng.choices(keys, k=4))
            x, y = map(rng.randrange, user.app.size)
            await user.mouse(x, y, *rng.choice([(), (events.MouseScrollDown,), (events.MouseMove,)]))
            if rng.random() < 0.05:
                await user.resize(*rng.choice(SIZES))
            assert user.app.return_code is None
            assert user.text.strip()
