from datetime import datetime

import pytest
from study.made_up import MadeUpBank

from toukei.study.coach import Coach
from toukei.study.record import Record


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
def coach(home, bank, clock):
    with Record.open() as record:
        yield Coach(bank, record, clock)
