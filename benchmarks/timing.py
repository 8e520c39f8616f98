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


# A child inherits its parent's peak memory, so a small program in between does the measuring.
_MEASURE = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def run(*arguments):
    """The seconds and peak megabytes of one command. An argument that is a function is called first."""
    words = [str(each() if callable(each) else each) for each in arguments]
    return [
        float(figure) for figure in subprocess.check_output([sys.executable, "-c", _MEASURE, WAYMAZE, *words]).split()
    ]


def command(what, *arguments, aim="", repeats=5):
    """Report and return the median time, after one run that is not counted."""
    times, memory = zip(*[run(*arguments) for _ in range(repeats + 1)][1:], strict=True)
    report(what, f"{statistics.median(times):.2f} s, {max(memory):.0f} MB", aim)
    return statistics.median(times)
