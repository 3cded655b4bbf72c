"""Runs the kills, and prints where they fell. It ends with an error at the first broken promise."""

import argparse
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kills.trial import FrontEnd, Trial

SHARES = {"terminal": 30, "server": 62, "tab": 8}


@contextmanager
def open_front_end(name: str, folder: Path, site: Path | None) -> Iterator[FrontEnd]:
    """One of the three, with its record in ``folder``."""
    if name != "tab":
        from kills.native import Server, Terminal

        yield Terminal() if name == "terminal" else Server()
        return
    from web.site.hosting import FileHost

    from kills.tab import Tab
    from toukei.bank.bank import Bank
    from toukei.web.site.build import build_site

    if site is None:
        build_site(Bank(), site := folder / "site")
    with ExitStack() as stack:
        host = FileHost(site)
        stack.callback(host.stop)
        tab = Tab(f"{host.origin}/", folder)
        stack.callback(tab.clear_up)
        yield tab


def main() -> None:
    parser = argparse.ArgumentParser("python -m kills", description=__doc__)
    parser.add_argument("count", type=int, help="how many kills in all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=SHARES, help="give them all to one front end")
    parser.add_argument("--site", type=Path, help="a site that has been built already")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="toukei-kills-") as scratch:
        (home := Path(scratch, "home")).mkdir()
        os.environ |= {"TOUKEI_HOME": str(home), "TERM": "xterm-256color"}
        for name, share in ({options.only: 100} if options.only else SHARES).items():
            (folder := Path(scratch, name)).mkdir()
            with open_front_end(name, folder, options.site) as front_end:
                trial = Trial(front_end, options.seed, folder)
                trial.run(round(options.count * share / 100))
            print(f"{name}: {trial.outcomes.total()} kills, and nothing lost or doubled")
            for (job, outcome), count in sorted(trial.outcomes.items()):
                print(f"  {job}, {outcome}: {count}", flush=True)


if __name__ == "__main__":
    main()
