from collections import Counter

import pytest
from msgspec.structs import replace
from study.made_up import MadeUpBank

from toukei.bank.mock_paper import LEVEL_RANGES, STYLE_RANGES, choose_mock_templates
from toukei.errors import ToukeiError


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TOUKEI_HOME", str(tmp_path))


@pytest.mark.parametrize("shape", range(3))
def test_every_paper_has_the_exams_shape(shape):
    bank = MadeUpBank(seed=shape)
    order = list(bank.topics)
    for seed in range(40):
        paper = choose_mock_templates(bank, seed)
        assert len({entry.id for entry in paper}) == len(paper) == 35
        assert not any(entry.beyond or entry.parts > 1 for entry in paper)
        chapters = [bank.chapter_of(entry.topic) for entry in paper]
        assert list(Counter(chapter.section for chapter in chapters).values()) == [9, 11, 15]
        assert all(abs(chapters.count(chapter) - chapter.weight) < 1 for chapter in bank.chapters.values())
        styles, levels = Counter(e.style for e in paper), Counter(e.level for e in paper)
        assert all(low <= styles[style] <= high for style, (low, high) in STYLE_RANGES.items())
        assert all(low <= levels[level] <= high for level, (low, high) in LEVEL_RANGES.items())
        places = [order.index(entry.topic) for entry in paper]
        assert places == sorted(places)


def test_topics_come_by_weight():
    bank = MadeUpBank()
    seen = Counter(entry.topic for seed in range(400) for entry in choose_mock_templates(bank, seed))
    assert max(abs(seen[topic.id] / 400 - topic.weight) for topic in bank.topics.values()) < 0.09


def test_a_paper_depends_on_the_seed_and_not_on_the_order_of_files():
    bank = MadeUpBank()
    paper = choose_mock_templates(bank, 7)
    bank.entries = dict(reversed(bank.entries.items()))
    assert choose_mock_templates(bank, 7) == paper != choose_mock_templates(bank, 8)


def test_a_bank_short_of_a_chapter_is_refused():
    bank = MadeUpBank()
    bank.entries = {name: e for name, e in bank.entries.items() if not name.startswith("timeseries")}
    with pytest.raises(ToukeiError, match="needs 2 stand-alone templates in `timeseries` and has 0"):
        choose_mock_templates(bank, 0)


def test_a_bank_short_of_a_style_is_refused():
    bank = MadeUpBank()
    bank.entries = {
        n: replace(e, style="number") if e.style == "chart" else e for n, e in bank.entries.items()
    }
    with pytest.raises(ToukeiError, match="2 to 4 `chart` questions"):
        choose_mock_templates(bank, 0)
