"""The chapters and topics that can be practised."""

from collections import Counter

from toukei.study.context import StudyContext
from toukei.study.reports.progress import summarise_progress
from toukei.study.views.pages import TopicRow


def chapter_rows(context: StudyContext) -> tuple[TopicRow, ...]:
    """The chapters that have templates, each with such of its topics."""
    counts = Counter(entry.topic for entry in context.usable_entries().values())
    tr, snapshot = context.tr, context.snapshot()
    statuses = {
        t.id: tr("learnt") if t.learnt else tr("begun") for t in snapshot.topics if t.started or t.learnt
    }
    progress = summarise_progress(context, snapshot).chapters
    topic_mastery = {topic.id: topic.mastery for chapter in progress for topic in chapter.topics}
    chapter_mastery = {chapter.id: chapter.mastery for chapter in progress}

    def row(name: str, count: int, mastery: float | None, topics: tuple[TopicRow, ...] = ()) -> TopicRow:
        return TopicRow(
            id=name,
            name=context.topic_name(name),
            template_count=count,
            status=statuses.get(name, ""),
            mastery=mastery,
            topics=topics,
        )

    rows = []
    for chapter in context.bank.chapters.values():
        topics = tuple(
            row(t.id, counts[t.id], topic_mastery.get(t.id)) for t in chapter.topics if counts[t.id]
        )
        if topics:
            count = sum(topic.template_count for topic in topics)
            own = tuple(topic for topic in topics if topic.id != chapter.id)
            rows.append(row(chapter.id, count, chapter_mastery.get(chapter.id), own))
    return tuple(rows)
