"""A stand-in for the Agones sidecar, on loopback."""

import contextlib
import json
import select
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from support import LOOPBACK, wait_until

STATE_AFTER = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}


class Sidecar:
    """It refuses connections until `start`."""

    def __init__(self, address: str = LOOPBACK, port: int = 7042, delay_s: float = 0) -> None:
        self.address = address
        self.port = port
        self.delay_s = delay_s
        self.state = "Scheduled"
        self.calls: list[str] = []  # the paths that were asked for properly
        self.faults: list[str] = []  # and those that were not
        self.nonsense: tuple[int, bytes] | None = None  # the status and body of every reply
        self.caller: socket.socket | None = None  # of the latest call

        self._http = ThreadingHTTPServer((LOOPBACK, 0), self._handler(), bind_and_activate=False)
        self._http.server_bind()
        self._thread = threading.Thread(target=self._http.serve_forever, args=[0.05])
        self.env = {"AGONES_SDK_HTTP_PORT": str(self._http.server_port)}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._thread.is_alive():
            self._http.shutdown()
        self._http.server_close()

    def start(self) -> None:
        self._http.server_activate()
        self._thread.start()

    def wait_for(self, state: str) -> None:
        wait_until(lambda: self.state == state, f"the server is {state}")

    @property
    def changes(self) -> list[str]:
        return [path for path in self.calls if path in STATE_AFTER]

    def _describe(self) -> bytes:
        ports = [{"name": "metrics", "port": 7001}, {"name": "game", "port": self.port}]
        status = {"state": self.state, "address": self.address, "ports": ports}
        return json.dumps({"object_meta": {"name": "furball-1"}, "status": status}).encode()

    def _answer(self, path: str, is_proper: bool) -> tuple[int, bytes]:
        (self.calls if is_proper else self.faults).append(path)
        if not is_proper:
            return 400, b"{}"
        if self.nonsense is not None:
            return self.nonsense
        self.state = STATE_AFTER.get(path, self.state)
        return 200, self._describe() if path == "/gameserver" else b"{}"

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        sidecar = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_GET(self) -> None:
                self.reply(self.path == "/gameserver")

            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"]))
                is_json = self.headers["Content-Type"] == "application/json"
                self.reply(is_json and body == b"{}" and self.path in ("/health", *STATE_AFTER))

            def reply(self, is_proper: bool) -> None:
                sidecar.caller = self.connection
                if has_hung_up(self.connection, sidecar.delay_s):
                    return
                status, body = sidecar._answer(self.path, is_proper)
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def handle(self) -> None:
                with contextlib.suppress(ConnectionError):
                    super().handle()

            def log_message(self, *_: object) -> None:
                pass

        return Handler


def has_hung_up(caller: socket.socket, within_s: float = 0) -> bool:
    """Of one who awaits a reply, and so has nothing else to say."""
    try:
        return bool(select.select([caller], [], [], within_s)[0])
    except (ValueError, OSError):  # we have closed it too
        return True
