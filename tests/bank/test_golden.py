"""Promise 5: a template and a seed give the same question on every machine, Python and hash seed.

CI runs this on the oldest and the newest Python. TOUKEI_UPDATE_SNAPSHOTS=1 rewrites golden.json; do that only
for a change that is meant to alter what existing codes open.
"""

import json
import os
from hashlib import sha256
from pathlib import Path

from toukei.bank.authoring.starter import STARTERS
from toukei.bank.bank import Bank
from toukei.render.json_and_text import question_data

GOLDEN = Path(__file__).with_name("golden.json")
WITH_FLOATS = [
    "regression/read-output-statements",
    "regression/interval-for-new-value",
    "bivariate/line-from-table",
]


def test_questions_are_as_they_were():
    bank = Bank([STARTERS])
    digests = {}
    for name in [*sorted(path.stem for path in STARTERS.glob("*.yaml")), *WITH_FLOATS]:
        questions = [
            question_data(bank.question(name, seed, lang)) for seed in range(40) for lang in ("ja", "en")
        ]
        digests[name] = sha256(json.dumps(questions).encode()).hexdigest()[:16]
    if os.environ.get("TOUKEI_UPDATE_SNAPSHOTS"):
        GOLDEN.write_text(json.dumps(digests, indent=2) + "\n", encoding="utf-8")
    assert digests == json.loads(GOLDEN.read_bytes())
