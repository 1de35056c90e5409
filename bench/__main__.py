"""Run the speed benchmarks, or those named, each in a process of its own. Exits 1 if a target is missed."""

import subprocess
import sys

BENCHMARKS = ("odds", "engine", "load", "campaign", "kills")

missed = [
    name
    for name in sys.argv[1:] or BENCHMARKS
    if subprocess.run([sys.executable, "-m", f"bench.{name}"]).returncode
]
sys.exit(f"Missed a target: {', '.join(missed)}" if missed else 0)
