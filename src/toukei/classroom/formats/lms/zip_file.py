"""A zip file whose bytes depend on its members alone."""

import io
import zipfile
from collections.abc import Iterable


def zip_file(members: Iterable[tuple[str, bytes | Iterable[bytes]]]) -> bytes:
    """An archive of these names and contents. Contents may come in pieces, each read in its turn."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members:
            info = zipfile.ZipInfo(name)  # Its date is fixed.
            info.create_system, info.external_attr = 3, 0o644 << 16  # As on Unix, wherever it is written.
            info.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(info, "w") as member:
                member.writelines([content] if isinstance(content, bytes) else content)
    return buffer.getvalue()
