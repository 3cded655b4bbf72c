import os

import pytest
from web.browsers import DESKTOP, MissingTool, resize, start_browser
from web.served import Person, serving


@pytest.fixture
def open_browser(tmp_path):
    """Start a browser, which is closed after the test. The same ``profile`` name opens the same storage."""
    started = []

    def start(profile="browser", **options):
        started.append(_start_or_skip(tmp_path / profile, **options))
        return started[-1]

    yield start
    for browser in started:
        if browser.service.is_connectable():
            browser.quit()


@pytest.fixture
def desktop(open_browser):
    """A new browser at a desktop's size."""
    return open_browser("desktop")


@pytest.fixture
def phone(open_browser):
    """A new browser, 360 px wide."""
    return open_browser("phone", phone=True)


@pytest.fixture(scope="module")
def shared_browser(tmp_path_factory):
    """One browser for all of a file's tests, which is quicker where they store nothing in it."""
    browser = _start_or_skip(tmp_path_factory.mktemp("browser"))
    yield browser
    browser.quit()


def _start_or_skip(folder, **options):
    try:
        return start_browser(folder, **options)
    except MissingTool as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(missing))


@pytest.fixture
def served(bundled, tmp_path, monkeypatch):
    """The address of a running ``toukei web``, and its new record. Its sets are in ``tmp_path/home/sets``."""
    monkeypatch.setattr("toukei.settings.data_dir", lambda: tmp_path / "home")
    with serving(bundled, tmp_path / "home") as running:
        yield running


@pytest.fixture
def person(shared_browser, served):
    """Someone at a desktop, in front of that server."""
    resize(shared_browser, DESKTOP)
    yield Person(shared_browser, served[0])
    shared_browser.get("about:blank")
