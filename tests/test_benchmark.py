"""The benchmark's token counts. Its times are not tested."""

import json
import subprocess
import sys
from pathlib import Path


def test_no_token_is_wasted_and_the_baselines_repeat_theirs(tiny_folder):
    script = Path(__file__).parent.parent / "scripts/benchmark.py"
    options = ["--model", tiny_folder, "--repetitions", "3", "--turns", "4", "--json"]
    result = json.loads(subprocess.check_output([sys.executable, script, *options]))
    assert 1 <= result["tokens_over_floor"] < 1.01
    assert result["batched"]["tokens"] > 2.5 * result["debatesim"]["tokens"]
    assert {"speedup_vs_sequential", "speedup_vs_batched"} <= result.keys()
