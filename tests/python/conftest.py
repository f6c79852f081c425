import os
from pathlib import Path

import pytest

from wgi import Engine

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def engine_path():
    """The engine under test: $TILEWRIGHT, or else the release build."""
    path = Path(os.environ.get("TILEWRIGHT", ROOT / "target" / "release" / "tilewright"))
    if not path.is_file():
        pytest.fail(f"no engine at {path}: run `cargo build --release`, or set TILEWRIGHT")
    return path.resolve()


@pytest.fixture(scope="session")
def scripts():
    return ROOT / "scripts"


@pytest.fixture
def engine(engine_path):
    with Engine(engine_path) as running:
        yield running
