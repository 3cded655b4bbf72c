"""The self-study page in Chromium, at a phone's width."""

import html
import json
import re
import shutil
import subprocess

import pytest

from toukei.question.blocks import Table
from toukei.render.html.blocks import html as fragment

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")

# A headless window cannot be as narrow as a phone, so the page is put in a frame.
DRIVER = """
<iframe style="width:340px;height:600px" srcdoc="PAGE"></iframe><pre id="log"></pre><script>
onload = () => {
  const page = frames[0].document, log = {};
  const questions = () => [...page.querySelectorAll(".question")].filter((q) => q.checkVisibility());
  const choose = (index, number) => questions()[index].querySelectorAll(".option")[number - 1].click();
  const score = () => page.getElementById("score").innerText;
  log.before = questions()[0].innerText;
  choose(0, WRONG); choose(0, FIRST); choose(1, SECOND);
  log.after = questions()[0].innerText;
  log.scores = [score()];
  log.overflow = page.documentElement.scrollWidth - page.documentElement.clientWidth;
  const sample = page.body.appendChild(page.createElement("div"));
  sample.innerHTML = `TABLE`;
  const box = sample.querySelector(".scroll");
  log.tableOverflow = box.scrollWidth - box.clientWidth;
  const root = page.querySelector(".root");
  const heights = ["svg", ".frac"].map((part) => root.querySelector(part).getBoundingClientRect().height);
  log.rootCovers = heights[0] >= heights[1] && heights[1] > 30;
  const picker = page.getElementById("version");
  for (const index of [1, 0]) {
    picker.selectedIndex = index;
    picker.dispatchEvent(new Event("change"));
    log.scores.push(score());
  }
  page.getElementById("again").click();
  log.scores.push(score());
  log.again = questions()[0].innerText;
  document.getElementById("log").textContent = JSON.stringify(log);
};
</script>
"""


def test_answering_shows_the_mistake_the_solution_and_the_score(generate, tmp_path):
    generate("sum tail parts charts marks", "--versions", 2, "--format", "html", "--out", tmp_path)
    first, second, *_ = json.loads((tmp_path / "set.json").read_bytes())["versions"][0]["questions"]
    wrong, option = next((n, option) for n, option in enumerate(first["options"], 1) if option["mistake"])
    driver = DRIVER.replace("WRONG", str(wrong)).replace("FIRST", str(first["answer"]))
    driver = driver.replace("SECOND", str(second["answer"]))
    rows = (["年", *range(2015, 2020)], ["件数", 541, 660, 733, 974, 838])
    table = Table(tuple(tuple((str(cell),) for cell in row) for row in rows))
    driver = driver.replace("TABLE", fragment((table,)))
    driver = driver.replace("PAGE", html.escape((tmp_path / "quiz.html").read_text(encoding="utf-8")))
    (path := tmp_path / "driver.html").write_text(driver, encoding="utf-8-sig")
    flags = [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        f"--user-data-dir={tmp_path / 'profile'}",
    ]
    dump = subprocess.run(
        [CHROMIUM, *flags, "--dump-dom", path.as_uri()], capture_output=True, timeout=60, check=True
    )
    log = json.loads(html.unescape(re.search('<pre id="log">(.*?)</pre>', dump.stdout.decode())[1]))
    assert "正解" not in log["before"] and first["solution"] not in log["before"]
    assert "不正解" in log["after"] and first["solution"] in log["after"]
    assert re.findall("【(.*?)】", log["after"]) == [
        {"own-subtracted": "引いた", "own-doubled": "2倍した"}[option["mistake"]]
    ]
    assert log["scores"] == ["1 / 7", "0 / 7", "1 / 7", "0 / 7"]
    assert log["again"] == log["before"]
    assert log["overflow"] == 0 and log["rootCovers"]
    assert log["tableOverflow"] == 0
