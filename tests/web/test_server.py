"""``toukei web`` as a server: whom it answers, and on which port."""

import os
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from toukei.web import server


def ask(address, path="/", method="GET", **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request(method, path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    with connection.getresponse() as response:
        return response.status, response.headers, response.read().decode()


def test_it_answers_its_own_pages_under_a_strict_policy(served):
    address, _ = served
    own = {"Origin": address.rstrip("/"), "Referer": address, "Sec_Fetch_Site": "same-origin"}
    status, headers, _ = ask(address, **own)
    assert status == 200 and ask(address, Host=f"localhost:{urlsplit(address).port}")[0] == 200
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://example.com"},
        {"Origin": "null"},
        {"Referer": "http://127.0.0.1:1/"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_it_refuses_other_names_and_other_sites(served, headers):
    address, record = served
    assert ask(address, "/?page=start&mode=today", "POST", **headers)[0] == 403
    assert ask(address, "/?page=record&as=backup", **headers)[0] == 403
    assert not record.choices.all()


def test_only_the_apps_own_files_are_served(served):
    assert ask(served[0], "/static/app.css")[0] == 200
    assert {ask(served[0], path)[0] for path in ("/static/../app.py", "/static/..%2fapp.py", "/app.py")} == {
        404
    }


def test_the_command_moves_off_a_busy_port_and_shares_the_terminals_record(tmp_path):
    environment = os.environ | {"TOUKEI_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    with server.listen(0) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, "-m", "toukei", "web", "--no-browser", "--lang", "en", "--port", str(port)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as process:
            try:
                address = process.stdout.readline().strip()
                assert urlsplit(address).hostname == "127.0.0.1" and urlsplit(address).port != port
                assert "Placement round" in ask(address)[2] and "busy" in process.stderr.readline()
            finally:
                process.terminate()
    assert (tmp_path / "record.sqlite").exists()
