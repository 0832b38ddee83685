"""The compose file and the Dockerfile, as far as they can be judged with no image."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from compose_file import ports_of, read_compose, variables_of
from namespace import leave_the_network
from support import ROOT, Process, result_of, run, wait_until

ON_THE_LAN = {"COMPOSE_FILE": "compose.lan.yaml"}


def settings_of(service):
    return result_of(run("furball-server", "--print-config", env=variables_of(service)))


class Compose(unittest.TestCase):
    def service(self, name="furball", **variables):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "docker")
        folder.mkdir()
        for file in ROOT.glob("docker/compose*.yaml"):
            shutil.copy(file, folder)
        (folder / ".env").write_text("".join(f"{k}='{v}'\n" for k, v in variables.items()))
        return read_compose(folder)["services"][name]

    def test_it_is_confined_restarts_and_caps_its_log(self):
        for service in (self.service(), self.service(**ON_THE_LAN), self.service("directory")):
            self.assertEqual(service["restart"], "unless-stopped")
            self.assertIs(service["read_only"], True)
            self.assertEqual(service["cap_drop"], ["ALL"])
            self.assertEqual(service["logging"]["options"], {"max-size": "10m", "max-file": "5"})

    def test_http_is_off_until_asked_for_and_is_published_on_loopback_only(self):
        service = self.service()
        self.assertEqual(variables_of(service), {"FURBALL_PORT": "27460"})
        self.assertEqual(
            ports_of(service), ["0.0.0.0:27460:27460/udp", "127.0.0.1:27461:27461/tcp"]
        )

        service = self.service(FURBALL_BIND="192.0.2.7", FURBALL_PORT=4000, FURBALL_HTTP_PORT=9000)
        self.assertEqual(ports_of(service), ["192.0.2.7:4000:4000/udp", "127.0.0.1:9000:9000/tcp"])

    def test_every_setting_reaches_the_server_but_those_that_the_container_fixes(self):
        settings = set(result_of(run("furball-server", "--print-config")))
        variables = {"FURBALL_" + name.upper().replace("-", "_"): "7" for name in settings}
        variables["FURBALL_BIND"] = "192.0.2.7"
        passed = variables_of(self.service(**variables))
        self.assertEqual(
            variables.keys() - passed.keys(), {"FURBALL_BIND", "FURBALL_HTTP_BIND", "FURBALL_DATA"}
        )

    def test_quoted_text_arrives_as_it_was_typed(self):
        name = 'Zoë "Ace" #1: no'
        for choice in ({}, ON_THE_LAN):
            settings = settings_of(self.service(FURBALL_NAME=name, **choice))
            self.assertEqual(settings["name"], name)

    def test_on_the_lan_it_is_the_same_container_but_for_its_network(self):
        bridged, on_lan = self.service(), self.service(**ON_THE_LAN)
        for service in (bridged, on_lan):
            del service["build"]["context"]  # a scratch folder
        differing = {key for key in bridged | on_lan if bridged.get(key) != on_lan.get(key)}
        self.assertEqual(differing, {"network_mode", "ports", "environment"})
        self.assertEqual([on_lan["network_mode"], on_lan.get("ports")], ["host", None])

    def test_on_the_lan_http_stays_on_loopback_and_the_data_in_the_volume(self):
        wishes = {"FURBALL_UPNP": "on", "FURBALL_HTTP_BIND": "0.0.0.0", "FURBALL_DATA": "/srv"}
        service = self.service(**wishes, **ON_THE_LAN)
        self.assertEqual(variables_of(service)["FURBALL_UPNP"], "on")
        settings = settings_of(service)
        self.assertEqual([settings["http-bind"], settings["data"]], ["127.0.0.1", "/data"])

    def test_the_directory_is_a_profile_of_the_same_image_with_settings_of_its_own(self):
        for choice in ({}, ON_THE_LAN):
            service = self.service("directory", FURBALL_PORT=4000, **choice)
            self.assertEqual([service["profiles"], service["image"]], [["directory"], "furball"])
            self.assertEqual(service["network_mode"], "host")
            self.assertEqual(variables_of(service)["FURBALL_PORT"], "27450")

    def test_the_directorys_health_check_passes_only_while_it_runs(self):
        leave_the_network()
        service = self.service("directory", DIRECTORY_PORT=4001, DIRECTORY_RELAY_KB_PER_S=0)
        variables = {"FURBALL_DATA": "/data", **variables_of(service)}
        _, *check = service["healthcheck"]["test"]

        with Process("furball-server", *service["command"], env=variables) as directory:
            wait_until(lambda: "4001" in directory.stderr, "the directory listens")
            wait_until(lambda: run(*check, env=variables).returncode == 0, "it is healthy")
            self.assertEqual(directory.stop().returncode, 0)
        self.assertEqual(run(*check, env=variables).returncode, 1)


class Dockerfile(unittest.TestCase):
    def test_it_builds_with_the_packages_that_run_installs_for_a_server(self):
        entries = re.search(r"HEADLESS=\((.*?)\)", (ROOT / "run").read_text(), re.DOTALL)[1]
        packages = {entry.split(":")[0] for entry in entries.split()}
        self.assertEqual(packages - set((ROOT / "docker/Dockerfile").read_text().split()), set())
