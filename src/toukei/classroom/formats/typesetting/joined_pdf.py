"""Several PDFs as one, for printing on both sides."""

import io

from pypdf import PdfReader, PdfWriter


class JoinedPdf:
    """A file to which parts are added. Each starts on a front, so that no leaf holds two students' pages."""

    def __init__(self) -> None:
        self._writer = PdfWriter()

    def add(self, pdf: bytes, bookmark: str) -> None:
        """Add a part, and a blank back if it ends on a front."""
        reader, first = PdfReader(io.BytesIO(pdf)), len(self._writer.pages)
        for page in reader.pages:
            self._writer.add_page(page)
        self._writer.reset_translation(reader)  # Or the writer would keep the reader in memory.
        self._writer.add_outline_item(title=bookmark, page_number=first)
        if len(reader.pages) % 2:
            self._writer.add_blank_page()

    def to_bytes(self) -> bytes:
        """The file so far."""
        self._writer.write(buffer := io.BytesIO())
        return buffer.getvalue()
