"""Calls the WSGI app with no server and no browser."""

import io
from typing import NamedTuple
from urllib.parse import urlencode
from wsgiref.util import setup_testing_defaults

from bs4 import BeautifulSoup


class Response(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def page(self):
        return BeautifulSoup(self.body, "html.parser")

    @property
    def address(self):
        return self.page.body["data-url"]

    def text(self, selector="main"):
        return " ".join(element.get_text() for element in self.page.select(selector))


class Client:
    """It follows redirects."""

    def __init__(self, app):
        self.app = app

    def get(self, address="./", **environ):
        return self.send("GET", address, b"", **environ)

    def post(self, address, **fields):
        kind = "application/x-www-form-urlencoded"
        return self.send("POST", address, urlencode(fields, doseq=True).encode(), CONTENT_TYPE=kind)

    def upload(self, address, name, content):
        head = f'--cut\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'.encode()
        kind = "multipart/form-data; boundary=cut"
        return self.send("POST", address, head + content + b"\r\n--cut--\r\n", CONTENT_TYPE=kind)

    def act(self, shown, command, **fields):
        """Press a button of the practice step that ``shown`` holds."""
        step = shown.page.select_one("#run [name=step]")["value"]
        return self.post(shown.address, step=step, do=command, **fields)

    def send(self, method, address, body, **more):
        path, _, query = address.removeprefix(".").partition("?")
        environ = {"REQUEST_METHOD": method, "PATH_INFO": path, "QUERY_STRING": query, **more}
        environ |= {"CONTENT_LENGTH": str(len(body)), "wsgi.input": io.BytesIO(body)}
        setup_testing_defaults(environ)
        started = []
        content = b"".join(self.app(environ, lambda status, headers, *_: started.extend((status, headers))))
        response = Response(int(started[0][:3]), dict(started[1]), content)
        return self.get(response.headers["Location"]) if response.status == 303 else response
