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
    for fault in bank.faults:  # The files that are faulty anywhere have been left out already.
        raise fault
    library = LessonLibrary(bank)
    list_lessons(library)
    _read_own_lessons(library)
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


def _read_own_lessons(library: LessonLibrary) -> None:
    """Open each picture that a tutor's lessons show. Opening the bank does as much for templates."""
    for name in library.ids():
        with suppress(ToukeiError):
            if str(library.path_of(name)).startswith(f"{APP}/banks/") and (lesson := library.get(name)):
                lesson.context.parse_all_texts()
                for lang in LANGS:
                    lesson.sections(lang)


if __name__ == "__main__":
    prepare()
