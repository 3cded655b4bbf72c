"""The plan up to exam day. ``toukei plan --format json`` prints a ``PlanView``."""

import datetime

from msgspec import Struct


class PlanDayView(Struct, frozen=True, kw_only=True):
    """One day. ``learn``, ``primers`` and ``review`` are ids, in order."""

    date: datetime.date
    learn: tuple[str, ...]
    primers: tuple[str, ...]
    review: tuple[str, ...]
    mock: bool
    minutes: int
    heading: str
    """The date, the day of the week and the minutes."""
    text: str
    """The work in words."""


class PlanView(Struct, frozen=True, kw_only=True):
    """The days from today, and the topics that do not fit."""

    exam_date: datetime.date | None
    minutes: int
    on_track: bool
    """Whether every topic fits before the exam."""
    summary: tuple[str, ...]
    days: tuple[PlanDayView, ...]
    left_out: tuple[str, ...]
    left_out_text: str
    """Their names, in a sentence."""
