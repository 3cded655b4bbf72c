"""What a search finds, as a front end draws it."""

from toukei.question.blocks import Blocks
from toukei.study.context import StudyContext
from toukei.study.views.lesson import SearchRow


def search_rows(context: StudyContext, words: str) -> tuple[SearchRow, ...]:
    """Terms, lessons, formulas and templates, best first."""
    from toukei.bank.lessons.search import KIND_NAMES  # late: the first screen needs no search

    return tuple(
        SearchRow(
            kind=hit.kind,
            kind_name=context.tr(KIND_NAMES[hit.kind]),
            id=hit.id,
            lesson=hit.topic,
            title=hit.title,
        )
        for hit in context.search_index.find(words, context.tr.lang)
    )


def search_preview(context: StudyContext, words: str, index: int) -> Blocks:
    """The definition, formula or question of one of those rows."""
    hits = context.search_index.find(words, context.tr.lang)
    return hits[index].preview() if 0 <= index < len(hits) else ()
