"""Why a text is not valid YAML, in an author's words rather than PyYAML's."""

import re

import yaml

from toukei.bank.errors import Location, TemplateError
from toukei.i18n import Message

MAX_NESTING = 20
TOO_DEEP = Message("nested past the limit of {limit} levels", limit=MAX_NESTING)
QUOTING_HINT = Message(
    "Check the indentation (plain half-width spaces, no tabs) and the space after each colon. Put a value in "
    "'single quotes' if it holds `: ` or a backslash, starts with a quote, % or brace, or has a [ inside [ ]."
)

_REASONS = {
    "mapping values": Message("a colon stands inside a value, or the line is indented wrongly"),
    "simple key": Message("a key lacks its colon, or the space after it"),
    r"tab character|'\\t'|cannot start any token": Message("a tab, or a sign that cannot start a value"),
    "escape": Message('a backslash inside "double quotes"'),
    "quoted scalar": Message("a quotation mark is not closed"),
    "flow": Message("a [ or {{ is not closed, or holds a sign that needs quotes"),
    "block scalar": Message("the text after | or > must start on the next line, indented"),
    "alias|anchor|tag|directive": Message("a value starts with *, &, ! or %"),
    "block|document start": Message(
        "the indentation does not match, or text follows a closing quote or bracket"
    ),
}
"""Our words for PyYAML's, by a pattern that both of its parsers' messages have."""
_FULL_WIDTH_KEY = (
    r"^ *([\u3000\xa0][ \u3000\xa0]*(- |[a-z]\S*[:：])|[a-z][-\w]+(：|:\u3000)|(- )?[a-z][-\w]*:\xa0)"
)


def explain_yaml_error(error: Exception, text: str, file: str) -> TemplateError:
    """The fault for an error that PyYAML raised while it parsed ``text``."""
    if isinstance(error, yaml.reader.ReaderError):
        location = _location_at(text.find(chr(error.character)), text, file)
        return TemplateError(location, Message("a control character"), Message("Delete it."))
    if not isinstance(error, yaml.MarkedYAMLError):
        return TemplateError(Location(file), Message("not valid YAML"), QUOTING_HINT)
    mark = error.context_mark if "simple key" in str(error.context) else error.problem_mark
    location = Location(file, mark.line + 1 if mark else 0)
    complaint = f"{error.context} {error.problem}"
    if "nesting depth" in complaint:  # The scanner reads ahead to a limit of its own.
        return TemplateError(location, TOO_DEEP)
    reasons = (reason for pattern, reason in _REASONS.items() if re.search(pattern, complaint))
    reason = next(reasons, Message("something here is out of place"))
    if typed := "".join(text.split("\n")[location.line - 1 : location.line]).strip():
        message = Message("not valid YAML: {reason}, at `{line}`", reason=reason, line=typed[:60])
    else:
        message = Message("not valid YAML: {reason}", reason=reason)
    return TemplateError(location, message, QUOTING_HINT)


def find_full_width_key(text: str, file: str) -> TemplateError | None:
    """The fault of a space or colon that is not ASCII. An editor hides it, and PyYAML blames another line."""
    if not (found := re.search(_FULL_WIDTH_KEY, text, re.MULTILINE | re.ASCII)):
        return None
    message = Message("a full-width space or colon, or a no-break space, around a key")
    hint = Message("Indent with half-width spaces, and put a half-width colon and space after a key.")
    return TemplateError(_location_at(found.start(), text, file), message, hint)


def _location_at(offset: int, text: str, file: str) -> Location:
    return Location(file, text.count("\n", 0, offset) + 1)
