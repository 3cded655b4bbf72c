"""Run both natively and in the browser."""

import hashlib

from toukei.i18n import LANGS, Translator
from toukei.render.html.page_writer import PageWriter
from toukei.render.json_and_text import question_data


def question_digests(bank, name, seeds):
    """For each seed, a digest of the template's questions in both languages, as data and as markup."""
    digests = []
    for seed in range(seeds):
        drawn, shown = bank.template(bank.entry(name)).draw(seed, None), []
        for lang in LANGS:
            writer = PageWriter(Translator(lang))
            for question in drawn.questions(lang):
                shown += [question_data(question), writer.blocks(question.shared + question.text)]
                shown += [writer.blocks(option.body) for option in question.options]
        digests.append(hashlib.sha256(repr(shown).encode()).hexdigest()[:12])
    return digests
