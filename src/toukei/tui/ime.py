"""What a key was meant to be, while a Japanese input method is on."""

import unicodedata

_AS_MEANT = str.maketrans("ー−。、・「」×÷あいうえお", "--.,/[]*/aiueo")


def as_meant(text: str) -> str:
    """The characters on the keys.

    >>> as_meant("ー１。５あ")
    '-1.5a'
    """
    return unicodedata.normalize("NFKC", text).translate(_AS_MEANT)
