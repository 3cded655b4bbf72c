"""The second solvers bite: a template whose answer is altered no longer agrees with its solver."""

from pathlib import Path
from random import Random

import pytest

from solvers import marking
from toukei.bank.bank import Bank
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.schema import TemplateSpec
from toukei.bank.template.template import Template

BANK = Bank()
NUMERIC = [entry for entry in BANK.entries.values() if entry.style == "number" and entry.parts == 1]
ALTERATIONS = ["({}) * 0.95", "({}) * 19 / 18", "({}) * 5 / 6"]
"""As small as the usual mistakes: n for n − 1, or the next point of a table."""


@pytest.mark.parametrize(
    ("place", "entry"), list(enumerate(Random(0).sample(NUMERIC, 30))), ids=lambda x: getattr(x, "id", "")
)
def test_an_altered_answer_is_caught(place, entry):
    spec = yaml_reader.load(Path(entry.path), TemplateSpec)
    altered = ALTERATIONS[place % len(ALTERATIONS)].format(spec.answer.number)
    spec.answer.number = yaml_reader.with_location(altered, yaml_reader.location_of(spec.answer))
    template = Template(spec, entry, BANK.mistakes, BANK.topic_id, BANK.folders)
    solve = marking.load(entry.id.partition("/")[0])[entry.id]
    questions = (template.draw(seed).questions("en")[0] for seed in range(20))
    assert any(marking.disagreement(question, solve) for question in questions)
