"""A tutor's term: a mock for each of 120 students, from sheets to a remedial set."""

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measuring import cost, job, row

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from scan_simulator import filled_sheets, save_pdf

STUDENTS = 120


def fill_sheets(mock: Path, pile: Path) -> None:
    versions = json.loads((mock / "set.json").read_bytes())["versions"]
    answers = [
        [
            question["answer"] if random.random() < 0.5 else random.randint(1, 5)
            for question in each["questions"]
        ]
        for each in versions
    ]
    save_pdf(filled_sheets(mock, answers), pile)


def scan_and_hand_back(mock: Path, pile: Path) -> None:
    with ProcessPoolExecutor(1) as pool:  # Each later job's peak memory would start from this process's.
        pool.submit(fill_sheets, mock, pile).result()
    scanning = cost("scan", mock, pile)[0]
    marking = cost("grade", mock, mock / "scanned.csv", "--hand-back")[0]
    row(
        f"{STUDENTS} scanned mocks to marks and hand-back pages",
        f"{scanning + marking:.1f} CPU s, of which scanning is {scanning / STUDENTS:.3f} a sheet",
    )


def main(work: Path) -> None:
    mock, roster = work / "mock", work / "roster.txt"
    roster.write_text("".join(f"学生{number:03}\n" for number in range(STUDENTS)), encoding="utf-8")
    make = ("generate", "--exam", "--roster", roster, "--format", "sheets", "--out", mock)
    job(f"a mock for each of {STUDENTS} students, with sheets", *make)
    scan_and_hand_back(mock, work / "pile.pdf")
    job("`gradebook` of it", "gradebook", mock, "--out", work / "gradebook")
    job("`remedial --each` from it", "remedial", mock, "--each", "--out", work / "remedial")
    job("`revise` it", "revise", mock, "--redraw", 2, "--swap", 5, "--out", work / "revised")
    job("`reprint` it as HTML", "reprint", mock, "--format", "html")
    cost("generate", "--exam", "--versions", 5, "--format", "json", "--out", work / "shared")
    for students in (300, 3000):
        lines = [["name", "version", *map(str, range(1, 36))]]
        lines += [[f"s{i}", random.choice("ABCDE"), *random.choices("12345", k=35)] for i in range(students)]
        (work / "sheet.csv").write_text("\n".join(map(",".join, lines)), encoding="utf-8")
        job(f"marking {students:,} students", "grade", work / "shared", work / "sheet.csv")
