"""Making a small set in every format, beside R/exams."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from measuring import RUNS, cost, row, seed

R = ["Rscript", "-e"]
EXERCISES = "anova boxplots boxhist confint2 fourfold regression relfreq scatterplot tstat2 ttest"
ALSO_IN_R = ("html", "moodle", "pdf")
FORMATS = (*ALSO_IN_R, "bundle", "sheets", "docx", "mbz", "qti", "anki", "markdown")


def r_exams(name: str, work: Path) -> tuple[float, float] | None:
    """R/exams' CPU and wall seconds for 30 versions of ten of its exercises, if it is installed."""
    if not shutil.which("Rscript") or subprocess.run([*R, "library(exams)"], capture_output=True).returncode:
        return None
    files = ", ".join(f"'{exercise}.Rmd'" for exercise in EXERCISES.split())
    make = f"library(exams); exams2{name}(c({files}), n = 30, dir = '{tempfile.mkdtemp(dir=work)}')"
    cpu, wall, _ = sorted(cost(make, program=R) for _ in range(3))[1]
    return cpu, wall


def main(work: Path) -> None:
    for name in FORMATS:
        make = ("generate", "--count", 10, "--versions", 30, "--format", name, "--out")
        runs = 3 * RUNS if name == "html" else RUNS if name in ALSO_IN_R else 3
        costs = [cost(*make, work / seed(), TOUKEI_HOME=work / seed()) for _ in range(runs)]
        cpus, walls, _ = zip(*costs, strict=True)
        cpu, wall = median(cpus), median(walls)
        result = f"{cpu:.2f} CPU s (worst {max(cpus):.2f}), {wall:.2f} s on the clock"
        if name in ALSO_IN_R and (theirs := r_exams(name, work)):
            result += f"; R/exams takes {theirs[0]:.1f} CPU s: {theirs[0] / cpu:.0f} × (worst "
            result += f"{theirs[0] / max(cpus):.0f} ×), and {theirs[1] / wall:.0f} × on the clock"
        row(f"30 × 10 as {name}", result)
