import ast
import sys
from pathlib import Path

import pytest

import toukei

IN_THE_BROWSER = {"toukei", "msgspec", "rich"} | sys.stdlib_module_names


@pytest.mark.parametrize("package", ["formula", "question", "render"])
def test_only_libraries_that_a_browser_has_are_imported(package):
    imported = set()
    for path in (Path(toukei.__file__).parent / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert imported
    assert {name.partition(".")[0] for name in imported} <= IN_THE_BROWSER
