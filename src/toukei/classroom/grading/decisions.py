"""What a tutor decides after seeing the results: to drop a question, or to accept a second option.

An option's number means something else in each version. So an option is accepted either in one version, or in
all of them by the mistake that gives it. ``like_options`` finds an option's like in each version.
"""

import re
from collections.abc import Sequence

from msgspec import Struct

from toukei.classroom.sets.problem_set import short_list
from toukei.classroom.sets.storage.set_file import SavedQuestion, SavedSet, SavedVersion
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message
from toukei.question.model import OPTION_MARKS
from toukei.text_folding import fold_text


class Acceptance(Struct, frozen=True, omit_defaults=True):
    """A second right option: an ``option`` of one ``version``, or else the one that a ``mistake`` gives."""

    question: int
    version: str = ""
    option: int = 0
    mistake: str = ""

    def option_in(self, version: SavedVersion) -> int | None:
        """The option that it makes right in a version, if any."""
        if self.mistake:
            return options_by_mistake(version.questions[self.question - 1]).get(self.mistake)
        return self.option if version.name == self.version else None


class DecisionChanges(Struct, frozen=True):
    """Changes as a tutor gives them. Those in ``undo`` are made first."""

    drop: Sequence[int] = ()
    accept: Sequence[str] = ()
    """Each is ``3=2``, ``3=B2``, ``3=mistake-id`` or, for a ``SetMarker``, ``3=like-B2``."""
    undo: Sequence[int] = ()


class Decisions(Struct, frozen=True):
    """All the decisions that stand for a set."""

    dropped: tuple[int, ...] = ()
    """The numbers of the questions that count for nobody."""
    accepted: tuple[Acceptance, ...] = ()

    def right_options(self, version: SavedVersion) -> list[set[int]]:
        """For each question of a version, its key and any accepted options."""
        right = [{question.answer} for question in version.questions]
        for acceptance in self.accepted:
            if option := acceptance.option_in(version):
                right[acceptance.question - 1].add(option)
        return right

    def about(self, number: int) -> "Decisions":
        """Those on one question."""
        accepted = tuple(each for each in self.accepted if each.question == number)
        return Decisions((number,) * (number in self.dropped), accepted)

    def with_changes(self, changes: DecisionChanges, saved: SavedSet) -> "Decisions":
        """These decisions with more of them, or fewer."""
        for number in (*changes.undo, *changes.drop):
            _check_question(number, saved)
        dropped = {*self.dropped} - {*changes.undo} | {*changes.drop}
        if len(dropped) == saved.count:
            raise ToukeiError(Message("at least one question must be left to mark"))
        accepted = [each for each in self.accepted if each.question not in changes.undo]
        accepted += [read_acceptance(text, saved) for text in changes.accept]
        return Decisions(tuple(sorted(dropped)), tuple(dict.fromkeys(accepted)))

    def describe(self, saved: SavedSet, lang: Lang) -> list[Message]:
        """A sentence for each decision."""
        lines = self.describe_dropped()
        for number in dict.fromkeys(each.question for each in self.accepted):
            accepted = self.about(number).accepted
            lines += [_describe_mistake(each, saved, lang) for each in accepted if each.mistake]
            if by_version := [each for each in accepted if each.version]:
                lines.append(_describe_options(by_version, saved))
        return lines

    def describe_dropped(self) -> list[Message]:
        """A sentence for each dropped question."""
        return [Message("Q{number} is dropped, and counts for nobody.", number=n) for n in self.dropped]


def options_by_mistake(question: SavedQuestion) -> dict[str, int]:
    """The option that each mistake gives, where that mistake says all that is wrong with it.

    That holds only if the answer is one number. In other styles an option may have further wrong parts, and
    one mistake stands behind different statements.
    """
    mistakes = [option.mistake for option in question.options] if question.style == "number" else []
    return {m: number for number, m in enumerate(mistakes, 1) if m and mistakes.count(m) == 1}


