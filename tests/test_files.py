"""Reading the files that users bring."""

import tracemalloc

import pytest

from toukei.errors import ToukeiError
from toukei.files import read_bytes


def test_a_file_is_read_up_to_its_limit_and_no_further(tmp_path):
    (path := tmp_path / "file").write_bytes(content := bytes(range(200)) * 1000)
    assert read_bytes(path, len(content)) == content
    with pytest.raises(ToukeiError, match="limit of 199 kB"):
        read_bytes(path, len(content) - 1)


def test_a_small_file_takes_little_memory_however_high_its_limit(tmp_path):
    (path := tmp_path / "set.json").write_text("{}")
    tracemalloc.start()
    try:
        read_bytes(path, 10**9)
        assert tracemalloc.get_traced_memory()[1] < 10**7
    finally:
        tracemalloc.stop()
