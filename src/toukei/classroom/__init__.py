"""A tutor's work: problem sets, their formats, and marking.

One call makes a set and writes it, with ``set.json`` and a blank response sheet::

    from toukei.classroom.sets.publish import FORMATS, publish
    from toukei.classroom.sets.request import Pick, Request

    request = Request(picks=(Pick(topics=("regression",), count=10),), versions=3, seed=1)
    problem_set, paths = publish(bank, request, Path("quiz"), ["pdf"])

``Request(exam=True, ...)`` asks for a mock exam. ``problem_set.notes`` is what the tutor should be told.
"""
