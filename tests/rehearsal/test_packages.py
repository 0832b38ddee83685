"""The Debian packages, installed in bare roots and worked as docs/packages.md says."""

import json
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from display import HEIGHT, WIDTH, Display
from namespace import leave_the_network
from root import Inmate, Root
from sights import sight_is_centred_and_live
from stage import SHORT_MATCH, assert_flew, commands_under, key_in, output_of, wait_for_a_result
from support import BUILD, LOOPBACK, wait_until

(CLIENT,) = BUILD.glob("packages/furball_*.deb")
(SERVER,) = BUILD.glob("packages/furball-server_*.deb")
UNIT = "/lib/systemd/system/furball-server.service"
CONFIG = "/etc/furball/server.json"
ENABLED = "/etc/systemd/system/multi-user.target.wants/furball-server.service"
EXPOSURE_MAX_TENTHS = 20


def setUpModule():
    global client_root, server_root
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    client_root, server_root = Root(folder / "client"), Root(folder / "server")
    for root, packages in ((client_root, [CLIENT]), (server_root, [SERVER, "sudo"])):
        root.type("apt-get -q update; useradd --create-home pilot")
        root.install(*packages)
    server_root.path("/etc/sudoers.d/pilot").write_text(
        "Defaults !fqdn\npilot ALL=(ALL) NOPASSWD: ALL\n"
    )
    leave_the_network()


class Service(Inmate):
    """Stands in for systemd: runs the unit's commands as its user, with none of its sandbox."""

    def __init__(self, root):
        self.root = root
        self.unit = dict(re.findall(r"^(\w+)=(.*)", root.path(UNIT).read_text(), re.MULTILINE))
        super().__init__(root, self.unit["User"], *shlex.split(self.unit["ExecStart"]))
        wait_until(lambda: "\n" in self.stderr, "the server logs")
        self.key = key_in(self.stderr)

    def reload(self):
        return self.root.type(self.unit["ExecReload"], self.unit["User"])


class Game(Inmate):
    def __init__(self, display, *flags):
        env = {**display.env, "HOME": "/home/pilot", "ALSOFT_DRIVERS": "null"}
        size = f"--size={WIDTH}x{HEIGHT}"
        super().__init__(client_root, "pilot", "furball", size, "--name=Ibis", *flags, env=env)


class Checkers(unittest.TestCase):
    def test_lintian_has_no_error_or_warning(self):
        self.assertEqual(output_of("lintian", "--allow-root", CLIENT, SERVER), "")

    def test_the_desktop_entry_is_valid(self):
        entry = client_root.path("/usr/share/applications/furball.desktop")
        self.assertEqual(output_of("desktop-file-validate", entry), "")

    def test_systemd_accepts_the_unit_and_finds_it_confined(self):
        unit = server_root.path(UNIT)
        verify = ["verify", "--man=no", "--recursive-errors=no", f"--root={server_root.folder}"]
        self.assertEqual(output_of("systemd-analyze", *verify, unit, stderr=subprocess.STDOUT), "")

        security = ["security", "--offline=yes", f"--threshold={EXPOSURE_MAX_TENTHS}"]
        print(output_of("systemd-analyze", *security, unit).splitlines()[-1])


class Client(unittest.TestCase):
    def setUp(self):
        self.display = self.enterContext(Display())
        client_root.type("rm -rf /home/pilot/.local")

    def flies(self):
        self.display.wait_for_screen("")
        self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")

    def test_by_itself_it_has_no_service_and_plays_solo(self):
        self.assertEqual(client_root.type("find /etc /lib/systemd -name 'furball*'"), "")
        with Game(self.display, "--solo", "--slots=4") as game:
            self.flies()
            self.assertEqual(game.stop().returncode, 0)

    def test_by_itself_it_hosts_a_guest(self):
        with Game(self.display):
            self.display.wait_for_screen("Home")
            self.display.xdotool("key", "Down", "Return", "Return")
            self.display.wait_for_screen("Lobby")
            with Inmate(server_root, "pilot", "furball-drone", LOOPBACK, "--json") as guest:
                status = f"furball-server status {LOOPBACK}"
                wait_until(lambda: '"humans":2' in server_root.type(status), "the guest is in")
                self.display.xdotool("key", "Return")
                self.flies()
                assert_flew(self, guest.stop(), 1)

    def test_beside_the_server_package_it_plays_a_match_on_the_service(self):
        client_root.install(SERVER)
        self.addCleanup(client_root.type, "dpkg --purge furball-server; rm -r /var/lib/furball")
        client_root.path(CONFIG).write_text(json.dumps(SHORT_MATCH))
        with Service(client_root) as service, Game(self.display, "--connect", LOOPBACK):
            self.flies()
            wait_for_a_result(lambda: service.stderr)
            self.assertIn("joined: Ibis", service.stderr)


class Server(unittest.TestCase):
    def setUp(self):
        config = server_root.path(CONFIG)
        self.addCleanup(config.write_text, config.read_text())
        self.start()

    def start(self):
        self.service = self.enterContext(Service(server_root))

    def follow(self, heading):
        replies = ""
        for line in commands_under(heading, "packages.md").splitlines():
            match line.split():
                case ["sudo", "systemctl", "start", "furball-server"]:
                    self.start()
                case ["sudo", "systemctl", "stop", "furball-server"]:
                    self.assertEqual(self.service.stop().returncode, 0)
                case ["sudo", "systemctl", "reload", "furball-server"]:
                    replies += self.service.reload()
                case _:
                    replies += server_root.type(f"cd /home/pilot; {line}", "pilot")
        return replies

    def test_it_is_enabled_and_other_users_cannot_read_its_secrets(self):
        self.assertTrue(server_root.path(ENABLED).is_symlink())
        modes = server_root.type(f"stat -c '%a %U:%G' {CONFIG} /var/lib/furball")
        self.assertEqual(modes, "640 root:furball\n700 furball:furball\n")

    def test_a_match_is_played_backed_up_and_restored(self):
        self.service.stop()
        server_root.path(CONFIG).write_text(json.dumps(SHORT_MATCH))
        self.start()
        with Inmate(server_root, "pilot", "furball-drone", LOOPBACK, "--json") as drone:
            wait_for_a_result(lambda: self.service.stderr)
            self.assertIn("Drone", self.follow("Administer"))
            assert_flew(self, drone.stop(), 1)

        key = self.service.key
        self.follow("Back up")
        self.assertIn(key, self.follow("Restore"))
        self.assertEqual(self.service.key, key)

    def test_a_reload_takes_up_a_sound_file_and_fails_on_a_wrong_one(self):
        server_root.path(CONFIG).write_text('{"name": "Renamed"}')
        self.service.reload()
        server_root.path(CONFIG).write_text('{"nmae": "Wrong"}')
        self.assertRaises(subprocess.CalledProcessError, self.service.reload)

        status = json.loads(server_root.type(f"furball-server status {LOOPBACK}"))
        self.assertEqual(status["name"], "Renamed")

    def test_settings_outlast_an_upgrade_and_a_removal_and_the_key_even_a_purge(self):
        key = self.service.key
        self.service.stop()
        server_root.path(CONFIG).write_text('{"name": "Mine"}')
        server_root.type(f"dpkg --install /tmp/{SERVER.name}; dpkg --remove furball-server")
        self.assertIn("Mine", server_root.path(CONFIG).read_text())

        server_root.type("dpkg --purge furball-server")
        self.assertFalse(server_root.path(CONFIG).exists())
        self.assertFalse(server_root.path(ENABLED).is_symlink())

        server_root.install(SERVER)
        self.start()
        self.assertEqual(self.service.key, key)
