"""Searching, lessons and the plan in both apps, and each page of ``toukei web``, with 100,000 answers.

A page's time is the server's, without the browser's drawing.
"""

import html
import os
import random
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from measuring import RUNS, TOUKEI, row, start_timed
from screens import fill_record
from terminal import Terminal

from toukei.bank.bank import Bank
from toukei.bank.lessons.glossary import glossary
from toukei.bank.lessons.library import LessonLibrary

_BARE = """
import bottle, waitress
app = bottle.Bottle()
app.route("/", callback=lambda: "one line")
server = waitress.create_server(app, host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}/", flush=True)
server.run()
"""
BARE_SERVER = [sys.executable, "-c", _BARE]
WEB = [*TOUKEI, "web", "--no-browser", "--port", "0"]
SESSIONS, TIMES_IN_SESSION = 5, 8
_PLAIN_PAGES = "home topics progress plan notebook habits mocks record settings tables calculator"
_ESCAPE, _ERASE, _BACKSPACE = "\x1b", "\x15", "\x7f"

Times = defaultdict[str, list[float]]
"""For each job, the seconds that it took each time."""


class Server:
    """A running server, timed from outside."""

    def __init__(self, command: list[str]) -> None:
        self.process, self.clock = start_timed(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.process.stdout
        self._address, self._opener = (
            self.process.stdout.readline().decode().strip(),
            build_opener(ProxyHandler({})),
        )
        self._page = ""

    def send(self, address: str, **form: object) -> float:
        """The seconds to the end of the answer, after any redirects. With fields, it is a POST."""
        start = self.clock()
        with self._opener.open(self._address + address[2:], urlencode(form).encode() or None) as response:
            self._page = response.read().decode()
        return self.clock() - start

    def find(self, pattern: str) -> str:
        """Something on the last page."""
        return html.unescape(re.findall(pattern, self._page)[0])


@contextmanager
def serving(command: list[str]) -> Iterator[Server]:
    server = Server(command)
    try:
        yield server
    finally:
        server.process.kill()
        server.process.communicate()


def to_first_page(command: list[str]) -> float:
    with serving(command) as server:
        server.send("./")
        return server.clock()


def start_of_server(size: str) -> None:
    to_first_page(WEB)  # It fills the caches.
    pairs = [(to_first_page(WEB), to_first_page(BARE_SERVER)) for _ in range(RUNS)]
    ours, bare = map(median, zip(*pairs, strict=True))
    row(f"`web` to its first page, {size}", f"{ours:.2f} s, {ours / bare:.1f} × a bare server's {bare:.2f} s")


def exam_date() -> date:
    return date.today() + timedelta(random.randint(7, 200))


def web_session(words: list[str], lessons: list[str], times: Times) -> None:
    with serving(WEB) as server:
        for name in _PLAIN_PAGES.split():
            times[f"the page `{name}`"].append(server.send(f"./?page={name}"))
        for lesson in random.sample(lessons, TIMES_IN_SESSION):
            times["opening a lesson"].append(server.send(f"./?page=lesson&id={lesson}"))
        times["the page `search`"].append(server.send("./?page=search"))
        server.send("./?page=search", poll=1)  # The page sends this by itself.
        for word in random.sample(words, TIMES_IN_SESSION):
            times["a search"].append(server.send("./?" + urlencode({"page": "search", "live": 1, "q": word})))
            plan = {"live": 1, "date": exam_date(), "minutes": random.randint(10, 120)}
            times["replanning"].append(server.send("./?page=plan", **plan))
        web_practice(server, times)
        web_mock(server, times)


def web_practice(server: Server, times: Times) -> None:
    times["starting practice"].append(server.send("./?page=start", count=TIMES_IN_SESSION + 1))
    run, step = server.find('data-url="(.*?)"'), r'name="step" value="(\d+)"'
    for _ in range(TIMES_IN_SESSION):
        times["feedback"].append(server.send(run, do="answer", option=1, step=server.find(step)))
        times["the next question"].append(server.send(run, do="next", step=server.find(step)))
    times["a run's summary"].append(server.send(run, do="finish", step=server.find(step)))


def web_mock(server: Server, times: Times) -> None:
    times["a new mock's first question"].append(server.send("./?page=mocks", do="whole"))
    exam = server.find('id="exam" method="post" action="(.*?)"')
    for place in range(1, TIMES_IN_SESSION):
        server.send(exam, do="tick")  # The page sends this every second.
        times["marking an option"].append(server.send(exam, do="choose", option=1))
        times["turning a mock's page"].append(server.send(exam, place=place))
    times["handing in"].append(server.send(exam, do="hand_in"))
    report = server.find(r"page=report&amp;id=(\d+)")
    times["the page `review`"].append(server.send(f"./?page=review&mock={report}"))


def terminal_session(words: list[str], titles: list[str], times: Times) -> None:
    with Terminal(TOUKEI, dict(os.environ)) as terminal:
        terminal.until("模擬試験")
        terminal.press("/")
        for word, title in zip(
            *(random.sample(each, TIMES_IN_SESSION) for each in (words, titles)), strict=True
        ):
            times["a search"].append(terminal.press(pasted(word)))
            terminal.press(_ERASE + pasted(title))
            times["opening a lesson"].append(terminal.press("\r"))
            terminal.press(_ESCAPE), terminal.press(_ERASE)
        terminal.press(_ESCAPE)
        terminal.press("\x10"), terminal.press(pasted("試験日と")), terminal.press("\r")
        for _ in range(TIMES_IN_SESSION):
            terminal.press(_ERASE + pasted("x"))
            times["replanning"].append(terminal.press(_BACKSPACE + pasted(str(exam_date()))))


def pasted(text: str) -> str:
    """The text as a terminal pastes it, so that it is one event."""
    return f"\x1b[200~{text}\x1b[201~"


def print_times(app: str, times: Times) -> None:
    for job, seconds in times.items():
        firsts = 1000 * max(seconds[:: len(seconds) // SESSIONS])
        if len(seconds) == SESSIONS:
            row(f"{app}: {job}", f"{1000 * median(seconds):.0f} ms, at worst {firsts:.0f}")
        else:
            p95 = 1000 * quantiles(seconds, n=20)[-1]
            row(f"{app}: {job}", f"{p95:.0f} ms at p95; the first of a session, at worst {firsts:.0f}")


def main(work: Path) -> None:
    start_of_server("a new record")
    library = LessonLibrary(bank := Bank())
    fill_record(bank)
    start_of_server("100,000 answers")
    words = [entry.term.name(random.choice(["ja", "en"])) for entry in glossary(library, "ja")]
    titles = [library.title(lesson, "ja") for lesson in library.ids()]
    for app, session, lessons in (
        ("web", web_session, library.ids()),
        ("terminal", terminal_session, titles),
    ):
        times: Times = defaultdict(list)
        for _ in range(SESSIONS):
            session(words, lessons, times)
        print_times(app, times)
