"""A third family of spoilt sheets, written without sight of the reader or of the other families.

A student marks the sheet stroke by stroke, and it then goes through a copier's feeder or is photographed.
"""

from scan_simulator.third_family.devices import feed, photocopy, photograph
from scan_simulator.third_family.students import mark_sheet


def make_scan(blank_sheet, geometry, number, rng, scratch):
    """Save one spoilt sheet, and give its path and what each row holds."""
    dpi = int(rng.choice([150, 200, 300], p=[0.55, 0.35, 0.1]))
    sheet = blank_sheet(dpi).copy()
    copied = rng.choice(["never", "before marking", "after marking"], p=[0.6, 0.25, 0.15])
    if copied == "before marking":
        sheet = photocopy(sheet, rng)
    truth = mark_sheet(sheet, geometry, number, rng)
    if copied == "after marking":
        sheet = photocopy(sheet, rng)
    if rng.random() < 0.4:
        return photograph(sheet, dpi, rng, scratch), truth
    mode = rng.choice(["grey", "threshold", "dither"], p=[0.5, 0.4, 0.1])
    if copied == "after marking" and mode == "threshold":
        mode = "grey"  # a threshold can wipe out a pale copy of pencil, leaving nothing for anyone to read
    return feed(sheet, dpi, mode, rng, scratch), truth
