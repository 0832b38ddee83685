"""The real image, built with buildah and worked as docs/docker.md says."""

import json
import os
import shlex
import shutil
import sys
import tempfile
import unittest
import urllib.request
from pathlib import Path

from compose_file import read_compose
from namespace import leave_the_network
from networks import Lab
from stage import (
    SHORT_MATCH,
    assert_flew,
    base_archive,
    commands_under,
    key_in,
    output_of,
    wait_for_a_result,
)
from support import LOOPBACK, ROOT, Process, wait_until

BASE = "localhost/furball-rehearsal-base"
IMAGE = "localhost/furball-rehearsal"
OVER_BASE_MAX_MB = 20

STAND_INS = f"""
docker() {{ {shlex.quote(sys.executable)} -B -m engine "$@"; }}
git() {{ [ "$1" = pull ]; }}
"""


def buildah(*words):
    return output_of("buildah", *words).strip()


def inspect(image, part):
    details = json.loads(buildah("inspect", "--type=image", image))
    return json.loads(details[part])


def size_mb(image):
    return sum(layer["size"] for layer in inspect(image, "Manifest")["layers"]) / 1e6


def setUpModule():
    if BASE not in buildah("images", "--format={{.Name}}").split():
        empty = buildah("from", "scratch")
        buildah("add", empty, base_archive(), "/")
        buildah("commit", "--rm", "--format=docker", empty, BASE)

    flags = ["--isolation=chroot", "--format=docker", "--layers", f"--build-arg=BASE={BASE}"]
    buildah("build", *flags, "--pull-never", "-t", IMAGE, "-f", ROOT / "docker/Dockerfile", ROOT)
    leave_the_network()


class Image(unittest.TestCase):
    def test_it_is_small(self):
        over_mb = size_mb(IMAGE) - size_mb(BASE)
        print(f"{over_mb:.1f} MB over a base of {size_mb(BASE):.1f} MB", file=sys.stderr)
        self.assertLessEqual(over_mb, OVER_BASE_MAX_MB)


