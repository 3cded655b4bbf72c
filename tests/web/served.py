"""The app on a real server inside the test's own process, and a person at a browser in front of it."""

import threading
from contextlib import contextmanager

import waitress
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from web.browsers import wait_for

from toukei.i18n import Translator
from toukei.study import Record
from toukei.web import server
from toukei.web.app import make_app
from toukei.web.guard import Guard, saved_key


@contextmanager
def serving(bank, home, lang="ja"):
    """Give the address of ``toukei web`` and its record, which is in the folder ``home``."""
    with Record.open(home / "record.sqlite") as record, server.listen(0) as listener:
        app = make_app(bank, record, "server", lang, home / "sets")
        guarded = Guard(app, listener.getsockname()[1], saved_key(home), Translator(lang))
        running = waitress.create_server(guarded, sockets=[listener], asyncore_loop_timeout=0.05)
        thread = threading.Thread(target=running.run, daemon=True)
        thread.start()
        try:
            yield guarded.address, record
        finally:
            running.task_dispatcher.shutdown()
            running.trigger.pull_trigger(lambda: [each.close() for each in list(running._map.values())])
            thread.join()


class Person:
    """Each action returns once the page has answered it."""

    def __init__(self, browser, address):
        self.browser, self.address = browser, address

    def open(self, query=""):
        self.browser.get(self.address + query)
        self.wait()

    def wait(self):
        is_idle = "return 'url' in document.body.dataset && !('busy' in document.documentElement.dataset)"
        wait_for(self.browser, lambda: self.browser.execute_script(is_idle))

    def press(self, *keys):
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()
        self.wait()

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        """The first that can be seen."""
        return wait_for(self.browser, lambda: next((e for e in self.all(selector) if e.is_displayed()), None))

    def tap(self, selector):
        element = self.find(selector)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        self.wait()

    def text(self, selector="main"):
        return self.browser.execute_script(
            "return document.querySelector(arguments[0])?.innerText ?? ''", selector
        )

    def wait_for_text(self, words, selector="body"):
        wait_for(self.browser, lambda: words in self.text(selector))

    def chosen(self):
        """The number of the option that is selected, or None."""
        return next((int(each.get_attribute("value")) for each in self.all(".option input:checked")), None)
