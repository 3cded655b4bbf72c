"""Running Typst, with the fonts that are installed with toukei."""

import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pylopdf_fonts_jp
import typst

from toukei.classroom.formats.wording import labels
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Lang, Message, Translator
from toukei.render.typst.blocks import DEFINITIONS, string_literal
from toukei.render.typst.formula import quote_string

_TYPST_LABELS = {
    "name": Message.in_context("on a paper", "Name"),
    "student number": Message.in_context("on a paper", "Number"),
    "version": labels.VERSION,
    "question": Message.in_context("on a paper", "Q"),
    "answer": labels.ANSWER,
    "choice": Message.in_context("before the line for an answer", "Answer"),
    "answer sheet": Message("Answer sheet"),
    "score": Message.in_context("on a paper", "Score"),
}
"""What ``paper.typ`` knows as ``words``."""
_LONG_MARKUP = 50_000
"""In characters: about ten pages."""
_EMPTY_DOCUMENTS = 9
_MOST_THREADS = 8
"""More would only wait for Python to write their markup, and each holds a document in memory."""


class _Compilers(threading.local):
    """A compiler for each thread. They share Typst's cache, and let go of Python's lock while they work."""

    def __init__(self, root: str, fonts: typst.Fonts) -> None:
        self.own = typst.Compiler(root=root, font_paths=fonts)


class Typesetter:
    """Turns markup into a PDF in the style of ``paper.typ``. It can read no file outside ``root``."""

    def __init__(self, root: str, lang: Lang, title: str, names: str = "") -> None:
        """``names`` holds the names of all the people who will be printed."""
        self.root = Path(root)
        self._compilers = _Compilers(root, _fonts(system_fonts=False))
        # A Chinese or Korean name needs the computer's fonts. Only then may the output depend on them.
        if self._missing(_outside_shift_jis(names)):
            self._compilers = _Compilers(root, _fonts(system_fonts=True))
        tr = Translator(lang)
        words = ", ".join(
            f"{string_literal(key)}: {string_literal(tr(text))}" for key, text in _TYPST_LABELS.items()
        )
        self._preamble = (
            f"#let lang = {string_literal(lang)}\n#let words = ({words})\n{DEFINITIONS}\n"
            + files(__package__).joinpath("paper.typ").read_text(encoding="utf-8")
            + f"#set document(title: {string_literal(title)}, date: none)\n"
        )
        self._characters: set[str] = set()

    def pdf(self, markup: str) -> bytes:
        """One file. It has no date, so the same markup gives the same bytes."""
        self._characters.update(markup)
        return self._compile(markup)

    def pdfs(self, markups: Iterable[str]) -> Iterator[bytes]:
        """What ``pdf`` gives for each, in order. Several cores are used, and only a few files are held."""
        threads = min(os.cpu_count() or 1, _MOST_THREADS)
        with ThreadPoolExecutor(threads) as pool:
            started: deque[Future[bytes]] = deque()
            for markup in markups:
                self._characters.update(markup)
                started.append(pool.submit(self._compile, markup))
                if len(started) > threads + 1:
                    yield started.popleft().result()
            while started:
                yield started.popleft().result()

    def _compile(self, markup: str) -> bytes:
        # Typst caches a layout by the place of its source too. All that is evaluated from a string has one
        # place, so whatever an earlier file had, such as a mark sheet's bubbles, is not laid out again.
        source = f'#eval({quote_string(self._preamble + markup)}, mode: "markup")'.encode()
        try:
            content = self._compilers.own.compile(input=source, format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            raise ToukeiError(
                Message("the PDF cannot be typeset: {reason}", reason=reason_for(error))
            ) from None
        assert isinstance(content, bytes)
        # Typst's cache keeps the last ten documents. Empty ones push the long ones out sooner.
        for _ in range(_EMPTY_DOCUMENTS if len(markup) > _LONG_MARKUP else 0):
            self._compilers.own.compile(input=b"")
        return content

    def font_notes(self) -> list[Message]:
        """A note of any characters set so far that no font has. Typst silently draws each as a box."""
        if not (missing := " ".join(self._missing(_outside_shift_jis(self._characters)))):
            return []
        return [
            Message("The PDF's fonts lack these, so they print as boxes: {characters}", characters=missing)
        ]

    def _missing(self, characters: list[str]) -> list[str]:
        if not characters:
            return []
        source = f"#set document(date: auto)\n#{string_literal(' '.join(characters))}".encode()
        try:  # PDF/A forbids the box, so this fails if any character needs it.
            self._compilers.own.compile(input=source, format="pdf", pdf_standards="a-2b", pdf_tags=False)
        except typst.TypstError:
            half = len(characters) // 2
            return self._missing(characters[:half]) + self._missing(characters[half:]) if half else characters
        return []


def _outside_shift_jis(characters: Iterable[str]) -> list[str]:
    """The fonts have all of Shift_JIS, so only the rest is worth trying."""
    return sorted({c for c in characters if c.isprintable() and not c.encode("cp932", "ignore")})


def _fonts(*, system_fonts: bool) -> typst.Fonts:
    own = [str(pylopdf_fonts_jp.sans_path().parent)]
    return typst.Fonts(include_system_fonts=system_fonts, font_paths=own)
