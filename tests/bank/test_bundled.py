"""The bundled bank as a whole. `toukei check` proves its templates one by one."""

from collections import Counter

import pytest
import yaml

from toukei import formula
from toukei.bank.authoring.starter import STARTERS
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.loading.folder_files import BUNDLED
from toukei.bank.mock_paper import choose_mock_templates
from toukei.i18n import LANGS


def test_no_file_is_left_out(bundled):
    assert bundled.faults == []


def test_every_topic_has_its_templates_its_terms_and_its_lesson(bundled, lesson_blocks):
    assert len(bundled.topics) == 89
    for topic in bundled.topics.values():
        entries = bundled.select([topic.id])
        assert len(entries) >= topic.templates, topic.id
        assert set(topic.terms) <= {term for entry in entries for term in entry.terms}, topic.id
        japanese, english = (lesson_blocks(bundled, topic.id, lang) for lang in LANGS)
        assert japanese and english and japanese != english, topic.id


def test_the_bank_has_real_data_reading_and_problems_of_several_parts(bundled):
    entries = bundled.entries.values()
    assert len(entries) >= 420
    assert sum(entry.real_data for entry in entries) >= 40
    assert {bundled.chapter_of(e.topic).id for e in entries if e.real_data} == set(bundled.chapters)
    assert sum(entry.reading for entry in entries) >= 60
    assert sum(entry.parts > 1 for entry in entries) >= 25


def test_at_least_twenty_lessons_have_a_figure_that_moves(bundled):
    library = LessonLibrary(bundled)
    lessons = [lesson for lesson in map(library.get, library.ids()) if lesson.slider("ja")]
    assert len(lessons) >= 20
    for lesson in lessons:
        assert lesson.slider("ja", 0).blocks != lesson.slider("ja", 1).blocks, lesson.id


def test_the_mix_is_the_exams(bundled):
    entries = bundled.entries.values()
    styles = Counter(entry.style if entry.parts == 1 else "parts" for entry in entries)
    least = Counter(
        number=100, statements=35, sentence=30, blanks=30, formula=20, chart=15, interval=10, parts=12
    )
    assert styles >= least
    for level, share in ((1, 0.25), (2, 0.55), (3, 0.20)):
        assert sum(entry.level == level for entry in entries) / len(entries) == pytest.approx(share, abs=0.05)


def test_there_is_one_mistakes_file_and_no_name_is_used_twice(bundled):
    assert list(BUNDLED.rglob("mistakes.yaml")) == [BUNDLED / "mistakes.yaml"]
    for lang in LANGS:
        names = [mistake.name.name(lang) for mistake in bundled.mistakes.values()]
        assert all(names) and len(set(names)) == len(names)


def test_the_bank_fills_mock_exams(bundled):
    for seed in range(200):
        paper = choose_mock_templates(bundled, seed)
        assert len(set(paper)) == 35 and not any(entry.beyond or entry.parts > 1 for entry in paper)
        sections = Counter(bundled.chapter_of(entry.topic).section for entry in paper)
        assert sections == {"descriptive": 9, "probability": 11, "inference": 15}
        assert sum(entry.real_data for entry in paper) >= 4
        assert sum(entry.regression_output for entry in paper) >= 2


def test_every_file_is_read_alike_without_libyaml():
    """A browser has only PyYAML's own parser, which refuses an unquoted ? inside { }."""
    for path in [*BUNDLED.rglob("*.yaml"), *STARTERS.glob("*.yaml")]:
        text = path.read_text("utf-8")
        assert yaml.load(text, yaml.BaseLoader) == yaml.load(text, yaml.CBaseLoader), path


def test_no_option_is_an_impossible_kurtosis_or_sd_of_a_proportion(bundled):
    for seed in range(30):
        kurtoses = bundled.question("randvar/kurtosis-by-integration", seed, "en").options
        assert min(float(option.values[0]) for option in kurtoses) >= -2
        sds = bundled.question("sampling/pooled-proportion-sd-formula", seed, "en").options
        assert max(formula.value(option.body[0].line[0].latex) for option in sds) < 1
