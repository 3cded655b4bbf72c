"""The terminal app and ``toukei web``, each run by the real command line in a pseudo-terminal."""

import html
import os
import pty
import re
import select
import shutil
import signal
import sys
import termios
import threading
import traceback
from importlib import import_module
from pathlib import Path
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, Request, build_opener

from kills.trial import RUN_LENGTH
from toukei import cli
from toukei.study.store.errors import record_path
from toukei.web.templating import environment

_PATIENCE = 120
_PRELOADED = (
    "bank.template.template bank.loading.yaml_parser bank.lessons.search bank.lessons.lesson cli.record "
    "tui.launch tui.screens.home tui.screens.mock tui.screens.results tui.screens.search web.app web.server"
)


class NativeFrontEnd:
    """Each command is forked from this process, which has done the imports. That saves most of the time."""

    share_before_work = 0.0

    def __init__(self) -> None:
        for module in _PRELOADED.split():
            import_module(f"toukei.{module}")
        self._process: int | None = None
        self._is_killed, self._lock = False, threading.Lock()
        self._terminal, self._unread = -1, b""

    def put_record(self, file: Path) -> None:
        for old in record_path().parent.glob("*record*"):
            old.unlink()
        shutil.copyfile(file, record_path())

    def copy_record(self, folder: Path) -> Path:
        """The files themselves are left as the kill left them, for the next command to open."""
        for old in folder.glob("record*"):
            old.unlink()
        for file in record_path().parent.glob("record.sqlite*"):
            shutil.copy(file, folder)
        return folder / "record.sqlite"

    def kill(self) -> None:
        with self._lock:
            self._is_killed = True
            if self._process:
                os.kill(self._process, signal.SIGKILL)

    def clear_up(self) -> None:
        self._end_process()
        self._is_killed = False

    def _run(self, *arguments: object) -> None:
        self._end_process()
        sys.stdout.flush()
        with self._lock:
            if self._is_killed:
                raise EOFError
            process, self._terminal = pty.fork()
            if not process:
                _become_toukei([*map(str, arguments), "--lang", "en"])
            self._process, self._unread = process, b""

    def _end_process(self) -> None:
        with self._lock:
            if self._process:
                os.kill(self._process, signal.SIGKILL)
                os.waitpid(self._process, 0)
                os.close(self._terminal)
            self._process = None

    def _read_until(self, pattern: str) -> str:
        while not (match := re.search(pattern.encode(), self._unread)):
            is_ready = select.select([self._terminal], [], [], _PATIENCE)[0]
            try:
                more = os.read(self._terminal, 65536) if is_ready else b""
            except OSError:  # Linux's way of saying that the other end has gone.
                more = b""
            if not more:
                raise EOFError(f"{pattern} never showed: {self._unread[-2000:].decode(errors='replace')}")
            self._unread += more
        self._unread = self._unread[match.end() :]
        return match[0].decode()


def _become_toukei(arguments: list[str]) -> None:
    try:
        termios.tcsetwinsize(0, (24, 120))
        # The inherited streams remember what kind of file they were opened on.
        sys.stdout, sys.stderr = (os.fdopen(number, "w", 1, closefd=False) for number in (1, 2))
        sys.argv[1:] = arguments
        cli.main()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


class Terminal(NativeFrontEnd):
    """It has no screen for merging, so that is ``toukei record merge``."""

    _QUESTION, _FEEDBACK = "Don't know ", "Bookmark "

    def open_home(self) -> None:
        self._run()
        self._read_until("Mock exam")

    def start_practice(self, seed: int) -> None:
        self._run("practice", "--count", RUN_LENGTH, "--seed", seed)
        self._read_until(self._QUESTION)

    def resume_practice(self, is_at_feedback: bool) -> None:
        self.open_home()
        self._press("\r", self._FEEDBACK if is_at_feedback else self._QUESTION)

    def answer(self, option: int) -> None:
        self._press(f"{option}\r", self._FEEDBACK)

    def go_on(self) -> None:
        self._press("\r", self._QUESTION)

    def open_mock(self, seed: int | None) -> None:
        self._run("exam", *(() if seed is None else ("--seed", seed)))
        self._read_until("Overview ")

    def mark_and_turn(self, option: int, place: int) -> None:
        self._press(f"{option}\r", f"Mock exam  {place + 2} of")

    def hand_in(self) -> None:
        self._press("hy", "Mock exam: results")

    def open_merge(self) -> None:
        self.open_home()

    def merge(self, file: Path) -> None:
        self._run("record", "merge", file)
        self._read_until("Merged")

    def _press(self, keys: str, until: str) -> None:
        os.write(self._terminal, keys.encode())
        self._read_until(until)


class Server(NativeFrontEnd):
    """It is sent what its pages would send."""

    def __init__(self) -> None:
        super().__init__()
        for name in environment("en").list_templates(filter_func=lambda name: "tutor/" not in name):
            environment("en").get_template(name)
        self._opener = build_opener(ProxyHandler({}))
        self._address = self._page = self._exam = ""

    def open_home(self) -> None:
        self._run("web", "--no-browser", "--port", 0)
        self._address = self._read_until(r"http://127\.0\.0\.1:\d+/\w+/")
        self._send("./", "Mock exam")

    def start_practice(self, seed: int) -> None:
        self.open_home()
        self._post("./?page=start", 'value="answer"', count=RUN_LENGTH, seed=seed)

    def resume_practice(self, is_at_feedback: bool) -> None:
        self.open_home()
        self._post("./?page=start", 'id="verdict"' if is_at_feedback else 'value="answer"', mode="resume")

    def answer(self, option: int) -> None:
        address, step = self._find('data-url="(.*?)"'), self._find(r'name="step" value="(\d+)"')
        self._post(address, 'id="verdict"', do="answer", step=step, option=option)

    def go_on(self) -> None:
        step = self._find(r'name="step" value="(\d+)"')
        self._post(self._find('data-url="(.*?)"'), 'value="answer"', do="next", step=step)

    def open_mock(self, seed: int | None) -> None:
        self.open_home()
        self._post("./?page=mocks", 'id="exam"', seed="" if seed is None else seed)
        self._exam = self._find('id="exam" method="post" action="(.*?)"')

    def mark_and_turn(self, option: int, place: int) -> None:
        self._post(self._exam, 'id="clock"', do="tick")
        self._post(self._exam, 'id="counts"', do="choose", option=option)
        self._post(self._exam, f"Mock exam  {place + 2} of", place=place + 1)

    def hand_in(self) -> None:
        self._post(self._exam, "Mock exam: results", do="hand_in")

    def open_merge(self) -> None:
        self.open_home()

    def merge(self, file: Path) -> None:
        head = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="other"\r\n\r\n'
        body = head + file.read_bytes() + b"\r\n--cut--\r\n"
        self._send("./?page=record", "Merged", body, "multipart/form-data; boundary=cut")

    def _post(self, address: str, expected: str, **fields: object) -> None:
        self._send(address, expected, urlencode(fields).encode())

    def _send(
        self,
        address: str,
        expected: str,
        body: bytes | None = None,
        kind: str = "application/x-www-form-urlencoded",
    ) -> None:
        request = Request(urljoin(self._address, address), body, {"Content-Type": kind})
        with self._opener.open(request, timeout=_PATIENCE) as response:
            self._page = response.read().decode()
        assert expected in self._page, f"{address} does not show {expected}"

    def _find(self, pattern: str) -> str:
        return html.unescape(re.findall(pattern, self._page)[0])
