"""Health, metrics, status and leaderboard over HTTP."""

import http.client
import json
import re
import shutil
import socket
import subprocess
import tempfile
import unittest

from support import LOOPBACK, PATIENCE_S, ROOT, Server, run, wait_until

PROMTOOL = shutil.which("promtool") or ROOT / "build/tools/usr/bin/promtool"  # see ./run
NAME = 'Zoë\'s "den" \\n'


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        data = cls.enterClassContext(tempfile.TemporaryDirectory())
        shutil.copy(ROOT / "tests/data/leaderboard-1.db", f"{data}/furball.db")
        cls.port = free_port()
        cls.server = cls.enterClassContext(
            Server("--http-port", cls.port, "--name", NAME, "--data", data)
        )

    def fetch(self, path, method="GET"):
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE_S)
        self.addCleanup(connection.close)
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read().decode()

    def metric(self, name):
        return float(re.search(f"^furball_{name} (.*)", self.fetch("/metrics")[2], re.MULTILINE)[1])

    def test_a_sleeping_server_is_healthy(self):
        wait_until(lambda: self.metric("asleep") == 1, "it sleeps")
        self.assertEqual(self.fetch("/healthz")[::2], (200, "ok\n"))

    def test_promtool_accepts_the_metrics_and_they_count(self):
        run("furball-drone", self.server.address, "--count", 2, "--seconds", 1)
        wait_until(lambda: self.metric("joins_total") == 2, "the joins are counted")
        wait_until(lambda: self.metric("tick_seconds_count") > 0, "the ticks are counted")

        _, kind, page = self.fetch("/metrics")
        self.assertTrue(kind.startswith("text/plain; version=0.0.4"))
        self.assertIn('name="Zoë\'s \\"den\\" \\\\n"', page)
        checked = subprocess.run(
            [PROMTOOL, "check", "metrics"], input=page, capture_output=True, text=True, check=False
        )
        self.assertEqual((checked.returncode, checked.stdout + checked.stderr), (0, ""))

    def test_status_and_leaderboard_are_json(self):
        status = json.loads(self.fetch("/status")[2])
        self.assertEqual((status["name"], status["key"]), (NAME, self.server.key))

        wait_until(
            lambda: json.loads(self.fetch("/leaderboard")[2])["pilots"], "it has read the leaders"
        )
        best = json.loads(self.fetch("/leaderboard")[2])["pilots"][0]
        self.assertEqual((best["rank"], best["kills"], best["accuracy"]), (1, 6, 0.25))
        self.assertIn("DROP TABLE", best["name"])

    def test_nothing_else_is_served_and_junk_does_no_harm(self):
        with socket.create_connection((LOOPBACK, self.port)) as junk:
            junk.sendall(b"\xff" * 10000 + b"\r\n\r\n")
        self.assertEqual(self.fetch("/../server.key")[0], 404)
        self.assertEqual(self.fetch("/status", "POST")[0], 405)

    def test_a_port_in_use_stops_the_start(self):
        finished = run("furball-server", "--bind", LOOPBACK, "--port", 0, "--http-port", self.port)
        self.assertEqual(finished.returncode, 1)
        self.assertIn(f"TCP {LOOPBACK}:{self.port}: the port is already in use", finished.stderr)
