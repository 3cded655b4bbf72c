import re
import shlex
import subprocess
import sys

import click
import pytest
from rich.cells import cell_len

from toukei import cli
from toukei.cli import declare
from toukei.cli.parameters import Argument, TranslatedOption
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import ValueType
from toukei.i18n import LANGS, Message, Translator
from toukei.settings import Settings, save_settings

JAPANESE = re.compile("[ぁ-んァ-ヶ一-龠]")


def walk(command, words=()):
    """Every command, with the words that name it."""
    yield pytest.param(words, command, id=" ".join(words) or "toukei")
    if isinstance(command, click.Group):
        ctx = click.Context(command)
        for name in command.list_commands(ctx):
            yield from walk(command.get_command(ctx, name), (*words, name))


every_command = pytest.mark.parametrize(("words", "command"), list(walk(cli.toukei)))


def unspaced(text):
    return "".join(text.split())


@every_command
@pytest.mark.parametrize("lang", LANGS)
def test_every_option_and_argument_has_help(toukei, words, command, lang):
    result = toukei(*words, "--help", "--lang", lang)
    assert result.exit_code == 0
    parameters = [param for param in command.params if not getattr(param, "hidden", False)]
    for param in parameters:
        assert isinstance(param, TranslatedOption | Argument), param
        assert param.type.name in ("text", "boolean") or isinstance(param.type, ValueType), param
        assert isinstance(param, Argument) or all(name in result.stdout for name in param.opts)
    summary, description, examples = command.texts
    texts = [summary, *(param.help_text for param in parameters), *(example.purpose for example in examples)]
    for message in [*texts, description] if description else texts:
        text = Translator(lang)(message)
        assert text and unspaced(text) in unspaced(result.stdout)
        assert lang == "en" or (JAPANESE.search(text) and text != str(message))


@every_command
@pytest.mark.parametrize("lang", LANGS)
def test_help_fits_80_columns(toukei, words, command, lang):
    lines = toukei(*words, "--help", "--lang", lang).stdout.splitlines()
    prose = [
        line for line in lines if not line.startswith("    toukei ")
    ]  # Examples stay whole, to be copied.
    assert max(map(cell_len, prose)) <= 80
    assert not [line for line in lines if line.lstrip().startswith(tuple("。、）"))]


@every_command
@pytest.mark.parametrize("lang", LANGS)
def test_examples_use_only_options_that_exist(words, command, lang):
    for _, line in command.texts.examples:
        typed = shlex.split(Translator(lang)(line) if isinstance(line, Message) else line)
        assert typed[: len(words) + 1] == ["toukei", *words]
        used = command.commands[typed[len(words) + 1]] if isinstance(command, click.Group) else command
        known = {name for param in used.params for name in param.opts}
        assert {word for word in typed if word.startswith("--")} <= known


def test_long_japanese_is_wrapped_beside_its_option():
    text = "長い説明には空白がなく、どこで折り返すかは文字の幅で決まります。" * 3

    @declare.command("demo", Message.verbatim("見本"))
    @declare.option("--long", is_flag=True, help=Message.verbatim(text))
    def demo(long, tr): ...

    page = demo.get_help(click.Context(demo, info_name="demo", obj=Translator("ja"), terminal_width=78))
    lines = page[page.index("  --long") : page.index("  --lang")].splitlines()
    assert len(lines) == 4 and all(74 <= cell_len(line) <= 78 for line in lines[:-1])
    assert "".join(line[len("  --lang [ja|en]  ") :] for line in lines) == text


def test_headings_defaults_and_ranges_are_translated(toukei):
    japanese, english = (toukei("show", "-h", "--lang", lang).stdout for lang in ("ja", "en"))
    for text in ("使い方: toukei show [オプション] TEMPLATE", "引数:", "オプション:", "[既定: text]", "例:"):
        assert text in japanese
    for text in ("Usage: toukei show [OPTIONS] TEMPLATE", "Arguments:", "[default: text]", "Examples:"):
        assert text in english
    assert "[0〜30]" in toukei("calc", "--help").stdout
    assert not JAPANESE.search(english)


@pytest.mark.parametrize("lang", LANGS)
def test_the_top_help_lists_every_command(toukei, lang):
    rows = [line.split(maxsplit=1) for line in toukei("--help", "--lang", lang).stdout.splitlines()]
    assert rows[-len(SUMMARIES) :] == [[name, Translator(lang)(text)] for name, text in SUMMARIES.items()]


@pytest.mark.parametrize(
    "line",
    [
        "--lang en show --help",
        "show --lang en --help",
        "show --help --lang en",
        "show -h --lang=EN",
        "--lang ja show --help --lang en",
        "--help --lang en",
        "show --nonsense --lang en",
        "--nonsense show --lang en",
        "nonsense --lang en",
    ],
)
def test_the_language_counts_wherever_it_stands(toukei, line):
    assert toukei(*line.split()).output.startswith("Usage: toukei")


def test_the_saved_language_is_the_default(toukei, tmp_path, monkeypatch):
    monkeypatch.setenv("TOUKEI_HOME", str(tmp_path))
    assert toukei("--help").stdout.startswith("使い方:")
    save_settings(Settings(lang="en"))
    assert toukei("--help").stdout.startswith("Usage:")
    assert toukei("show").stderr.startswith("Usage:")
    assert toukei("--help", "--lang", "ja").stdout.startswith("使い方:")


def test_the_version_reads_the_same_in_every_language(toukei):
    (line,) = {toukei("--version", "--lang", lang).stdout for lang in LANGS}
    assert re.fullmatch(r"toukei, version \d\S+\n", line)


def test_the_top_help_imports_no_command():
    script = "import sys, toukei.cli\ntry: toukei.cli.main()\nfinally: print(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", script, "--help"], capture_output=True, check=True)
    modules = set(result.stderr.decode().split())
    assert "toukei.cli.help" in modules
    assert not modules & {"toukei.bank", "textual", *(f"toukei.cli.{name}" for name in SUMMARIES)}
