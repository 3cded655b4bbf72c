"""The terminal app, built on Textual. It only draws: every study rule is in ``toukei.study``.

``app`` opens the ``screens``, which send commands to the study core and hand its views to ``widgets``.
``drawing`` turns questions and solutions into lines of text, without Textual. ``styles`` has the looks.

Two habits hold throughout. Text reaches a widget as ``Content`` or as spans, never as a str, which Textual
would read as markup. And borders, bars and marks use no character of ambiguous width, such as ─ █ ○ →,
because many Japanese terminals draw those two cells wide.
"""

import os

# One key can need a few frames, as when a scrollbar appears, and at the usual 60 a second each is a wait.
# No frame is drawn while nothing changes. Textual reads this when it is imported.
os.environ.setdefault("TEXTUAL_FPS", "250")
