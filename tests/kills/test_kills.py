"""A few kills of each native front end, and proof that the check can fail. The tab's are in web/site."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it forks")

WITH_FAULT = """
import os
from kills.__main__ import main
from toukei.study.store.answer_log import AnswerLog
from toukei.study.store.database import Database

def commit_late():
    durable = Database.make_durable
    Database.make_durable = lambda self: (durable(self), self.connection.execute("BEGIN"))

def log_mock_twice():
    add = AnswerLog.add
    def twice(self, answer, row):
        add(self, answer, row)
        if answer.mode == "mock":
            add(self, answer._replace(uid=answer.uid + "+"), row)
    AnswerLog.add = twice

os.register_at_fork(after_in_child={fault})
main()
"""


def python(*arguments):
    tests = Path(__file__).parents[1]
    return subprocess.run([sys.executable, *arguments], cwd=tests, capture_output=True, text=True)


@pytest.mark.parametrize("front_end", ["terminal", "server"])
def test_no_acknowledged_answer_is_lost_or_doubled(front_end):
    result = python("-m", "kills", "6", "--only", front_end)
    assert f"{front_end}: 6 kills" in result.stdout, result.stderr


@pytest.mark.parametrize("fault", ["commit_late", "log_mock_twice"])
def test_the_check_fails_on_a_faulty_store(fault):
    result = python("-c", WITH_FAULT.format(fault=fault), "0", "--only", "server")
    assert result.returncode and "BrokenPromise: lost or doubled" in result.stderr, result.stderr
