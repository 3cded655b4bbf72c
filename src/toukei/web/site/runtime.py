"""What the site runs on: Pyodide from npm and a few wheels from pip, pinned, checked and cached."""

import base64
import hashlib
import re
import shutil
import subprocess
import tarfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.paths import cache_dir

PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""As npm's ``integrity`` gives it."""
FILES_FOR_BROWSER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
WHEELS = Path(__file__).with_name("wheels.txt")

_WHEEL_TARGET = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=win_amd64")
_NEEDS_NODE = Message("Install Node.js 18 or later, which comes with npm, and try again.")
_HOW_TO_GET = {
    "node": _NEEDS_NODE,
    "npm": _NEEDS_NODE,
    "pip3": Message("Install pip, which comes with Python, and try again."),
}
_NEEDS_NETWORK = Message("The first build downloads about 8 MB. Check the network, and try again.")


def pyodide_folder() -> Path:
    """Pyodide, as it is published."""
    return cached(f"pyodide-{PYODIDE_VERSION}", _fetch_pyodide)


def wheels_folder() -> Path:
    """The wheels of ``wheels.txt``."""
    return cached(f"wheels-{hashlib.sha256(WHEELS.read_bytes()).hexdigest()[:16]}", _fetch_wheels)


def compiled_stdlib() -> Path:
    """A zip file of Pyodide's standard library as bytecode."""
    script = Path(__file__).with_name("compile_stdlib.py")
    name = f"stdlib-{PYODIDE_VERSION}-{hashlib.sha256(script.read_bytes()).hexdigest()[:16]}"
    return cached(name, partial(run_in_pyodide, script)) / "stdlib.zip"


def run_in_pyodide(script: Path, folder: Path) -> None:
    """Run a script in Pyodide's Python, which sees ``folder`` as /app."""
    runner = Path(__file__).with_name("run-python.node.mjs")
    _run("node", runner, (pyodide_folder() / "pyodide.mjs").as_uri(), script, folder)


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder of the cache. ``make`` fills it if it is missing, or is not as it was made."""
    folder = cache_dir().absolute() / "site" / name
    with suppress(OSError):
        if (folder / ".digest").read_bytes() == _digest(folder):
            return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch, name)).mkdir()
        make(draft)
        (draft / ".digest").write_bytes(_digest(draft))
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    return folder


def find_program(name: str) -> str:
    """The path of node, npm or pip3."""
    if path := shutil.which(name):
        return path
    raise ToukeiError(
        Message(
            "the site is built with `{name}`, which is not on PATH. {hint}", name=name, hint=_HOW_TO_GET[name]
        )
    )


def _fetch_pyodide(folder: Path) -> None:
    package = f"pyodide@{PYODIDE_VERSION}"
    _run("npm", "pack", package, "--loglevel=error", "--fetch-retries=0", cwd=folder, hint=_NEEDS_NETWORK)
    archive = folder / f"pyodide-{PYODIDE_VERSION}.tgz"
    if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != PYODIDE_SHA512:
        raise ToukeiError(
            Message(
                "npm gave a {package} that differs from the published one, so it is not used.",
                package=package,
            )
        )
    with tarfile.open(archive) as packed:
        for name in (*FILES_FOR_BROWSER, "pyodide-lock.json", "python_stdlib.zip"):
            content = packed.extractfile(f"package/{name}")
            assert content is not None  # The hash has vouched for the archive.
            (folder / name).write_bytes(content.read())
    archive.unlink()


def _fetch_wheels(folder: Path) -> None:
    strictly = ("--no-deps", "--only-binary=:all:", "--require-hashes", "--retries=1", "--quiet")
    _run("pip3", "download", *strictly, *_WHEEL_TARGET, "-r", WHEELS, cwd=folder, hint=_NEEDS_NETWORK)


def _run(program: str, *arguments: str | Path, cwd: Path | None = None, hint: Message | str = "") -> None:
    done = subprocess.run(
        [find_program(program), *arguments],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_lines = [line[:200] for line in re.findall(r".*\S", done.stderr)[-8:]]
        failure = Message("`{name}` failed. {hint}", name=program, hint=hint)
        raise ToukeiError(Message.join([failure, *last_lines], "\n  "))


def _digest(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(folder.glob("[!.]*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()
