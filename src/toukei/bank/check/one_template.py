"""One template, drawn many times and searched for every kind of fault."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.check import bundled_rules, printed_question, typos
from toukei.bank.check.draw_statistics import POSITION_LIMIT, TEMPLATE_LIMIT, DrawStatistics, chance_allowance
from toukei.bank.check.teaching import TeachingChecker
from toukei.bank.check.wording_reader import WordingSample
from toukei.bank.errors import Location, RejectedDraw, TemplateError
from toukei.bank.loading.folder_files import BUNDLED
from toukei.bank.options.slots import VERDICT_LIMIT
from toukei.bank.template.drawn_template import DrawnTemplate
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.template.template import Template, commonest_rejection
from toukei.i18n import LANGS, Message
from toukei.question.model import Question
from toukei.render.plain.blocks import plain_text

MAX_MEAN_REDRAWS = 20
MIN_DISTINCT = 100
ENOUGH_SEEDS = 100
"""With fewer, a mistake that is never offered or a verdict that never changes may be chance."""
_GIVE_UP_AFTER = 3
_ENGLISH_EVERY = 4
_WORDING_SAMPLES = 100


class CheckResult(NamedTuple):
    """What checking one template found."""

    faults: list[TemplateError]
    statistics: DrawStatistics
    summary: Message | None = None
    """A line on how the template behaves, for its author."""


def check_template(bank: Bank, path: Path, seeds: int) -> CheckResult:
    """Every fault of the template in this file."""
    try:
        template = bank.template(bank.entry_at(path))
        template.context.parse_all_texts()
    except TemplateError as fault:
        return CheckResult([fault], DrawStatistics())
    checker = TemplateChecker(template, bundled=path.resolve().is_relative_to(BUNDLED))
    checker.run(seeds)
    faults = [
        *checker.found.values(),
        *checker.faults_over_all_draws(),
        *typos.faults(template, bank),
    ]
    if checker.bundled:
        faults += bundled_rules.faults(template, bank, checker.statistics_by_part)
    total = DrawStatistics()
    for statistics in checker.statistics_by_part:
        total.merge(statistics)
    return CheckResult(faults, total, checker.summary(total))


class TemplateChecker:
    """Draws one template many times, and collects its faults and statistics."""

    def __init__(self, template: Template, bundled: bool) -> None:
        self.template, self.bundled = template, bundled
        self.file = Location(template.entry.path, 1)
        self.found: dict[object, TemplateError] = {}
        self.draws = 0
        self.statistics_by_part = [DrawStatistics() for _ in template.parts]
        self.teaching = [TeachingChecker(part, bundled) for part in template.parts]
        self.rejected: list[RejectedDraw] = []
        self.distinct: set[int] = set()
        self.offered: set[Diagnosis] = set()
        self.verdicts: dict[tuple[Location, float], Counter[object]] = defaultdict(Counter)
        written = {lang for text in template.context.texts for lang in text.languages}
        self.bilingual = bundled or len(written) > 1
        self.untranslated = [text for text in template.context.texts if text.missing and self.bilingual]

    def run(self, seeds: int) -> None:
        """Draw and inspect so many questions."""
        failures = 0
        for count in range(seeds):
            seed = count * len(self.template.parts)
            try:
                draw = self.template.draw(seed)
                self._record_draw(draw, draw.questions("ja"))
                for index, question in enumerate(draw.questions("en") if count % _ENGLISH_EVERY == 0 else ()):
                    self._inspect(index, question)
                if count < _WORDING_SAMPLES:
                    self._sample_wording(draw)
            except TemplateError as fault:
                self._add_fault(fault.location, seed, fault.location, fault.message, fault.hint)
                if (failures := failures + 1) == _GIVE_UP_AFTER:
                    return

    def _add_fault(
        self, kind: object, seed: int, location: Location, problem: Message, hint: Message | None
    ) -> None:
        """Keep the first fault of each kind."""
        self.found.setdefault(
            kind, TemplateError(location, Message("seed {seed}: {problem}", seed=seed, problem=problem), hint)
        )

    def _record_draw(self, draw: DrawnTemplate, questions: tuple[Question, ...]) -> None:
        self.draws += 1
        self.rejected += draw.rejected
        appearances = []
        for index, (question, part) in enumerate(zip(questions, draw.parts, strict=True)):
            stem, options = self._inspect(index, question)
            self.statistics_by_part[index].add(question, options)
            self.teaching[index].add(question, part, self.statistics_by_part[index])
            # Other fillers around the same key do not make another question.
            pooled = question.style == "sentence"
            appearances.append((stem, frozenset(options) if pooled else options[question.answer - 1]))
            self.offered.update(
                diagnosis for option in part.option_set.options for diagnosis in option.diagnoses
            )
            for verdict in part.option_set.verdicts:
                self.verdicts[verdict.location, verdict.limit][verdict.outcome] += 1
        self.distinct.add(hash(tuple(appearances)))

    def _sample_wording(self, draw: DrawnTemplate) -> None:
        for part, drawn, statistics in zip(
            self.template.parts, draw.parts, self.statistics_by_part, strict=True
        ):
            patterns = tuple(tuple(map(bool, option.columns)) for option in drawn.option_set.options)
            for lang in LANGS if drawn.option_set.statements else ():
                texts = tuple(
                    plain_text(write(draw.scope_for(lang))) for write in drawn.option_set.statements
                )
                sample = WordingSample(part.style, lang, texts, patterns, drawn.position)
                statistics.wordings.setdefault(self.template.entry.id, []).append(sample)

    def _inspect(self, index: int, question: Question) -> tuple[str, list[str]]:
        part = self.template.parts[index]
        stem, options = (
            plain_text(question.shared + question.text),
            [plain_text(option.body) for option in question.options],
        )
        for kind, message, hint in printed_question.faults(question, stem, options, part.has_steps):
            location = part.solution.location if kind == "solution" and part.solution else part.location
            self._add_fault((kind, index), question.seed, location, message, hint)
        if question.lang == "en" and self.bilingual and not self.untranslated:
            feedback = [plain_text(option.feedback) for option in question.options]
            if word := printed_question.JAPANESE.search(
                " ".join([stem, *options, *feedback, *map(plain_text, (question.solution, *question.hints))])
            ):
                message = Message("the English has Japanese in it: {text}", text=word[0][:20])
                self._add_fault(
                    "translation",
                    question.seed,
                    part.text.location,
                    message,
                    Message("Give that text `ja` and `en`."),
                )
        return stem, options

    def faults_over_all_draws(self) -> Iterator[TemplateError]:
        """The faults that no one draw shows."""
        for text in self.untranslated:
            for lang in text.missing:
                yield TemplateError(
                    text.location,
                    Message("the translation `{lang}` is missing", lang=lang),
                    Message("Write it."),
                )
        if not self.draws:
            return
        for teaching in self.teaching:
            yield from teaching.faults()
        if (mean := len(self.rejected) / self.draws) > MAX_MEAN_REDRAWS:
            reason = commonest_rejection(self.rejected)
            message = Message(
                "too many redraws, {mean:.0f} a question; mostly {reason}", mean=mean, reason=reason.message
            )
            yield TemplateError(reason.location, message, reason.hint)
        if len(self.distinct) < min(MIN_DISTINCT, 0.4 * self.draws):
            message = Message(
                "too few distinct questions: {count} in {seeds} seeds",
                count=len(self.distinct),
                seeds=self.draws,
            )
            yield TemplateError(
                self.file,
                message,
                Message("Widen the ranges or the pool, to at least {least}.", least=MIN_DISTINCT),
            )
        for part, statistics in zip(self.template.parts, self.statistics_by_part, strict=True):
            for strategy, score in statistics.strategies_over_limit(TEMPLATE_LIMIT, POSITION_LIMIT).items():
                hint = Message(
                    "Let the wrong options resemble the answer, and lie on both sides of it, near and far."
                )
                yield TemplateError(
                    part.location,
                    Message(
                        "guessable: picking {strategy} scores {score:.0%}",
                        strategy=strategy.value,
                        score=score,
                    ),
                    hint,
                )
        if self.draws >= ENOUGH_SEEDS:
            yield from self._faults_of_unvarying_items()

    def _faults_of_unvarying_items(self) -> Iterator[TemplateError]:
        for diagnosis in self.template.context.diagnoses:
            if diagnosis in self.offered:
                continue
            if diagnosis.id:
                hint = Message(
                    "It is impossible, or too near the answer or another mistake. Mend it or remove it."
                )
                yield TemplateError(
                    diagnosis.location, Message("the mistake `{id}` is never offered", id=diagnosis.id), hint
                )
            else:
                hint = Message("A `pick` that follows from another blank needs `mistakes` under that blank.")
                yield TemplateError(
                    diagnosis.location, Message("this is never offered as a wrong option"), hint
                )
        for (location, limit), outcomes in self.verdicts.items():
            total = outcomes.total()
            share = max(outcomes.values()) / total
            if total >= ENOUGH_SEEDS / 2 and share > limit + chance_allowance(total) * (1 - limit):
                message = Message(
                    "the verdict hardly ever changes: it is the same in {share:.0%} of draws", share=share
                )
                yield TemplateError(
                    location,
                    message,
                    Message("Draw data on both sides of it, or make it `right` and `wrong`."),
                )

    def summary(self, total: DrawStatistics) -> Message | None:
        """A line on how the template behaves."""
        if not self.draws:
            return None
        summary = [
            Message("{count} distinct", count=len(self.distinct)),
            Message("{mean:.1f} redraws", mean=len(self.rejected) / self.draws),
        ]
        if (share := total.named_share()) is not None:
            summary.append(Message("{share:.0%} named", share=share))
        for (_, limit), outcomes in self.verdicts.items():
            if limit == VERDICT_LIMIT:
                summary.append(
                    Message("verdict {share:.0%}", share=max(outcomes.values()) / outcomes.total())
                )
        strategy, score = next(iter(total.scores().items()))
        summary.append(Message("best guess {score:.0%} ({strategy})", score=score, strategy=strategy.value))
        return Message.comma_list(summary)
