"""Solutions in steps: hints, feedback on every option, and the checks on them."""

import pytest

from toukei.bank.check.one_template import check_template
from toukei.bank.check.table_citations import miscited_values
from toukei.bank.check.wording_reader import WordingSample, reader_scores
from toukei.bank.rng import Rng
from toukei.question.blocks import InlineFormula, Prose
from toukei.render.json_and_text import question_data
from toukei.render.plain.blocks import plain_text

GIVEN = """
given: {n: 'choice([9, 16, 25])', m: 'decimal(50.3, 55, 0.1)', s: 'decimal(3, 6, 0.1)'}
steps:
  se: s / sqrt(n)
  score: (m - 50) / se
  df: n - 1
  critical: table_upper(t(df), 0.025)
text:
  - {ja: 標本, en: Sample}
  - '| [[大きさ|Size]] | <<n>> | <<m>> | <<s>> |'
"""
STEPS = r"""
solution:
  - {ja: 方針, en: Approach}
  - ask: {ja: 標準誤差は, en: Standard error?}
    ja: 割る
    en: Divide
    work: $$\text{[[誤差|error]]} = <<s>> / <<sqrt(n)>> = <<se>>$$
  - {when: n > 99, en: Never, ja: ない}
  - {ask: Statistic?, work: '$$t = <<score:.4f>>$$'}
  - {ask: Verdict?, en: Done, ja: 終}
"""
NUMBER = r"""
answer: {number: score, digits: 2}
mistakes:
  sd-for-se: {value: (m - 50) / s, why: '$<<m - 50>> / <<s>> = <<this>>$'}
"""
BLANKS = """
answer:
  blanks:
    - {number: score, digits: 2, mistakes: {sd-for-se: (m - 50) / s, n-for-sqrt-n: (m - 50) * n / s}}
    - {number: df, digits: 0, mistakes: {off-by-one: n}}
    - {verdict: score > critical, why: Compare.}
"""
INTERVAL = """
answer: {interval: {centre: m, margin: critical * se}, digits: 2}
mistakes:
  sd-for-se: {margin: critical * s, why: Margin <<this>>.}
  wrong-centre: {centre: 50, why: Centre <<this>>.}
"""
PINS = {"n": "16", "m": "53.0", "s": "4.2"}


@pytest.fixture
def draws(write, bundled):
    def questions(source, count=60):
        entry = bundled.entry_at(write(source))
        return [bundled.questions(entry, seed, "en")[0] for seed in range(count)]

    return questions


@pytest.fixture
def faults(write, bundled):
    return lambda source: " ".join(map(str, check_template(bundled, write(source), 40).faults))


def wrong_options(question):
    return [option for option in question.options if option is not question.key]


def test_hints_ask_before_they_show_and_hold_back_the_answer(ask):
    data = question_data(ask(GIVEN + NUMBER + STEPS, lang="en", **PINS))
    step = "Divide\nerror = 4.2/4 = 1.05"
    assert data["hints"] == ["Approach", "Standard error?", step, "Statistic?", "Verdict?"]
    assert data["solution"].startswith(f"1. Approach\n2. Standard error? {step}\n3. Statistic?")
    assert data["solution"].endswith("2.8571\n4. Verdict? Done")
    assert "Size" in data["text"] and data["source"] is None
    japanese = question_data(ask(GIVEN + NUMBER + STEPS, **PINS))
    assert "誤差 = 4.2/4" in japanese["solution"] and "大きさ" in japanese["text"]


def test_a_mistake_shows_its_own_value_and_a_filler_offers_one_to_compare(draws):
    kinds = set()
    for question in draws(GIVEN + NUMBER + STEPS):
        for option in wrong_options(question):
            feedback = plain_text(option.feedback)
            kinds.add(option.mistake)
            if option.mistake:
                assert feedback.endswith(option.values[0])
            else:
                assert f"No common mistake gives {option.values[0]}" in feedback
                assert "error = " in feedback or float(question.key.values[0]) == pytest.approx(
                    float(plain_text(question.solution[2:3]).split()[-1]), abs=0.005
                )
    assert kinds == {None, "sd-for-se"}


