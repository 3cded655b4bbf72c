import fcntl
import os
import shutil
from pathlib import Path

import pytest
from web.site.hosting import FileHost

from toukei.bank.bank import Bank
from toukei.web.site.build import build_site

OWN_BANK = Path(__file__).with_name("own_bank")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site with ``own_bank``, built once however many processes run the tests.

    ``TOUKEI_BUILT_SITE`` names one that has been built already, to save that time.
    """
    if built := os.environ.get("TOUKEI_BUILT_SITE"):
        return Path(built)
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("npm is not on PATH")
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if os.environ.get("PYTEST_XDIST_WORKER") else shared
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            build_site(Bank([OWN_BANK]), shared / "site")
    return shared / "site"


@pytest.fixture
def host(tmp_path):
    (tmp_path / "www").mkdir()
    running = FileHost(tmp_path / "www")
    yield running
    running.stop()


@pytest.fixture
def publish(built_site, host):
    """Put a copy of the site at a path of the host, and give its address."""

    def copy(path="授業/my stats"):
        shutil.copytree(built_site, host.folder / path)
        return f"{host.origin}/{path}/"

    return copy


@pytest.fixture
def bare_python(desktop, publish, host):
    """A browser at an empty page of the site, in which ``python`` is the site's Pyodide."""
    address = publish("site")
    (host.folder / "site/blank.html").write_text("<!DOCTYPE html><title>blank</title>")
    desktop.get(f"{address}blank.html")
    desktop.execute_script("""
        return import(new URL("start-python.js", location.href).href)
          .then(async ({ startPython }) => void (window.python = await startPython(new URL(location.href))));
    """)
    return desktop
