"""Reading keys that were pressed while a Japanese input method was on."""

import unicodedata

_KEY_FOR = str.maketrans("ー−。、・「」×÷あいうえお", "--.,/[]*/aiueo")


def key_characters(typed: str) -> str:
    """The characters on the keys that were pressed to type this, in lower case.

    >>> key_characters("ー１。５あＸ")
    '-1.5ax'
    """
    return unicodedata.normalize("NFKC", typed).translate(_KEY_FOR).lower()
