"""Choosing a set's questions: kept numbers, excluded topics, earlier sets, and a lineup for each student."""

import json

import pytest
from classroom.folders import BANK, stored

from toukei.bank.bank import Bank
from toukei.classroom.formats.wording.written import keeps_options
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.picking.taught import excluded_topics, teaching_order
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.set_file import read_set
from toukei.classroom.spreadsheets.people import Person


@pytest.fixture(scope="module")
def bank():
    return Bank([BANK])


def papers(result):
    return [version["questions"] for version in json.loads(result.stdout)["versions"]]


def texts(folder):
    return {question["text"] for version in stored(folder)["versions"] for question in version["questions"]}


def test_a_code_gives_the_first_version_the_question_that_was_shown(run, generate):
    shown = json.loads(run("show", "own/sum@12", "--bank", BANK, "--format", "json").stdout)
    first, second = papers(generate("sum sum@12 parts@7", "--versions", 2, "--format", "json"))
    assert first[1] == shown
    assert [question["code"] for question in first[2:]] == ["own/parts@6", "own/parts@7", "own/parts@8"]
    assert len({question["text"] for question in first + second}) == 10


def test_kept_numbers_come_once_though_their_template_comes_again(generate):
    (paper,) = papers(generate("few few@3", "--count", 6, "--format", "json"))
    assert paper[1]["code"] == "own/few@3"
    assert len({question["text"] for question in paper}) == 6


def test_an_excluded_topic_is_not_asked_even_as_a_later_part(bank):
    pick = QuestionFilter(topics=("design.study-types",), count=12)

    def topics(**choices):
        return make_set(bank, SetRequest(seed=1, picks=(pick,), **choices), data_only=True).topics.keys()

    assert "estimation.proportion-difference" in topics()
    assert topics(exclude=("estimation",)) == topics(up_to="design") == {"design.study-types"}


def test_up_to_follows_the_teaching_order_and_keeps_a_tutors_own_chapters(bank):
    left_out = excluded_topics(bank, [], "bivariate.scatterplot")
    assert {"timeseries.autocorrelation", "bivariate.correlation", "anova.test"} <= left_out
    assert not {"bivariate.scatterplot", "timeseries.moving-average", "own.sums"} & left_out
    for topic in set(teaching_order(bank)) - left_out:
        assert not set(bank.topics[topic].requires) & left_out


def test_a_mock_exam_keeps_its_length_without_the_untaught_topics(run, bank):
    result = run("--lang", "en", "generate", "--exam", "--up-to", "sampling", "--seed", 1, "--format", "json")
    (paper,) = papers(result)
    assert len({question["template"] for question in paper}) == len(paper) == 35
    assert not {question["topic"] for question in paper} & excluded_topics(bank, [], "sampling")
    assert "not the real exam's" in result.stderr


def test_a_conflict_with_the_exclusions_is_told(generate, tmp_path):
    assert "own/sum" in generate("sum", "--exclude", "足し算", "--format", "json").stderr
    plan = tmp_path / "plan.yaml"
    plan.write_text("exclude: [own]\nup-to: anova\nquestions: [{topic: own.sums}]", encoding="utf-8")
    generate("", "--blueprint", plan, refused="is excluded: own.sums")
    generate("", "--exclude", "nothing", refused="no topic or chapter `nothing`")


def test_other_templates_are_preferred_to_those_of_an_earlier_set(generate, tmp_path):
    generate("sum tail parts", "--format", "json", "--out", tmp_path / "homework")
    arguments = "--topic", "own", "--count", 3, "--avoid", tmp_path / "homework", "--format", "json"
    (paper,) = papers(generate("", *arguments))
    assert {question["template"] for question in paper} == {"own/few", "own/marks", "own/charts"}


def test_no_earlier_question_comes_again_even_for_a_late_student(run, generate, tmp_path):
    homework, test, roster = tmp_path / "homework", tmp_path / "test", tmp_path / "roster.txt"
    generate("few", "--versions", 4, "--format", "json", "--out", homework)  # Of six questions in all.
    roster.write_text("学生01\n学生02\n学生03", encoding="utf-8")
    generate("few", "--roster", roster, "--avoid", homework, "--format", "json", "--out", test)
    roster.write_text("\n".join(f"学生{number}" for number in range(10, 20)), encoding="utf-8")
    run("reprint", test, "--roster", roster, "--bank", BANK)
    assert len(stored(test)["versions"]) == 13
    assert len(texts(homework)) == 4
    assert not texts(homework) & texts(test)


