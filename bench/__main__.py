"""Run the speed benchmarks, or those named. Exits 1 if a target is missed."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from bench.run import Run, Version

COMPARED = ["tap", "campaign", "start", "load", "memory", "engine"]
ALONE = ["history", "dungeons", "odds", "kills"]

parser = argparse.ArgumentParser("python -m bench", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(COMPARED + ALONE))
parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout, with its own .venv")
parser.add_argument("--size", type=float, default=1, help="a share of the usual work; 0.1 is a quick trial")
asked = parser.parse_args()
if unknown := set(asked.names) - {*COMPARED, *ALONE}:
    parser.error(f"there is no benchmark called {' or '.join(sorted(unknown))}")
if not asked.size > 0:
    parser.error("--size must be more than 0")

versions = [Version("This version", Path(__file__).parent.parent, Path(sys.executable))]
if asked.beside:
    other = asked.beside.resolve()
    python = other / ".venv" / Path(sys.executable).relative_to(sys.prefix)
    if not python.exists():
        parser.error(f"there is no {python}")
    versions.append(Version(f"Beside: {other.name}", other, python))

# Every version runs from compiled bytecode, as an installed one does, and no checkout is written to.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PYTHONPYCACHEPREFIX"] = str(Path(sys.prefix) / "bench-bytecode")

run = Run(versions, asked.size)
names = asked.names or (COMPARED if asked.beside else COMPARED + ALONE)
missed = [name for name in names if not import_module(f"bench.{name}").measure(run)]
sys.exit(f"Missed a target: {', '.join(missed)}" if missed else 0)
