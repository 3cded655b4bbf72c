"""Questions as written homework: reworded to need no options, with the lines to answer on and a key."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from toukei.bank.text import fixed_phrases
from toukei.classroom.formats.wording.wrong_options import explain_wrong_options, explanations, named_blocks
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Lang, Message, Translator
from toukei.question.blocks import Block, Blocks, InlineContent, InlineSpan, Prose, add_label, run_on
from toukei.question.model import OPTION_MARKS, Option, Question, Style
from toukei.render.plain.inline import line_text

WRITTEN_STYLES: tuple[Style, ...] = ("number", "interval", "blanks", "statements", "formula")
"""Those that can be asked without options. The options of the others are the question."""

_CHOOSE_ONE = (
    "(?:(?:次|下|以下)の(?:①[〜～~-][④⑤]の)?(?:うち|中)から、?)?(?:最も適切な|最も近い|適切な|正しい)ものを、?"
    "(?:(?:次|下|以下)の(?:①[〜～~-][④⑤]の)?(?:うち|中)から、?)?(?:一つ|1 ?つ)?選(?:べ|びなさい)。"
)
_JUDGE = "について、正しいか誤りかを、それぞれ理由とともに答えよ。"
_REWORDINGS: dict[Lang, list[tuple[Style | None, str, str]]] = {
    "ja": [
        ("statements", f"(?:の正誤)?(?:について|として)、{_CHOOSE_ONE}", _JUDGE),
        (None, f"の組合せとして、{_CHOOSE_ONE}", "を答えよ。"),
        (None, f"として、{_CHOOSE_ONE}", "を答えよ。"),
        (None, f"を用い、{_CHOOSE_ONE}", "を用いよ。"),
        (None, f"(?:^|(?<=。)){_CHOOSE_ONE}", ""),
    ],
    "en": [
        (
            "statements",
            r"Which of (?:the|these)(?: following)? statements(.*?) are (?:correct|true)\?",
            r"Say whether each statement\1 is true or false, and why.",
        ),
        (None, r"Which combination fills the blanks\?", "Fill in the blanks."),
        ("formula", r"(?:^|(?<=[.?] ))Which (?:expression )?(?:is|gives)\b", "What expression gives"),
        ("formula", r"(?<=, )which is\b(?=[^.]*(?:\?|$))", "what expression gives"),
        ("formula", r"(?:^|(?<=[.?] ))Which(?= estimates\b)", "What expression"),
        (None, r"(?:^|(?<=[.?] ))Which\b(?! of\b| one\b)", "What"),
        ("interval", r"(?<=, )which(?= is the\b)", "what"),
        (None, r" ?Choose the (?:best|closest|nearest)(?: option| answer| value)?\.", ""),
    ],
}
"""In each language and in order: the style that a rule is for, if not all; its pattern; the new words."""
_ASKS_FOR_A_CHOICE = re.compile(
    r"選べ|選びなさい|[①-⑤]|次のうち|どれか[。？]|(?:^|[.?] )(?:Which|Choose|Select)\b|\bof the following\b"
)


def keeps_options(question: Question) -> bool:
    """Whether a written paper must print its options: they are the question, or it still asks for one."""
    if question.style not in WRITTEN_STYLES:
        return True
    lines = [block.line for block in _reworded(question) if isinstance(block, Prose)]
    return any(_ASKS_FOR_A_CHOICE.search(line_text(line)) for line in lines)


def kept_options_notes(problem_set: ProblemSet) -> list[Message]:
    """A note on the questions of a written set that are printed with their options, if there are any."""
    questions = problem_set.versions[0].questions if problem_set.layout == "written" else ()
    if not (numbers := [number for number, question in enumerate(questions, 1) if keeps_options(question)]):
        return []
    note = Message(
        "These questions cannot be asked without their options, so they keep them and ask for a reason: "
        "{numbers}. Swap them if you want no options at all.",
        numbers=Message.comma_list(numbers),
    )
    return [note]


def written_text(question: Question, tr: Translator) -> Blocks:
    """The question's own text on a written paper."""
    if keeps_options(question):
        return (*question.text, Prose((tr("Give a reason for your choice."),)))
    return (*_reworded(question), *_word_lists(question, tr))


