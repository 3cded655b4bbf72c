"""A question as it is shown: frozen, in one language, with nothing left to compute.

These structs are stored, in users' records and in ``set.json``. Their encoded field names, their tags and the
order of an ``array_like`` struct's fields must never change; ``tests/released`` checks that old files open.
A class can be renamed freely. To rename a field, keep its stored name with ``field(name=...)``, and give a
new field a default.
"""
