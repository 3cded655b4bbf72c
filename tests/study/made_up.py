"""A bank of the real syllabus and shape whose questions cost nothing to make."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from toukei.bank.bank import Bank
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.question.blocks import Prose
from toukei.question.model import MethodResult, Option, Question

STYLES = {
    "number": 115,
    "statements": 45,
    "sentence": 42,
    "blanks": 42,
    "formula": 26,
    "chart": 21,
    "interval": 14,
}
MISTAKES = ("sqrt-forgotten", "square-forgotten", "extra-sqrt")


class MadeUpBank(Bank):
    """The options are 10, 20, … 50. A template's one mistake is on offer for a third of the seeds."""

    def __init__(self, copies=1, seed=0):
        super().__init__()
        self._add_one_line_lessons()
        rng = Random(seed)
        self.entries, self.faults = {}, []
        for topic in self.topics.values():
            for i in range(topic.templates * copies):
                name = f"{topic.id.replace('.', '/')}-{i}"
                style = rng.choices(list(STYLES), list(STYLES.values()))[0]
                level = rng.choices([1, 2, 3], [5, 65, 30])[0] if i else 1
                parts = 3 if i >= 2 and rng.random() < 0.1 else 1
                beyond = i >= 2 and rng.random() < 0.05
                self.entries[name] = TemplateEntry(
                    name,
                    name,
                    topic.id,
                    level,
                    style,
                    parts,
                    beyond,
                    (rng.choice(MISTAKES),),
                    (),
                    quick=parts == 1 and style in ("sentence", "formula"),
                )

    def _add_one_line_lessons(self):
        self._scratch = TemporaryDirectory()
        (notes := Path(self._scratch.name, "notes")).mkdir()
        for name in (*self.topics, *self.primers):
            (notes / f"{name}.md").write_text(f"About {name}.", "utf-8")
        self.folders.append(notes.parent)

    def questions(self, entry, seed, lang="ja", pins=None):
        first = seed - seed % entry.parts
        return tuple(_question(entry, first, part, lang) for part in range(entry.parts))


def _question(entry, first, part, lang):
    seed = first + part
    answer, grouped = seed % 5 + 1, entry.parts > 1
    mistake = entry.mistakes[0] if seed // 5 % 3 == 0 else None
    options = tuple(
        Option(
            (Prose((f"{10 * n}",)),),
            (f"{10 * n}",),
            *((mistake, mistake) if mistake and n == answer % 5 + 1 else ()),
        )
        for n in range(1, 6)
    )
    return Question(
        template=entry.id,
        seed=seed,
        topic=entry.topic,
        level=entry.level,
        style=entry.style,
        lang=lang,
        given={},
        text=(Prose((f"問 {entry.id} {seed}",)),),
        options=options,
        answer=answer,
        solution=(Prose((f"解 {10 * answer}",)),),
        hints=((Prose(("ヒント 1",)),), (Prose(("ヒント 2",)),)),
        group=f"{entry.id}@{first}" if grouped else None,
        part=part + 1 if grouped else 0,
        method_results=(MethodResult(f"{10 * answer}"),),
    )


def wrong(question):
    """The wrong option that has the mistake, when it is on offer."""
    return question.answer % 5 + 1


def asked(flow):
    """The question that a practice flow is showing."""
    return flow.state.question


def play(flow, solves=lambda question: True, clock=None, seconds=60):
    """Answer a run to its end, and return its questions with their reasons."""
    planned = []
    while flow.state.current:
        if not asked(flow):  # A lesson or a worked example.
            flow.next()
            continue
        planned.append(flow.state.current)
        if clock:
            clock.wait(seconds)
        flow.choose(asked(flow).answer if solves(asked(flow)) else wrong(asked(flow)))
        flow.next()
    return planned


def never(question):
    return False


def single(bank, level=2):
    return next(e for e in bank.select() if e.parts == 1 and e.level == level and not e.beyond)


def paper_of(mock, record):
    """The questions of the latest mock exam, once its flow has drawn them all."""
    while record.mocks.all()[-1].undrawn:
        mock.draw_ahead()
    return [record.questions.get(row) for row in record.mocks.all()[-1].question_rows]


def log_of(record):
    return [answer for _, answer in record.answers.all()]


def rows(record, table="state"):
    with record.transaction() as db:
        return db.execute(f"SELECT * FROM {table}").fetchall()
