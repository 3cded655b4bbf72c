"""Drawing a set's questions, template by template. A large set's templates are shared between cores."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeAlias

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.classroom.formats.wording.written import keeps_options
from toukei.classroom.sets.picking.sampler import Repeats, TemplateSampler
from toukei.classroom.sets.problem_set import QuestionJson
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.sets.sharing import share_work
from toukei.classroom.sets.storage.set_writer import encode_question
from toukei.question.model import Question

Uses: TypeAlias = dict[str, list[int | None]]
"""Where a template is used: by version, the seed to keep at each of its places, or None for new numbers."""


class DrawnProblem(NamedTuple):
    """The parts of one problem."""

    questions: Sequence[Question]
    """Empty unless they are to be kept decoded."""
    encoded: list[QuestionJson]


class TemplateSummary(NamedTuple):
    """What the set must know of all of a template's questions together."""

    topics: set[str]
    mistakes: set[str]
    tables: set[str]
    repeats: Repeats
    keeps_options: bool
    """Whether the set is written work, and some part must be printed with its options."""


class TemplateDraws(NamedTuple):
    """All that has been drawn from one template."""

    uses: Uses
    problems: dict[str, list[DrawnProblem]]
    """By version and use."""
    summary: TemplateSummary


def draw_templates(
    bank: Bank,
    request: SetRequest,
    uses: Mapping[TemplateEntry, Uses],
    count_problem: Callable[[], None],
    *,
    keep_decoded: bool,
) -> dict[TemplateEntry, TemplateDraws | TemplateError]:
    """Each template's draws, or its fault. ``count_problem`` is called as each problem is drawn."""
    work = partial(_draw_template, bank, request, keep_decoded)
    size = sum(entry.parts * len(seeds) for entry in uses for seeds in uses[entry].values())
    can_share = len(uses) > 1 and not keep_decoded
    drawn: dict[TemplateEntry, TemplateDraws | TemplateError] = {}
    with closing(share_work(work, uses.items(), size if can_share else 0)) as results:
        for entry, own_uses in uses.items():
            problems = []
            while isinstance(result := next(results), DrawnProblem):
                problems.append(result)
                count_problem()
            if isinstance(result, TemplateError):
                drawn[entry] = result
                continue
            waiting = iter(problems)
            by_version = {name: [next(waiting) for _ in seeds] for name, seeds in own_uses.items()}
            drawn[entry] = TemplateDraws(own_uses, by_version, result)
    return drawn


def _draw_template(
    bank: Bank, request: SetRequest, keep_decoded: bool, task: tuple[TemplateEntry, Uses]
) -> Iterator[DrawnProblem | TemplateSummary | TemplateError]:
    """A template's problems in the order of its uses, and last its summary or its fault."""
    entry, uses = task
    sampler = TemplateSampler(bank, entry, request.seed, request.lang, request.avoid.get(entry.id, ()))
    topics, mistakes, tables = set[str](), set[str](), set[str]()
    with_options = False
    try:
        for version, seeds in uses.items():
            for parts in sampler.draw(version, seeds):
                for question in parts:
                    topics.add(question.topic)
                    mistakes.update([option.mistake for option in question.options if option.mistake])
                    tables.update(question.tables)
                    with_options |= request.layout == "written" and keeps_options(question)
                yield DrawnProblem(parts if keep_decoded else (), list(map(encode_question, parts)))
    except TemplateError as fault:
        yield fault
    else:
        yield TemplateSummary(topics, mistakes, tables, sampler.repeats, with_options)
    if not keep_decoded:  # Hundreds of compiled templates would double each worker's memory.
        bank.forget_compiled(entry)
