"""``toukei web`` as a server: whom it answers, and on which port."""

import os
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from toukei.i18n import Translator
from toukei.web import server
from toukei.web.guard import Guard, saved_key


def ask(address, path="/", method="GET", **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request(
        method,
        urlsplit(address).path.removesuffix("/") + path,
        headers={name.replace("_", "-"): text for name, text in headers.items()},
    )
    with connection.getresponse() as response:
        return response.status, response.headers, response.read().decode()


def root_of(address):
    return f"http://{urlsplit(address).netloc}"


def test_it_answers_its_own_pages_under_a_strict_policy(served):
    address, _ = served
    own = {"Origin": root_of(address), "Referer": address, "Sec_Fetch_Site": "same-origin"}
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


@pytest.mark.parametrize("guess", ["", "/" + "0" * 24, "/%ff"])
def test_another_account_without_the_key_learns_and_changes_nothing(served, guess, monkeypatch):
    address, record = served
    monkeypatch.setattr(os, "getuid", lambda: -1, raising=False)
    for method, path in (("GET", "/?page=record&as=backup"), ("POST", "/?page=start&mode=today")):
        status, headers, text = ask(root_of(address) + guess, path, method)
        assert status == 403 and urlsplit(address).path.strip("/") not in f"{headers}{text}"
    assert not record.choices.all()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells whose a connection is")
def test_its_owner_needs_no_key_though_another_site_is_still_refused(served):
    root = root_of(served[0])
    status, _, text = ask(root, "/?page=tables")
    assert status == 200 and "<table" in text
    assert ask(root, "/", Origin="https://other.example")[0] == 403


def test_the_address_may_lack_its_last_slash(served):
    status, headers, _ = ask(served[0], "?topic=regression")
    assert (status, headers["Location"]) == (303, f"{urlsplit(served[0]).path}?topic=regression")


def test_the_address_that_starts_the_browser_works_once():
    guard, replies = Guard(None, 8462, "key", Translator("en")), []
    request = {"HTTP_HOST": "127.0.0.1:8462", "PATH_INFO": urlsplit(guard.launch_address).path}
    for _ in range(2):
        guard(request, lambda status, headers: replies.append((status[:3], dict(headers).get("Location"))))
    assert replies == [("303", "/key/"), ("403", None)]


def test_the_key_is_kept_for_its_owner_alone_and_replaced_if_it_is_spoilt(tmp_path):
    key = saved_key(tmp_path)
    assert saved_key(tmp_path) == key
    assert os.name == "nt" or (tmp_path / "web-key").stat().st_mode & 0o077 == 0
    (tmp_path / "web-key").write_text("")
    assert len(saved_key(tmp_path)) == len(key) and saved_key(tmp_path) != key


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
