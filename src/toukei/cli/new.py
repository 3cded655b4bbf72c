"""``toukei new``."""

from pathlib import Path

import click

from toukei.bank.authoring.starter import write_starter
from toukei.bank.loading.folder_files import SUFFIXES
from toukei.bank.loading.schema import STYLES
from toukei.cli.options import lang_option
from toukei.i18n import Lang
from toukei.language import tr


@click.command("new")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="my-question.yaml")
@click.option("--style", type=click.Choice([*STYLES, "parts"]), default="number", show_default=True)
@lang_option
def command(file: Path, style: str, lang: Lang) -> None:
    """Write a working, commented template to FILE, which must not exist yet.

    toukei.schema.json goes beside it, for completion in editors. The style `parts` is a multi-part problem.
    """
    path = file if file.suffix.lower() in SUFFIXES else file.with_name(f"{file.name}.yaml")
    write_starter(path, style)
    preview = f'toukei show "{path}" --watch'
    click.echo(
        tr(
            f"{path} を作りました。編集しながら確認するには: {preview}",
            f"Wrote {path}. Preview it as you edit with: {preview}",
        )
    )
