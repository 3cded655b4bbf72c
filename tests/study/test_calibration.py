from statistics import fmean

import pytest
from study.simulation import KINDS, simulate


@pytest.mark.parametrize("kind", KINDS)
def test_the_80_percent_range_holds_the_next_mock(kind, monkeypatch):
    monkeypatch.setattr("study.simulation.NEXT_MOCKS", 40)
    checks = [check for learner in simulate(kind, 30, seed=2, last_day=20) for check in learner]
    assert len(checks) > 75
    assert 0.75 <= fmean(check.held for check in checks) <= 0.88
    assert abs(fmean(check.error for check in checks)) < 4
