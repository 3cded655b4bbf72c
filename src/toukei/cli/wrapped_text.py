"""Blocks as text that fits the terminal."""

import shutil

from toukei.question.blocks import Blocks
from toukei.render.terminal.blocks import lay_out

_LEAST_WIDTH, _MOST_WIDTH = 40, 100


def wrapped_text(blocks: Blocks) -> str:
    """The last column stays empty, since some terminals start a new line when it is filled."""
    width = min(max(shutil.get_terminal_size().columns - 1, _LEAST_WIDTH), _MOST_WIDTH)
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lay_out(blocks, width))
