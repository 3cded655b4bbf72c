import subprocess
import sys
import time
from random import Random

from study.made_up import log_of, rows

from toukei.study import Record

CANDIDATE = """
import sys, time
from types import SimpleNamespace
from toukei.i18n import Translator
from toukei.question.model import Option, Question
from toukei.study import Record, StudySession

def questions(entry, seed, lang):
    return (Question(template=entry.id, seed=seed, topic=f"a.{seed % 7}", level=2, style="number",
        lang=lang, given={}, text=(), options=(Option(()),) * 5, answer=1, solution=()),)

entry = SimpleNamespace(id=sys.argv[1], topic="a", parts=1, level=2)
bank = SimpleNamespace(select=lambda *names: [entry], questions=questions, topic_name=lambda *names: "")
study = StudySession(bank, Record.open(), Translator("en"))
run = study.start_practice(templates=[entry.id], count=200, seed=1)
while True:
    seed = run.state.current.question.seed
    run.choose(1 + seed % 2)
    print(seed, flush=True)
    run.next()
    time.sleep(0.001)  # lets the other copy have the lock
"""


def test_no_acknowledged_answer_is_lost_in_100_kills():
    """Two copies at a time write to one record, the first two also racing to create it."""
    rng, acknowledged = Random(0), set()
    for pair in range(50):
        names = [f"{pair}a", f"{pair}b"]
        copies = [
            subprocess.Popen([sys.executable, "-c", CANDIDATE, n], stdout=subprocess.PIPE) for n in names
        ]
        try:
            for name, copy in zip(names, copies, strict=True):
                first = copy.stdout.readline()
                time.sleep(rng.uniform(0, 0.02))
                assert copy.poll() is None
                copy.kill()
                acknowledged |= {
                    (name, line.strip().decode()) for line in [first, *copy.stdout] if b"\n" in line
                }
        finally:
            for copy in copies:
                copy.kill()
                copy.communicate()
    with Record.open() as record:
        log = [(answer.template, answer.seed) for answer in log_of(record)]
        assert len({name for name, _ in acknowledged}) == 100
        assert acknowledged <= set(log)
        assert len(set(log)) == len(log) == len(rows(record, "shown")) <= len(acknowledged) + 100
        assert rows(record, "pragma_integrity_check") == [("ok",)]
        state = rows(record)
        record.answers.rebuild_state()
        assert rows(record) == state
