"""UPnP for a router of networks.py: Debian's miniupnpd, or a stand-in with other routers' quirks."""

import contextlib
import re
import shutil
import socket
import socketserver
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from support import ROOT, Process, wait_until

UNPACKED = ROOT / "build/tools/usr/sbin/miniupnpd"  # see ./run
MINIUPNPD = Path(shutil.which("miniupnpd") or UNPACKED)

# miniupnpd refuses the ranges that are kept for examples. Nothing here leaves the lab.
OUTER = "192.0.1.10"

# A mapping that goes later than this may merely have expired.
WITHIN_LEASE_S = 60

CHAINS = """
table inet upnp {
    chain passed {
    }
    chain mapped {
        type nat hook prerouting priority dstnat
    }
    chain leaving {
    }
}
"""

SETTINGS = """
ext_ifname=wan
listening_ip=lan
enable_natpmp=no
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
minissdpdsocket={folder}/none
lease_file={folder}/leases
upnp_table_name=upnp
upnp_nat_table_name=upnp
upnp_forward_chain=passed
upnp_nat_chain=mapped
upnp_nat_postrouting_chain=leaving
{rules}
"""


class Miniupnpd(Process):
    """It starts with no mappings and on another TCP port each time, as after a reboot."""

    def __init__(self, router, rules=""):
        self.router = router
        self._files = tempfile.TemporaryDirectory()
        folder = Path(self._files.name)
        (folder / "settings").write_text(SETTINGS.format(folder=folder, rules=rules))
        router.run("nft", "-f", "-", text=f"table inet upnp\ndelete table inet upnp\n{CHAINS}")
        with router.inside():
            super().__init__(MINIUPNPD, "-d", "-4", "-f", folder / "settings", "-P", folder / "pid")
        wait_until(lambda: "Listening" in self.stderr or "listening" in self.stderr, "it listens")

    def __exit__(self, *_):
        super().__exit__()
        self._files.cleanup()

    def mappings(self):
        """From outer port to inner ADDRESS:PORT, as the kernel has them."""
        rules = self.router.run("nft", "list", "chain", "inet", "upnp", "mapped")
        found = re.findall(r"dport (\d+) dnat ip to (\S+)", rules)
        return {int(port): target for port, target in found}

    def expiry(self):
        """Of its only mapping; 0 while it is rewriting the file."""
        leases = Path(self._files.name, "leases")
        found = re.findall(r"^UDP:\d+:[\d.]+:\d+:(\d+):", leases.read_text(), re.MULTILINE)
        return int(found[0]) if found else 0


SSDP_GROUP, SSDP_PORT = "239.255.255.250", 1900
SERVICE = "urn:schemas-upnp-org:service"
DESCRIPTION = f"""<?xml version="1.0"?><root><device><serviceList>
<service><serviceType>{SERVICE}:WANCommonInterfaceConfig:1</serviceType></service>
<service><serviceType>{SERVICE}:WANIPConnection:1</serviceType><controlURL>/do</controlURL></service>
</serviceList></device></root>"""

NO_SUCH_ENTRY, CONFLICT, ONLY_PERMANENT_LEASES = 714, 718, 725


class StandInRouter:
    """It forwards nothing. Make it inside the router, with an address that the router has."""

    def __init__(self, lan_ip, outer_ip, http_ip=None):
        self.outer_ip = outer_ip
        self.only_permanent = False
        self.refuses_renewals = False
        self.awake = threading.Event()
        self.awake.set()
        self.is_hanging = False
        self.searches = 0
        self.requests = []
        self.mappings = {}  # from outer port to the arguments of AddPortMapping

        self._http = HTTPServer((http_ip or lan_ip, 0), self._http_handler())
        self._ssdp = socketserver.UDPServer((SSDP_GROUP, SSDP_PORT), self._answer_search)
        membership = socket.inet_aton(SSDP_GROUP) + socket.inet_aton(lan_ip)
        self._ssdp.socket.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)

    def __enter__(self):
        for server in (self._http, self._ssdp):
            threading.Thread(target=server.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.awake.set()
        for server in (self._http, self._ssdp):
            server.shutdown()
            server.server_close()

    def _answer_search(self, request, sender, _):
        self.searches += 1
        kind = re.search(rb"ST: (\S+)", request[0])[1].decode()
        ip, port = self._http.server_address
        reply = f"HTTP/1.1 200 OK\r\nST: {kind}\r\nLOCATION: http://{ip}:{port}/root.xml\r\n\r\n"
        request[1].sendto(reply.encode(), sender)

    def _add(self, port, arguments):
        if self.only_permanent and arguments["NewLeaseDuration"] != "0":
            return {"errorCode": ONLY_PERMANENT_LEASES}
        if self.refuses_renewals and port in self.mappings:
            return {"errorCode": CONFLICT}
        self.mappings[port] = arguments
        return {}

    def _act(self, action, arguments):
        port = int(arguments.get("NewExternalPort", 0))
        match action:
            case "GetStatusInfo":
                return {"NewConnectionStatus": "Connected"}
            case "GetExternalIPAddress":
                return {"NewExternalIPAddress": self.outer_ip}
            case "GetSpecificPortMappingEntry":
                return self.mappings.get(port, {"errorCode": NO_SUCH_ENTRY})
            case "AddPortMapping":
                return self._add(port, arguments)
            case "DeletePortMapping":
                return {} if self.mappings.pop(port, None) else {"errorCode": NO_SUCH_ENTRY}

    def _http_handler(self):
        router = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                router.requests.append(self.path)
                self.reply(DESCRIPTION)

            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"])).decode()
                action = self.headers["SOAPAction"].strip('"').partition("#")[2]
                router.requests.append(action)
                router.is_hanging = not router.awake.is_set()
                router.awake.wait()
                results = router._act(action, dict(re.findall(r"<(New\w+)>([^<]+)", body)))
                values = "".join(f"<{key}>{value}</{key}>" for key, value in results.items())
                self.reply(f"<Envelope><Body>{values}</Body></Envelope>")

            def reply(self, text):
                head = f"HTTP/1.1 200 OK\r\nContent-Length: {len(text)}\r\n\r\n"
                with contextlib.suppress(ConnectionError):
                    self.wfile.write((head + text).encode())

        return Handler
