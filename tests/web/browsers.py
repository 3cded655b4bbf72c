"""Browsers for tests and benchmarks, driven by Selenium. Each browser and its driver must be on PATH.

``TOUKEI_BROWSER`` picks ``chromium`` (the default), ``firefox`` or ``webkit`` (WebKitGTK, which needs a
display: use ``xvfb-run``).
"""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.common.exceptions import JavascriptException, StaleElementReferenceException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

T = TypeVar("T")

BROWSER = os.environ.get("TOUKEI_BROWSER", "chromium")
PHONE = (360, 740)
DESKTOP = (1280, 800)
PATIENCE = 120
"""Seconds to wait for a page. It is far past any real time, so that a busy machine fails no test."""

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # Unseen, and half of the cost of a start.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
_NO_OPTIMISING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


class MissingTool(Exception):
    """A browser, a driver or axe-core is not installed."""


def start_browser(
    folder: Path, *, phone: bool = False, lang: str = "ja", optimise: bool = False
) -> WebDriver:
    """A browser that keeps its profile in ``folder`` and saves downloads in ``folder/downloads``.

    With ``optimise``, Chromium recompiles busy WebAssembly as it does for a user. A short test ends before
    that pays.
    """
    os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"  # Selenium fetches and sends nothing.
    for name in ("profile", "downloads"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    starters = {"chromium": partial(_chromium, optimise=optimise), "firefox": _firefox, "webkit": _webkit}
    browser = starters[BROWSER](folder, lang)
    browser.set_script_timeout(PATIENCE)
    resize(browser, PHONE if phone else DESKTOP)
    return browser


def resize(browser: WebDriver, size: tuple[int, int]) -> None:
    """Give the current tab this size. Only Chromium gets as narrow as a phone."""
    width, height = size
    if isinstance(browser, webdriver.Chrome):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": size == PHONE}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        # A phone's scrollbars take no room and no tap. Emulated ones sometimes catch a tap beneath them.
        browser.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": size == PHONE})
    else:
        browser.set_window_size(width, height)


def wait_for(browser: WebDriver, condition: Callable[[], T]) -> T:
    """The first true value of ``condition``, which is tried again while the page changes under it."""
    changing = (StaleElementReferenceException, JavascriptException)
    return WebDriverWait(browser, PATIENCE, 0.05, changing).until(lambda _: condition())


def serious_violations(browser: WebDriver) -> list[str]:
    """What axe-core finds serious or critical on the current page, a line for each element."""
    if not _AXE.exists():
        raise MissingTool("axe-core is not installed: run `npm ci`")
    if not browser.execute_script("return 'axe' in window"):
        browser.execute_script(_AXE.read_text(encoding="utf-8"))
    violations: list[dict[str, Any]] = browser.execute_script(
        "return axe.run({resultTypes: ['violations'], preload: false}).then((result) => result.violations)"
    )
    return [
        f"{violation['id']}: {node['html'][:120]}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def _program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise MissingTool(f"{names[0]} is not on PATH")


def _chromium(folder: Path, lang: str, optimise: bool) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser", "google-chrome")
    for flag in (*_CHROMIUM_FLAGS, f"--user-data-dir={folder / 'profile'}", f"--accept-lang={lang}"):
        options.add_argument(flag)
    if not optimise:
        options.add_argument(_NO_OPTIMISING)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root without it.
    options.add_experimental_option("prefs", {"download.default_directory": str(folder / "downloads")})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox(folder: Path, lang: str) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    for argument in ("--headless", "--profile", str(folder / "profile")):
        options.add_argument(argument)
    options.set_preference("intl.accept_languages", lang)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder / "downloads"))
    options.set_preference("network.dns.disabled", True)  # No background request leaves the machine.
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(folder: Path, lang: str) -> WebDriver:
    """Under automation WebKitGTK keeps no profile: what a site stores ends with the browser."""
    environment = os.environ | {"LANGUAGE": lang, "XDG_DOWNLOAD_DIR": str(folder / "downloads")}
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
