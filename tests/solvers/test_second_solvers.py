import re
from pathlib import Path

import pytest

from solvers import marking
from toukei.bank.bank import Bank

SEEDS = 200
BANK = Bank()


@pytest.mark.parametrize("template_id", BANK.entries)
def test_the_second_solver_finds_the_key(template_id):
    entry = BANK.entry(template_id)
    solve = marking.load(template_id.partition("/")[0]).get(template_id)
    if solve is None:
        assert not marking.is_computed(BANK.template(entry)), "a computed template needs a second solver"
        return
    judged = {}
    for seed in range(0, SEEDS * entry.parts, entry.parts):
        for question in BANK.questions(entry, seed, "en"):
            found = marking.disagreement(question, solve)
            assert found is None, f"{question.code}: {found}"
            if question.style in ("statements", "sentence") and not judged.get(question.part):
                judged[question.part] = marking.judged(question, solve)
    assert all(judged.values()) or entry.parts > 1, "the solver judges no statement"


def test_every_solver_has_its_template():
    assert set(marking.load()) <= set(BANK.entries)


def test_solvers_import_nothing_of_toukei():
    for path in Path(__file__).parent.glob("*.py"):
        if path.stem != "marking" and not path.stem.startswith("test_"):
            assert not re.search(r"^\s*(from|import) toukei", path.read_text("utf-8"), re.MULTILINE), path
