"""The chapters and topics, with the formula sheets and the primers."""

from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    return visit.page("topics", chapters=visit.session.chapters(), references=visit.session.reference_pages())
