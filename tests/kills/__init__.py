"""Kills the real front ends at random moments, and checks the record after each kill.

    cd tests
    python -m kills 1000

``trial`` chooses the steps and the moment, ``holdings`` is the check, and ``native`` and ``tab`` work the
front ends. It needs Linux or macOS, and for the tab what the site's tests need.
"""
