"""The bank starts quickly, runs in a browser's Python, and can be shared between threads."""

import os
import subprocess
import sys


def run_python(source, home):
    environment = os.environ | {"TOUKEI_HOME": str(home)}
    done = subprocess.run([sys.executable, "-c", source], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_bundled_files_are_read_without_the_encoding_detector(tmp_path):
    source = """
import sys
from toukei.bank.bank import Bank
bank = Bank()
question = bank.question("testing/power-of-z-test", 1)
print(bool(bank.note(question.topic, "ja")), "bs4" in sys.modules)
"""
    assert run_python(source, tmp_path) == "True False"
