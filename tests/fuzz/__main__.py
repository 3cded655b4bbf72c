"""Fuzz one target under caps on time and memory, and save a case for each kind of fault."""

import argparse
import faulthandler
import json
import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from importlib import import_module
from pathlib import Path

from fuzz.campaign import ACCEPTED, Campaign, fault_name, outcome_of, read_case, write_case
from fuzz.targets import NAMES

MAX_CASE_SECONDS = 8
MAX_MEMORY = 2_000_000_000


class Hang(BaseException):
    """A case has passed its cap on processor time."""


def _raise_hang(*_: object) -> None:
    raise Hang


def fuzz(campaign: Campaign, seconds: float, out: Path) -> dict[str, object]:
    """Run cases for so much processor time, and sum them up."""
    signal.signal(signal.SIGPROF, _raise_hang)
    faults: Counter[str] = Counter()
    start = time.process_time()
    while time.process_time() - start < seconds:
        case = campaign.next_case()
        signal.setitimer(signal.ITIMER_PROF, MAX_CASE_SECONDS)
        faulthandler.dump_traceback_later(10 * MAX_CASE_SECONDS, exit=True)  # No signal stops compiled code.
        try:
            campaign.run(case)
        except KeyboardInterrupt:
            break
        except BaseException as error:  # A panic in a library written in Rust is no Exception.
            signal.setitimer(signal.ITIMER_PROF, 0)
            faults[name := fault_name(error)] += 1
            if not (out / name).exists():
                write_case(case, out / name)
                (out / f"{name}.txt").write_text(traceback.format_exc(), "utf-8", "backslashreplace")
        signal.setitimer(signal.ITIMER_PROF, 0)
    return {
        "seconds": round(time.process_time() - start, 1),
        "cases": campaign.outcomes.total() + faults.total(),
        "accepted": campaign.outcomes[ACCEPTED],
        "kinds of refusal": len(campaign.outcomes.keys() - {ACCEPTED}),
        "faults": faults,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=NAMES)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("faults"))
    parser.add_argument("--replay", type=Path, nargs="+", help="folders of saved cases")
    options = parser.parse_args()
    faulthandler.enable()
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    with tempfile.TemporaryDirectory(prefix="toukei-fuzz-") as folder:
        os.environ["TOUKEI_HOME"] = folder
        target = import_module(f"fuzz.targets.{options.target}").Target(Path(folder))
        if options.replay:
            for saved in options.replay:
                print(saved, outcome_of(target, read_case(saved)))
        else:
            summary = fuzz(Campaign(target, options.seed), options.seconds, options.out)
            print(json.dumps(summary))
            sys.exit(bool(summary["faults"]))


if __name__ == "__main__":
    main()
