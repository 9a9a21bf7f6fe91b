"""Machine code that is kept on disk never outlives the source that it was made from."""

import os
import shutil
import subprocess
import sys

from tests.command import ROOT


def test_an_edit_to_a_subroutine_in_another_file(tmp_path):
    shutil.copy(ROOT / "numeric" / "_compiled" / "jit.py", tmp_path)
    (tmp_path / "outer.py").write_text(
        "from inner import part\nfrom jit import compiled\n@compiled\ndef whole(): return part()\n"
    )
    program = [sys.executable, "-B", "-c", "import outer; print(outer.whole())"]
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "machine-code")}
    for value in 1, 2:
        (tmp_path / "inner.py").write_text(
            f"from jit import subroutine\n@subroutine\ndef part(): return {value}\n"
        )
        assert int(subprocess.check_output(program, cwd=tmp_path, env=env)) == value
    assert any((tmp_path / "machine-code").rglob("*.nbc"))
