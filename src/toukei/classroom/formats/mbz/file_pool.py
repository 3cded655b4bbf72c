"""The files of a backup. Each content is stored once, however many fields show it."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha1
from xml.etree.ElementTree import Element

from toukei.classroom.formats.lms.moodle_questions import Field
from toukei.classroom.formats.lms.xml_tree import xml_document
from toukei.classroom.formats.mbz.records import QUIZ_CONTEXT, add_record

_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "jpeg": "image/jpeg", "html": "text/html"}


class FilePool:
    """Collects the files of the questions' fields."""

    def __init__(self) -> None:
        self._records = Element("files")
        self._contents: dict[str, bytes] = {}

    def add(self, field: Field, area: str, owner_id: int) -> str:
        """Keep the files of a question's or an answer's field, and give its HTML."""
        for name, content in field.files.items():
            self._contents[digest := _content_hash(content)] = content
            add_record(
                self._records,
                "file",
                len(self._records) + 1,
                contenthash=digest,
                contextid=QUIZ_CONTEXT,
                component="question",
                filearea=area,
                itemid=owner_id,
                filepath="/",
                filename=name,
                filesize=len(content),
                mimetype=_MEDIA_TYPES[name.rpartition(".")[2]],
                **dict.fromkeys(("status", "timecreated", "timemodified", "sortorder"), 0),
                **dict.fromkeys(("userid", "source", "author", "license", "repositoryid", "reference")),
            )
        return field.html

    def members(self) -> Iterator[tuple[str, bytes]]:
        """The list of the files, and their contents."""
        yield "files.xml", xml_document(self._records)
        for digest, content in self._contents.items():
            yield f"files/{digest[:2]}/{digest}", content


@lru_cache(maxsize=16)
def _content_hash(content: bytes) -> str:
    return sha1(content, usedforsecurity=False).hexdigest()
