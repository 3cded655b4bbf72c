"""The pages of a PDF, JPEG, PNG or TIFF file, one at a time, as grey pictures."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pypdfium2
from PIL import Image, UnidentifiedImageError

from toukei.classroom.scanning.unread import MAX_MEGAPIXELS, MAX_PAGES, Unreadable

_PICTURE_FORMATS = ("JPEG", "PNG", "TIFF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1")


def count_pages(path: Path) -> int:
    """How many pages the file has, if it seems whole."""
    with _open(path) as file:
        if isinstance(file, Image.Image):
            # A phone's JPEG may hold a second picture, such as a depth map, which is no page.
            count = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
            file.verify()  # Decoding skips a PNG's checksums, and a spoilt one may show without its marks.
        else:
            count = len(file)
    if count > MAX_PAGES:
        raise Unreadable("too-large")
    return int(count)


def load_page(path: Path, index: int, long_side: int) -> Image.Image:
    """A page, with ``long_side`` pixels or up to twice as many, if the file has them.

    The file is opened anew for each page, since a PDF keeps in memory whatever has been read of it.
    """
    with _open(path) as file:
        if isinstance(file, Image.Image):
            file.seek(index)
            return _shrink_to_grey(file, long_side)
        return _render(file[index], long_side)


@contextmanager
def _open(path: Path) -> Iterator["Image.Image | pypdfium2.PdfDocument"]:
    """Whatever fails while the file is open becomes a reason to list."""
    try:
        with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            start = stream.read(1024)
            if start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS:
                raise Unreadable("heic")
            is_pdf = b"%PDF-" in start
            with closing(
                pypdfium2.PdfDocument(path) if is_pdf else Image.open(stream, formats=_PICTURE_FORMATS)
            ) as file:
                yield file
    except Unreadable:
        raise
    except UnidentifiedImageError:
        looks_right = start.startswith((b"\xff\xd8", b"\x89PNG", b"II*\0", b"MM\0*"))
        raise Unreadable("damaged" if looks_right or not start else "wrong-kind") from None
    except (Image.DecompressionBombError, MemoryError):
        raise Unreadable("too-large") from None
    except Exception as error:  # The decoders raise every kind of error on a damaged file.
        locked = getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise Unreadable("password" if locked else "damaged") from None


def _render(page: pypdfium2.PdfPage, long_side: int) -> Image.Image:
    for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        _check_size(*picture.get_px_size())
    bitmap = page.render(scale=long_side / max(page.get_size()), grayscale=True)
    grey: Image.Image = bitmap.to_pil().convert("L")
    return grey


def _shrink_to_grey(picture: Image.Image, long_side: int) -> Image.Image:
    factor = max(1, max(picture.size) // long_side)
    picture.draft("L", (picture.width // factor or 1, picture.height // factor or 1))  # JPEG decodes less.
    _check_size(*picture.size)
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda value: value / 257)
    if picture.has_transparency_data:
        marks = picture if picture.mode in ("RGBA", "LA") else picture.convert("RGBA")
        picture = Image.new("L", picture.size, "white")  # In grey, the largest page still fits in memory.
        picture.paste(marks.convert("L"), mask=marks.getchannel("A"))
    return picture.convert("L").reduce(max(1, max(picture.size) // long_side))


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise Unreadable("too-large")
