"""The range in which the next mock exam's score is expected."""

from collections import Counter, defaultdict
from math import sqrt

from msgspec import Struct

from toukei.bank.mock_paper import LEVEL_RANGES, QUESTIONS
from toukei.study.model.ability import ability_weights
from toukei.study.model.snapshot import StudySnapshot

LEAST_ANSWERS = 35
LEAST_IN_SECTION = 3
_Z_80 = 1.2816
_LEVEL_MIX = {level: sum(ends) / sum(map(sum, LEVEL_RANGES.values())) for level, ends in LEVEL_RANGES.items()}


class ScoreForecast(Struct, frozen=True):
    """An 80% range, both ends included, in points of 100. It describes this bank, not the real exam."""

    low: int
    high: int


def mock_score(correct: int, questions: int = QUESTIONS) -> int:
    """A mock's score out of 100, all questions weighing the same."""
    return (200 * correct + questions) // (2 * questions)


def answers_wanted(snapshot: StudySnapshot) -> int:
    """How many more answers, in the right sections, there must be before a forecast."""
    counts: Counter[str] = Counter()
    for topic in snapshot.topics:
        if topic.section:
            counts[topic.section] += topic.state.answered
    return max(LEAST_ANSWERS - counts.total(), sum(max(0, LEAST_IN_SECTION - n) for n in counts.values()))


def forecast_score(snapshot: StudySnapshot) -> ScoreForecast | None:
    """The luck of one paper plus the doubt about the candidate (by the delta method), taken as normal."""
    if answers_wanted(snapshot):
        return None
    topics = [topic for topic in snapshot.topics if topic.section and topic.weight]
    scale = QUESTIONS / sum(topic.weight for topic in topics)
    mean = variance = 0.0
    overall = [0.0] * len(snapshot.ability.mean)
    chapters: defaultdict[str, float] = defaultdict(float)
    for topic in topics:
        count = topic.weight * scale
        chance = sum(share * topic.skill.chance(level) for level, share in _LEVEL_MIX.items())
        slope = count * sum(share * topic.skill.slope(level) for level, share in _LEVEL_MIX.items())
        mean += count * chance
        variance += count * chance * (1 - chance) + slope**2 * topic.offsets[1].variance
        chapters[topic.chapter] += slope * sqrt(topic.offsets[0].variance)
        weights = ability_weights(topic.state.answered, topic.id in snapshot.lessons_read)
        overall = [total + slope * weight for total, weight in zip(overall, weights, strict=True)]
    variance += sum(sd**2 for sd in chapters.values()) + snapshot.ability.weighted_sum(overall)[1]
    # Each end is a whole question, which stands for half a one beyond it.
    reach = _Z_80 * sqrt(variance) - 0.5
    return ScoreForecast(
        mock_score(max(0, round(mean - reach))), mock_score(min(QUESTIONS, round(mean + reach)))
    )
