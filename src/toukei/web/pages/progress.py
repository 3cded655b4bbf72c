"""Progress: the expected score, what to study next, mastery and the trend."""

from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    session, progress = visit.session, visit.session.progress()
    summary, trend = session.progress_summary(progress), session.trend_chart(progress)
    return visit.page("progress", progress=progress, summary=summary, trend=trend)