class Guide(unittest.TestCase):
    def setUp(self):
        self.engine = Path(self.enterContext(tempfile.TemporaryDirectory()))
        container = buildah("from", "--pull-never", IMAGE)
        self.addCleanup(buildah, "rm", container)
        (self.engine / "root").symlink_to(buildah("mount", container))
        self.config = inspect(IMAGE, "Config")["config"]
        (self.engine / "config.json").write_text(json.dumps(self.config))

        self.folder = self.engine / "clone/docker"
        self.folder.mkdir(parents=True)
        for file in ROOT.glob("docker/compose*.yaml"):
            shutil.copy(file, self.folder)
        self.addCleanup(self.type, "docker compose down --volumes")
        self.key = key_in(self.follow("Start"))

    def shell(self, commands):
        script = f"cd {self.folder}\n{STAND_INS}{commands}"
        return Process(Path("/bin/bash"), "-ec", script, env={"ENGINE": str(self.engine)})

    def type(self, commands):
        with self.shell(commands) as shell:
            finished = shell.wait()
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return finished.stdout

    def follow(self, heading):
        return self.type(commands_under(heading, "docker.md"))

    def log(self):
        return (self.engine / "container/log").read_text()

    def change(self, settings):
        with (self.folder / ".env").open("a") as file:
            for name, value in settings.items():
                print(f"FURBALL_{name.upper().replace('-', '_')}={value}", file=file)
        self.type("docker compose up --detach")

    def drones(self, seconds):
        flags = f"--count 2 --seconds {seconds} --json"
        return self.shell(f"docker exec furball furball-drone {LOOPBACK} {flags}")

    def page(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{LOOPBACK}:27461{path}") as answer:
            return answer.read().decode()

    def test_the_server_is_pid_1_unprivileged_on_a_read_only_root_and_stops_cleanly(self):
        status = self.type("docker exec furball cat /proc/1/status")
        self.assertRegex(status, r"Name:\s+furball-server\n")
        self.assertRegex(status, r"Uid:(\s+10001){4}\n")
        with self.shell("docker exec furball touch /tmp/file") as touching:
            self.assertIn("Read-only file system", touching.wait().stderr)

        self.assertEqual(self.type("docker stop furball; docker wait furball"), "0\n")
        self.assertIn("stopping", self.log())

    def test_it_is_healthy_asleep_with_a_password_on_another_port_but_not_when_stuck(self):
        self.change({"password": "swordfish", "port": 27470})
        _, check = self.config["Healthcheck"]["Test"]
        check = f"docker exec furball sh -c {shlex.quote(check)}"
        status = json.loads(self.type(check))
        self.assertEqual([status["humans"], status["password"]], [0, True])

        process = (self.engine / "container/process").read_text()
        self.addCleanup(self.type, f"kill -CONT {process}")
        with self.shell(f"kill -STOP {process}; {check}") as checking:
            self.assertIn("no answer", checking.wait().stderr)
            self.assertEqual(checking.wait().returncode, 1)

    def test_a_match_is_played_backed_up_and_restored_on_an_empty_volume(self):
        self.change({**SHORT_MATCH, "http-port": 27461})
        with self.drones(20) as drones:
            wait_for_a_result(self.log)
            self.assertIn("Drone", self.follow("Administer"))
            assert_flew(self, drones.wait(), 2)
        self.type("docker exec furball furball-server admin ban 192.0.2.7")
        self.follow("Back up")
        self.assertEqual(len(os.listdir(self.folder / "backups")), 1)
        leaders = self.page("/leaderboard")
        self.assertIn("Drone", leaders)

        self.assertIn(self.key, self.follow("Restore"))
        self.assertFalse((self.engine / "volume/backups").exists())
        self.assertEqual(key_in(self.log()), self.key)
        self.assertIn("192.0.2.7", self.type("docker exec furball furball-server admin bans"))
        wait_until(lambda: self.page("/leaderboard") == leaders, "the leaderboard is back")

    def test_a_config_file_in_the_volume_is_reloaded_with_no_restart(self):
        copy = "docker cp server.json furball:/data/"
        self.type(f"echo '{{}}' > server.json; {copy}")
        self.change({"config": "/data/server.json"})

        self.type(f"""echo '{{"password": "swordfish"}}' > server.json; {copy}""")
        self.type("docker exec furball furball-server admin reload")
        status = self.type(f"docker exec furball furball-server status {LOOPBACK}")
        self.assertIs(json.loads(status)["password"], True)

    def listed(self, *flags):
        found = self.type(f"docker exec furball furball-server list --json {' '.join(flags)}")
        return [server["name"] for server in json.loads(found)["servers"]]

    def test_on_the_lan_it_keeps_its_key_and_a_neighbour_finds_it(self):
        lab = self.enterContext(Lab())
        lan = lab.switch()
        with lab.machine(lan, "192.168.1.20/24").inside():
            self.follow("On the LAN")
        self.assertEqual(key_in(self.log()), self.key)
        with lab.machine(lan, "192.168.1.21/24").inside():
            wait_until(lambda: self.listed() == ["Friday night"], "it is found")

    def test_the_directory_is_healthy_and_lists_the_server(self):
        self.addCleanup(self.type, "docker compose --profile directory down")
        self.assertIn("27450", self.follow("A directory"))
        _, *check = read_compose(self.folder)["services"]["directory"]["healthcheck"]["test"]
        self.type(f"docker exec furball-directory {shlex.join(check)}")

        self.change({"directory": LOOPBACK})
        wait_until(lambda: self.listed("--directory", LOOPBACK) == ["Friday night"], "it is listed")
        stop = "docker stop furball-directory; docker wait furball-directory"
        self.assertEqual(self.type(stop), "0\n")

    def test_an_upgrade_lets_the_match_end_and_keeps_the_key(self):
        self.change({**SHORT_MATCH, "time-limit": 20})
        with (self.engine / "container/log").open() as old_log, self.drones(100):
            wait_until(lambda: "Drone" in self.log(), "the drones have joined")
            self.assertRegex(self.follow("Upgrade"), r"\n0\n$")
            wait_for_a_result(old_log.read)
        self.assertEqual(key_in(self.log()), self.key)

    def test_an_upgrade_works_with_nobody_on(self):
        self.assertRegex(self.follow("Upgrade"), r"\n0\n$")
        self.assertEqual(key_in(self.log()), self.key)
