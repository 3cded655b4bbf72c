"""The named mistakes that a candidate keeps making."""

from toukei.study.context import StudyContext
from toukei.study.model.derived_state import HabitState
from toukei.study.views.pages import HabitRow

_CURED = 0.25
"""A mistake made once falls below this strength after three right answers to questions that offered it."""
_LISTED = 10


def habit_rows(context: StudyContext) -> tuple[HabitRow, ...]:
    """The strongest habits first. One that is no longer being made sinks, and then leaves."""
    from toukei.bank.template.mistakes import advice_blocks  # late: the home screen needs no compiler

    states, known = context.record.states(HabitState), context.bank.mistakes
    ranked = sorted(states.items(), key=lambda pair: (-pair[1].strength, -pair[1].made))
    return tuple(
        HabitRow(
            mistake=mistake,
            name=context.mistake_name(mistake, state.name or mistake),
            advice=advice_blocks(known[mistake], context.tr.lang) if mistake in known else (),
            made=state.made,
            offered=state.offered,
            topic_names=tuple(map(context.topic_name, state.topics)),
        )
        for mistake, state in ranked[:_LISTED]
        if state.strength > _CURED
    )
