import shutil
from pathlib import Path

import pytest
from support import ROOT


@pytest.fixture(autouse=True)
def copied(isolated):
    """Copy what earlier releases stored to `v1` and `v2`, with the files that it was made from."""
    shutil.copytree(ROOT / "tests/fixtures/inputs", Path(), dirs_exist_ok=True)
    for version in ("v1", "v2"):
        shutil.copytree(ROOT / "tests/fixtures" / version, version)
