import subprocess
import sys
import time
from random import Random

from study.made_up import rows

from toukei.study.record import Record

CANDIDATE = """
import itertools, sys, time
from toukei.question.model import Option, Question
from toukei.study.record import Record
from toukei.study.run import Run, Turn

def turn(seed):
    return Turn(Question(template=sys.argv[1], seed=seed, topic=f"a.{seed % 7}", level=2, style="number",
        lang="ja", given={}, text=(), options=(Option(()),) * 5, answer=1, solution=()), "chosen")

run = Run(Record.open(), time.time, "chosen", 10**9, map(turn, itertools.count()))
while turn_ := run.next():
    run.choose(1 + turn_.question.seed % 2, 1)
    print(turn_.question.seed, flush=True)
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
        log = [(answer.template, answer.seed) for answer in record.answers()]
        assert len({name for name, _ in acknowledged}) == 100
        assert acknowledged <= set(log)
        assert len(set(log)) == len(log) == len(rows(record, "shown")) <= len(acknowledged) + 100
        assert rows(record, "pragma_integrity_check") == [("ok",)]
        state = rows(record)
        record.rebuild()
        assert rows(record) == state
