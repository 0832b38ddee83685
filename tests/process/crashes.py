"""Kills servers at chance moments, and looks at what they leave."""

import contextlib
import random
import re
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from support import LOOPBACK, Process, Server

MATCH_S = 10
FLAGS = ("--slots", 2, "--skill", "rookie", "--time-limit", MATCH_S)


@dataclass
class Aftermath:
    kills: int = 0
    results: int = 0  # that a server has announced
    faults: tuple[str, ...] = ()


def ask(data: Path, sql: str) -> list[tuple[object, ...]]:
    with contextlib.closing(sqlite3.connect(data / "furball.db")) as database:
        return database.execute(sql).fetchall()


def kill_while_starting(data: Path, chance: random.Random) -> str:
    with Process("furball-server", "--bind", LOOPBACK, "--port", 0, "--data", data) as server:
        time.sleep(chance.uniform(0, 0.05))
        server.popen.kill()
        return server.wait().stderr


def kill_while_writing(data: Path, chance: random.Random) -> str:
    with Server("--data", data, typed=True) as server:
        assert server.popen.stdin is not None
        server.popen.stdin.write(b"ban 192.0.2.1\nunban 192.0.2.1\n" * 30 + b"backup\n")
        server.popen.stdin.flush()
        time.sleep(chance.uniform(0, 0.2))
        server.popen.kill()
        return server.wait().stderr


def kill_near_a_result(data: Path, chance: random.Random) -> str:
    with Server("--data", data, *FLAGS) as server, Process("furball-drone", server.address):
        server.wait_to_log("match began")
        time.sleep(MATCH_S + chance.uniform(-0.1, 0.2))
        server.popen.kill()
        return server.wait().stderr


def torment(seed: int, kills: int) -> Aftermath:
    """Kills the server of one folder again and again, and starts it after each time."""
    chance = random.Random(seed)
    ways = (kill_while_starting, kill_near_a_result, kill_while_writing, kill_near_a_result)
    aftermath = Aftermath()
    keys = set()
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        for turn in range(kills):
            log = ways[turn % len(ways)](data, chance)
            aftermath.kills += 1
            aftermath.results += len(re.findall("match (?:won|drawn)", log))
            keys.update(re.findall("its key is ([0-9a-f]+)", log))

            with Server("--data", data) as server:
                keys.add(server.key)
                server.stop()
            checks = {
                "the key changed": len(keys) == 1,
                "the database is damaged": ask(data, "PRAGMA integrity_check") == [("ok",)],
                "a match is missing": len(ask(data, "SELECT id FROM matches")) >= aftermath.results,
                "a pilot is missing": len(ask(data, "SELECT key FROM pilots")) >= aftermath.results,
            }
            aftermath.faults += tuple(fault for fault, holds in checks.items() if not holds)
    return aftermath


def torment_many(folders: int, kills_each: int) -> Aftermath:
    with ThreadPoolExecutor(folders) as pool:
        aftermaths = list(pool.map(torment, range(folders), [kills_each] * folders))
    return Aftermath(
        sum(aftermath.kills for aftermath in aftermaths),
        sum(aftermath.results for aftermath in aftermaths),
        tuple(fault for aftermath in aftermaths for fault in aftermath.faults),
    )
