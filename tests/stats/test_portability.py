"""What a server and a browser need of the stats core: safety across threads, and no outside library."""

import ast
import subprocess
import sys
from pathlib import Path

import toukei.stats

THREADED_SCRIPT = """
import decimal, sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from toukei.stats.distributions.continuous import STANDARD_NORMAL
from toukei.stats.distributions.t_chi2_f import chi2, f, t
from toukei.stats.numbers.roots import exp, log

def work(n):
    decimal.getcontext().prec = precision  # a caller's own setting, which must not matter
    p = Fraction(n, 401)
    distributions = STANDARD_NORMAL, t(n + 4), chi2(n), f(n, 9)
    return exp(p), log(p), [(d.upper(p), d.cdf(p), d.sf(p), d.sd, d.kurtosis) for d in distributions]

threads, precision = map(int, sys.argv[1:])
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(threads) as pool:
    for values in pool.map(work, range(1, 400)):
        print(values)
"""


def run(script, *arguments):
    """The lines that a script prints in a new interpreter, where nothing is imported or cached yet."""
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_nothing_is_imported_from_outside_the_standard_library():
    outside = {
        (path.name, package)
        for path in Path(toukei.stats.__file__).parent.rglob("*.py")
        for package in imported_packages(path)
        if package not in {"toukei", *sys.stdlib_module_names}
    }
    assert outside == set()


def test_start_up_and_the_normal_need_no_heavy_library():
    script = (
        "import sys, toukei.bank.expr.stats_functions\n"
        "from toukei.stats.distributions.printed_tables import printed_table\n"
        "from toukei.stats.inference.intervals import z_interval\n"
        "printed_table('normal'), z_interval(0, 1, 4)\n"
        "print(sorted({'numpy', 'scipy'} & set(sys.modules)))"
    )
    assert run(script) == ["[]"]


def test_eight_threads_get_what_one_thread_gets():
    expected = run(THREADED_SCRIPT, "1", "28")
    assert len(expected) == 399
    assert run(THREADED_SCRIPT, "8", "3") == expected
