"""A second solver for every computed template, written from its printed question alone.

A solver takes the question in English as a `Printed` and works it by another route: scipy.stats,
statsmodels, sympy or enumeration, and nothing of toukei. It returns

- for `number`, and for a `formula` that has a value: the number;
- for `interval`: `(lower, upper)`;
- for `blanks`: a list with a number for each numeric blank, and for each other blank its exact wording or a
  function that says whether a wording is right;
- for `statements` and `sentence`: a function from a statement's text to True or False. It may give None for
  a statement that does not depend on the data;
- for `chart`, and a `formula` in symbols: a function that says whether an option (its `Chart`, or else its
  text) is the right one.

The solver of a multi-part problem returns one of these for `q.part`, which counts from 1.
"""

from fractions import Fraction

SOLVERS = {}


def solver(template_id):
    def register(function):
        assert template_id not in SOLVERS, f"two solvers for {template_id}"
        SOLVERS[template_id] = function
        return function

    return register


class Printed:
    """What a candidate sees. `q.n` or `q["n"]` is a given as an int or float; `q.exact("n")` is exact."""

    def __init__(self, given, text, part):
        self._given, self.text, self.part = given, text, part

    def __getitem__(self, name):
        return _read(self._given[name], lambda x: int(x) if x.denominator == 1 else float(x))

    def __getattr__(self, name):
        return self[name]

    def exact(self, name):
        return _read(self._given[name], lambda x: x)


def _read(value, convert):
    if isinstance(value, list):
        return [_read(item, convert) for item in value]
    if isinstance(value, dict):
        return {key: _read(item, convert) for key, item in value.items()}
    try:
        return convert(Fraction(value)) if isinstance(value, str) else value
    except ValueError:
        return value
