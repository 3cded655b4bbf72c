"""The plan in words, and the reason for each topic that is recommended."""

from datetime import date

from toukei.bank.mock_paper import PASS_MARK, QUESTIONS
from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.model.plan import PlannedDay, Planner, is_likely_known
from toukei.study.model.snapshot import StudySnapshot, TopicStatus
from toukei.study.views.plan import PlanDayView, PlanView

_NAMED_IN_A_DAY = 3
_RECOMMENDED = 3
_WEEKDAYS = (
    Message("Mon"),
    Message("Tue"),
    Message("Wed"),
    Message("Thu"),
    Message("Fri"),
    Message("Sat"),
    Message("Sun"),
)


def plan_view(context: StudyContext, snapshot: StudySnapshot) -> PlanView:
    """Every day of the plan, and whether it is enough."""
    planner = Planner(snapshot)
    names = [context.topic_name(topic.id) for topic in planner.left_out]
    days = tuple(
        PlanDayView(
            date=date.fromordinal(day.day),
            learn=tuple(day.learn),
            primers=tuple(day.primers),
            review=tuple(day.review),
            mock=bool(day.mock),
            minutes=round(day.minutes),
            heading=context.tr(_day_heading(day)),
            text=context.tr(describe_day(context, day)),
        )
        for day in planner.days()
    )
    return PlanView(
        exam_date=snapshot.exam_date,
        minutes=snapshot.daily_minutes,
        on_track=not planner.left_out,
        summary=tuple(map(context.tr, _summary(snapshot, planner, days[-1].date))),
        days=days,
        left_out=tuple(topic.id for topic in planner.left_out),
        left_out_text=context.tr("Left out: {topics}", topics=Message.comma_list(names)) if names else "",
    )


def _day_heading(day: PlannedDay) -> Message:
    when = date.fromordinal(day.day)
    return Message(
        "{date} {weekday} {minutes} min",
        date=f"{when:%m/%d}",
        weekday=_WEEKDAYS[when.weekday()],
        minutes=f"{round(day.minutes):3}",
    )


def describe_day(context: StudyContext, day: PlannedDay) -> Message:
    """A day's work in one line."""
    parts = []
    if day.mock:
        parts.append(Message("Mock exam") if day.mock == "full" else Message("Half mock exam"))
    names = [context.lessons.title(name, context.tr.lang) for name in (*day.primers, *day.learn)]
    if len(names) > _NAMED_IN_A_DAY:
        first = names[len(day.primers) if day.learn else 0]  # A topic says more of the day than a primer.
        parts.append(Message("learn {topic} and {count} more", topic=first, count=len(names) - 1))
    elif names:
        parts.append(Message("learn {topics}", topics=Message.comma_list(names)))
    if count := len(day.review):
        parts.append(Message.plural("{count} review", "{count} reviews", count))
    if count := len(day.practise):
        parts.append(
            Message.plural("{count} question on a weak topic", "{count} questions on weak topics", count)
        )
    return Message.join(parts, " / ") if parts else Message("Nothing is left for this day")


def recommend_topics(context: StudyContext, snapshot: StudySnapshot) -> list[tuple[TopicStatus, Message]]:
    """What to study next, each with its reason: the plan's next new topics, and else the weakest."""
    planned = Planner(snapshot).to_learn
    found = [(topic, _why_learn(context, topic, snapshot)) for topic in planned[:_RECOMMENDED]]
    begun = sorted((t for t in snapshot.topics if t.entries and t.started), key=lambda topic: -topic.need)
    reason = Message("of the topics that you have begun, it has most marks still to gain")
    return (found + [(topic, reason) for topic in begun])[:_RECOMMENDED]


def _why_learn(context: StudyContext, topic: TopicStatus, snapshot: StudySnapshot) -> Message:
    later = sum(topic.id in other.rests_on and not other.started for other in snapshot.topics)
    waits_for = [other.id for other in snapshot.topics if other.id in topic.requires and not other.started]
    if is_likely_known(topic):
        return Message("you probably know it, and one question can show that")
    if waits_for:
        return Message("it follows on from {topic}", topic=context.topic_name(waits_for[-1]))
    if later:
        return Message.plural("{count} later topic rests on it", "{count} later topics rest on it", later)
    return Message("you have begun all that it rests on")


def _summary(snapshot: StudySnapshot, planner: Planner, last_day: date) -> list[Message]:
    topics = [topic for topic in snapshot.topics if topic.entries]
    lines = [
        Message(
            "Topics: {learnt} learnt, {begun} begun, {new} new. A topic is learnt after right answers on two "
            "different days, one of them at exam level.",
            learnt=sum(topic.learnt for topic in topics),
            begun=sum(topic.started and not topic.learnt for topic in topics),
            new=sum(not topic.started and not topic.learnt for topic in topics),
        )
    ]
    minutes = snapshot.daily_minutes
    if not snapshot.exam_date or snapshot.exam_date.toordinal() < snapshot.today:
        if planner.to_learn:
            lines.append(
                Message(
                    "At {minutes} minutes a day, the last new topic comes on {day}.",
                    minutes=minutes,
                    day=last_day,
                )
            )
        return [*lines, Message("Set an exam date to fit the plan to it.")]
    if not planner.left_out:
        return [
            Message(
                "On track: at {minutes} minutes a day, every topic fits before the exam.", minutes=minutes
            ),
            *lines,
        ]
    marks = max(1, round(100 * sum(topic.weight for topic in planner.left_out) / QUESTIONS))
    short = Message(
        "Short of time: at {minutes} minutes a day, {count} of the topics will not fit, worth about "
        "{marks} of the 100 marks (the pass mark is {mark}). The plan keeps those with most marks to gain "
        "for their time.",
        minutes=minutes,
        count=len(planner.left_out),
        marks=marks,
        mark=PASS_MARK,
    )
    more = [Message("With more minutes a day, more will fit.")] if planner.to_learn else []
    return [short, *more, *lines]
