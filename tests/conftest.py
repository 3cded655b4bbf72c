import gc
import os
import random
import secrets
import tempfile
from textwrap import dedent

import pytest

# Before anything loads a bank, so that no test touches the real data and cache folders.
_HOME = tempfile.TemporaryDirectory(prefix="toukei-tests-", ignore_cleanup_errors=True)
os.environ["TOUKEI_HOME"] = _HOME.name
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_unconfigure(config: pytest.Config):
    _HOME.cleanup()


@pytest.fixture(autouse=True)
def usual_garbage_collection():
    """As the command line sets it. ``generate`` would leave a far higher threshold to all later tests."""
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def repeatable_fresh_seeds(request, monkeypatch):
    """A run or a set that is given no seed gets the same one each time that its test is run."""
    rng = random.Random(request.node.name)
    monkeypatch.setattr(secrets, "randbelow", rng.randrange)
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)


@pytest.fixture
def write(tmp_path):
    """Save a template in a tutor's folder, and give its path."""

    def save(source, name="t.yaml", encoding="utf-8"):
        path = tmp_path / "自作 bank" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(source).lstrip("\n").encode(encoding))
        return path

    return save


@pytest.fixture(scope="session")
def bundled():
    from toukei.bank.bank import Bank

    return Bank()


@pytest.fixture
def ask(write, bundled):
    """The question that a template's source gives."""

    def question(source, seed=0, lang="ja", **pins):
        from toukei.bank.expr.standalone import evaluate

        entry = bundled.entry_at(write(source))
        return bundled.questions(entry, seed, lang, {name: evaluate(v) for name, v in pins.items()})[0]

    return question


@pytest.fixture
def toukei():
    """Run a command line in this process. Nothing but a message may come of a failure."""

    def run(*args):
        from click.testing import CliRunner

        from toukei import cli

        return CliRunner().invoke(cli.toukei, [str(arg) for arg in args], catch_exceptions=False)

    return run


@pytest.fixture
def lesson_blocks():
    """All the text of a topic's lesson or note; empty if it has none."""
    from toukei.bank.lessons.library import LessonLibrary

    def read(bank, topic, lang):
        lesson = LessonLibrary(bank).get(topic)
        return tuple(block for section in lesson.sections(lang) for block in section.blocks) if lesson else ()

    return read
