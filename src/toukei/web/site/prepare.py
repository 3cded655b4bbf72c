"""Run in Pyodide while the site is built: does beforehand what each browser would otherwise do at its start.

It lists the bank and the lessons, compiles the pages and the modules, and removes each file of a tutor's
folder that no template or lesson reads, since it could be a class list.
"""

import pkgutil
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import toukei.web.pages
from toukei.bank.bank import Bank
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.listing import list_lessons
from toukei.errors import ToukeiError
from toukei.i18n import LANGS
from toukei.web.site.compile_stdlib import bytecode
from toukei.web.site.host import APP, open_bank
from toukei.web.templating import environment


def prepare() -> None:
    """Change the app's folder in place."""
    opened: set[str] = set()

    def note_opened(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            opened.add(str(arguments[0]))

    sys.addaudithook(note_opened)
    bank = open_bank()
    _read_own_files(bank)
    list_lessons(LessonLibrary(bank))
    for path in list(APP.glob("banks/**/*")):
        if path.is_file() and str(path) not in opened:
            path.unlink()
    for page in pkgutil.iter_modules(toukei.web.pages.__path__, "toukei.web.pages."):
        import_module(page.name)  # A page that needs what the site lacks fails now, and not in a browser.
    pages = environment("ja")  # Its compiled pages are cached, and serve both languages.
    for name in pages.list_templates():
        pages.get_template(name)
    for path in sorted(APP.rglob("*.py")):
        name = str(path.relative_to(APP))
        # The functions that templates call are described to authors by their docstrings.
        compiled = bytecode(path.read_bytes(), name, keep_docstrings=name.startswith("toukei/"))
        path.with_suffix(".pyc").write_bytes(compiled)


def _read_own_files(bank: Bank) -> None:
    """Use a tutor's templates and lessons once in each language, which opens every file that they name."""
    lessons = LessonLibrary(bank)
    for lang in LANGS:
        for entry in bank.entries.values():
            if entry.path.startswith(f"{APP}/banks/"):
                with suppress(ToukeiError):
                    bank.questions(entry, 0, lang)
        for name in lessons.ids():
            if str(lessons.path_of(name)).startswith(f"{APP}/banks/"):
                with suppress(ToukeiError):
                    if lesson := lessons.get(name):
                        lesson.sections(lang)


if __name__ == "__main__":
    prepare()
