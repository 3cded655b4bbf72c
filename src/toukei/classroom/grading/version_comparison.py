"""Whether one version, or one of its questions, was harder than the others by more than chance.

If versions are alike, those who sat one are a random sample of the class, drawn without replacement. Its mean
is judged by the normal approximation. The 5% level is shared among all the comparisons made (Bonferroni).
"""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from toukei.classroom.grading.results import QuestionResult, StudentResult, VersionResult, share

MAX_VERSIONS = 26
_LEVEL = 0.05
_SMALLEST_JUDGED = 5
"""The approximation is too rough for a smaller group."""


def compare_versions(
    students: Sequence[StudentResult], questions: Sequence[QuestionResult]
) -> list[VersionResult]:
    """Each version's results; none if there is one version, or about one for each student."""
    groups: dict[str, list[int]] = defaultdict(list)
    for place, student in enumerate(students):
        groups[student.version].append(place)
    if not 1 < len(groups) <= min(MAX_VERSIONS, len(students) / 2):
        return []
    comparisons = len(groups) * (1 + len(questions))
    totals = [student.points for student in students]
    shares = [[share(s.earned[q.number - 1] or 0, q.max_points) for s in students] for q in questions]
    return [
        VersionResult(
            name,
            len(group),
            fmean(totals[place] for place in group),
            [fmean(column[place] for place in group) for column in shares],
            _stands_out(totals, group, comparisons),
            [
                question.number
                for question, column in zip(questions, shares, strict=True)
                if _stands_out(column, group, comparisons)
            ],
        )
        for name, group in sorted(groups.items(), key=lambda item: (len(item[0]), item[0]))
    ]


def _stands_out(values: Sequence[float], group: Sequence[int], comparisons: int) -> bool:
    size, everyone = len(group), len(values)
    if min(size, everyone - size) < _SMALLEST_JUDGED or len(set(values)) == 1:
        return False
    mean = fmean(values)
    variance = fmean((value - mean) ** 2 for value in values) / size * (everyone - size) / (everyone - 1)
    # Half a step of the values corrects for their being discrete, as in Yates's test.
    gap = abs(fmean(values[place] for place in group) - mean) - 0.5 / size
    return gap > NormalDist().inv_cdf(1 - _LEVEL / comparisons / 2) * sqrt(variance)
