"""What a tutor writes: lessons, notes, templates with pictures and bold, and blueprints."""

import io
import shutil
from functools import lru_cache
from pathlib import Path
from random import Random
from zlib import crc32

from PIL import Image

from fuzz.campaign import Case, write_case
from fuzz.mutators import mutate_file_text, mutate_picture, mutate_yaml
from fuzz.rendering import blocks_of, render_everywhere, typeset
from toukei.bank.bank import Bank
from toukei.bank.check.printed_question import untrue_lines
from toukei.bank.lessons import listing
from toukei.bank.lessons.lesson import Lesson
from toukei.bank.loading import picture_file
from toukei.bank.loading.folder_files import BUNDLED
from toukei.classroom.formats import format_files
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.request import MAX_QUESTIONS, read_blueprint
from toukei.question.blocks import Block, Picture

_MARKUP = (
    *("**", "＊＊", "**a**", "**$x$**", "**<<1>>**", "$", "$$"),
    *(r"\$", "<<", ">>", "<<1/3:.2>>", "<<[]>>", "<<a>>"),
    *("![", "](", "![図](a.png)", "![](b.jpg)", "![**a**](a.png)", "| ![](a.png) |", "- ", "1. ", "```", "|"),
    *("| a | b |", "|---|", "||", "# ja", "# en", r"\frac"),
    *(r"\sqrt", r"\left(", r"\right)", r"\text{", "^", "_"),
    *(r"\\", "&", "[]", "[1]", "[[]]", "None", "true", '"a"', "range(0)", "range(999)", "10^300", "10^-300"),
)
_BLUEPRINT_WORDS = (
    *("regression", "回帰", "testing.variance", "regression/adjusted-r2-from-r2"),
    *("@1", "@-1", "@", "primer.sigma"),
    *("chart", "statements", "３問", "2点", "count", "points"),
    *("level", "up-to", "**", "$", "![](a.png)", "<<1>>"),
)
_NOTE = r"""# ja
**平均**は $\bar{x} = \frac{1}{n}\sum_{i=1}^{n} x_i$ で、<<mean([1, 2, 4])>> になる。
![図](a.png)
- 一つ目
| $x$ | **1** | 2 |
| 度数 | 3 | 4 |
$$ s^2 = \left(\frac{3}{2}\right)^2 = 2.25 $$
<<histogram([0, 1, 2], [3, 4])>>
# en
A **mean**.
"""
_TEMPLATE = """
given: {a: 'integer(2, 9)'}
text: |
  **<<a>> 人**のうち、最も＊＊適切でない＊＊ものは $x^2$ か。
  ![写真](b.jpg)
answer:
  options: 4
  sentence:
    - {right: '![一](a.png)', why: '**正しい**。'}
    - {wrong: '**二** $y$', why: 違う。}
    - {wrong: 三, why: '![二](b.jpg)'}
    - {wrong: 四, why: 違う。}
"""
_BLUEPRINT = r"""
title: 第 12 回
instructions: '**30 分**。$\alpha = 0.05$ とする。'
exclude: [timeseries]
up-to: regression
questions:
  - {topic: [bivariate, regression], level: [1, 2], style: number, count: 1, points: 2.5}
  - {template: regression/adjusted-r2-from-r2@3}
"""
_TYPESET_ONE_IN = 8
_MAX_DRAWN = 12
"""A blueprint that rightly asks for more questions is only read."""


class Target:
    def __init__(self, folder: Path) -> None:
        self.folder, self.bank = folder / "bank", Bank()
        pictures = {"a.png": _picture("PNG"), "b.jpg": _picture("JPEG")}
        lessons = [{"a.lesson.yaml": path.read_bytes()} for path in sorted(BUNDLED.glob("lessons/*.yaml"))]
        others = [{"note.md": _NOTE.encode()}, {"template.yaml": _TEMPLATE.encode()}]
        others = [{**case, **pictures} for case in others] + [{"blueprint.yaml": _BLUEPRINT.encode()}]
        self.seeds = lessons + others * (len(lessons) // 2)

    def mutate(self, case: Case, rng: Random) -> Case:
        name = rng.choice([name for name in case for _ in range(1 if name.endswith("g") else 5)])
        if name.endswith(".yaml"):
            changed = mutate_yaml(case[name], rng, _BLUEPRINT_WORDS if name == "blueprint.yaml" else _MARKUP)
        elif name.endswith(".md"):
            changed = mutate_file_text(case[name], rng, _MARKUP)
        else:
            changed = mutate_picture(case[name], rng)
        return {**case, name: changed}

    def run(self, case: Case) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        write_case(case, self.folder)
        picture_file._read.cache_clear()  # Cases may follow each other within one tick of the clock.
        if "blueprint.yaml" in case:
            self._make_set(self.folder / "blueprint.yaml")
        elif "template.yaml" in case:
            for question in self.bank.questions(self.bank.entry_at(self.folder / "template.yaml"), 1):
                render_everywhere(blocks_of(question))
        else:
            _show_lesson(self.folder / ("note.md" if "note.md" in case else "a.lesson.yaml"))

    def _make_set(self, path: Path) -> None:
        request = read_blueprint(path, seed=1)
        if not _MAX_DRAWN < sum(pick.count or 1 for pick in request.picks) <= MAX_QUESTIONS:
            problem_set = make_set(self.bank, request)
            for format_ in ("markdown", "moodle"):
                list(format_files(problem_set, format_))


def _show_lesson(path: Path) -> None:
    listing._read_listing(path)
    lesson = Lesson("a", path)
    for lang, position in (("ja", None), ("en", 999)):
        parts = [section.blocks for section in lesson.sections(lang)] + lesson.meanings(lang)
        if frame := lesson.slider(lang, position):
            parts.append(frame.blocks)
        for block in (block for part in parts for block in part):
            _show_block(block)


@lru_cache(maxsize=20_000)
def _show_block(block: Block) -> None:
    """Most of a mutant's blocks have been seen before."""
    render_everywhere((block,))
    list(untrue_lines((block,)))
    if isinstance(block, Picture) or crc32(repr(block).encode()) % _TYPESET_ONE_IN == 0:
        typeset((block,))


def _picture(kind: str) -> bytes:
    exif = Image.Exif()
    exif[0x0112] = 1
    Image.linear_gradient("L").resize((12, 8)).save(stream := io.BytesIO(), kind, exif=exif)
    return stream.getvalue()
