"""Whatever the bank gives must pass the checks on stored questions, or a merge would refuse a good record."""

from chart_gallery import gallery

from toukei.render.soundness import is_drawable, is_sound


def test_a_draw_of_every_template_is_sound(bundled):
    questions = [question for entry in bundled.entries.values() for question in bundled.questions(entry, 0)]
    assert [question.code for question in questions if not is_sound(question)] == []


def test_every_kind_of_chart_is_drawable():
    assert [name for name, chart in gallery().items() if not is_drawable(chart)] == []
