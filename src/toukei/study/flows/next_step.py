"""What follows the current step of a practice run."""

from msgspec.structs import replace

from toukei.bank.rng import Rng
from toukei.bank.selection import SEED_RANGE
from toukei.study.context import StudyContext
from toukei.study.flows.agenda import AgendaSource
from toukei.study.flows.planned_steps import PlannedQuestion, PlannedStep
from toukei.study.flows.practice_state import PracticeState
from toukei.study.flows.question_sources import ChosenSource
from toukei.study.model.plan import question_minutes
from toukei.study.model.selector import pick_for
from toukei.study.model.step_down import MISSES_BEFORE_HELP, StepDown, step_down

_MOST_STEPS_DOWN = 3
"""In a run of several topics, so that one topic does not take it over."""


def show_step(state: PracticeState, step: PlannedStep | None) -> PracticeState:
    """The state with this step on show, and nothing yet done about it."""
    return replace(
        state,
        current=step,
        steps_shown=state.steps_shown + 1,
        is_extra=False,
        verdict=None,
        answer_uid="",
        hints_shown=0,
        used_lesson=False,
        guessed=False,
    )


def is_stuck(context: StudyContext, state: PracticeState, topic: str) -> bool:
    """Whether a topic has been missed often enough in a row to get help. The placement round gives none."""
    return state.mode != "placement" and context.misses_in_row(topic) >= MISSES_BEFORE_HELP


def advance(context: StudyContext, state: PracticeState) -> PracticeState:
    """The state at the next lesson, example or question, or at the end."""
    has_room = state.number < state.total or isinstance(state.source, AgendaSource)
    if has_room and not state.waiting:
        state = _with_step_down(context, state)
    if has_room and not state.waiting and state.source:
        drawn, source = state.source.draw(context, state.total - state.number)
        state = replace(state, source=source, waiting=tuple(drawn))
    if not (has_room and state.waiting):
        return replace(show_step(state, None), waiting=(), is_complete=True)
    state = replace(show_step(state, state.waiting[0]), waiting=state.waiting[1:])
    if question := state.question:
        opens_hint = is_stuck(context, state, question.topic) and bool(question.hints)
        state = replace(state, number=state.number + 1, hints_shown=int(opens_hint))
    if isinstance(state.source, AgendaSource):
        state = replace(state, total=state.number + len(state.waiting) + state.source.questions_left())
    return state


def _with_step_down(context: StudyContext, state: PracticeState) -> PracticeState:
    """After two misses in a topic, the next question is an easier one, in place of what was planned."""
    source, current = state.source, state.current
    if not (isinstance(source, AgendaSource) or (isinstance(source, ChosenSource) and not source.templates)):
        return state
    if not (isinstance(current, PlannedQuestion) and state.verdict):
        return state
    is_returning = current.reason == "prerequisite"
    name = state.struggling_with if is_returning else current.question.topic
    if context.misses_in_row(name) < MISSES_BEFORE_HELP:
        return state
    snapshot = context.snapshot()
    topic = next((topic for topic in snapshot.topics if topic.id == name and topic.entries), None)
    taken = state.steps_down if name == state.struggling_with else 0
    if isinstance(source, AgendaSource):
        is_out_of_time = source.keeps_to_minutes and snapshot.minutes_left < question_minutes(snapshot)
        has_had_enough = taken >= _MOST_STEPS_DOWN or is_out_of_time or source.tested == name
    else:
        has_had_enough = taken >= _MOST_STEPS_DOWN and not source.is_one_topic
    if topic is None or has_had_enough:
        return state
    step = StepDown(topic, "hinted")
    if not is_returning:
        step = step_down(snapshot, topic, current.question.level, state.verdict.mistake, taken)
    rng = Rng("step down", source.seed, state.number, snapshot.overall.answered)
    parts = context.draw(pick_for(step.topic, step.reason, rng).entry, rng.below(SEED_RANGE))
    waiting = tuple(PlannedQuestion(part, step.reason) for part in parts[:1])
    return replace(state, waiting=waiting, struggling_with=name, steps_down=taken + 1)
