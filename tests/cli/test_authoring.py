import json
import re

import jsonschema
import pytest
import yaml

from toukei.api import ToukeiError, load_bank, make_question
from toukei.bank.authoring.editor_schema import json_schema
from toukei.bank.authoring.starter import starter_text
from toukei.bank.authoring.starter_comments import COMMENTS
from toukei.bank.loading.schema import STYLES
from toukei.i18n import LANGS, Translator


@pytest.mark.parametrize("style", [*STYLES, "parts"])
def test_a_new_template_works_and_fits_the_schema(toukei, tmp_path, style):
    path = tmp_path / "新しい 問題" / "q.yaml"
    assert toukei("new", path, "--style", style).exit_code == 0
    assert toukei("check", path, "--seeds", 100).exit_code == 0
    shown = json.loads(toukei("show", path, "--format", "json").stdout)
    assert shown["style"] == style or shown["group"]
    schema = json.loads(path.with_name("toukei.schema.json").read_bytes())
    jsonschema.validate(yaml.safe_load(path.read_bytes()), schema)


def test_the_schema_refuses_a_misspelt_key():
    with pytest.raises(jsonschema.ValidationError, match="digts"):
        jsonschema.validate({"text": "q", "answer": {"number": 1, "digts": 2}}, json_schema(Translator("en")))


@pytest.mark.parametrize("lang", LANGS)
def test_comments_and_descriptions_follow_the_language(toukei, tmp_path, lang):
    path = tmp_path / "q.yaml"
    assert toukei("new", path, "--lang", lang).exit_code == 0
    comments = re.findall("# (.+)", path.read_text("utf-8"))[1:]
    schema = json.loads(path.with_name("toukei.schema.json").read_bytes())
    descriptions = [definition["description"] for definition in schema["$defs"].values()]
    assert len(comments) > 10 and len(descriptions) == 12
    assert {bool(re.search("[ぁ-ん]", text)) for text in comments + descriptions} == {lang == "ja"}


def test_the_languages_differ_only_in_comments_and_every_comment_is_used():
    texts = {lang: [starter_text(style, Translator(lang)) for style in (*STYLES, "parts")] for lang in LANGS}
    assert list(map(yaml.safe_load, texts["ja"])) == list(map(yaml.safe_load, texts["en"]))
    assert [key for key, comment in COMMENTS.items() if f"# {comment}\n" not in "".join(texts["en"])] == []


def test_new_overwrites_nothing(toukei, write):
    path = write("mine")
    assert toukei("new", path).exit_code == 1
    assert path.read_text("utf-8") == "mine"


def test_a_question_displays_in_jupyter_with_text_as_text(write):
    bank = load_bank(write("text: <script> $x^2$\nanswer: {number: 42}").parent)
    question = make_question("t", seed=1, bank=bank)
    page = question._repr_html_()
    assert "&lt;script&gt;" in page and "<script>" not in page and "<details>" in page
    assert "42" in str(question) and question.data()["code"] == "t@1"


@pytest.mark.parametrize(("bad", "cause"), [({"lang": "fr"}, "ja, en"), ({"seed": "1"}, "whole number")])
def test_the_api_refuses_a_bad_language_or_seed(bundled, bad, cause):
    with pytest.raises(ToukeiError, match=cause):
        make_question("regression/adjusted-r2-from-r2", bank=bundled, **bad)


def test_the_api_refuses_a_folder_whose_name_is_too_long():
    with pytest.raises(ToukeiError, match="no such folder"):
        load_bank("a" * 1000)
