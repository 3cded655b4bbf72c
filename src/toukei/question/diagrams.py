"""The data of figures that have no axes: probability trees and Venn diagrams."""

from collections.abc import Iterator

from msgspec import Struct


class Branch(Struct, frozen=True):
    """One branch of a probability tree, with the branches that grow from its end."""

    name: str
    probability: str
    children: tuple["Branch", ...] = ()
    result: str = ""
    """What is printed after a leaf, such as the product along its path."""
    highlighted: bool = False
    """Whether it is on the path to a highlighted leaf."""


class ProbabilityTree(Struct, frozen=True, tag="tree"):
    """A probability tree that grows to the right. All its leaves are in the last stage."""

    branches: tuple[Branch, ...]
    headings: tuple[str, ...]
    """One for each stage, then one for the results. Any may be empty."""

    def stages(self) -> Iterator[tuple[Branch, ...]]:
        """The branches of each stage, from top to bottom."""
        branches = self.branches
        while branches:
            yield branches
            branches = tuple(child for branch in branches for child in branch.children)


VENN_REGIONS: dict[int, tuple[tuple[int, ...], ...]] = {
    2: ((0,), (1,), (0, 1), ()),
    3: ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2), ()),
}
"""For two sets and for three: the regions in order, each as the sets that it lies in."""


class VennDiagram(Struct, frozen=True, tag="venn"):
    """Two or three overlapping sets in a frame."""

    names: tuple[str, ...]
    texts: tuple[str, ...]
    """What is printed in each region, in the order of ``VENN_REGIONS``."""
    shaded: tuple[int, ...] = ()
    """The shaded regions, by their place in that order."""
    frame: str = ""
    """The name of the whole."""
