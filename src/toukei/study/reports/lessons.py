"""A lesson as a front end draws it."""

from toukei.study.context import StudyContext
from toukei.study.reports.formatting import paragraph
from toukei.study.views.lesson import LessonSectionView, LessonView, LinkView, SliderView


def lesson_view(context: StudyContext, lesson_id: str) -> LessonView:
    """The lesson of a topic, primer or formula sheet, with its slider at its start."""
    tr, library, ids = context.tr, context.lessons, context.lesson_ids
    lesson_id = context.bank.topic_id(lesson_id)
    lesson, topic = library.get(lesson_id), context.bank.topics.get(lesson_id)
    sections = tuple(
        LessonSectionView(heading=section.heading, blocks=section.blocks, has_slider=section.name == "slider")
        for section in (lesson.sections(tr.lang) if lesson else ())
    )
    earlier = (*topic.requires, *topic.primers) if topic else ()
    place = ids.index(lesson_id) if lesson_id in ids else 0
    return LessonView(
        id=lesson_id,
        title=library.title(lesson_id, tr.lang),
        sections=sections
        or (LessonSectionView(heading="", blocks=(paragraph(tr("This topic has no lesson.")),)),),
        slider=slider_view(context, lesson_id, None),
        requires=tuple(LinkView(name, library.title(name, tr.lang)) for name in earlier if name in ids),
        previous_id=ids[place - 1] if ids else lesson_id,
        next_id=ids[(place + 1) % len(ids)] if ids else lesson_id,
        can_practise=any(entry.topic == lesson_id for entry in context.usable_entries().values()),
    )


def slider_view(context: StudyContext, lesson_id: str, position: int | None) -> SliderView | None:
    """A lesson's movable figure; beyond either end of its values, at that end."""
    lesson = context.lessons.get(lesson_id)
    frame = lesson.slider(context.tr.lang, position) if lesson else None
    return SliderView(**frame._asdict()) if frame else None
