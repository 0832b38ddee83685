"""What a running program has used so far, as Linux counts it."""

import re
from pathlib import Path

from support import Process


def cpu_s(process: Process) -> float:
    """User and kernel time of every thread, which the scheduler counts in nanoseconds."""
    threads = Path(f"/proc/{process.popen.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def peak_memory_mib(process: Process) -> float:
    status = Path(f"/proc/{process.popen.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) / 1024
