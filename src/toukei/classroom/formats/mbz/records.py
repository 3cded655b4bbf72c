"""The rows of Moodle's database, as a backup holds them. Moodle gives every id a new value on restoring."""

from xml.etree.ElementTree import Element, SubElement

NULL = "$@NULL@$"
HTML_FORMAT = 1
MOODLE_VERSION, MOODLE_RELEASE = 2022112800, "4.1"
"""The Moodle whose backups this one is laid out like. Later ones restore it too."""

QUIZ_ID = 1
QUIZ_CONTEXT, COURSE_CONTEXT, SYSTEM_CONTEXT = 3, 2, 1


def add_record(parent: Element, path: str, record_id: int | None = None, /, **columns: object) -> Element:
    """Append a row, inside new elements for the earlier steps of its path, and give it."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    if record_id is not None:
        parent.set("id", str(record_id))
    add_columns(parent, **columns)
    return parent


def add_columns(record: Element, /, **columns: object) -> None:
    """Append an element for each column."""
    for name, value in columns.items():
        SubElement(record, name).text = NULL if value is None else str(value)
