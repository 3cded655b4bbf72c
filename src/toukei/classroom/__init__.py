"""A tutor's work: making problem sets, writing them in each format, and marking a class.

One call makes a set and writes it, with ``set.json`` and a blank response sheet::

    from toukei.classroom.sets.publish import publish
    from toukei.classroom.sets.request import QuestionFilter, SetRequest, fresh_set_seed

    regression = QuestionFilter(topics=("regression",), count=10)
    request = SetRequest(picks=(regression,), versions=3, seed=fresh_set_seed())
    problem_set, paths = publish(bank, request, Path("quiz"), ["pdf"])

``SetRequest(exam=True, ...)`` asks for a mock exam. ``problem_set.notes`` is what the tutor should be told.
"""
