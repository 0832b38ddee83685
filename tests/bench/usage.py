"""What a running program has used so far, as Linux counts it."""

import os
import re
import time
from pathlib import Path

from support import Process


def cpu_s(process: Process) -> float:
    """User and kernel time of every thread, which the scheduler counts in nanoseconds."""
    threads = Path(f"/proc/{process.popen.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def cpu_ms_per_s(process: Process, seconds: float) -> float:
    """Over the next so many seconds."""
    start_s, start_cpu_s = time.monotonic(), cpu_s(process)
    time.sleep(seconds)
    return 1000 * (cpu_s(process) - start_cpu_s) / (time.monotonic() - start_s)


def main_thread_cpu_s(process: Process) -> float:
    return int(Path(f"/proc/{process.popen.pid}/schedstat").read_text().split()[0]) / 1e9


def user_cpu_s(process: Process) -> float:
    """Of every thread, outside the kernel."""
    after_name = Path(f"/proc/{process.popen.pid}/stat").read_text().rpartition(")")[2]
    return int(after_name.split()[11]) / os.sysconf("SC_CLK_TCK")


def peak_memory_mib(process: Process) -> float:
    status = Path(f"/proc/{process.popen.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) / 1024


def mapped_mib(process: Process, file_pattern: str) -> float:
    """How much is resident of the files whose paths match."""
    maps = Path(f"/proc/{process.popen.pid}/smaps").read_text()
    sizes_kib = re.findall(rf"(?:{file_pattern}).*\n(?:.*\n)*?Rss: *(\d+) kB", maps)
    return sum(map(int, sizes_kib)) / 1024
