"""Short ways to build XML with ElementTree."""

from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, tostring


def add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """Append an element, inside new ones for the earlier steps of its path, and give it.

    >>> root = Element("question")
    >>> _ = add(root, "name/text", "a<b", lang="en")
    >>> to_bytes(root)
    b'<question><name><text lang="en">a&lt;b</text></name></question>'
    """
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib = attributes
    return parent


def to_bytes(element: Element) -> bytes:
    """The element in UTF-8. Encoding the whole text at the end is quicker than ElementTree's own encoding."""
    return tostring(element, encoding="unicode").encode()


def xml_document(root: Element) -> bytes:
    """A file in UTF-8."""
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + to_bytes(root) + b"\n"


def xml_pieces(root: Element, parent: Element, children: Iterable[bytes]) -> Iterator[bytes]:
    """A file in which ``parent`` ends with these children. Written as they come, they take little memory."""
    return _around(xml_document, root, parent, children)


def element_pieces(element: Element, children: Iterable[bytes]) -> Iterator[bytes]:
    """An element that ends with these children."""
    return _around(to_bytes, element, element, children)


def _around(
    write: Callable[[Element], bytes], root: Element, parent: Element, children: Iterable[bytes]
) -> Iterator[bytes]:
    gap = SubElement(parent, "children")
    before, _, after = write(root).partition(to_bytes(gap))
    yield before
    yield from children
    yield after
