"""A server under a stand-in for Agones, and the manifests that would run it under the real one."""

import json
import re
import tempfile
import unittest
import urllib.request
from pathlib import Path

from compose_file import parse_yaml
from meeting import directory_on, list_on
from networks import Lab
from sidecar import Sidecar, has_hung_up
from support import LOOPBACK, PATIENCE_S, ROOT, Process, Server, result_of, run, wait_until

SMALL = ("--slots", 2)
HTTP_PORT = 27461


def setUpModule():
    Lab()  # leaves the network


def fly(address):
    return result_of(run("furball-drone", address, "--seconds", 1, "--json"))


def ticks_run():
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://{LOOPBACK}:{HTTP_PORT}/metrics") as page:
        return int(re.search(rb"tick_seconds_count (\d+)", page.read())[1])


def description(address, ports):
    return json.dumps({"status": {"address": address, "ports": ports}}).encode()


class UnderAgones(unittest.TestCase):
    def setUp(self):
        self.sidecar = self.enterContext(Sidecar())

    def tearDown(self):
        self.assertEqual(self.sidecar.faults, [])

    def serve(self, *flags, env={}):
        return self.enterContext(Server(*SMALL, *flags, env={**self.sidecar.env, **env}))

    def drone_on(self, server):
        drone = self.enterContext(Process("furball-drone", server.address, "--seconds", 600))
        wait_until(lambda: server.status()["humans"] == 1, "the drone has joined")
        return drone

    def wait_for_pings(self, count):
        goal = self.sidecar.calls.count("/health") + count
        wait_until(lambda: self.sidecar.calls.count("/health") >= goal, "health is reported")

    def test_it_is_ready_then_allocated_then_shut_down_and_waits_for_sigterm(self):
        self.sidecar.start()
        server = self.serve()
        self.sidecar.wait_for("Ready")
        self.wait_for_pings(2)
        self.assertEqual(self.sidecar.changes, ["/ready"])

        stayer = self.drone_on(server)
        self.sidecar.wait_for("Allocated")
        self.assertEqual(fly(server.address)["joined"], 1)
        self.wait_for_pings(5)
        self.assertEqual(self.sidecar.changes, ["/ready", "/allocate"])

        stayer.stop()
        self.sidecar.wait_for("Shutdown")
        self.assertEqual(run("furball-drone", server.address, "--seconds", 1).returncode, 1)
        self.wait_for_pings(2)
        self.assertEqual(self.sidecar.changes, ["/ready", "/allocate", "/shutdown"])
        self.assertEqual(server.stop().returncode, 0)

    def test_a_sidecar_that_starts_late_is_told_everything_in_order(self):
        server = self.serve()
        server.wait_to_log("Agones fails on /ready")
        self.drone_on(server)

        self.sidecar.start()
        self.sidecar.wait_for("Allocated")
        server.wait_to_log(f"furball://{LOOPBACK}:7042/")
        self.assertEqual(self.sidecar.changes, ["/ready", "/allocate"])
        self.assertEqual(server.stderr.count("Agones fails on /ready"), 1)

    def test_a_slow_sidecar_is_told_everything(self):
        self.sidecar.delay_s = 1
        self.sidecar.start()
        drone = self.drone_on(self.serve())
        self.sidecar.wait_for("Allocated")
        drone.stop()
        self.sidecar.wait_for("Shutdown")
        self.assertEqual(self.sidecar.changes, ["/ready", "/allocate", "/shutdown"])

    def test_ticks_go_on_during_a_call_that_is_never_answered(self):
        self.sidecar.delay_s = PATIENCE_S
        self.sidecar.start()
        server = self.serve("--http-port", HTTP_PORT, "--idle", "play")
        ticks_at_call = {}

        def has_ticked_within_one_call():
            caller, ticks = self.sidecar.caller, ticks_run()
            gained = ticks - ticks_at_call.setdefault(caller, ticks)
            return caller is not None and gained >= 60 and not has_hung_up(caller)

        wait_until(has_ticked_within_one_call, "a second of play fits in one call")
        self.assertEqual(fly(server.address)["dropped"], 0)
        self.assertEqual(server.stop().returncode, 0)

    def test_nonsense_is_never_taken_for_an_answer(self):
        port = [{"name": "game", "port": 7042}]
        replies = [
            (500, b"{}"),
            (200, b"<html>\x1b[2J\xff"),
            (200, b" " * 1_000_000 + b"{}"),
            (200, b"[" * 100_000),
            (200, b"[]"),
            (200, description("", [])),
            (200, description("a\n\x1b[2Jb", port)),
            (200, description(f"{LOOPBACK}:9", port)),
            (200, description(LOOPBACK, [{"port": 70000}])),
            (200, description(LOOPBACK, [None, 7])),
        ]
        self.sidecar.nonsense = replies[0]
        self.sidecar.start()
        server = self.serve()
        for index, reply in enumerate(replies):
            if index == 4:  # the rest are JSON, which is all that a POST needs
                self.assertNotIn("Agones is told", server.stderr)
            self.sidecar.nonsense = reply
            asked = self.sidecar.calls.count("/gameserver")
            wait_until(lambda: self.sidecar.calls.count("/gameserver") > asked, "it asks again")
        self.assertNotIn("gives the public address", server.stderr)

        self.sidecar.nonsense = None
        server.wait_to_log(f"Agones gives the public address {LOOPBACK}:7042")
        self.assertEqual(server.stop().returncode, 0)

    def test_a_reply_cannot_write_on_the_log(self):
        self.sidecar.nonsense = 200, description("a\n\x1b[2Jb", [{"port": 7042}])
        self.sidecar.start()
        self.serve().wait_to_log('status.address is the text "a??[2Jb"')

    def test_proxy_variables_do_not_divert_its_calls(self):
        proxy = self.enterContext(Sidecar())
        proxy.start()
        self.sidecar.start()
        url = f"http://{LOOPBACK}:{proxy.env['AGONES_SDK_HTTP_PORT']}"
        self.serve(env={"http_proxy": url, "ALL_PROXY": url, "no_proxy": "", "NO_PROXY": ""})
        self.sidecar.wait_for("Ready")
        self.assertEqual(proxy.calls + proxy.faults, [])

    def test_a_wrong_port_variable_is_named(self):
        for port in ("0", "65536", "http", "80/x"):
            env = {"AGONES_SDK_HTTP_PORT": port}
            finished = run("furball-server", "--bind", LOOPBACK, "--port", 0, env=env)
            self.assertNotEqual(finished.returncode, 0)
            self.assertIn(f'AGONES_SDK_HTTP_PORT is "{port}"', finished.stderr)


