"""The bank: every template in the bundled folder and in a tutor's own."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from toukei.bank.errors import Location, TemplateError, did_you_mean
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.folder_files import BUNDLED, SUFFIXES, is_template_file, yaml_files
from toukei.bank.loading.listing_cache import ListingCache
from toukei.bank.loading.schema import TemplateSpec
from toukei.bank.loading.shipped_listing import shipped_entry
from toukei.bank.loading.syllabus import (
    BilingualName,
    Chapter,
    MistakeEntry,
    ReferencePage,
    Section,
    Syllabus,
    Topic,
    chapter_key,
)
from toukei.bank.loading.template_entry import TemplateEntry, make_entry
from toukei.bank.loading.topic_names import TopicNames, find_topics
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message
from toukei.question.model import Question

if TYPE_CHECKING:
    from toukei.bank.template.template import Template


_MistakesFile = dict[str, MistakeEntry]
"""The content of a ``mistakes.yaml``."""


class Bank:
    """Templates by id, with their syllabus and mistakes. A faulty file is left out and noted in ``faults``.

    A tutor's template replaces a bundled one of the same id. Once made, a bank can be shared between threads.
    """

    def __init__(self, folders: Sequence[Path] = (), progress: Callable[[float], None] | None = None) -> None:
        """``progress`` is told what share of a tutor's folder has been read."""
        self.folders = [BUNDLED, *(Path(folder).resolve() for folder in folders)]
        self.entries: dict[str, TemplateEntry] = {}
        self.faults: list[TemplateError] = []
        self.mistakes: dict[str, MistakeEntry] = {}
        self.sections: dict[str, Section] = {}
        self.chapters: dict[str, Chapter] = {}
        self.topics: dict[str, Topic] = {}
        self.primers: dict[str, ReferencePage] = {}
        self.sheets: dict[str, ReferencePage] = {}
        self._chapter_of: dict[str, str] = {}
        self._compiled: dict[TemplateEntry, Template] = {}
        self._topic_names = TopicNames()
        self._add_folder(BUNDLED)
        bundled_ids = {*self.topics, *self.chapters}
        for folder in list(dict.fromkeys(self.folders))[1:]:
            self._add_folder(folder, progress)
        # Only now that every syllabus is read can a template's `topic` be looked up by name.
        self._topic_names = TopicNames([*self.topics.values(), *self.chapters.values()], bundled_ids)
        self.entries = {id_: self._with_topic_id(entry) for id_, entry in self.entries.items()}
        for entry in self.entries.values():
            if entry.topic not in self.topics:
                named = self.chapters.get(entry.topic) or BilingualName(ja=entry.topic)
                own = Topic(id=entry.topic, ja=named.ja, en=named.en)
                self._add_chapter(Chapter(id=(name := chapter_key(entry.topic)), ja=name, topics=(own,)))

    def __getstate__(self) -> dict[str, Any]:
        """A copy for another process compiles its own templates, since closures cannot be pickled."""
        return self.__dict__ | {"_compiled": {}}

    def topic_id(self, topic: str) -> str:
        """The id of the topic or chapter that has this id or name. Any other text is its own id."""
        return self._topic_names.id_of(topic)

    def chapter_of(self, topic: str) -> Chapter:
        """The chapter that a topic belongs to. A topic that has left the bank is its own chapter."""
        topic = self.topic_id(topic)
        return self.chapters.get(self._chapter_of.get(topic, topic)) or Chapter(id=topic, ja=topic)

    def topic_name(self, topic: str, lang: Lang) -> str:
        """A topic's or chapter's name, or its id if it has left the bank."""
        topic = self.topic_id(topic)
        known = self.topics.get(topic) or self.chapters.get(topic)
        return (known and known.name(lang)) or topic

    def entry(self, template_id: str) -> TemplateEntry:
        """The template with this id."""
        if template_id in self.entries:
            return self.entries[template_id]
        for fault in self.faults:
            if self.id_of(Path(fault.location.file)) == template_id:
                raise fault
        if template_id.lower().endswith(SUFFIXES):  # Its file, as `show` and `check` take it.
            path = os.path.realpath(template_id)
            if found := next((entry for entry in self.entries.values() if entry.path == path), None):
                return found
        hint = did_you_mean(
            template_id, self.entries, Message("`toukei list` shows them all. Your own need --bank DIR.")
        )
        raise ToukeiError(Message("there is no template `{id}`. {hint}", id=template_id, hint=hint))

    def leave_out_bundled(self) -> None:
        """Keep only a tutor's own templates."""
        self.entries = {id_: e for id_, e in self.entries.items() if not Path(e.path).is_relative_to(BUNDLED)}

    def entry_at(self, path: Path) -> TemplateEntry:
        """The template in this file, which need not be in the bank."""
        spec = yaml_reader.load(path, TemplateSpec)
        entry = self._with_topic_id(make_entry(spec, self.id_of(path), str(path)))
        self.forget_compiled(entry)  # It may have been saved since.
        return entry

    def id_of(self, path: Path) -> str:
        """The id of the template in a file: its path in its bank, less the suffix; outside any, its name."""
        path = Path(os.path.realpath(path))  # Path.resolve raises for a link to itself.
        folder = next((folder for folder in self.folders if path.is_relative_to(folder)), path.parent)
        return path.relative_to(folder).with_suffix("").as_posix()

    def select(self, topics: Iterable[str] = (), templates: Iterable[str] = ()) -> list[TemplateEntry]:
        """These templates, then those of these topics or chapters; everything if neither is given."""
        topics, chosen = list(topics), [self.entry(template_id) for template_id in templates]
        if not topics and not chosen:
            return list(self.entries.values())
        for topic in find_topics(topics, self.chapters, self.topics):
            chosen += [e for e in self.entries.values() if topic in (e.topic, self._chapter_of[e.topic])]
        if not chosen:
            raise ToukeiError(
                Message("there are no templates in {topics}", topics=Message.comma_list(topics))
            )
        return list(dict.fromkeys(chosen))

    def template(self, entry: TemplateEntry) -> "Template":
        """The entry's template, compiled on first use."""
        # Two threads may both compile it. Either result serves, so no lock is needed.
        if (template := self._compiled.get(entry)) is None:
            template = self._compiled[entry] = self._compile(
                entry, yaml_reader.load(Path(entry.path), TemplateSpec)
            )
        return template

    def keep_newest_compiled(self, count: int) -> None:
        """Let go of all but the ``count`` templates that were compiled last. Each holds about 200 kB."""
        for entry in list(reversed(self._compiled))[count:]:
            self.forget_compiled(entry)

    def forget_compiled(self, entry: TemplateEntry) -> None:
        """Let go of the entry's compiled template. It is compiled again if it is used again."""
        self._compiled.pop(entry, None)

    def questions(
        self, entry: TemplateEntry, seed: int, lang: Lang = "ja", pins: Mapping[str, Any] | None = None
    ) -> tuple[Question, ...]:
        """The question for a seed, or all the parts of a multi-part problem."""
        return self.template(entry).draw(seed, pins).questions(lang)

    def question(
        self, template_id: str, seed: int, lang: Lang = "ja", pins: Mapping[str, Any] | None = None
    ) -> Question:
        """The question whose code is ``template_id@seed``."""
        parts = self.questions(self.entry(template_id), seed, lang, pins)
        return parts[seed % len(parts)]

    def _with_topic_id(self, entry: TemplateEntry) -> TemplateEntry:
        topic = self.topic_id(entry.topic)
        return entry if topic == entry.topic else replace(entry, topic=topic)

    def _compile(self, entry: TemplateEntry, spec: TemplateSpec) -> "Template":
        from toukei.bank.template.template import Template

        as_saved = self._with_topic_id(make_entry(spec, entry.id, entry.path))
        return Template(spec, as_saved, self.mistakes, self.topic_id, self.folders)

    def _add_folder(self, folder: Path, progress: Callable[[float], None] | None = None) -> None:
        if not os.path.isdir(folder):  # noqa: PTH112  Path.is_dir raises for a long name.
            raise ToukeiError(Message("{folder}: there is no such folder", folder=folder))
        cache = ListingCache(folder)
        files = sorted(yaml_files(folder), key=is_template_file)
        for done, file in enumerate(files):
            if progress:
                progress(done / len(files))
            stem = file[len(str(folder)) + 1 :].rpartition(".")[0].replace(os.sep, "/")
            try:
                if is_template_file(file):
                    self.entries[stem] = cache.read(
                        file, TemplateEntry, partial(self._read_entry, stem, file, folder)
                    )
                elif stem.endswith("syllabus"):
                    syllabus = cache.read(file, Syllabus, partial(yaml_reader.load, Path(file), Syllabus))
                    self._add_syllabus(syllabus, file)
                else:
                    self.mistakes |= cache.read(file, _MistakesFile, partial(_read_mistakes, file, folder))
            except TemplateError as fault:
                self.faults.append(fault)
        cache.save()

    def _read_entry(self, template_id: str, file: str, folder: Path) -> TemplateEntry:
        if "@" in template_id:
            raise TemplateError(
                Location(file), Message("a template's path cannot hold @"), Message("Rename the file.")
            )
        if folder == BUNDLED and (shipped := shipped_entry(template_id, file)):
            return shipped
        spec = yaml_reader.load(Path(file), TemplateSpec)
        entry = make_entry(spec, template_id, file)
        if folder != BUNDLED:  # The bundled bank is proved before release; a tutor's is tried as it is read.
            self._compile(entry, spec).draw(0).questions("ja")  # Not kept: thousands would fill the memory.
        return entry

    def _add_syllabus(self, syllabus: Syllabus, file: str) -> None:
        if not (syllabus.sections or syllabus.chapters):
            example = "chapters: [{id: mine, ja: 章, topics: [{id: mine.first, ja: トピック}]}]"
            hint = Message("Write `{example}`.", example=example)
            raise TemplateError(Location(file), Message("it has no `chapters`"), hint)
        sections = self.sections | {section.id: section for section in syllabus.sections}
        for chapter in syllabus.chapters:
            if chapter.section and chapter.section not in sections:
                hint = Message("Leave it out, or use one of: {names}.", names=Message.comma_list(sections))
                raise TemplateError(
                    Location(file), Message("there is no section `{section}`", section=chapter.section), hint
                )
        self.sections = sections
        self.primers |= {page.id: page for page in syllabus.primers}
        self.sheets |= {page.id: page for page in syllabus.sheets}
        for chapter in syllabus.chapters:
            self._add_chapter(chapter)

    def _add_chapter(self, chapter: Chapter) -> None:
        new = tuple(topic for topic in chapter.topics if topic.id not in self.topics)
        known = self.chapters.get(chapter.id) or replace(chapter, topics=())
        self.chapters[chapter.id] = replace(known, topics=known.topics + new)
        self.topics |= {topic.id: topic for topic in new}
        self._chapter_of |= {topic.id: chapter.id for topic in new}


def _read_mistakes(file: str, folder: Path) -> _MistakesFile:
    """The mistakes in a file. A tutor's advice is tried at once, since it can replace bundled advice."""
    mistakes = yaml_reader.load(Path(file), _MistakesFile)
    if folder != BUNDLED:
        from toukei.bank.template.mistakes import advice_faults

        for fault in advice_faults(mistakes, file):
            raise fault
    return mistakes
