"""What the benchmarks share: running waymaze, and printing a line for each figure."""

import os
import platform
import statistics
import subprocess
import sys
import time
from pathlib import Path

WAYMAZE = Path(sys.executable).with_name("waymaze")
# The benchmarks drive a real window with the same tools as the tests.
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))


def heading(title):
    print(f"\n{title} ({os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()})")


def report(what, figure, aim=""):
    print(f"  {what:<66}{figure:>26}   {aim and f'aim: {aim}'}", flush=True)


def seconds(action, repeats=5):
    """The median time, after one run that is not counted."""
    times = []
    for _ in range(repeats + 1):
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return statistics.median(times[1:])


def run(*arguments):
    """Run a command to its end, and return the megabytes of memory that it took at most."""
    process = subprocess.Popen([WAYMAZE, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"waymaze {' '.join(map(str, arguments))} failed")
    return usage.ru_maxrss / 1024


def command(what, *arguments, aim="", repeats=5):
    memory = []
    taken = seconds(lambda: memory.append(run(*(each() if callable(each) else each for each in arguments))), repeats)
    report(what, f"{taken:.2f} s, {max(memory):.0f} MB", aim)
    return taken