NODE, DIRECTORY, POD = "198.51.100.10", "198.51.100.2", "10.4.0.7"

# What Kubernetes does for the port that Agones has chosen.
HOST_PORT = """
table ip node {{
    chain ports {{
        type nat hook prerouting priority dstnat
        iifname "wan" udp dport {outer} dnat to {pod}:{inner}
    }}
}}
"""


class Manifests(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.fleet = parse_yaml((ROOT / "docker/fleet.yaml").read_bytes())
        cls.autoscaler = parse_yaml((ROOT / "docker/fleet-autoscaler.yaml").read_bytes())
        game_server = cls.fleet["spec"]["template"]["spec"]
        (cls.port,) = game_server["ports"]
        cls.pod = game_server["template"]["spec"]
        (cls.container,) = cls.pod["containers"]

    def test_the_autoscaler_keeps_a_buffer_of_that_fleet(self):
        kinds = [(each["apiVersion"], each["kind"]) for each in (self.fleet, self.autoscaler)]
        self.assertEqual(
            kinds, [("agones.dev/v1", "Fleet"), ("autoscaling.agones.dev/v1", "FleetAutoscaler")]
        )
        spec = self.autoscaler["spec"]
        self.assertEqual(spec["fleetName"], self.fleet["metadata"]["name"])
        self.assertEqual(spec["policy"]["type"], "Buffer")

        buffer = spec["policy"]["buffer"]
        sizes = [1, buffer["bufferSize"], buffer["minReplicas"], self.fleet["spec"]["replicas"]]
        self.assertEqual(sizes + [buffer["maxReplicas"]], sorted(sizes + [buffer["maxReplicas"]]))

    def test_the_pod_has_the_images_port_user_and_data_folder(self):
        image = (ROOT / "docker/Dockerfile").read_text()
        rights = self.container["securityContext"]
        (mount,) = self.container["volumeMounts"]
        self.assertIn(f"EXPOSE {self.port['containerPort']}/{self.port['protocol'].lower()}", image)
        self.assertIn(f"USER {rights['runAsUser']}:{rights['runAsGroup']}\n", image)
        self.assertIn(f"FURBALL_DATA={mount['mountPath']} ", image)
        self.assertEqual([volume["name"] for volume in self.pod["volumes"]], [mount["name"]])

    def start_pod(self, sidecar):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        data.chmod(0o777)  # as an emptyDir is
        env = {each["name"]: each.get("value", "furball-x7k2p") for each in self.container["env"]}
        env |= {"FURBALL_DATA": str(data), "FURBALL_DIRECTORY": DIRECTORY, **sidecar.env}
        return self.enterContext(Process("furball-server", *SMALL, env=env))

    def test_a_pod_is_listed_at_its_nodes_address_and_port_until_it_retires(self):
        lab = self.enterContext(Lab())
        internet = lab.switch()
        outside = lab.machine(internet, f"{DIRECTORY}/24")
        node = lab.home(internet, f"{NODE}/24", "10.4.0.1/24", scrambles=True)
        forwarding = HOST_PORT.format(outer=7042, pod=POD, inner=self.port["containerPort"])
        node.router.run("nft", "-f", "-", text=forwarding)

        def listed():
            servers = list_on(outside, "--directory", DIRECTORY)
            return [(server["name"], server["address"]) for server in servers]

        self.enterContext(directory_on(outside))
        with lab.machine(node.lan, f"{POD}/24", gateway="10.4.0.1").inside():
            sidecar = self.enterContext(Sidecar(NODE, 7042))
            sidecar.start()
            self.start_pod(sidecar)
        wait_until(lambda: listed() == [("furball-x7k2p", f"{NODE}:7042")], "it is listed")

        with outside.inside():
            self.assertEqual(fly(f"{NODE}:7042")["joined"], 1)
        sidecar.wait_for("Shutdown")
        wait_until(lambda: listed() == [], "it has left the list")