def answer_lines(question: Question, tr: Translator) -> list[tuple[str, str]]:
    """What stands before and after each line that an answer is written on."""
    answer = tr(Message.in_context("before the line for an answer", "Answer"))
    if keeps_options(question):
        return [(answer, "")]
    if question.style == "statements":
        return [(mark, tr("true / false")) for mark in fixed_phrases.statement_marks(question.lang)]
    if question.style == "blanks" and (blanks := _blank_values(question.key, question.lang)):
        marks = (fixed_phrases.blank_mark(index, question.lang) for index in range(len(blanks)))
        return [(mark, _rounding([line_text(value)], tr)) for mark, value in zip(marks, blanks, strict=True)]
    rounding = "" if question.style == "formula" else _rounding(question.key.values, tr)
    return [(answer, f"{question.unit} {rounding}".strip())]


def written_answer(question: Question, tr: Translator) -> Blocks:
    """The answer, with whatever else a marker should accept."""
    if keeps_options(question):
        mark = OPTION_MARKS[question.answer - 1]
        return (Prose((mark,)),) if question.style == "chart" else add_label(question.key.body, mark)
    if question.style == "formula":
        return (*question.key.body, Prose((tr("Accept any expression that is equal to this."),)))
    return question.key.body


def explain_wrong_answers(question: Question, tr: Translator) -> Iterator[Blocks]:
    """For a key, the mistakes to look for, each after the wrong answer that gives it away."""
    if keeps_options(question):
        yield from explain_wrong_options(question, tr)
        return
    if not question.has_own_feedback:
        return
    options = dict(question.marked_options)
    for explanation in explanations(question):
        blocks = tuple(_without_talk_of_options(block, tr) for block in explanation.blocks)
        blocks = named_blocks(explanation._replace(blocks=blocks), tr)
        if question.style == "formula" or (question.style == "number" and len(explanation.marks) == 1):
            # Of several, the one with the fewest other mistakes in it.
            option = min((options[mark] for mark in explanation.marks), key=lambda o: len(o.feedback))
            blocks = run_on(option.body, " ", blocks)
        yield add_label(blocks, "・")


def _reworded(question: Question) -> Blocks:
    rules = [(old, new) for style, old, new in _REWORDINGS[question.lang] if style in (None, question.style)]

    def reword(line: InlineContent) -> Iterator[InlineSpan]:
        for span in line:
            if isinstance(span, str):
                for old, new in rules:
                    span = re.sub(old, new, span)
            yield span

    blocks = [replace(b, line=tuple(reword(b.line))) if isinstance(b, Prose) else b for b in question.text]
    return tuple(block for block in blocks if not isinstance(block, Prose) or any(block.line))


def _blank_values(option: Option, lang: Lang) -> list[InlineContent]:
    """What an option puts in each blank."""
    values: list[InlineContent] = []
    for span in option.body[0].line if isinstance(option.body[0], Prose) else ():
        if span == fixed_phrases.blank_prefix(len(values), lang):
            values.append(())
        elif values:
            values[-1] += (span,)
    return values


def _word_lists(question: Question, tr: Translator) -> Iterator[Prose]:
    """For a blank that takes words, those that it may take: without them nobody could tell what is wanted."""
    if question.style != "blanks":
        return
    columns = zip(*(_blank_values(option, question.lang) for option in question.options), strict=False)
    for index, column in enumerate(columns):
        # Sorted, so that their order says nothing of which is right.
        values = sorted(set(column), key=line_text)
        if len(values) > 1 and any(map(_is_words, values)):
            mark = fixed_phrases.blank_mark(index, question.lang)
            listed = [span for value in values for span in (" / ", *value)][1:]
            yield Prose((tr("{mark} is one of these: ", mark=mark), *listed))


def _is_words(value: InlineContent) -> bool:
    """Whether a blank's value is more than a formula, or a number with its unit."""
    words = "".join(span for span in value if isinstance(span, str))
    return any(map(str.isalpha, words)) and not re.match(r"[−-]?[0-9]", words.strip())


def _rounding(values: Sequence[str], tr: Translator) -> str:
    """To how many decimals these numbers are given, if to any."""
    matches = (re.fullmatch(r"[−-]?[0-9]+\.([0-9]+)[^0-9]*", value.strip()) for value in values)
    places = max((len(match[1]) for match in matches if match), default=0)
    return tr(Message.plural("({count} decimal)", "({count} decimals)", places)) if places else ""


def _without_talk_of_options(block: Block, tr: Translator) -> Block:
    if not isinstance(block, Prose):
        return block
    plainer: dict[InlineSpan, str] = {
        fixed_phrases.misjudged_lead(truth, tr.lang): fixed_phrases.true_or_false(truth, tr.lang)
        for truth in (True, False)
    }
    plainer[tr("This follows from the option's own numbers, but not from the right ones. ")] = ""
    return replace(block, line=tuple(plainer.get(span, span) for span in block.line))
