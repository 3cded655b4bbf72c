"""A candidate's record and coach. There is no screen code here, and this module imports nothing.

Start from ``coach = Coach(bank, Record.open(), clock=time.time)`` (``study.coach``, ``study.record``).
Every call that writes has committed when it returns. Any call may raise ToukeiError, with a message to show.
Given ``on_fault``, the coach reports a faulty template to it and goes on without that template.

Practice (``study.run``); each of these gives a ``Run``::

    coach.today(seed, lang)                      about twenty minutes, chosen as the answers come in
    coach.placement(seed, lang)                  if coach.needs_placement; or coach.skip_placement()
    coach.chosen(entries, count, seed, lang)     entries from bank.select(topics, templates)
    coach.retry(note)                            a notebook entry as it was shown
    coach.retry_fresh(question, seed, lang)      the same template with new numbers
    coach.drill(mistake_id, seed, lang)          questions that offer this mistake

    turn = run.next()                            Turn(question, reason), or None at the end
    verdict = run.choose(option, seconds)        option counts from 1
    verdict = run.type_in(text, seconds)         if typed.can_type(question); typed.Unreadable records nothing
    verdict = run.dont_know(seconds)
    run.total, run.number, run.results           questions in all, the current one's number, [(Turn, Verdict)]

A ``Verdict`` (``study.verdict``) has correct, chosen, typed, mistake, mistake_name and feedback.

Looking back::

    coach.notebook(limit, offset)                [Note(id, at, question, chosen, typed, mistake_name, mended)]
    coach.record.misses()                        how many notes there are
    coach.habits(lang, limit)                    [Habit(mistake, name, advice, made, offered, topics)]
    coach.progress(lang)                         Progress (``study.progress``), also enough for a home screen
    coach.exam_date, coach.set_exam_date(date | None)

The mock exam (``study.mock``); places count from 0::

    mock = coach.unfinished_mock() or coach.start_mock(seed, lang)
    mock.questions, mock.chosen, mock.flagged, mock.place, mock.seed, mock.remaining, mock.expired
    mock.go(place), mock.choose(option | None), mock.flag()
    mock.tick()                                  call every second; mock.save() on leaving
    report = mock.hand_in()                      MockReport (``study.report``); or mock.discard()
    coach.mock_report(id)                        of an earlier one; ids are in Progress.mocks

As blocks, for ``render.terminal.lay_out``: ``progress_page.progress_blocks(progress, lang, topics=False)``,
with its parts ``summary_blocks``, ``trend_blocks``, ``chapter_blocks``, ``topic_blocks`` and ``mock_blocks``;
``report_page.report_blocks(report, bank, lang)`` and ``review_blocks(item, lang)`` for one question with its
solution; ``words.say(turn.reason, lang)`` for why a question was chosen.

``calculator.Calculator`` has ``press(key)`` for each of ``calculator.KEYS``, ``display``, ``operator``,
``memory`` and ``error``. ``archive`` has ``csv_bytes``, ``back_up`` and ``restore``.

Underneath: ``database`` (the file and its schema), ``log`` (one answer), ``state`` (what is derived from the
log), ``ability`` (the estimator), ``schedule`` (FSRS), ``outlook`` (topics as they stand today), ``forecast``
(the expected score) and ``selector`` (what to ask next).
"""
