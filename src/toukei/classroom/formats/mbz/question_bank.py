"""``questions.xml``: the question bank that belongs to the restored quiz."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count
from xml.etree.ElementTree import Element

from toukei.classroom.formats.lms.moodle_questions import Choice, Field, MoodleQuestion
from toukei.classroom.formats.lms.xml_tree import add, to_bytes
from toukei.classroom.formats.mbz.file_pool import FilePool
from toukei.classroom.formats.mbz.records import HTML_FORMAT, QUIZ_CONTEXT, QUIZ_ID, add_record

_MODULE_LEVEL = 70
_COLUMN_OF_BUTTONS = 1
_SORT_BY_NAME = 999
_MAX_NAME_LENGTH = 255


class QuizQuestionBank:
    """Categories of questions. They are the quiz's own, so nothing merges with what a course already has."""

    def __init__(self, set_id: str, title: str, pool: FilePool) -> None:
        self._unwritten = Element("question_categories")
        self.category_ids: list[int] = []
        self._set_id, self._pool, self._ids = set_id, pool, count(1)
        top, _ = self._add_category("top", 0)
        self._parent, _ = self._add_category(title, top)

    def add_category(self, name: str, questions: Iterable[MoodleQuestion]) -> tuple[int, list[int]]:
        """Add a category with these questions. Gives its id and theirs."""
        category_id, entries = self._add_category(name, self._parent)
        return category_id, [self._add_question(entries, category_id, question) for question in questions]

    def take_xml(self) -> bytes:
        """The categories that were added since the last call, which are then forgotten."""
        xml = b"".join(map(to_bytes, self._unwritten))
        self._unwritten.clear()
        return xml

    def _add_category(self, name: str, parent: int) -> tuple[int, Element]:
        self.category_ids.append(category_id := next(self._ids))
        category = add_record(
            self._unwritten,
            "question_category",
            category_id,
            name=name[:_MAX_NAME_LENGTH],
            contextid=QUIZ_CONTEXT,
            contextlevel=_MODULE_LEVEL,
            contextinstanceid=QUIZ_ID,
            info="",
            infoformat=HTML_FORMAT,
            stamp=self._stamp(category_id, name),
            parent=parent,
            sortorder=_SORT_BY_NAME,
            idnumber=None,
        )
        return category_id, add(category, "question_bank_entries")

    def _add_question(
        self, entries: Element, category: int, question: MoodleQuestion, parent: int = 0
    ) -> int:
        """Add a question. Its entry in the bank and its one version have the same id as it has."""
        own = next(self._ids)
        entry = add_record(
            entries, "question_bank_entry", own, questioncategoryid=category, idnumber=None, ownerid=None
        )
        version = add_record(entry, "question_version/question_versions", own, version=1, status="ready")
        record = add_record(
            version,
            "questions/question",
            own,
            parent=parent,
            name=question.name[:_MAX_NAME_LENGTH],
            questiontext=self._pool.add(question.text, "questiontext", own),
            questiontextformat=HTML_FORMAT,
            generalfeedback=self._pool.add(question.solution, "generalfeedback", own),
            generalfeedbackformat=HTML_FORMAT,
            defaultmark=question.points,
            penalty=0.3333333,
            qtype=question.kind,
            length=int(question.kind != "description"),
            stamp=self._stamp(own, question.text.html),
            timecreated=0,
            timemodified=0,
            createdby=None,
            modifiedby=None,
        )
        if question.choices:
            self._add_choices(add(record, "plugin_qtype_multichoice_question"), question.choices)
        if question.embedded:
            parts = (
                MoodleQuestion(
                    "multichoice", question.name, Field(source, {}), points=points, choices=tuple(choices)
                )
                for choices, points, source in question.embedded
            )
            sequence = ",".join(str(self._add_question(entries, category, part, own)) for part in parts)
            add(plugin := add(record, "plugin_qtype_multianswer_question"), "answers")
            add_record(plugin, "multianswer", own, question=own, sequence=sequence)
        entry.tail = "\n"
        return own

    def _add_choices(self, plugin: Element, choices: Sequence[Choice]) -> None:
        answers = add(plugin, "answers")
        for choice in choices:
            answer_id = next(self._ids)
            add_record(
                answers,
                "answer",
                answer_id,
                answertext=self._pool.add(choice.text, "answer", answer_id),
                answerformat=HTML_FORMAT,
                fraction=int(choice.is_key),
                feedback=self._pool.add(choice.feedback, "answerfeedback", answer_id),
                feedbackformat=HTML_FORMAT,
            )
        verdicts = ("correct", "partiallycorrect", "incorrect")
        add_record(
            plugin,
            "multichoice",
            next(self._ids),
            layout=_COLUMN_OF_BUTTONS,
            single=1,
            shuffleanswers=0,
            **{f"{verdict}feedback": "" for verdict in verdicts},
            **{f"{verdict}feedbackformat": HTML_FORMAT for verdict in verdicts},
            answernumbering="none",
            shownumcorrect=0,
            showstandardinstruction=0,
        )

    def _stamp(self, record_id: int, content: str) -> str:
        """Moodle takes two categories or questions of one stamp to be the same."""
        return "toukei+" + sha256(f"{self._set_id} {record_id} {content}".encode()).hexdigest()[:24]
