"""A class of 120 goes through three quizzes by the command line, from its roster to a remedial set."""

import csv
import json
import random

from openpyxl import load_workbook
from pypdf import PdfReader
from scan_simulator import filled_sheets, save_pdf

NAMES = [f"学生{number:03}" for number in range(1, 121)]
SCANNED = 12
"""How many of the third quiz's sheets go through the scanner. The rest are typed and added."""
POINTS = [2, 2, 2, 3, 1]


def read_papers(folder):
    """Each student's questions."""
    data = json.loads((folder / "set.json").read_bytes())
    versions = {version["name"]: version for version in data["versions"]}
    seats = [(seat["name"], seat["version"]) for seat in data.get("students", ())]
    seats = seats or [(version["student"], name) for name, version in versions.items()]
    return {student: versions[version]["questions"] for student, version in seats}


def sit(folder, rng, absent):
    """The answers of everyone who came. About 70% are right."""
    return {
        name: [q["answer"] if rng.random() < 0.65 else rng.choice([None, 1, 2, 3, 4]) for q in questions]
        for name, questions in read_papers(folder).items()
        if name not in absent
    }


def type_in(path, answers, *, in_one_cell):
    """Fill in a response sheet as Japanese Excel saves it."""
    with path.open("w", encoding="cp932", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["氏名", "解答"] if in_one_cell else ["氏名", *(f"問{n}" for n in range(1, 6))])
        for name, own in answers.items():
            cells = [str(answer or "-") for answer in own]
            writer.writerow([name, "".join(cells)] if in_one_cell else [name, *cells])
    return path


def test_a_term(run, tmp_path):
    rng, weeks = random.Random(15), [tmp_path / f"week{n}" for n in (1, 2, 3)]
    lines = [f"{26000 + number},{name}" for number, name in enumerate(NAMES, 1)]
    (roster := tmp_path / "名簿.csv").write_text("\n".join(["学籍番号,氏名", *lines]), "cp932")
    absent, answers = [{"学生007"}, {"学生007", "学生100"}, {"学生003"}], []
    for n, (folder, topic) in enumerate(zip(weeks, ["probability", "estimation", "estimation"], strict=True)):
        what = ("--topic", topic, "--count", 5, "--points", "2,2,2,3,1", "--seed", n)
        avoid = [word for earlier in weeks[:n] for word in ("--avoid", earlier)]
        who = ("--roster", roster, "--versions", 3)
        run("generate", *what, *avoid, *who, "--format", "sheets" if n == 2 else "json", "--out", folder)
        answers.append(sit(folder, rng, absent[n]))

    run("grade", weeks[0], type_in(tmp_path / "1.csv", answers[0], in_one_cell=False))
    run("grade", weeks[1], type_in(tmp_path / "2.csv", answers[1], in_one_cell=True), "--drop", 4)

    # The first student marks two options of Q1, and the tutor decides that the first is meant.
    answers[2][NAMES[0]][0] = 1
    pile = [[(1, 2), *answers[2][NAMES[0]][1:]], *map(answers[2].get, NAMES[1:SCANNED])]
    run("scan", weeks[2], save_pdf(filled_sheets(weeks[2], pile), tmp_path / "pile.pdf"))
    run("grade", weeks[2], weeks[2] / "scanned.csv", refused="question 1 is in doubt")
    run("scan", weeks[2], "--answer", "1:1=1")
    run("grade", weeks[2], weeks[2] / "scanned.csv", "--hand-back")
    fronts = PdfReader(weeks[2] / "hand-back.pdf").pages[::2]
    came = [name for name in NAMES[:SCANNED] if name in answers[2]]
    assert all(name in "".join(page.extract_text().split()) for name, page in zip(came, fronts, strict=True))
    rest = {name: answers[2][name] for name in NAMES[SCANNED:]}
    run("grade", weeks[2], type_in(tmp_path / "3.csv", rest, in_one_cell=True), "--add")

    papers = list(map(read_papers, weeks))

    def counted(week, name):
        triples = zip(papers[week][name], answers[week].get(name, []), POINTS, strict=False)
        return [triple for index, triple in enumerate(triples) if (week, index) != (1, 3)]

    def score(week, name):
        return (
            sum(p for q, a, p in counted(week, name) if a == q["answer"]) if name in answers[week] else None
        )

    book = json.loads(run("gradebook", *weeks, "--format", "json").stdout)
    assert {s["name"]: s["scores"] for s in book["students"]} == {
        name: [score(week, name) for week in range(3)] for name in NAMES
    }
    assert book["students"][6]["absences"] == [1, 2] and book["notes"] == [] and book["lasting_mistakes"]
    assert [each["max_points"] for each in book["sets"]] == [10, 7, 10]
    assert load_workbook(tmp_path / "gradebook.xlsx").worksheets[0].max_row == 121

    again = tmp_path / "again"
    run("remedial", *weeks, "--each", "--count", 2, "--seed", 4, "--format", "json", "--out", again)
    follow_up = read_papers(again)
    assert len(follow_up) > 110
    for name in set(follow_up).difference(*absent):
        missed = [q for week in range(3) for q, answer, _ in counted(week, name) if answer != q["answer"]]
        assert {q["topic"] for q in follow_up[name]} & {q["topic"] for q in missed}
        assert not {q["code"] for q in follow_up[name]} & {q["code"] for q in missed}
    keys = {name: [q["answer"] for q in questions] for name, questions in follow_up.items()}
    marks = run("grade", again, type_in(tmp_path / "4.csv", keys, in_one_cell=True), "--format", "json")
    assert [student["points"] for student in json.loads(marks.stdout)["students"]] == [2] * len(follow_up)
