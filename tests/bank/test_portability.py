"""The bank starts quickly, runs in a browser's Python, and can be shared between threads."""

import json
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import toukei
from toukei.bank.bank import Bank
from toukei.bank.expr import time_limit
from toukei.bank.loading import listing_cache
from toukei.bank.loading.folder_files import BUNDLED
from toukei.render.json_and_text import question_data

GOOD = "given:\n  n: integer(20, 90)\ntext: v <<n>>\nanswer:\n  number: n / 2\n"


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
from toukei.bank.lessons.library import LessonLibrary
print(bool(LessonLibrary(bank).get(question.topic).sections("ja")), "bs4" in sys.modules)
"""
    assert run_python(source, tmp_path) == "True False"


AS_IN_A_BROWSER = """
import json, pkgutil, sys, time
sys.path.insert(0, {archive!r})
del time.thread_time, time.thread_time_ns
for name in "scipy PIL multiprocessing _multiprocessing yaml._yaml quicktions fcntl termios resource".split():
    sys.modules[name] = None
import toukei.bank, yaml
assert ".zip" in toukei.bank.__file__ and not hasattr(yaml, "CSafeLoader")
for module in pkgutil.walk_packages(toukei.bank.__path__, "toukei.bank."):
    if not module.name.startswith("toukei.bank.check."):
        __import__(module.name)
from toukei.bank.bank import Bank
from toukei.render.json_and_text import question_data
Bank([{folder!r}])
bank = Bank([{folder!r}])
faults = [(fault.location.line, str(fault.message)) for fault in bank.faults]
print(json.dumps([faults, [question_data(bank.question(name, 1)) for name in bank.entries]]))
"""


def test_a_browsers_python_gives_the_same_questions_and_faults(tmp_path, write):
    package = Path(toukei.__file__).parent
    archive = shutil.make_archive(str(tmp_path / "app"), "zip", package.parent, package.name)
    for name in ("testing", "data"):
        shutil.copytree(BUNDLED / name, tmp_path / "question_bank" / name)
    for name in ("syllabus.yaml", "mistakes.yaml"):
        shutil.copy(BUNDLED / name, tmp_path / "question_bank")
    faulty = [
        "値値値値\nb: \x1b\n\n\n",
        "a: b\nc: d: e",
        "a: [b\nc: d",
        "a: 'b",
        'a: "\\q"',
        "a: %b",
        "a: 'b' c",
    ]
    for number, text in enumerate(faulty):
        write(text, f"faulty-{number}.yaml")
    folder = write(GOOD).parent

    printed = run_python(AS_IN_A_BROWSER.format(archive=archive, folder=str(folder)), tmp_path / "home")

    faults, questions = json.loads(printed)
    bank = Bank([folder])
    names = [name for name in bank.entries if name.startswith("testing/") or name == "t"]
    assert questions == json.loads(json.dumps([question_data(bank.question(name, 1)) for name in names]))
    assert [message.partition(", at")[0] for _, message in faults] == [
        str(fault.message).partition(", at")[0] for fault in bank.faults
    ]
    assert [line for line, _ in faults[:2]] == [2, 2]
    assert len(faults) == len(faulty)


@pytest.mark.parametrize(
    ("name", "value"), [("LISTING_VERSION", -1), ("_LISTED_STRUCTS", listing_cache._LISTED_STRUCTS[1:])]
)
def test_another_versions_listing_is_not_used(write, monkeypatch, name, value):
    path = write(GOOD)

    def listed(parsed):
        cache = listing_cache.ListingCache(path.parent)
        found = cache.read(str(path), str, lambda: parsed)
        cache.save()
        return found

    assert (listed("old"), listed("new")) == ("old", "old")
    monkeypatch.setattr(listing_cache, name, value)
    assert listed("new") == "new"


def test_threads_that_share_a_bank_get_the_same_questions(bundled):
    shared, names = Bank(), list(bundled.entries)[::12]
    jobs = [(name, seed, lang) for name in names for seed in (1, 2) for lang in ("ja", "en")]

    def ask(job):
        shared.entry_at(Path(shared.entry(job[0]).path))  # As a preview does; it drops what was compiled.
        return shared.question(*job)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            questions = list(pool.map(ask, jobs))
    finally:
        sys.setswitchinterval(interval)
    assert questions == [bundled.question(*job) for job in jobs]


def test_only_a_threads_own_work_counts_against_the_time_limit(monkeypatch):
    monkeypatch.setattr(time_limit, "MAX_SECONDS", 0.05)
    limit, refusals = time_limit.TimeLimit(), []

    def work_until_refused():
        own_limit = time_limit.TimeLimit()
        try:
            while True:
                own_limit.check()
        except ValueError as error:
            refusals.append(error)

    for _ in range(3):
        worker = threading.Thread(target=work_until_refused)
        worker.start()
        worker.join()
    assert len(refusals) == 3
    limit.check()
    assert not limit.nearly_spent()
