"""The static site in Chromium. A kill ends the whole browser: the tab, and the process that stores for it."""

import base64
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from web.browsers import start_browser
from web.site.visitor import Visitor

from kills.trial import RUN_LENGTH

_PUT_RECORD = """
const bytes = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
const name = `toukei ${new URL("./", location.href).pathname}`;
const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
return done(indexedDB.open(name)).then((database) => {
  const transaction = database.transaction(["listing", "blocks"], "readwrite", { durability: "strict" });
  const blocks = transaction.objectStore("blocks");
  blocks.clear();
  for (let index = 0; index * 8192 < bytes.length; index++)
    blocks.put({ name: "record.sqlite", index, bytes: bytes.slice(index * 8192, (index + 1) * 8192) });
  transaction.objectStore("listing").put({ version: "old", sizes: { "record.sqlite": bytes.length } }, 0);
  return new Promise((resolve) => (transaction.oncomplete = () => resolve(database.close())));
});
"""
# It returns at the change of the page that shows the selector, with no polling in between.
_CLICK = """
const [clicked, shown] = arguments;
return new Promise((resolve) => {
  const watcher = new MutationObserver(() => document.querySelector(shown) && resolve(watcher.disconnect()));
  watcher.observe(document.body, { childList: true, subtree: true });
  for (const selector of clicked) document.querySelector(selector).click();
});
"""
_QUESTION, _FEEDBACK = "button[value=answer]", "#verdict"


class Tab:
    """After a kill the site is opened again and exports its record. That tab goes on to the next job."""

    share_before_work = 0.7
    """Python takes that long to start."""

    def __init__(self, address: str, folder: Path) -> None:
        self._address, self._folder = address, folder
        self._open_site()

    def put_record(self, file: Path) -> None:
        """Store it as an earlier version of the site would have."""
        self._visitor.browser.get(f"{self._address}licenses.txt")
        self._visitor.browser.execute_script(_PUT_RECORD, base64.b64encode(file.read_bytes()).decode())

    def copy_record(self, folder: Path) -> Path:
        self._open_site()
        return self._visitor.export(folder / "exported.sqlite")

    def open_home(self) -> None:
        self._visitor.open()

    def start_practice(self, seed: int) -> None:
        self._visitor.go(f"?topic=testing&count={RUN_LENGTH}&seed={seed}")

    def resume_practice(self, is_at_feedback: bool) -> None:
        self._visitor.go("")
        self._click(["form[action$=resume] button"], _FEEDBACK if is_at_feedback else _QUESTION)

    def answer(self, option: int) -> None:
        self._click([f".option input[value='{option}']", _QUESTION], _FEEDBACK)

    def go_on(self) -> None:
        self._click(["button[value=next]"], _QUESTION)

    def open_mock(self, seed: int | None) -> None:
        self._visitor.go("?page=mocks" if seed is None else f"?page=mocks&seed={seed}")
        self._click(["main [data-key=Enter]" if seed is None else "[value=whole]"], "#exam")

    def mark_and_turn(self, option: int, place: int) -> None:
        turned = f"[aria-current=step][value='{place + 1}']"
        self._click([f".option input[value='{option}']", "button.go"], turned)

    def hand_in(self) -> None:
        self._click(["[data-open=hand-in]", "[value=hand_in]"], "body[data-url*=report]")

    def open_merge(self) -> None:
        self._visitor.go("?page=record")

    def merge(self, file: Path) -> None:
        self._visitor.browser.find_element("id", "import").send_keys(str(file))
        self._visitor.wait()
        assert "統合しました" in self._visitor.text("body")

    def kill(self) -> None:
        processes, self._processes = self._processes, []
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)

    def clear_up(self) -> None:
        self.kill()
        if self._visitor.browser.service.is_connectable():
            self._visitor.browser.quit()

    def _open_site(self) -> None:
        browser = start_browser(self._folder / "browser")
        self._visitor, self._processes = Visitor(browser, self._address), []
        self._visitor.open()
        self._processes = _descendants(browser.service.process.pid)

    def _click(self, selectors: list[str], until: str) -> None:
        self._visitor.browser.execute_script(_CLICK, selectors, until)


def _descendants(ancestor: int) -> list[int]:
    """The processes that this one has started, parents first."""
    listing = subprocess.run(["ps", "-Ao", "pid=,ppid="], capture_output=True, check=True).stdout
    pairs = [tuple(map(int, line.split())) for line in listing.splitlines()]
    found = [ancestor]
    for process in found:
        found += [child for child, parent in pairs if parent == process]
    return found[1:]
