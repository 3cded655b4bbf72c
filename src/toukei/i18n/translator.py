"""Messages, and the translator that puts them into a reader's language."""

import io
import pkgutil
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Literal, LiteralString, TypeAlias

Lang: TypeAlias = Literal["ja", "en"]
LANGS: tuple[Lang, ...] = ("ja", "en")


class Message:
    """A text for a user, not yet in any language. ``str(message)`` is its English.

    ``text`` is a literal with ``str.format`` fields. A value that is itself a Message is translated too, and
    any other value is printed as it is, so a user's own text is never taken for a template.
    """

    __slots__ = ("context", "plural_text", "text", "values")

    def __init__(self, text: LiteralString, /, **values: object) -> None:
        self.text, self.values = text, values
        self.plural_text = self.context = ""

    @classmethod
    def plural(cls, one: LiteralString, many: LiteralString, count: int, /, **values: object) -> "Message":
        """A text whose English depends on ``{count}``.

        >>> str(Message.plural("{count} question", "{count} questions", 2))
        '2 questions'
        """
        message = cls(one, count=count, **values)
        message.plural_text = many
        return message

    @classmethod
    def in_context(cls, context: LiteralString, text: LiteralString, /, **values: object) -> "Message":
        """A text that needs other Japanese here than the same English has elsewhere."""
        message = cls(text, **values)
        message.context = context
        return message

    @classmethod
    def verbatim(cls, text: str) -> "Message":
        """A text that is the same in every language, such as a name or another program's words."""
        return cls.join([text])

    @classmethod
    def join(cls, parts: Iterable[object], separator: "str | Message" = "") -> "Message":
        """Messages or plain values, one after another."""
        return cls("", parts=tuple(parts), separator=separator)

    @classmethod
    def comma_list(cls, parts: Iterable[object]) -> "Message":
        """Messages or plain values, with the language's own comma between them."""
        return cls.join(parts, Message.in_context("between the items of a list", ", "))

    def __bool__(self) -> bool:
        return bool(self.text or str(self))

    def __str__(self) -> str:
        return Translator("en")(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.context, str(self)) == (other.context, str(other))

    def __hash__(self) -> int:
        return hash(str(self))


class Translator:
    """Puts texts into one reader's language. It is cheap to make, and safe to share between threads."""

    __slots__ = ("_catalogue", "lang")

    def __init__(self, lang: Lang) -> None:
        self.lang, self._catalogue = lang, _load_catalogue(lang)

    def __reduce__(self) -> tuple[type["Translator"], tuple[Lang]]:
        return Translator, (self.lang,)  # Another process loads its own catalogue.

    def __call__(self, text: "LiteralString | Message", /, **values: object) -> str:
        """The translation of a Message, or of a literal with the values of its fields."""
        message = text if isinstance(text, Message) else Message(text, **values)
        if not message.text:
            parts = message.values["parts"]
            assert isinstance(parts, tuple)  # Message.join made it
            return str(self._value(message.values["separator"])).join(str(self._value(p)) for p in parts)
        filled = {name: self._value(value) for name, value in message.values.items()}
        return self._look_up(message).format_map(filled)

    def _value(self, value: object) -> object:
        return self(value) if isinstance(value, Message) else value

    def _look_up(self, message: Message) -> str:
        if message.plural_text:
            count = 1 if message.values["count"] == 1 else 2
            return self._catalogue.ngettext(message.text, message.plural_text, count)
        if message.context:
            return self._catalogue.pgettext(message.context, message.text)
        return self._catalogue.gettext(message.text)


@cache
def _load_catalogue(lang: Lang) -> NullTranslations:
    if lang == "en":
        return NullTranslations()
    return GNUTranslations(io.BytesIO(pkgutil.get_data(__package__, f"{lang}.mo") or b""))
