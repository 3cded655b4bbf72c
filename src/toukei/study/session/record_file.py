"""The part of a study session that copies the record out and in. Few sessions need its imports."""

from pathlib import Path
from typing import TYPE_CHECKING

from toukei.study.session.base import SessionBase

if TYPE_CHECKING:
    from toukei.study.store.merge import MergeCounts


class RecordFileMethods(SessionBase):
    """Backing up, merging and exporting."""

    def backup(self) -> bytes:
        """A copy of the record, for ``merge`` on this device or another."""
        from toukei.study.store.backup import backup_bytes

        return backup_bytes(self._context.record)

    def merge(self, backup: Path) -> "MergeCounts":
        """Add the answers, mock exams and lessons of another copy."""
        from toukei.study.store.backup import merge_into

        return merge_into(self._context.record, backup)

    def answers_as_csv(self) -> bytes:
        """Every answer, for a spreadsheet."""
        from toukei.study.store.csv_export import export_csv

        return export_csv(self._context.record)
