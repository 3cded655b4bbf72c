"""The error that users are meant to read."""


class ToukeiError(Exception):
    """Bad input or a refused job. The message names the cause and is shown without a traceback."""
