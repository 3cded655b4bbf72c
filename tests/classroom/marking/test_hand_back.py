"""The pages that students get back."""

import json
import re

from pypdf import PdfReader


def page_texts(path):
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


def mistaken(question):
    return next(n for n, option in enumerate(question["options"], 1) if option["mistake"])


def test_each_student_starts_on_a_front_and_every_miss_is_accounted_for(generate, run, tmp_path):
    generate("sum", "--count", 60, "--points", 2, "--lang", "en", "--format", "json", "--out", tmp_path)
    questions = json.loads((tmp_path / "set.json").read_bytes())["versions"][0]["questions"]
    keys, wrong = [q["answer"] for q in questions], list(map(mistaken, questions))
    rows = {'#read("x")': keys, "Few": [wrong[0], "-", wrong[2], *keys[3:]], "Many": wrong}
    lines = [f"{name},{''.join(map(str, answers))}" for name, answers in rows.items()]
    (sheet := tmp_path / "in.csv").write_text("\n".join(["name,answers", *lines, "Away,absent"]))
    run("grade", tmp_path, sheet, "--drop", 3, "--hand-back")
    perfect, back, few, few_back, *many = page_texts(tmp_path / "hand-back.pdf")
    assert '#read("x")' in perfect and "118/118points" in perfect and "Fullmarks" in perfect
    assert back == few_back == "" and len(many) == 2
    option = questions[0]["options"][wrong[0] - 1]
    for words in (
        questions[0]["text"],
        option["text"],
        "Mistake[",
        "You left it blank",
        "Q3 is dropped",
    ):
        assert "".join(words.split()) in few
    assert few.count("Solution") == 2 and "114/118points" in few and "noroom" not in few
    assert f"?topic={questions[0]['topic']}" in few and "practice--topic" in few
    counted = [q["code"] for q in questions[:2] + questions[3:]]
    assert all(code in "".join(many) for code in counted) and "noroom" in "".join(many)
    assert 20 < "".join(many).count("Mistake[") < 59
    assert "isonyourpaper" not in "".join(many)
    booklet, solved = "".join(page_texts(tmp_path / "solutions.pdf")), questions[:2] + questions[3:]
    assert all("".join(q["text"].split()) in booklet for q in solved) and "Seed" not in booklet
    assert [q for q in questions if q["code"] in booklet] == solved
    run("grade", tmp_path, "--pages", 20)
    assert "".join(page_texts(tmp_path / "hand-back-2.pdf")).count("Solution") == 2 + 59


def test_nine_misses_in_a_mock_exam_all_get_their_solutions_on_two_pages(run, tmp_path):
    run("generate", "--exam", "--seed", 1, "--format", "json", "--out", tmp_path)
    questions = json.loads((tmp_path / "set.json").read_bytes())["versions"][0]["questions"]
    missed = questions[::4]
    answers = "".join(str(q["answer"] % 5 + 1 if q in missed else q["answer"]) for q in questions)
    (sheet := tmp_path / "in.csv").write_text(f"name,answers\n学生01,{answers}", "utf-8")
    run("grade", tmp_path, sheet, "--hand-back")
    front, back = page_texts(tmp_path / "hand-back.pdf")
    assert (front + back).count("あなたの解答") == 2 + len(missed) and "そのほか" not in back


def test_written_work_shows_the_marks_and_no_options(generate, run, tmp_path):
    generate("sum parts", "--layout", "written", "--points", 4, "--format", "json", "--out", tmp_path)
    (sheet := tmp_path / "in.csv").write_text("name,1,2,3,4\n学生01,4,4,1.5,4", "utf-8")
    run("grade", tmp_path, sheet, "--hand-back")
    front, _ = page_texts(tmp_path / "hand-back.pdf")
    assert "13.5/16点" in front and "1.5/4" in front and not re.search("[①-⑤]", front)