def test_a_template_with_nothing_new_is_replaced_or_if_named_reported(generate, tmp_path):
    generate("marks charts", "--format", "json", "--out", tmp_path)
    arguments = "--avoid", tmp_path / "set.json", "--format", "json"
    (paper,) = papers(generate("", "--topic", "own.marks", "--count", 2, *arguments))
    assert [question["template"] for question in paper] == ["own/charts"] * 2
    assert "own/marks" in generate("marks", *arguments).stderr


def test_each_student_can_have_their_own_templates(run, bank, tmp_path):
    lineups = [["own/sum", "own/tail", "own/sum"], ["own/parts"]]
    request = SetRequest(
        seed=1,
        students=(Person("学生01"), Person("学生02")),
        own_picks=tuple((QuestionFilter(templates=tuple(lineup)),) for lineup in lineups),
    )
    made, _ = publish(bank, request, tmp_path, ["markdown"])
    saved = read_set(tmp_path / "set.json")
    assert [[q.template for q in v.questions] for v in saved.versions] == [lineups[0], ["own/parts"] * 3]
    assert not made.same_templates
    assert not saved.same_templates
    run("reprint", tmp_path, "--format", "moodle", refused="picked for each student")
    (tmp_path / "late.txt").write_text("学生03", encoding="utf-8")
    run("reprint", tmp_path, "--roster", tmp_path / "late.txt", refused="none for a late one")


def test_written_homework_takes_no_question_that_needs_its_options(generate):
    (paper,) = papers(generate("", "--topic", "own", "--layout", "written", "--format", "json"))
    assert {question["style"] for question in paper} == {"number"}


def test_written_homework_takes_no_problem_whose_later_part_needs_its_options():
    bank = Bank()
    entry = bank.entry("randvar/capped-variable-with-point-mass")
    assert [keeps_options(part) for part in bank.questions(entry, 1, "ja")][:2] == [False, True]
    pick = QuestionFilter(topics=(entry.topic,), count=sum(e.parts for e in bank.select([entry.topic])))
    made = make_set(bank, SetRequest(seed=1, picks=(pick,), layout="written"))
    assert not any(map(keeps_options, made.versions[0].questions)) and len(made.points) == pick.count


def test_a_random_pick_takes_a_copy_in_place_of_its_original(run, tmp_path):
    original = "testing/power-of-z-test"
    run("new", tmp_path / "power.yaml", "--from", original)
    bank = Bank([tmp_path])
    topic = bank.entry(original).topic

    def templates(*named):
        count = sum(entry.parts for entry in bank.select([topic])) - 1
        pick = QuestionFilter(templates=named, topics=(topic,), count=count)
        return {q.template for q in make_set(bank, SetRequest(seed=1, picks=(pick,))).versions[0].questions}

    assert {"power", original} & templates() == {"power"}
    assert {"power", original} & templates(original) == {original}


def test_a_written_mock_has_no_options_and_a_named_question_that_keeps_them_is_reported(run, tmp_path):
    mock = make_set(Bank(), SetRequest(seed=1, exam=True, layout="written"))
    assert (
        len(mock.points) == 35 and not any(map(keeps_options, mock.versions[0].questions)) and not mock.notes
    )
    asked = ("--template", "estimation/interval-interpretation", "--layout", "written", "--lang", "en")
    assert "ask for a reason: 1." in run("generate", *asked, "--format", "markdown", "--out", tmp_path).stderr


def test_a_swap_avoids_what_the_set_was_made_to_avoid(run, tmp_path):
    topic, json_to = ("--topic", "estimation.mean", "--seed", 1), ("--format", "json", "--out")
    others = sum(entry.parts for entry in Bank().select(["estimation.mean"])) - 3
    run("generate", *topic, "--count", others, *json_to, tmp_path / "a")
    run("generate", *topic, "--count", 1, "--avoid", tmp_path / "a", *json_to, tmp_path / "b")
    run("revise", tmp_path / "b", "--swap", 1, "--out", tmp_path / "c")
    earlier, revised = (read_set(tmp_path / name / "set.json") for name in "ac")
    used = {question.template for question in earlier.versions[0].questions}
    assert revised.versions[0].questions[0].template not in used and revised.avoided.keys() == used
