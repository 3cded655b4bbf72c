"""Reading many spoilt sheets, and counting what went wrong."""

import time
from collections import Counter
from functools import cache

import numpy as np

from scan_simulator import blank_sheet
from toukei.classroom.scanning.reading import read_page
from toukei.classroom.scanning.unread import Unreadable
from toukei.classroom.sets.storage.set_file import read_set

_blank_sheet = cache(blank_sheet)


def run_trial(family, folders, seeds, scratch, on_fault=lambda seed, text: None):
    """Counts over one sheet for each seed, taken from each set's folder in turn.

    ``family.make_scan`` saves a scan and gives its path and the truth: for each row an option's number, None
    for a blank or an erased mark, or "?" for a double mark, which must be doubted.
    """
    counts = Counter()
    sets = [(folder, read_set(folder / "set.json")) for folder in folders]
    for seed in seeds:
        folder, saved = sets[seed % len(sets)]
        rng = np.random.default_rng(seed)
        number = (
            "" if saved.students else f"2{rng.integers(10)}{rng.choice([*'ABKMWZ'])}{rng.integers(10**4):04}"
        )
        path, truth = family.make_scan(
            lambda dpi, f=folder: _blank_sheet(f, 0, dpi), saved.sheet, number, rng, scratch
        )
        counts["sheets"] += 1
        start = time.process_time()
        try:
            reading, _ = read_page(path, 0, saved.sheet, saved.id)
        except Unreadable as failure:
            counts["sheets not found"] += 1
            on_fault(seed, failure.reason)
            continue
        finally:
            counts["CPU s"] += time.process_time() - start
        for question, (read, right) in enumerate(zip(reading.answers, truth, strict=True), 1):
            counts["rows"] += 1
            counts["double marks"] += right == "?"
            if read != right:
                kind = "rows needlessly doubted" if read == "?" else "rows misread"
                counts[kind] += 1
                on_fault(seed, f"{kind}: question {question} is {right}, read as {read}")
        if number:
            counts["numbers"] += 1
            if reading.marked_number != number:
                kind = "numbers misread" if reading.marked_number else "numbers needlessly doubted"
                counts[kind] += 1
                on_fault(seed, f"{kind}: {number}, read as {reading.marked_number}")
    return counts
