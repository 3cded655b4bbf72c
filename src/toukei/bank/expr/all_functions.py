"""Every function that an expression can call."""

from collections.abc import Callable
from typing import Any

from toukei.bank.expr import stats_functions
from toukei.bank.expr.data_rows import DATA_FUNCTIONS
from toukei.bank.expr.list_functions import LISTS
from toukei.bank.expr.random_functions import DRAWS
from toukei.bank.figures import FIGURES
from toukei.bank.figures.lm_comparison import compare
from toukei.bank.figures.lm_summary import summary
from toukei.bank.text.table_reading import TABLE_READING

GROUPS: dict[str, dict[str, Callable[..., Any]]] = {
    "Random draws (in `draw` and `given`)": DRAWS,
    "Lists": LISTS,
    "Rows of a data file": DATA_FUNCTIONS,
    **stats_functions.GROUPS,
    "Program output (in `given`)": {"summary": summary, "compare": compare},
    "Reading the printed tables (in a solution)": TABLE_READING,
    "Charts (in a placeholder or a `chart` answer)": FIGURES,
}

FUNCTIONS = {name: function for group in GROUPS.values() for name, function in group.items()}

TABLE_EQUIVALENTS = {name: f"table_{name}" for name in ("upper", "lower", "sf", "cdf")}
"""The exact functions that a candidate replaces with the printed tables."""
