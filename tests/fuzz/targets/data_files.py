"""The CSV files that templates draw rows from, and the notes that credit them."""

import re
import shutil
from pathlib import Path
from random import Random

from fuzz.campaign import Case, write_case
from fuzz.mutators import mutate_csv, mutate_yaml
from fuzz.rendering import blocks_of, render_everywhere
from toukei.bank.bank import Bank
from toukei.bank.loading import data_file
from toukei.bank.loading.folder_files import BUNDLED

_CELLS = (
    *("", "NA", "-", "#N/A", "1,200.5", "1.200,5", "▲３．０"),
    *("12kg", "x", "name_ja", "name_en", "name", "_ja"),
)
_TEMPLATE = """
data: {shops: shops.csv}
draw: {rows: 'sample([r for r in shops if has(r, "x") and has(r, "y")], 4)'}
given: {names: '[r.name for r in rows]', xs: 'column(rows, "x")', ys: 'column(rows, "y")'}
text: |
  | 店 | <<names>> |
  | $x$ | <<xs>> |
  | $y$ | <<ys>> |
  <<scatter(xs, ys)>>
answer: {number: mean(xs) + sd(ys), digits: 1}
"""
_SHOPS = "name_ja,name_en,x,y\n東,East,120.5,3\n西,West,-3.0,14\n南,South,,5\n北,North,40,9\n中,Mid,77,26\n"
_MAX_SEED_BYTES = 3000


class Target:
    def __init__(self, folder: Path) -> None:
        self.folder, self.bank = folder / "bank", Bank()
        bundled = []
        for entry in sorted(self.bank.entries.values(), key=lambda entry: entry.id):
            source = Path(entry.path).read_text("utf-8")
            for name in re.findall(r"^data: \{\w+: ([\w.-]+)\}$", source, re.MULTILINE):
                if len(table := (BUNDLED / "data" / name).read_bytes()) < _MAX_SEED_BYTES:
                    bundled.append({"template.yaml": source.encode(), name: table})
        own = {
            "template.yaml": _TEMPLATE,
            "shops.csv": _SHOPS,
            "shops.csv.yaml": "credit: {ja: 資料, en: Files}",
        }
        self.seeds = bundled + [{name: text.encode() for name, text in own.items()}] * len(bundled)

    def mutate(self, case: Case, rng: Random) -> Case:
        if "shops.csv.yaml" in case and rng.random() < 0.1:
            return {**case, "shops.csv.yaml": mutate_yaml(case["shops.csv.yaml"], rng, ("$", "<<x>>", "**"))}
        name = next(name for name in case if name.endswith(".csv"))
        return {**case, name: mutate_csv(case[name], rng, _CELLS)}

    def run(self, case: Case) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        write_case(case, self.folder)
        data_file._read.cache_clear()  # Cases may follow each other within one tick of the clock.
        entry = self.bank.entry_at(self.folder / "template.yaml")
        for question in self.bank.questions(entry, sum(map(len, case.values()))):
            render_everywhere(blocks_of(question))
