from datetime import datetime

import pytest
from study.made_up import MadeUpBank

from toukei.i18n import Translator
from toukei.study import Record, StudySession


class FakeClock:
    def __init__(self):
        self.now = datetime(2030, 4, 1, 12).timestamp()

    def __call__(self):
        return self.now

    def wait(self, seconds=0, days=0):
        self.now += seconds + 86400 * days


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "記録 の#家"
    monkeypatch.setenv("TOUKEI_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def bank(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOUKEI_HOME", str(tmp_path_factory.mktemp("cache")))
        return MadeUpBank()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def record(home):
    with Record.open() as record:
        yield record


@pytest.fixture
def study(bank, record, clock):
    return StudySession(bank, record, Translator("en"), clock)


@pytest.fixture
def other_window(bank, clock, record):
    """A second session on the same file, as in another process or after a restart."""
    with Record.open() as own:
        yield StudySession(bank, own, Translator("en"), clock)
