from random import Random

import pytest
from textual import events

from toukei.tui.lines import length

KEYS = [
    *"0123456789xintcafghlry?!./-[]あ",
    *("up", "down", "left", "right", "space", "tab", "home", "end", "pageup", "backspace", "delete"),
    *["enter"] * 10,
    *["escape"] * 3,
]


@pytest.mark.parametrize("seed", range(3))
async def test_no_keys_or_clicks_end_the_app_or_spill_from_the_window(start, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = Random(seed)
    size = [(80, 24), (60, 16), (130, 45)][seed % 3]
    async with start(size=size, lang="ja") as user:
        app = user.app
        for _ in range(600):
            key, at_home = rng.choice(KEYS), len(app.views) == 1
            if app.views[-1].title() == app.say("sets") and key != "escape":
                key = rng.choice(["down", "right", "1", "escape"])  # Making a set has its own test.
            elif (
                rng.random() < 0.1
                and (click := app.sheet.action_at(*map(rng.randrange, size)))
                and not at_home
            ):
                app.act(click)
                continue
            if not (at_home and key == "escape"):
                app.on_key(events.Key(key, key if len(key) == 1 else None))
            assert [length(line) for line in app.sheet.lines if line] == [size[0]] * sum(
                map(bool, app.sheet.lines)
            )
            assert len(app.sheet.lines) == size[1]
