import os
import tempfile

import pytest

# Before anything loads a bank, so that no test touches the real data and cache folders.
_HOME = tempfile.TemporaryDirectory(prefix="toukei-tests-", ignore_cleanup_errors=True)
os.environ["TOUKEI_HOME"] = _HOME.name
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_unconfigure(config: pytest.Config):
    _HOME.cleanup()
