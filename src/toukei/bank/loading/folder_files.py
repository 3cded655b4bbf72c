"""Where the bundled bank is, and which files of a bank's folder hold templates."""

import os
from collections.abc import Iterator
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
BUNDLED = (
    _PACKAGE / "question_bank"
    if (_PACKAGE / "question_bank").is_dir()
    else _PACKAGE.parents[1] / "question_bank"
)
"""Inside the package in a wheel, and at the top of a checkout."""

SUFFIXES = (".yaml", ".yml")
LESSON_SUFFIX = ".lesson.yaml"


def yaml_files(folder: Path) -> Iterator[str]:
    """The YAML files in and below a folder, in order, without hidden ones, lessons and data files' notes."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            is_other_kind = name.lower().endswith((LESSON_SUFFIX, ".csv.yaml", ".tsv.yaml"))
            if name.lower().endswith(SUFFIXES) and name[0] != "." and not is_other_kind:
                yield f"{parent}{os.sep}{name}"


def is_template_file(file: str) -> bool:
    """Whether a YAML file holds a template, as all do but ``syllabus.yaml`` and ``mistakes.yaml``."""
    return file.rpartition(os.sep)[2].rpartition(".")[0] not in ("syllabus", "mistakes")
