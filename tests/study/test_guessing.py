"""The chance of guessing depends on how many options a question has."""

from study.made_up import asked, log_of, single

from toukei.study.store.answer_log import StoredAnswer


def test_a_right_answer_among_four_says_less_than_one_among_five(study, bank, record):
    run = study.start_practice((), [single(bank).id], 1, 0)
    run.choose(asked(run).answer)
    (answer,) = log_of(record)

    def mastery(option_count):
        record.answers.replace_all([StoredAnswer(1, answer._replace(option_count=option_count))])
        return next(chapter.mastery for chapter in study.progress().chapters if chapter.answered)

    assert mastery(4) < mastery(5)
