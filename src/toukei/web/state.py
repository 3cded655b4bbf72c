"""What the app keeps in memory between requests. All that matters is also in the record or the settings."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.i18n import Lang, Translator
from toukei.settings import load_settings, save_settings
from toukei.study import MockFlow, PracticeFlow, Record, StudySession
from toukei.study.calculator import Calculator

Host: TypeAlias = Literal["server", "site"]

_RUNS_KEPT = 8


class AppState:
    """One person's bank, record and settings, and the flows that are under way."""

    def __init__(self, bank: Bank, record: Record, host: Host, lang: Lang | None, sets_folder: Path) -> None:
        self.bank, self.record, self.host = bank, record, host
        self.sets_folder = sets_folder
        """Where the tutor's pages keep their sets."""
        saved = load_settings()
        self.settings = replace(saved, lang=lang or saved.lang)
        self.tr = Translator(self.settings.lang)
        self.session = StudySession(bank, record, self.tr)
        self.calculator = Calculator()
        self.runs: dict[str, PracticeFlow] = {}
        """The latest practice runs by their uid. A flow times its question, so it outlives a request."""
        self.mock: tuple[str, MockFlow] | None = None
        """The open mock exam, with the name that only the window which holds it knows."""
        self.notices: list[str] = []
        """What the next page is to say."""

    def change_settings(self, **changes: object) -> None:
        """Change these settings now, and save them without undoing what another window has saved."""
        self.settings = replace(self.settings, **changes)
        self.tr = Translator(self.settings.lang)
        self.session.set_translator(self.tr)
        save_settings(replace(load_settings(), **changes))

    def keep_run(self, flow: PracticeFlow) -> PracticeFlow:
        """Remember a run as the latest."""
        others = [(uid, other) for uid, other in self.runs.items() if uid != flow.state.uid]
        self.runs = dict([*others, (flow.state.uid, flow)][-_RUNS_KEPT:])
        return flow

    def run(self, uid: str) -> PracticeFlow:
        """A practice run as it now stands in the record."""
        flow = self.keep_run(self.runs.get(uid) or self.session.reopen_practice(uid))
        flow.catch_up()
        return flow
