"""Marking by the sample set."""

import json

import pytest
from classroom.marking.sample_set import write_set


@pytest.fixture
def grade(run, tmp_path):
    write_set(tmp_path)

    def invoke(sheet, *arguments, refused=None):
        (path := tmp_path / "答案 1.csv").write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
        result = run("grade", tmp_path, path, *(arguments or ("--format", "json")), refused=refused)
        return result if refused or arguments else json.loads(result.stdout)

    return invoke
