"""``stored-folder.js`` on its own. Two folders of one Python stand for two tabs."""

import pytest

SET_UP = """
return import(new URL("stored-folder.js", location.href).href).then(({ StoredFolder }) => {
  const tab = (folder) => {
    const stored = new StoredFolder(python.FS, folder, "test");
    const work = (code) => () => python.runPython(`import os; os.chdir("${folder}")\\n${code}`);
    return (code) => stored.transact(work(code), () => {});
  };
  [window.first, window.second] = [tab("/first"), tab("/second")];
});
"""
DIGESTS = "repr({name: hash(open(name, 'rb').read()) for name in sorted(os.listdir())})"
RANDOM_CHANGE = """
import random
rng = random.Random(SEED)
for _ in range(3):
    name, other = rng.sample(["a", "b", "c"], 2)
    open(name, "ab").close()
    with open(name, "r+b") as file:
        file.seek(rng.randint(0, os.path.getsize(name)))
        file.truncate() if rng.random() < 0.25 else file.write(rng.randbytes(rng.choice([1, 8192, 30000])))
    if rng.random() < 0.2:
        os.replace(name, other) if rng.random() < 0.7 else os.remove(name)
"""


@pytest.fixture
def tabs(bare_python):
    bare_python.execute_script(SET_UP)
    return lambda tab, code: bare_python.execute_script(f"return {tab}(arguments[0])", code)


def test_each_tab_sees_every_change_of_the_other(tabs):
    for seed in range(60):
        writer, reader = ("first", "second") if seed % 3 else ("second", "first")
        written = tabs(writer, RANDOM_CHANGE.replace("SEED", str(seed)) + DIGESTS)
        assert tabs(reader, DIGESTS) == written


def test_a_small_change_to_a_large_file_stores_one_block(tabs, bare_python):
    tabs("first", "open('record', 'wb').write(bytes(5_000_000))")
    bare_python.execute_script("""
        const put = IDBObjectStore.prototype.put;
        window.stored = 0;
        IDBObjectStore.prototype.put = function (...rest) {
          window.stored += rest[0].bytes?.length ?? 0;
          return put.apply(this, rest);
        };
    """)
    tabs("first", "with open('record', 'r+b') as file: file.seek(3_000_000); file.write(b'x')")
    assert 0 < bare_python.execute_script("return window.stored") <= 8192


def test_a_frozen_tab_does_not_keep_the_lock(tabs, bare_python):
    bare_python.execute_script("navigator.locks.request('test', () => new Promise(() => {})).catch(() => {})")
    assert tabs("first", "open('log', 'w').write('a')") == 1


def test_a_tab_that_has_lost_the_lock_does_its_work_again(tabs, bare_python):
    bare_python.execute_script("""
        navigator.locks.request = (name, options, work) => work();
        const append = (letter) => `with open("log", "a") as log: log.write("${letter}")`;
        return Promise.all([first(append("a")), second(append("b"))]);
    """)
    assert sorted(tabs("first", "open('log').read()")) == ["a", "b"]
