from pathlib import Path

import pytest
from click.testing import CliRunner

from toukei.cli import toukei

BANK = Path(__file__).parent / "bank"


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("TOUKEI_HOME", str(tmp_path / "home"))


@pytest.fixture
def run():
    """Runs the command line. It must succeed or, with `refused`, fail cleanly saying those words."""

    def invoke(*arguments, refused=None):
        if refused and refused[0].isascii():
            arguments = ("--lang", "en", *arguments)
        result = CliRunner().invoke(toukei, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code != 0) == (refused is not None), result.stderr
        assert (refused or "") in result.stderr
        return result

    return invoke


@pytest.fixture
def generate(run):
    """`toukei generate` with the fixture bank and a seed, on these of its templates."""

    def invoke(templates, *arguments, refused=None):
        named = [word for name in templates.split() for word in ("--template", f"own/{name}")]
        return run("generate", "--bank", BANK, "--seed", 7, *named, *arguments, refused=refused)

    return invoke
