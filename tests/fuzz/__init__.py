"""Feeding damaged files and requests to everything that parses them.

Run one target for a minute of processor time (not on Windows), and then run a saved fault again:

    PYTHONPATH=tests uv run python -m fuzz lessons --seconds 60 --out /tmp/faults
    PYTHONPATH=tests uv run python -m fuzz lessons --replay /tmp/faults/FOLDER

A *case* is a few named files. A target may accept it, or refuse it with a ``ToukeiError``. Anything else is a
fault: another exception, a failed assertion about the data, or passing the caps on time and memory.
"""
