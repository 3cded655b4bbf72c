"""A made-up candidate, who does not follow the estimator's model.

Solving is logistic rather than normal, with hidden template difficulties, a gap between levels of their own,
strengths by style, good and bad days, informed guesses, a memory of templates, and learning that saturates
and is partly forgotten. Skills are in logits.
"""

from collections import defaultdict
from math import exp

from study.made_up import wrong

from toukei.study.model.forecast import mock_score

# The ranges of: skill at the start, what a lesson adds, what practice in a topic adds, chapters never learnt.
KINDS = {
    "novice": ((-3.0, -1.5), (1.0, 2.2), (0.8, 2.0), (0, 0)),
    "rusty": ((-1.2, 0.4), (0.5, 1.3), (0.4, 1.4), (0, 3)),
    "strong": ((0.6, 2.0), (0.1, 0.6), (0.1, 0.7), (0, 1)),
}
HINT_GAIN = 0.7


class Learner:
    def __init__(self, kind, bank, rng):
        self.rng, self.bank = rng, bank
        self.day = self.form = self.seconds = 0
        *skills, gap_count = KINDS[kind]
        self.base, self.lesson_gain, self.practice_gain = (rng.uniform(*ends) for ends in skills)
        self.growth = rng.uniform(0, 0.5)
        self.level_gap, self.guess = rng.uniform(0.4, 1.1), rng.uniform(0.2, 0.33)
        self.admits = rng.choice([0, 0, 0.5])
        self.attends, self.pace = rng.uniform(0.65, 1), rng.uniform(50, 140)
        self.gaps = rng.sample(sorted(bank.chapters), rng.randint(*gap_count))
        self.quirks = {}
        for chapter in bank.chapters.values():
            shift = rng.gauss(0, 0.4) - 2 * (chapter.id in self.gaps)
            self.quirks |= {topic.id: shift + rng.gauss(0, 0.6) for topic in chapter.topics}
        self.quirks |= {name: rng.gauss(0, 0.6) for name in bank.entries}
        styles = sorted({entry.style for entry in bank.entries.values()})
        self.quirks |= {style: rng.gauss(0, 0.3) for style in styles}
        self.practice, self.taught, self.met = defaultdict(float), defaultdict(float), {}

    def wake(self, day):
        self.day, self.seconds, self.form = day, 0, self.rng.gauss(0, 0.2)
        for gains, half_life in ((self.practice, 45), (self.taught, 120)):
            for topic in gains:
                gains[topic] *= 0.5 ** (1 / half_life)

    def read(self, lesson):
        is_gap = lesson.partition(".")[0] in self.gaps
        self.taught[lesson] = (self.lesson_gain + is_gap) * self.rng.uniform(0.6, 1.4)

    def knows(self, template, form):
        entry = self.bank.entries[template]
        skill = self.base + form + self.growth * (1 - exp(-self.day / 35)) + self.taught[entry.topic]
        skill += self.practice_gain * (1 - exp(-self.practice[entry.topic] / 3))
        skill += self.quirks[entry.topic] + self.quirks[template] + self.quirks[entry.style]
        skill -= self.level_gap * (entry.level - 2)
        if template in self.met:
            skill += 0.5 * 0.5 ** ((self.day - self.met[template]) / 5)
        return self.rng.random() < 0.97 / (1 + exp(-skill))

    def answer(self, question, may_admit, hints=0):
        """The option chosen, or None for "I don't know"."""
        knew = self.knows(question.template, self.form + HINT_GAIN * hints)
        self.practice[question.topic] += 1
        self.met[question.template] = self.day
        self.seconds += self.pace * self.rng.uniform(0.5, 1.5)
        if not knew and may_admit and self.rng.random() < self.admits:
            return None
        return question.answer if knew or self.rng.random() < self.guess else wrong(question)

    def would_score(self, paper):
        form = self.rng.gauss(0, 0.2)
        return mock_score(sum(self.knows(e.id, form) or self.rng.random() < self.guess for e in paper))
