"""One module for each kind of input. Each has a class ``Target``, made with an empty folder to work in."""

NAMES = ("lessons", "data_files", "sheets", "records", "web_requests")
