import shutil
from pathlib import Path

import pytest


@pytest.fixture
def released(tmp_path):
    """A copy of the released files, which a test may change."""
    return shutil.copytree(Path(__file__).with_name("files"), tmp_path / "released")


@pytest.fixture
def assert_holds():
    """Check that a JSON value holds all of an older one. Objects may have gained fields."""

    def check(new, old, path="$"):
        if isinstance(old, dict):
            for name in old:
                assert name in new, f"{path}.{name} is missing"
                check(new[name], old[name], f"{path}.{name}")
        elif isinstance(old, list):
            assert len(new) == len(old), path
            for index, pair in enumerate(zip(new, old, strict=True)):
                check(*pair, f"{path}[{index}]")
        else:
            assert new == (pytest.approx(old) if isinstance(old, float) else old), path

    return check
