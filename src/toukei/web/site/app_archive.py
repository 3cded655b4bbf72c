"""``app.bin``: toukei, its libraries and the bank, as one download that ``start-python.js`` unpacks."""

import gzip
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import toukei
from toukei.bank.bank import Bank
from toukei.bank.loading import prepared_files
from toukei.bank.loading.folder_files import BUNDLED
from toukei.errors import ToukeiError
from toukei.web.site import runtime

_PACKAGE = Path(toukei.__file__).parent
_LEFT_OUT_OF_TOUKEI = (
    *("cli/", "tui/", "classroom/", "question_bank/", "bank/authoring/", "bank/check/", "api.py"),
    *("render/typst/", "render/docx/"),
    *("web/tutor/", "web/templates/tutor/", "web/static/", "web/styles/", "web/site/public/"),
)
_SUFFIXES_IN_TOUKEI = (".py", ".mo", ".jinja")
_PARTS_OF_RICH = ("rich/__init__.py", "rich/_extension.py", "rich/cells.py", "rich/_unicode_data/")
"""toukei's engine uses it only for the width of a text."""


def lay_out_app(bank: Bank, folder: Path) -> None:
    """Fill ``folder`` with what the browser's Python sees as /app, ready to run."""
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE).as_posix()
        if path.suffix in _SUFFIXES_IN_TOUKEI and not name.startswith(_LEFT_OUT_OF_TOUKEI):
            _write(folder / "toukei" / name, path.read_bytes())
    for wheel in runtime.wheels_folder().glob("*.whl"):
        with zipfile.ZipFile(wheel) as files:
            files.extractall(folder, [name for name in files.namelist() if _is_needed_from_wheel(name)])
    faulty = {fault.location.file for fault in bank.faults}
    for number, source in enumerate(dict.fromkeys(bank.folders)):
        target = folder / ("toukei/question_bank" if source == BUNDLED else f"banks/{number:04}")
        for path in prepared_files.bank_files(source):
            if str(path) not in faulty:
                with suppress(ToukeiError):  # It is not a file that a template or a lesson could use.
                    _write(target / path.relative_to(source), prepared_files.prepare(path))
    runtime.run_in_pyodide(Path(__file__).with_name("prepare.py"), folder)
    for path in list(folder.rglob("*.py")):
        path.unlink()


def pack(folder: Path) -> bytes:
    """Gzipped: a line of JSON with each file's path and size, and then their contents, end to end."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    contents = {name: files[name].read_bytes() for name in sorted(files)}
    index = json.dumps([[name, len(content)] for name, content in contents.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *contents.values()]), mtime=0)


def _is_needed_from_wheel(name: str) -> bool:
    if ".data/" in name or (name.startswith("rich/") and not name.startswith(_PARTS_OF_RICH)):
        return False
    return name.endswith((".py", "emscripten.so"))


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
