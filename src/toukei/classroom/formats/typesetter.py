"""Running Typst, with the fonts that are installed with toukei."""

from collections.abc import Iterable
from importlib.resources import files

import pylopdf_fonts_jp
import typst

from toukei.classroom.sets.problem_set import ProblemSet
from toukei.classroom.words import WORDS
from toukei.errors import ToukeiError
from toukei.language import tr
from toukei.render.typst.blocks import DEFINITIONS, literal


class Typesetter:
    """Turns markup into a PDF in the style of ``paper.typ``. It can read no file outside ``root``."""

    def __init__(self, problem_set: ProblemSet, root: str) -> None:
        self._compiler = _compiler(root, system_fonts=False)
        # A Chinese or Korean name needs the computer's fonts. Only then may the output depend on them.
        names = "".join(version.owner.name for version in problem_set.versions)
        if self._missing(_unusual(names)):
            self._compiler = _compiler(root, system_fonts=True)
        words = ", ".join(f"{literal(key)}: {literal(text)}" for key, text in WORDS[problem_set.lang].items())
        self._preamble = (
            f"#let lang = {literal(problem_set.lang)}\n#let words = ({words})\n{DEFINITIONS}\n"
            + files(__package__).joinpath("paper.typ").read_text(encoding="utf-8")
            + f"#set document(title: {literal(problem_set.title)}, date: none)\n"
        )
        self._characters: set[str] = set()

    def pdf(self, markup: str) -> bytes:
        """One file. It has no date, so the same markup gives the same bytes."""
        self._characters.update(markup)
        source = (self._preamble + markup).encode()
        try:
            content = self._compiler.compile(input=source, format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            raise ToukeiError(
                tr(f"PDF を組版できません: {error}", f"the PDF cannot be typeset: {error}")
            ) from None
        assert isinstance(content, bytes)
        return content

    def missing_characters(self) -> list[str]:
        """Those set so far that no font has. Typst draws each as a box, without a warning."""
        return self._missing(_unusual(self._characters))

    def _missing(self, characters: list[str]) -> list[str]:
        if not characters:
            return []
        source = f"#set document(date: auto)\n#{literal(' '.join(characters))}".encode()
        try:  # PDF/A forbids the box, so this fails if any character needs it.
            self._compiler.compile(input=source, format="pdf", pdf_standards="a-2b", pdf_tags=False)
        except typst.TypstError:
            half = len(characters) // 2
            return self._missing(characters[:half]) + self._missing(characters[half:]) if half else characters
        return []


def _unusual(characters: Iterable[str]) -> list[str]:
    """The fonts have all of Shift_JIS, so only the rest is worth trying."""
    return sorted({c for c in characters if c.isprintable() and not c.encode("cp932", "ignore")})


def _compiler(root: str, *, system_fonts: bool) -> typst.Compiler:
    own = [str(pylopdf_fonts_jp.sans_path().parent)]
    return typst.Compiler(
        root=root, font_paths=typst.Fonts(include_system_fonts=system_fonts, font_paths=own)
    )
