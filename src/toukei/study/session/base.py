"""What every part of a study session has."""

import time

from toukei.bank.bank import Bank
from toukei.i18n import Translator
from toukei.study.context import StudyContext
from toukei.study.dates import Clock
from toukei.study.store.record import Record


class SessionBase:
    """It holds the context that flows and reports work with."""

    def __init__(self, bank: Bank, record: Record, tr: Translator, clock: Clock = time.time) -> None:
        self._context = StudyContext(bank, record, tr, clock)

    def set_translator(self, tr: Translator) -> None:
        """Change the language of every later view, also of the flows that are under way."""
        self._context.tr = tr

    def template_faults(self) -> tuple[str, ...]:
        """Why each template that had to be left out was. Practice goes on without them."""
        faults = (*self._context.bank.faults, *self._context.faults.values())
        return tuple(self._context.tr(fault.describe()) for fault in faults)
