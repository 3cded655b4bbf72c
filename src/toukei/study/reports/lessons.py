"""A lesson as a front end draws it."""

from toukei.errors import ToukeiError
from toukei.study.context import StudyContext
from toukei.study.reports.formatting import paragraph
from toukei.study.views.lesson import LessonSectionView, LessonView, LinkView, SliderView


def lesson_view(context: StudyContext, lesson_id: str) -> LessonView:
    """The lesson of a topic, primer or formula sheet, with its slider at its start."""
    lesson_id = context.bank.topic_id(lesson_id)
    lesson = context.lessons.get(lesson_id)
    sections = tuple(
        LessonSectionView(heading=section.heading, blocks=section.blocks, has_slider=section.name == "slider")
        for section in (lesson.sections(context.tr.lang) if lesson else ())
    )
    sections = sections or (_notice(context.tr("This topic has no lesson.")),)
    return _with_title_and_links(context, lesson_id, sections, slider_view(context, lesson_id, None))


def lesson_view_or_fault(context: StudyContext, lesson_id: str) -> LessonView:
    """The same; if its file is faulty, the fault in place of its text, so that a run can go on past it."""
    try:
        return lesson_view(context, lesson_id)
    except ToukeiError as fault:
        return _with_title_and_links(context, lesson_id, (_notice(context.tr(fault.describe())),), None)


def slider_view(context: StudyContext, lesson_id: str, position: int | None) -> SliderView | None:
    """A lesson's movable figure; beyond either end of its values, at that end."""
    lesson = context.lessons.get(lesson_id)
    frame = lesson.slider(context.tr.lang, position) if lesson else None
    return SliderView(**frame._asdict()) if frame else None


def _notice(text: str) -> LessonSectionView:
    return LessonSectionView(heading="", blocks=tuple(map(paragraph, text.splitlines())))


def _with_title_and_links(
    context: StudyContext, lesson_id: str, sections: tuple[LessonSectionView, ...], slider: SliderView | None
) -> LessonView:
    lang, library, ids = context.tr.lang, context.lessons, context.lesson_ids
    topic = context.bank.topics.get(lesson_id)
    earlier = (*topic.requires, *topic.primers) if topic else ()
    place = ids.index(lesson_id) if lesson_id in ids else 0
    return LessonView(
        id=lesson_id,
        title=library.title(lesson_id, lang),
        sections=sections,
        slider=slider,
        requires=tuple(LinkView(name, library.title(name, lang)) for name in earlier if name in ids),
        previous_id=ids[place - 1] if ids else lesson_id,
        next_id=ids[(place + 1) % len(ids)] if ids else lesson_id,
        can_practise=any(entry.topic == lesson_id for entry in context.usable_entries().values()),
    )
