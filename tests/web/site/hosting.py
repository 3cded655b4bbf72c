"""A plain file host on loopback, like those that the site is published on."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class FileHost:
    """Serves the files of ``folder`` until it is stopped, and notes the path of each one that it sends."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sent: list[str] = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        """To a browser, this is being offline."""
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: FileHost, *arguments) -> None:
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def log_request(self, code="-", size="-") -> None:
        if code == 200:
            self._host.sent.append(self.path)

    def log_message(self, *_) -> None:
        pass
