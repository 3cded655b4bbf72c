"""Files prepared for the static site give what the files themselves give."""

import pytest

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading import prepared_files, yaml_reader
from toukei.bank.loading.folder_files import BUNDLED
from toukei.bank.loading.schema import TemplateSpec

TEMPLATE = """
data: {rows: 点数.csv}
draw:
  row: choice(rows)
given:
  n: row.点
text: |
  <<n>> の半分は。
answer:
  number: n / 2
"""


def prepared_copy(path, folder):
    (copy := folder / path.name).write_bytes(prepared_files.prepare(path))
    return copy


def test_prepared_templates_are_the_same(tmp_path, monkeypatch):
    paths = sorted((BUNDLED / "anova").glob("*.yaml"))
    expected = [yaml_reader.load(path, TemplateSpec) for path in paths]
    copies = [prepared_copy(path, tmp_path) for path in paths]
    monkeypatch.setattr(yaml_reader, "FILES_ARE_PREPARED", True)
    assert paths and [yaml_reader.load(copy, TemplateSpec) for copy in copies] == expected


def test_a_tutors_shift_jis_files_give_the_same_question(write, tmp_path, monkeypatch):
    paths = [write(TEMPLATE, encoding="cp932"), write("名,点\n甲,48\n乙,86\n", "点数.csv", "cp932")]
    bank = Bank()
    expected = bank.questions(bank.entry_at(paths[0]), 1)
    copies = [prepared_copy(path, tmp_path) for path in paths]
    monkeypatch.setattr(yaml_reader, "FILES_ARE_PREPARED", True)
    assert bank.questions(bank.entry_at(copies[0]), 1) == expected


def test_a_fault_keeps_its_line(write, tmp_path, monkeypatch):
    copy = prepared_copy(write("text: a\n\nanswr: {number: 1}\n"), tmp_path)
    monkeypatch.setattr(yaml_reader, "FILES_ARE_PREPARED", True)
    with pytest.raises(TemplateError, match="answr") as fault:
        yaml_reader.load(copy, TemplateSpec)
    assert fault.value.location.line == 3


def test_a_template_that_was_let_go_is_compiled_again_and_asks_the_same():
    bank = Bank()
    entries = bank.select(["anova"])[:3]
    oldest, middle, newest = map(bank.template, entries)
    questions = bank.questions(entries[0], 1)
    bank.keep_newest_compiled(2)
    assert bank.template(entries[1]) is middle and bank.template(entries[2]) is newest
    assert bank.template(entries[0]) is not oldest and bank.questions(entries[0], 1) == questions
