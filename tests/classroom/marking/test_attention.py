"""What the report says of versions, of weak areas, and of who and what needs attention."""

import random

from bs4 import BeautifulSoup
from classroom.marking.sample_set import write_set

from toukei.classroom.grading.results import QuestionResult, StudentResult
from toukei.classroom.grading.version_comparison import compare_versions


def write_mock(folder, topics, versions="A"):
    """The key is always 1, and option 2 the mistake `five`."""
    options = [{}, {"mistake": "five"}, {}, {}, {}]
    questions = [
        {"template": f"t/{topic}", "topic": topic, "answer": 1, "options": options} for topic in topics
    ]
    write_set(folder, versions=[{"name": name, "questions": questions} for name in versions])


def table_rows(folder, title):
    page = BeautifulSoup((folder / "report.html").read_text("utf-8"), "html.parser")
    table = page.find(attrs={"aria-label": title})
    assert table.thead.th  # A browser repeats it on every printed page.
    return [[cell.text for cell in row("td")] for row in table.tbody("tr")]


def test_in_a_mock_the_weak_areas_are_chapters_and_not_the_first_misses(grade, tmp_path):
    write_mock(tmp_path, [f"{chapter}.{n}" for chapter in "abc" for n in range(4)])
    student = grade("name,answers\n愛,3111 3311 3333")["students"][0]
    assert [(area["id"], area["points"], area["max_points"]) for area in student["weak_areas"]] == [
        ("c", 0, 4),
        ("b", 2, 4),
    ]
    assert table_rows(tmp_path, "受験者")[0][-1] == "c 0/4、b 2/4"


def test_students_and_questions_that_need_attention(grade, tmp_path):
    write_mock(tmp_path, "pqrstu", "AB")
    rows = [f"a{n},A,111112" for n in range(12)] + [f"b{n},B,131112" for n in range(10)]
    grade("\n".join(["name,version,answers", *rows, "low,B,333331", "gaps,A,1111--"]), "--lang", "en")
    assert [row[:3] for row in table_rows(tmp_path, "Students who need help")] == [
        ["low", "1", "Among the lowest scores"],
        ["gaps", "4", "Left 2 blank"],
    ]
    why = {row[0]: row[3] for row in table_rows(tmp_path, "Questions to look at")}
    assert list(why) == ["2", "6"] and "Version B differs from the rest, with 0.0% correct" in why["2"]
    assert all(words in why["6"] for words in ("Few got", "than were right: Chose five", "check the key"))
    assert table_rows(tmp_path, "Versions") == [["A", "13", "4.9", "82.1"], ["B", "11", "3.7", "62.1"]]


def test_equal_versions_are_seldom_flagged_and_a_faulty_one_is():
    rng = random.Random(1)
    questions = [QuestionResult(n, "", "", 1, False, 0, 0, 0, None, None) for n in range(1, 6)]

    def flagged(chance_in_b):
        students = []
        for version in "ABC" * 20:
            earned = [
                float(rng.random() < (chance_in_b if version + str(n) == "B0" else 0.7)) for n in range(5)
            ]
            students.append(
                StudentResult("", None, version, 0, 5, sum(earned), 5, [], [], [], [], earned, [])
            )
        return any(version.questions_that_stand_out for version in compare_versions(students, questions))

    assert sum(flagged(0.7) for _ in range(200)) <= 10
    assert sum(flagged(0.1) for _ in range(50)) >= 40