def acceptable_mistakes(saved: SavedSet, number: int) -> list[str]:
    """The mistakes by which an option of a question can be accepted in all versions."""
    questions = [version.questions[number - 1] for version in saved.versions]
    if len({question.template for question in questions}) > 1:
        return []
    return list(dict.fromkeys(mistake for question in questions for mistake in options_by_mistake(question)))


def mistake_name(saved: SavedSet, mistake: str, lang: Lang) -> str:
    """A mistake's name, or its id if the set does not describe it."""
    return saved.mistakes[mistake].name.name(lang) if mistake in saved.mistakes else mistake


def _check_question(number: int, saved: SavedSet) -> None:
    if not 1 <= number <= saved.count:
        raise ToukeiError(Message("the set has no question {n}", n=number))


def read_acceptance(text: str, saved: SavedSet) -> Acceptance:
    """What ``3=2``, ``3=B2`` or ``3=mistake-id`` accepts."""
    if saved.layout == "written":
        raise ToukeiError(Message("written work has no options to accept. Change the marks themselves."))
    if not (match := re.fullmatch(r"(?:q|問)?([0-9]{1,6})[=:](.+)", fold_text(text))):
        raise ToukeiError(
            Message("`{text}` names no option. Write 3=B2 for option 2 of Q3 in version B.", text=text[:40])
        )
    _check_question(number := int(match[1]), saved)
    mistakes = acceptable_mistakes(saved, number)
    for mistake in mistakes:
        if fold_text(mistake) == match[2]:
            return Acceptance(number, mistake=mistake)
    versions = {fold_text(version.name): version for version in saved.versions}
    versions |= {"": saved.versions[0]} if len(versions) == 1 else {}
    place = re.fullmatch(r"([a-z]*)[=:]?([0-9])", match[2])
    if not place or place[1] not in versions:
        raise ToukeiError(_how_to_accept(number, saved))
    version, option = versions[place[1]], int(place[2])
    question = version.questions[number - 1]
    if option == question.answer or not 1 <= option <= len(question.options):
        raise ToukeiError(
            Message(
                "{option} is not a wrong option of Q{number} in version {version}",
                option=option,
                number=number,
                version=version.name,
            )
        )
    return Acceptance(number, version.name, option)


def _how_to_accept(number: int, saved: SavedSet) -> Message:
    return Message(
        "An option's number differs between versions, so name the version too, as in {number}={version}2. "
        "Write {number}=like-{version}2 to accept its like in the other versions as well.",
        number=number,
        version=saved.versions[-1].name,
    )


def _describe_options(accepted: Sequence[Acceptance], saved: SavedSet) -> Message:
    first, *others = accepted
    if not others:
        return Message(
            "Q{number}: {option} is right too, in version {version} only.",
            number=first.question,
            option=OPTION_MARKS[first.option - 1],
            version=first.version,
        )
    line = Message(
        "Q{number}: these options are right too: {options}.",
        number=first.question,
        options=short_list([f"{each.version} {OPTION_MARKS[each.option - 1]}" for each in accepted]),
    )
    covered = {each.version for each in accepted}
    if not (lacking := [version.name for version in saved.versions if version.name not in covered]):
        return line
    rest = Message(
        "No second option is accepted in these versions: {versions}.", versions=short_list(lacking)
    )
    return Message.join([line, rest], " ")


def _describe_mistake(acceptance: Acceptance, saved: SavedSet, lang: Lang) -> Message:
    options = {version.name: acceptance.option_in(version) for version in saved.versions}
    line = Message(
        "Q{number}: the option for “{mistake}” is right too ({options}).",
        number=acceptance.question,
        mistake=mistake_name(saved, acceptance.mistake, lang),
        options=short_list([f"{name} {OPTION_MARKS[n - 1]}" for name, n in options.items() if n]),
    )
    if not (lacking := [name for name, option in options.items() if not option]):
        return line
    rest = Message(
        "These versions have no such option, or several: {versions}.", versions=short_list(lacking)
    )
    return Message.join([line, rest], " ")
