"""Statistics over many draws of a template: how guessable it is, and how many wrong options teach."""

import math
from collections import Counter
from collections.abc import Sequence

from toukei.bank.check import guessing_strategies
from toukei.bank.check.wording_reader import WordingSample
from toukei.question.model import Question

POSITION_LIMIT = 0.30
TEMPLATE_LIMIT = 0.36
"""For any other strategy on one template; a candidate meets the bank as a whole, where it is stricter."""
BANK_LIMIT = 0.24
NAMED_SHARE = 0.90
STOCK_ADVICE_SHARE = 0.01


class DrawStatistics:
    """How often each blind strategy is right, and how many wrong numbers are named mistakes."""

    def __init__(self) -> None:
        self.hits: dict[guessing_strategies.Strategy, float] = {}
        self.tries: Counter[guessing_strategies.Strategy] = Counter()
        self.tries_among_four: Counter[guessing_strategies.Strategy] = Counter()
        self.wrong_numbers = self.named_numbers = 0
        self.wrong_options = self.stock_advice_only = 0
        self.wordings: dict[str, list[WordingSample]] = {}
        """By template, some of its questions that have statements to judge."""

    def add(self, question: Question, texts: Sequence[str]) -> None:
        """Count one question, whose options read as ``texts``."""
        for strategy, places in guessing_strategies.strategy_picks(question, texts):
            self.tries[strategy] += 1
            self.tries_among_four[strategy] += len(question.options) == 4
            self.hits[strategy] = self.hits.get(strategy, 0) + (question.answer - 1 in places) / len(places)
        if question.style == "number":
            self.wrong_numbers += len(question.options) - 1
            self.named_numbers += sum(option.mistake is not None for option in question.options)

    def merge(self, other: "DrawStatistics") -> None:
        """Count the other's questions too."""
        self.tries += other.tries
        self.tries_among_four += other.tries_among_four
        for strategy, hits in other.hits.items():
            self.hits[strategy] = self.hits.get(strategy, 0) + hits
        self.wrong_numbers += other.wrong_numbers
        self.named_numbers += other.named_numbers
        self.wrong_options += other.wrong_options
        self.stock_advice_only += other.stock_advice_only
        for template, samples in other.wordings.items():
            self.wordings.setdefault(template, []).extend(samples)

    def scores(self) -> dict[guessing_strategies.Strategy, float]:
        """Each strategy's share of right answers, best first."""
        shares = {strategy: self.hits[strategy] / tries for strategy, tries in self.tries.items()}
        return dict(sorted(shares.items(), key=lambda item: -item[1]))

    def chance(self, strategy: guessing_strategies.Strategy) -> float:
        """The share of right answers that picking at random gives, on the questions that a strategy met."""
        return 1 / 5 + (1 / 4 - 1 / 5) * self.tries_among_four[strategy] / self.tries[strategy]

    def named_share(self) -> float | None:
        """The share of the wrong options of `number` questions that are named mistakes."""
        return self.named_numbers / self.wrong_numbers if self.wrong_numbers else None

    def strategies_over_limit(
        self, limit: float, position_limit: float
    ) -> dict[guessing_strategies.Strategy, float]:
        """The strategies that pass their limit by more than so few questions could by luck.

        The limits are for five options. Among four, chance is a quarter higher, and so are they.
        """
        return {
            strategy: score
            for strategy, score in self.scores().items()
            if score
            > (position_limit if strategy in guessing_strategies.POSITIONS else limit)
            * (5 * self.chance(strategy))
            + chance_allowance(self.tries[strategy])
        }


def chance_allowance(count: int) -> float:
    """How far a share of ``count`` questions may pass its limit by chance; 0 from 1,000 questions on."""
    return max(0.0, 1.6 / math.sqrt(count) - 1.6 / math.sqrt(1000))
