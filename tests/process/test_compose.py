"""The compose file and the Dockerfile, as far as they can be judged with no image."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from compose_file import ports_of, read_compose, variables_of
from support import ROOT, result_of, run


class Compose(unittest.TestCase):
    def service(self, **variables):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "docker")
        folder.mkdir()
        shutil.copy(ROOT / "docker/compose.yaml", folder)
        (folder / ".env").write_text("".join(f"{k}='{v}'\n" for k, v in variables.items()))
        return read_compose(folder)["services"]["furball"]

    def test_it_is_confined_restarts_and_caps_its_log(self):
        service = self.service()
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
        variables = variables_of(self.service(FURBALL_NAME=name))
        settings = result_of(run("furball-server", "--print-config", env=variables))
        self.assertEqual(settings["name"], name)


class Dockerfile(unittest.TestCase):
    def test_it_builds_with_the_packages_that_run_installs_for_a_server(self):
        entries = re.search(r"HEADLESS=\((.*?)\)", (ROOT / "run").read_text(), re.DOTALL)[1]
        packages = {entry.split(":")[0] for entry in entries.split()}
        self.assertEqual(packages - set((ROOT / "docker/Dockerfile").read_text().split()), set())
