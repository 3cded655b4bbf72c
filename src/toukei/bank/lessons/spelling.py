"""One spelling for the many ways in which a term is written, so that a search finds them all."""

import re
import unicodedata

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SAME_CHARACTERS = {
    **_TO_HIRAGANA,
    **str.maketrans("一二三四五六七八九", "123456789"),
    **str.maketrans("-‐‑–—−_・./\\^$(){}「」,、\t", " " * 22, "ー'’\u200b\u200c\u200d\u2060\ufeff"),
}
_ROMAN_TYPE = re.compile(r"(type *|第 *)(ii?)(?![a-z])")
_CHI_SQUARE = re.compile("(?:χ|かい|chi) *(?:2 *乗|2|squared?|[にじ]じょう)")
_WORD_BREAK = re.compile(r" |(?<=[一-龠])の(?=[一-龠])|(?=検定|分布)")
_SPACES = re.compile("  +")


def to_hiragana(text: str) -> str:
    """The text in one width, with its katakana as hiragana."""
    return unicodedata.normalize("NFKC", text).translate(_TO_HIRAGANA)


def fold_spelling(text: str) -> str:
    """Lower case, hiragana and digits, with a space for punctuation. Lines stay apart.

    >>> fold_spelling("第一種"), fold_spelling("Type-II"), fold_spelling("パラメーター")
    ('第1種', 'type 2', 'ぱらめた')
    """
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SAME_CHARACTERS).replace("自乗", "2乗")
    return _SPACES.sub(" ", _ROMAN_TYPE.sub(lambda match: f"{match[1]}{len(match[2])}", text))


def unify_chi_square(folded: str) -> str:
    """Folded text with every name of χ² made the same.

    >>> {unify_chi_square(fold_spelling(name)) for name in ("χ²", "カイ二乗", "Chi-squared")}
    {'χ2'}
    """
    return _CHI_SQUARE.sub("χ2", folded)


def searchable(text: str) -> str:
    """Folded text to search in. A line with χ² is kept as written too, so that half of the word finds it."""
    folded = fold_spelling(text)
    if (unified := unify_chi_square(folded)) == folded:
        return folded
    return "\n".join(dict.fromkeys([*folded.split("\n"), *unified.split("\n")]))


def split_words(folded: str) -> list[str]:
    """The different words. Japanese has no spaces, so a compound is parted at の and before its kind.

    >>> split_words("平均の区間 χ2検定")
    ['平均', '区間', 'χ2', '検定']
    """
    return [word for word in dict.fromkeys(_WORD_BREAK.split(folded)) if word]


def word_pattern(folded: str, *, whole: bool = False) -> re.Pattern[str]:
    """Finds folded words however they are spaced. A Latin word is found only from its first letter.

    >>> [bool(word_pattern("t test").search(text)) for text in ("paired ttest", "fit test")]
    [True, False]
    """
    first, *rest = map(re.escape, folded.replace(" ", ""))
    # The check comes after the letter, since a pattern that starts with a letter is found much faster.
    start = f"{first}(?<![a-z].)" if "a" <= first <= "z" else first
    return re.compile(" ?".join([start, *rest]) + ("(?![a-z])" if whole else ""))
