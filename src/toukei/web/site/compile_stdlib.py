"""Run in Pyodide: writes its standard library as bytecode, which a browser then need not compile."""

import importlib.util
import marshal
import sys
import zipfile

LEFT_OUT = (
    *("_pyrepl/", "multiprocessing/", "unittest/", "xml/", "xmlrpc/", "dbm/", "tomllib/"),
    *("_pydatetime.", "_pydecimal.", "_pyio.", "pdb.", "pydoc", "doctest.", "mailbox.", "pickletools."),
    *("encodings/cp1", "encodings/cp7", "encodings/cp8", "encodings/iso", "encodings/mac_"),
    *("imaplib.", "smtplib.", "ftplib.", "poplib.", "optparse.", "trace.", "wave.", "plistlib."),
)
"""Large modules that the app never imports."""
_CHECKED_BY_NOTHING = b"\1\0\0\0" + bytes(8)


def bytecode(source: bytes, name: str, *, keep_docstrings: bool) -> bytes:
    """The content of a ``.pyc`` file that stands without its source."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    return importlib.util.MAGIC_NUMBER + _CHECKED_BY_NOTHING + marshal.dumps(code)


def compile_stdlib(target: str) -> None:
    """Write the library as a zip file."""
    original = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(original) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py") and not name.startswith(LEFT_OUT):
                # Pyodide reads its own docstrings as it starts.
                content = bytecode(sources.read(name), name, keep_docstrings="pyodide/" in name)
                compiled.writestr(f"{name}c", content)


if __name__ == "__main__":
    compile_stdlib("/app/stdlib.zip")
