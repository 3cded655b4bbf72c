"""The static site, in Chromium. Questions are drawn from the whole bank with fresh seeds."""

import gzip
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from measuring import row
from selenium.webdriver.remote.webdriver import WebDriver
from web.browsers import start_browser, wait_for
from web.site.hosting import FileHost

from toukei.bank.bank import Bank
from toukei.web.site.build import build_site
from toukei.web.site.runtime import pyodide_folder

VISITS = 7
TIMED_ANSWERS = 150
READING_MS = 400
"""Far less than anyone takes, but enough for the app to draw the next question."""
NOTE_FIRST_QUESTION = """
new MutationObserver(() => { if (document.querySelector(".option")) window.readyAt ??= performance.now(); })
  .observe(document, { childList: true, subtree: true });
"""
BARE_PAGE = """<!DOCTYPE html><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.readyAt = performance.now());
</script>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; loadPyodide().then(() => postMessage(0));'


def seconds_to_ready(browser: WebDriver, address: str) -> float:
    browser.get("about:blank")
    browser.get(address)
    return float(wait_for(browser, lambda: browser.execute_script("return window.readyAt"))) / 1000


def in_page(browser: WebDriver, function: str, *arguments: object) -> list[float]:
    """Call a function of static_site.js."""
    return browser.execute_script(f"return benchmark.{function}(...arguments)", *arguments)


def tab_memory(browser: WebDriver) -> str:
    """Of the largest process that draws a page, which also runs its worker. It needs Linux.

    Resident memory includes Chromium's own code, which all tabs share.
    """
    listed = subprocess.check_output(["ps", "-eww", "-o", "rss=,pid=,args="], text=True).splitlines()
    profile = browser.capabilities["chrome"]["userDataDir"]
    tabs = [map(int, line.split()[:2]) for line in listed if "--type=renderer" in line and profile in line]
    resident, process = max(map(tuple, tabs))
    own = int(Path(f"/proc/{process}/status").read_text().partition("RssAnon:")[2].split()[0])
    return f"{resident / 1024:.0f} MB resident, {own / 1024:.0f} MB its own"


def starting(browser: WebDriver, site: FileHost, bare: FileHost, practice: str) -> None:
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": NOTE_FIRST_QUESTION})
    seconds_to_ready(browser, f"{bare.origin}/")
    seconds_to_ready(browser, f"{site.origin}/{practice}")
    wait_for(browser, lambda: browser.execute_script("return document.documentElement.dataset.offline"))
    site.stop()
    addresses = (f"{site.origin}/{practice}", f"{bare.origin}/")
    times = [[seconds_to_ready(browser, address) for address in addresses] for _ in range(VISITS)]
    ours, theirs = map(median, zip(*times, strict=True))
    result = f"{ours:.2f} s, {ours / theirs:.2f} × a bare Pyodide boot ({theirs:.2f} s)"
    row("repeat visit, offline, to a question", result)


def studying(browser: WebDriver, address: str, practice: str) -> None:
    seconds_to_ready(browser, address + practice)
    script = Path(__file__).with_name("static_site.js").read_text("utf-8").replace("export ", "")
    browser.execute_script(f"{script}; window.benchmark = {{ answer, follow, sitMock }}")
    sizes = []
    for _ in range(2):
        for _ in range(5):
            in_page(browser, "sitMock")
        in_page(browser, "follow", f"./{practice}")
        for _ in range(500 - (0 if sizes else TIMED_ANSWERS)):
            in_page(browser, "answer", 0)
        if not sizes:
            times = [in_page(browser, "answer", READING_MS) for _ in range(TIMED_ANSWERS)]
            feedback, following = (quantiles(each, n=20)[-1] for each in zip(*times, strict=True))
            row("tap to feedback; to the next question", f"{feedback:.0f} and {following:.0f} ms at p95")
        sizes.append(tab_memory(browser))
    row("the tab after 500 answers and 5 mocks", f"{sizes[0]}; after as many again, {sizes[1]}")


def main(work: Path) -> None:
    bank = Bank()
    build_site(bank, work / "site")
    files = [path for path in (work / "site").rglob("*") if path.is_file()]
    row(
        "the site, gzipped", f"{sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6:.1f} MB"
    )
    shutil.copytree(pyodide_folder(), work / "bare")
    (work / "bare/index.html").write_text(BARE_PAGE)
    (work / "bare/bare.js").write_text(BARE_WORKER)
    practice = "?" + urlencode({"topic": list(bank.chapters), "count": 600}, doseq=True)
    site, bare = FileHost(work / "site"), FileHost(work / "bare")
    with start_browser(work / "browser", phone=True, optimise=True) as browser:
        starting(browser, site, bare, practice)
        studying(browser, f"{site.origin}/", practice)
    bare.stop()
