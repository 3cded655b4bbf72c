"""The Japanese catalogue holds every text of the source, and is compiled."""

import io
from string import Formatter

import update_catalogue as tool
from babel.messages.mofile import write_mo

from toukei.i18n import Message, Translator


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_japanese_with_the_same_fields():
    catalogue = tool.updated_catalogue()
    assert tool.missing_japanese(catalogue) == []
    for entry in filter(lambda entry: entry.id, catalogue):
        english, japanese = (entry.id[1], entry.string[0]) if entry.pluralizable else (entry.id, entry.string)
        assert fields(english) == fields(japanese), english
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    assert compiled.getvalue() == tool.MO_FILE.read_bytes(), "run tools/update_catalogue.py"


def test_values_are_translated_if_they_are_messages_and_are_otherwise_text():
    reason = Message("the disk is full")
    message = Message("{path} cannot be read or written: {reason}", path="{reason}.csv", reason=reason)
    assert Translator("ja")(message) == "{reason}.csv を読み書きできません（ディスクがいっぱいです）"
    assert Translator("en")(message) == "{reason}.csv cannot be read or written: the disk is full"
    assert (
        Translator("ja")(Message.comma_list(["the disk is full", reason]))
        == "the disk is full、ディスクがいっぱいです"
    )