def test_every_wrong_blank_is_explained_none_is_dead_and_no_verdict_contradicts_its_numbers(draws):
    from scipy import stats

    for question in draws(GIVEN + BLANKS + STEPS):
        rows = [(*option.values, "do not" in plain_text(option.body)) for option in question.options]
        assert all(len(set(column)) > 1 for column in zip(*rows, strict=True))
        for option, row in zip(question.options, rows, strict=True):
            assert row[2] == (float(row[0]) <= round(stats.t.isf(0.025, int(row[1])), 3))
            wrong = [
                f"({b})"
                for b, own, key in zip("abc", row, rows[question.answer - 1], strict=True)
                if own != key
            ]
            assert [block.label for block in option.feedback if getattr(block, "label", "")] == wrong


def test_a_crossed_interval_explains_its_centre_and_its_half_width(draws):
    for question in draws(GIVEN + INTERVAL + STEPS):
        low, high = map(float, question.key.values)
        for option in wrong_options(question):
            own_low, own_high = map(float, option.values)
            feedback = plain_text(option.feedback)
            assert ("Centre " in feedback) == (abs(own_low + own_high - low - high) > 0.015)
            assert ("Half-width " in feedback) == (abs(own_high - own_low - high + low) > 0.015)


@pytest.mark.parametrize(
    ("answer", "label"),
    [
        ("{blanks: [{number: m / 7, digits: 2}, {number: critical * se, digits: 3}]}", "(b)"),
        (
            "{interval: {centre: m, margin: critical * se}, digits: 2}\nmistakes: {wrong-n: {centre: 50}}",
            "Half-width",
        ),
    ],
)
def test_a_filler_is_offered_only_working_that_leads_to_its_own_number(draws, answer, label):
    seen = set()
    for question in draws(f"{GIVEN}answer: {answer}{STEPS}"):
        for option in wrong_options(question):
            feedback = plain_text(option.feedback)
            assert "t = " not in feedback
            if "No common mistake" in feedback:
                seen.add((label in feedback, "error = " in feedback))
    assert (True, True) in seen and (False, True) not in seen


def test_a_statements_option_is_named_after_the_statement_whose_feedback_comes_first(draws):
    pool = "".join(
        f"\n    - {{right: R{i}, wrong: W{i}, why: Why{i}{', mistake: wrong-n' * (i % 2)}}}" for i in range(6)
    )
    for question in draws(f"text: x\nanswer:\n  statements:{pool}\nsolution: [Recall it.]", 20):
        for option in wrong_options(question):
            first = int(plain_text(option.feedback).partition("Why")[2][0])
            assert option.mistake == ("wrong-n" if first % 2 else None)


@pytest.mark.parametrize(
    ("solution", "printed"), [("['$<<answer>>$']", "3 − 0.2x"), ("$<<answer>>$", "3 + −0.2x")]
)
def test_a_piece_that_starts_with_a_minus_replaces_a_plus_in_a_template_with_steps(draws, solution, printed):
    mistakes = ", ".join(f"wrong-n#{i}: {i}" for i in range(2, 6))
    answer = f"{{formula: 3 + <<b>>x, pieces: {{b: {{right: <<-0.2>>, mistakes: {{{mistakes}}}}}}}}}"
    (question,) = draws(f"text: x\nanswer: {answer}\nsolution: {solution}", 1)
    assert plain_text(question.key.body) == plain_text(question.solution) == printed


def test_a_formula_has_at_most_two_wrong_pieces(draws):
    pieces = ", ".join(
        f"{name}: {{right: {name}_0, mistakes: {{term-dropped: {name}_1, wrong-n: {name}_2}}}}"
        for name in "abc"
    )
    source = f"text: x\nanswer: {{formula: <<a>> + <<b>> + <<c>>, pieces: {{{pieces}}}}}\nsolution: [Think.]"
    counts = {len(option.feedback) for question in draws(source) for option in question.options}
    assert counts == {0, 1, 2}


