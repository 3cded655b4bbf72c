"""The JSON Schema of a template file, which gives editors completion."""

from typing import Any

import msgspec

from toukei.bank.loading import schema
from toukei.i18n import Message, Translator

_DESCRIPTIONS: dict[type, Message] = {
    schema.TemplateSpec: Message("A toukei question template."),
    schema.PartSpec: Message("One question of a multi-part problem."),
    schema.BilingualText: Message("A text in Japanese and English."),
    schema.TextWithWork: Message("A text in Japanese and English. `work` follows it, and serves for both."),
    schema.StepSpec: Message("A step of a solution. `ask` is what a hint asks before it shows the step."),
    schema.AnswerSpec: Message("The right answer, under the name of its style."),
    schema.MistakeSpec: Message(
        "A wrong result, with why it is wrong. `ja` and `en` give it where the result is a text."
    ),
    schema.IntervalSpec: Message("An interval by `centre` and `margin`, or by `lower` and `upper`."),
    schema.BlankSpec: Message("One blank: a `number`, a `text`, a `verdict` or a `pick`."),
    schema.PickItemSpec: Message("One of the wordings of a blank, and when it is the right one."),
    schema.FormulaPieceSpec: Message("A piece of a formula, and its wrong forms."),
    schema.StatementSpec: Message(
        "A `right` statement and its `wrong` twin, or a `claim` that `holds` of some draws."
    ),
}
_AS_YAML_READS = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "true": True, "false": False}


def json_schema(tr: Translator) -> dict[str, Any]:
    """The schema, with its descriptions in the author's language."""
    whole: dict[str, Any] = _allow_any_scalar(msgspec.json.schema(schema.TemplateSpec))
    for struct, description in _DESCRIPTIONS.items():
        definition = whole["$defs"][struct.__name__]
        definition["description"] = tr(description)
        del definition["title"]  # It is the Python class's name.
    return whole


def _allow_any_scalar(node: Any) -> Any:
    """We keep every scalar as text, but an editor reads ``digits: 2`` as a number."""
    if isinstance(node, list):
        return [_allow_any_scalar(item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "string":
        return node | {"type": ["string", "number", "boolean"]}
    if "enum" in node:
        return node | {
            "enum": node["enum"] + [_AS_YAML_READS[v] for v in node["enum"] if v in _AS_YAML_READS]
        }
    return {key: _allow_any_scalar(value) for key, value in node.items()}
