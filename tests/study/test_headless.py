"""The study core on the real bank, through its public names alone, with only what a browser has."""

import subprocess
import sys

SCRIPT = """
import sys, time
absent = "textual click typst openpyxl pypdf genanki yaml._yaml multiprocessing termios resource ssl"
sys.modules.update(dict.fromkeys([*absent.split(), "numpy", "scipy", "PIL"]))
del time.thread_time

from toukei.bank.bank import Bank
from toukei.i18n import Translator
from toukei.study import Record, StudySession

def restart():
    return StudySession(Bank(), Record.open(), Translator("ja"))

run = restart().start_practice(["testing"], count=4, seed=1)
run.choose(1), run.next(), run.give_up()
shown = run.next()

study = restart()
run = study.resume_practice()
assert run.view() == shown
run.choose(2), run.next(), run.choose(3)
assert len(run.next().rows) == 4
mock = study.open_mock(1)
mock.choose(4), mock.go_to(7)
shown = mock.choose(5)

study = restart()
mock = study.open_mock()
assert (mock.view().question, mock.view().chosen) == (shown.question, shown.chosen)
assert study.review_mock(mock.hand_in().id, 7).view().solution.chosen == 5
study.home(), study.chapters(), study.habits(), study.progress_view()
study.plan(), study.lesson("testing.mean")
print(study.progress().answered, len(study.template_faults()))
"""


def test_practice_and_a_mock_are_both_resumed_with_no_screen():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.stdout.split() == ["6", "0"], result.stderr
