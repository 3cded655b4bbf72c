"""The error that users are meant to read."""

import errno

from toukei.i18n import Message


class ToukeiError(Exception):
    """Bad input or a refused job. It is shown without a traceback; ``str(error)`` is its English."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def describe(self) -> Message:
        """All that a user is told. A front end shows ``tr(error.describe())``."""
        return self.message

    def __str__(self) -> str:
        return str(self.describe())


class BadValue(ValueError):
    """A value that a function cannot take. Its caller knows where the value came from, and tells the user."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def reason_for(error: BaseException) -> Message:
    """Why something failed. A library's error, or a rare one of the system's, keeps its own words."""
    if isinstance(error, ToukeiError):
        return error.describe()
    if isinstance(error, BadValue):
        return error.message
    if isinstance(error, OSError):
        return _SYSTEM_REASONS.get(error.errno) or Message.verbatim(error.strerror or str(error))
    return Message.verbatim(str(error))


_SYSTEM_REASONS: dict[int | None, Message] = {
    errno.ENOENT: Message("there is no such file"),
    errno.EACCES: Message("permission is denied, or another program has it open"),
    errno.EPERM: Message("permission is denied, or another program has it open"),
    errno.ENOSPC: Message("the disk is full"),
    errno.EROFS: Message("the disk is read-only"),
    errno.EEXIST: Message("there is already a file of this name"),
    errno.EISDIR: Message("it is a folder"),
    errno.ENOTDIR: Message("a part of its path is not a folder"),
    errno.ENAMETOOLONG: Message("its name is too long"),
    errno.EFBIG: Message("the file is too large for the disk"),
}
