"""A zip file whose bytes depend on its members alone."""

import io
import zipfile
from collections.abc import Iterable


def zip_file(members: Iterable[tuple[str, bytes]]) -> bytes:
    """An archive of these names and contents."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members:
            info = zipfile.ZipInfo(name)  # Its date is fixed.
            info.create_system, info.external_attr = 3, 0o644 << 16  # As on Unix, wherever it is written.
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
