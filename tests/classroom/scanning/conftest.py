import json
import shutil

import pytest

from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.spreadsheets.people import Person


@pytest.fixture(scope="session")
def printed(bundled, tmp_path_factory):
    """A folder of two sets: `named`, of five questions for four students, and `unnamed`, of twelve."""
    root = tmp_path_factory.mktemp("printed")
    students = tuple(Person(f"学生0{n}", f"24A-00{n}") for n in (1, 2, 3, 4))
    for name, count, roster in (("named", 5, students), ("unnamed", 12, ())):
        picks = (QuestionFilter(templates=("regression/adjusted-r2-from-r2",), count=count),)
        publish(
            bundled, SetRequest(seed=1, picks=picks, versions=2, students=roster), root / name, ["sheets"]
        )
    return root


@pytest.fixture
def named(printed, tmp_path):
    return shutil.copytree(printed / "named", tmp_path / "named")


@pytest.fixture
def scan(run):
    """`toukei scan`'s JSON."""
    return lambda *arguments: json.loads(run("scan", *arguments, "--format", "json", "--lang", "en").stdout)
