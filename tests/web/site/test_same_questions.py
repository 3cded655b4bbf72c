"""Promise 5: a template and a seed give the same question in the browser as natively.

``TOUKEI_SITE_SEEDS=20`` tries twenty seeds of each template, and not one.
"""

import os
from pathlib import Path

from web.site.conftest import OWN_BANK
from web.site.question_digests import question_digests

from toukei.bank.bank import Bank

SEEDS = int(os.environ.get("TOUKEI_SITE_SEEDS", "1"))

OPEN_BANK = """
import json
from toukei.web.site.host import open_bank
bank = open_bank()
"""


def test_every_template_gives_the_same_questions(bare_python):
    bare_python.execute_script(
        "python.runPython(arguments[0])",
        OPEN_BANK + Path(__file__).with_name("question_digests.py").read_text("utf-8"),
    )

    def in_browser(expression):
        return bare_python.execute_script(
            "return JSON.parse(python.runPython(arguments[0]))", f"json.dumps({expression})"
        )

    bank = Bank([OWN_BANK])
    assert in_browser("[list(bank.entries), len(bank.faults)]") == [list(bank.entries), 0]
    different = [
        f"{name}@{seed}"
        for name in bank.entries
        for seed, (theirs, ours) in enumerate(
            zip(
                in_browser(f"question_digests(bank, {name!r}, {SEEDS})"),
                question_digests(bank, name, SEEDS),
                strict=True,
            )
        )
        if theirs != ours
    ]
    assert different == []
