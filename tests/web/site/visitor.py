"""Someone at a browser, in front of the static site."""

from pathlib import Path

from selenium.webdriver.common.keys import Keys
from web.browsers import wait_for
from web.served import Person

from toukei.study import Record

_FETCH_AS_FILE = """
const link = document.getElementById("export");
const original = URL.createObjectURL;
return new Promise((resolve) => {
  URL.createObjectURL = (blob) => {
    URL.createObjectURL = original;
    blob.arrayBuffer().then((buffer) => resolve([...new Uint8Array(buffer)]));
    return "javascript:";
  };
  link.click();
});
"""


class Visitor(Person):
    def state(self, name):
        """What the site has noted on the root element: ``offline``, ``update`` or ``storage``."""
        return self.browser.execute_script("return document.documentElement.dataset[arguments[0]]", name)

    def wait_until_ready(self, name):
        wait_for(self.browser, lambda: self.state(name) == "ready")

    def answer(self, option):
        self.press(str(option), Keys.ENTER)

    def go(self, query):
        """Follow a link within the app, which does not start Python again."""
        self.browser.execute_script(
            "const link = document.createElement('a'); link.href = arguments[0];"
            "document.body.append(link); link.click()",
            f"./{query}",
        )
        self.wait()

    def export(self, path: Path) -> Path:
        """Export the record. The file is taken from the page, since WebKitGTK's driver saves no downloads."""
        self.go("?page=record")
        path.write_bytes(bytes(self.browser.execute_script(_FETCH_AS_FILE)))
        return path

    def chosen_options(self, folder: Path) -> list[int | None]:
        """The option of each answer in the record, in order."""
        with Record.open_to_read(self.export(folder / "exported.sqlite"), thorough=True) as record:
            return [answer.chosen for _, answer in record.answers.all()]
