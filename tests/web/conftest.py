import os

import pytest
from web.browsers import MissingTool, start_browser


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