def test_a_false_statement_is_given_its_true_form_and_its_own_feedback(draws):
    pool = "".join(
        f"\n    - {{right: R{i}, wrong: W{i}, why: Why{i}., feedback: Trap{i}.}}" for i in range(6)
    )
    (question,) = draws(f"text: x\nanswer:\n  sentence:{pool}\nsolution: [Recall it.]", 1)
    option = wrong_options(question)[0]
    number = plain_text(option.body)[1]
    assert (
        plain_text(option.feedback) == f"This statement is false. Trap{number}. This would be true: R{number}"
    )
    assert f"False. Why{number}. This would be true: R{number}" in plain_text(question.solution)
    assert list(map(plain_text, question.hints)) == ["Recall it."]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("read_point(t(9), 0.025)", ["row 9", "column 0.025", "2.262"]),
        ("read_point(chi2(4), 0.975)", ["row 4", "column 0.975", "0.48"]),
        ("read_point(f(3, 20), 0.05)", ["column 3", "row 20", "3.098"]),
        ("read_point(normal(), 0.01)", ["row 2.3", "column .03", "2.33"]),
        ("read_point(normal(), 0.05)", ["midway", "1.645"]),
        ("read_area(-0.334)", ["row 0.3", "column .03", "P(Z > 0.33) = 0.3707"]),
    ],
)
def test_a_look_up_names_its_row_and_column(ask, call, words):
    solution = plain_text(
        ask(f"text: x\nanswer: {{number: 1}}\nsolution: ['<<{call}>>']", lang="en").solution
    )
    assert all(word in solution for word in words), solution


@pytest.mark.parametrize(
    ("latex", "is_fault"),
    [
        ("P(Z > -0.33) = 0.6293", True),
        ("P(Z < 1.00) = 0.8413", True),
        ("P(Z > 0.33) = 0.3807", True),
        ("t_{0.025}(35) = 2.030", True),
        (r"\chi^2_{0.05}(3) = 7.18", True),
        ("P(Z > 0.33) = 0.3707", False),
        ("P(Z > -0.33) = 1 - 0.3707", False),
        ("F_{0.05}(3, 20) = 3.098", False),
        ("t_{0.025} = 2.262", False),
        (r"\chi^2_{0.05} = 7.81", False),
        ("F_{0.05} = 3.098", False),
        ("t_{0.025} = 2.030", True),
        ("F_{0.05}(3) = 7.81", True),
    ],
)
def test_a_value_that_the_tables_lack_is_found(latex, is_fault):
    blocks = (Prose(("The normal table gives ", InlineFormula(latex))),)
    assert bool(list(miscited_values(blocks, ""))) == is_fault


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Statistic?", "Is it <<score:.2f>>?", "a hint holds the key"),
        ("= <<this>>$", "+ 1 = <<this>>$", "not true as printed"),
        ("'$<<m - 50>> / <<s>> = <<this>>$'", "'<<\"\">>'", "no feedback"),
        ("en: Done", "en: '$t_{0.025}(35) = 2.030$'", "tables do not hold"),
        (
            "critical: table_upper(t(df)",
            "critical: table_upper(t(df) if n < 25 else chi2(20)",
            "under `method`",
        ),
    ],
)
def test_the_checker_finds_faults_in_teaching(faults, old, new, message):
    source = GIVEN + NUMBER + STEPS
    assert message not in faults(source) and message in faults(source.replace(old, new))


def test_the_checker_finds_a_blank_that_cannot_vary(faults):
    assert "same in every option" in faults(GIVEN + BLANKS.replace("> critical", "> critical * 1000") + STEPS)


@pytest.mark.parametrize(("leaks", "low", "high"), [(True, 0.9, 1), (False, 0.12, 0.28)])
def test_the_wording_reader_learns_a_cue_and_nothing_else(leaks, low, high):
    rng, samples = Rng("test"), {}
    patterns = tuple(tuple(i == j for j in range(5)) for i in range(5))
    for template in range(30):
        for _ in range(20):
            answer = rng.below(5)
            marked = answer if leaks else rng.below(5)
            texts = tuple(
                f"{'even so' if i == marked else 'if so'} {''.join(rng.sample(list('abcdefgh'), 5))}"
                for i in range(5)
            )
            samples.setdefault(str(template), []).append(
                WordingSample("sentence", "en", texts, patterns, answer)
            )
    assert low <= reader_scores(samples)["sentence", "en"] <= high
