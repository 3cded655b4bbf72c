"""Builds the static site."""

import base64
import hashlib
import json
import re
import shutil
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from toukei.bank.bank import Bank
from toukei.i18n import Message
from toukei.web.assets import static_files
from toukei.web.site import app_archive, output, runtime, shell

Progress = Callable[[Message, float], None]
"""Is told what is being done, and the share of the work that came before it."""

_HERE = Path(__file__).parent
_LARGE_FILES = ("app.bin", "pyodide/pyodide.asm.wasm")
"""Those that the loader's progress bar counts."""
_EMPTY_ZIP = b"PK\5\6" + bytes(18)
_PYODIDE_NOTICE = (
    f"Pyodide {runtime.PYODIDE_VERSION} (https://pyodide.org, where its source is) is under the Mozilla "
    "Public License 2.0.\nIt includes CPython, which is under the Python Software Foundation License 2.0."
)


def build_site(bank: Bank, folder: Path, progress: Progress = lambda doing, share: None) -> None:
    """Write the site of this bank into ``folder``."""
    output.check_folder(folder)
    runtime.find_program("node")
    progress(Message("Getting Pyodide"), 0)
    pyodide = runtime.pyodide_folder()
    progress(Message("Getting the libraries"), 0.1)
    wheels = runtime.wheels_folder()
    progress(Message("Compiling Python's library"), 0.2)
    stdlib = runtime.compiled_stdlib()
    files = {f"pyodide/{name}": (pyodide / name).read_bytes() for name in runtime.FILES_FOR_BROWSER}
    # Pyodide insists on this file. The library is in app.bin, since plain files are quicker to import.
    files["pyodide/python_stdlib.zip"] = _EMPTY_ZIP
    progress(Message("Preparing the questions and lessons"), 0.5)
    with TemporaryDirectory(prefix="toukei-site-") as scratch:
        app_archive.lay_out_app(bank, Path(scratch))
        shutil.unpack_archive(stdlib, scratch)
        progress(Message("Writing the site"), 0.9)
        files["app.bin"] = app_archive.pack(Path(scratch))
    files |= {f"static/{name}": content for name, content in static_files().items() if name != "server.js"}
    files |= {path.name: path.read_bytes() for path in sorted(_HERE.glob("public/*.*"))}
    files |= shell.shell_files(download_bytes=sum(len(files[name]) for name in _LARGE_FILES))
    files["licenses.txt"] = _licenses(wheels)
    service_worker = files.pop("service-worker.js")  # It goes last: a browser takes it for a new version.
    files["service-worker.js"] = _with_file_list(service_worker, files)
    output.write_site(folder, files)


def _with_file_list(service_worker: bytes, files: Mapping[str, bytes]) -> bytes:
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in sorted(files.items())
    }
    return service_worker.replace(
        b"const FILES = {}", f"const FILES = {json.dumps(hashes, indent=2)}".encode()
    )


def _licenses(wheels: Path) -> bytes:
    notices = [_PYODIDE_NOTICE]
    for wheel in sorted(wheels.glob("*.whl")):
        with zipfile.ZipFile(wheel) as files:
            names = [name for name in files.namelist() if re.search(r"\.dist-info/.*LICENSE", name)]
            notices += [f"{name}\n\n{files.read(name).decode()}" for name in names]
    return f"\n\n{'=' * 80}\n".join(notices).encode()
