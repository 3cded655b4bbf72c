"""Reading filled-in mark sheets from scans and photographs.

One page goes through ``page_images``, ``locating``, ``aligning``, ``measuring`` and ``judging``;
``reading`` joins those steps. ``pile`` holds all that a set's pages said, and what the tutor decided.
"""

SCANNED_NAME = "scanned.csv"
"""The response sheet, in a set's folder, into which scanned answers are entered."""
