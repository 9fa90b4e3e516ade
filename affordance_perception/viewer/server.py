"""A viser server that keeps the camera's images to its own page."""

import io
import socket
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import viser

from affordance_perception.errors import AffordanceError

_POLICY_VIOLATION = 1008


class Server(viser.ViserServer):
    def __init__(self, host: str, port: int) -> None:
        try:  # viser would take another port silently, or hang on an address that is not ours
            family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
            socket.create_server(address, family=family).close()
        except (OSError, UnicodeError) as error:
            raise AffordanceError(
                f"cannot listen on {host} port {port}: {error}; see --host and --port"
            ) from error
        bound = ip_address(address[0])
        self.is_local = bound.is_loopback
        self._own_names = {"localhost", "127.0.0.1", "::1", host.lower(), str(bound)}
        super().__init__(str(bound), port, label="affordance view", verbose=False)
        self._websock_server.on_client_connect(self._refuse_strangers)
        self._websock_server.disconnect_all_clients()  # any that came before the check
        name = socket.gethostname() if bound.is_unspecified else host
        self.url = f"http://{f'[{name}]' if ':' in name else name}:{self.get_port()}"

    def request_share_url(self, verbose: bool = True) -> None:
        """viser would open a public tunnel for any client that asks, button or no button."""

    async def _refuse_strangers(self, client: Any) -> None:
        """A browser lets any site open a WebSocket to loopback, and viser answers them all."""
        connection = self._websock_server._live_connections[client.client_id]
        headers = connection.request.headers  # type: ignore[union-attr]
        host = headers.get("Host", "")
        is_own_page = urlsplit(headers.get("Origin", "")).netloc == host
        # A site may also point its own name at 127.0.0.1.
        is_own_name = not self.is_local or urlsplit(f"//{host}").hostname in self._own_names
        if not (is_own_page and is_own_name):
            await connection.close(_POLICY_VIOLATION, "only the viewer's own page may connect")


@contextmanager
def serving(host: str, port: int) -> Iterator[Server]:
    """Port 0 takes any that is free."""
    with redirect_stdout(io.StringIO()):  # viser's banner
        server = Server(host, port)
    try:
        yield server
    finally:
        with redirect_stdout(io.StringIO()):
            server.stop()
