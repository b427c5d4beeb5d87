"""scripts/test must run where only its own packages are installed. CI has them all."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOT_INSTALLED = ("expecttest", "matplotlib", "mpmath", "paddle", "safetensors", "torch")


def test_every_test_file_loads_without_them():
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({NOT_INSTALLED})); "
        "import pytest; sys.exit(pytest.main(['--collect-only', '-qq']))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout
