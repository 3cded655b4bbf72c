"""Keeping each picture once in ``set.json``, however many versions show it.

An encoded question holds ``#`` and a digest in place of a picture's data. A user's text cannot be taken for
a picture, since JSON escapes its quotation marks.
"""

import re
import sys
from collections.abc import Mapping
from hashlib import sha256

_PICTURE_DATA = re.compile(rb'("type":\s*"picture",\s*"data":\s*")([^"]*)')


def take_out_pictures(encoded: bytes) -> tuple[bytes, dict[str, str]]:
    """The question without its pictures' data, and that data by what stands in its place."""
    if b'"picture"' not in encoded:
        return encoded, {}
    pictures = {}

    def reference(found: re.Match[bytes]) -> bytes:
        name = f"#{sha256(found[2]).hexdigest()[:16]}"
        pictures[name] = sys.intern(found[2].decode())  # Once in memory too.
        return found[1] + name.encode()

    return _PICTURE_DATA.sub(reference, encoded), pictures


def put_back_pictures(encoded: bytes, pictures: Mapping[str, str]) -> bytes:
    """The whole question again. If a picture is missing, the result does not decode."""

    def data(found: re.Match[bytes]) -> bytes:
        name = found[2].decode()
        return found[1] + pictures.get(name, name).encode()

    return _PICTURE_DATA.sub(data, encoded)
