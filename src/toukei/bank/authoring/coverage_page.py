"""The coverage table, written from the bank.

Run ``python -m toukei.bank.authoring.coverage_page > docs/coverage.md``.
"""

from collections import Counter

from toukei.bank.bank import Bank
from toukei.bank.loading.schema import STYLES


def coverage_markdown(bank: Bank) -> str:
    """The page, in Markdown."""
    entries = list(bank.entries.values())
    styles = Counter(entry.style for entry in entries if entry.parts == 1)
    levels = Counter(entry.level for entry in entries)
    lines = [
        "# Coverage",
        "",
        f"{len(entries)} templates in {len(bank.topics)} topics, with {len(bank.mistakes)} named mistakes. "
        f"{sum(entry.real_data for entry in entries)} use real, credited data, and in "
        f"{sum(entry.reading for entry in entries)} the candidate must find what is needed among more. "
        "This page is generated from the bank.",
        "",
        f"| {' | '.join(STYLES)} | multi-part | level 1 | level 2 | level 3 |",
        "|---" * (len(STYLES) + 4) + "|",
        f"| {' | '.join(str(styles[style]) for style in STYLES)} | {len(entries) - styles.total()} | "
        + " | ".join(f"{levels[level] / len(entries):.0%}" for level in (1, 2, 3))
        + " |",
    ]
    for chapter in bank.chapters.values():
        lines += ["", f"## {chapter.en} ({chapter.ja})", ""]
        lines += ["| Topic | Name | Templates | Needed | Terms exercised |", "|---|---|---|---|---|"]
        for topic in chapter.topics:
            own = [entry for entry in entries if entry.topic == topic.id]
            terms = {term for entry in own for term in entry.terms}.intersection(topic.terms)
            counts = f"{len(own)} | {topic.templates} | {len(terms)} of {len(topic.terms)}"
            lines.append(f"| `{topic.id}` | {topic.ja} | {counts} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(coverage_markdown(Bank()), end="")
