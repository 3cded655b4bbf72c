"""Making the largest sets."""

from pathlib import Path

from measuring import cost, job, row


def main(work: Path) -> None:
    cpu, wall, memory = cost("generate", "--count", 20_000, "--format", "json")
    row(
        "20,000 questions as JSON",
        f"{20_000 / cpu:,.0f} a CPU s, {20_000 / wall:,.0f} a second, {memory:.0f} MB",
    )
    versions = ("--count", 40, "--versions", 500)
    job("20,000 questions as HTML", "generate", *versions, "--format", "html", "--out", work / "html")
    mocks = ("--exam", "--versions", 300)
    job("300 mocks as a bundle", "generate", *mocks, "--format", "bundle", "--out", work / "bundle")
