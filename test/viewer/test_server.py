import socket

import pytest
import viser
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from affordance_perception.errors import AffordanceError
from affordance_perception.viewer.server import serving


def first_message(server, host, origin):
    """Always to this server's own socket, whatever the headers name."""
    port = server.get_port()
    with connect(
        f"ws://{host}:{port}",
        sock=socket.create_connection(("127.0.0.1", port)),
        origin=f"http://{origin}:{port}",
        subprotocols=[f"viser-v{viser.__version__}"],
    ) as connection:
        return connection.recv(60)


def test_only_its_own_page_is_answered(server):
    assert first_message(server, "127.0.0.1", "127.0.0.1")
    assert first_message(server, "localhost", "localhost")
    for host in ("127.0.0.1", "other.invalid"):
        with pytest.raises(ConnectionClosed, match="own page"):
            first_message(server, host, "other.invalid")


def test_it_opens_no_tunnel(server, monkeypatch):
    monkeypatch.setattr("viser._viser.ViserTunnel", lambda *_: pytest.fail("a tunnel was opened"))
    assert server.request_share_url() is None


def test_a_port_in_use_is_refused(server):
    with pytest.raises(AffordanceError, match="cannot listen"):
        serving("127.0.0.1", server.get_port()).__enter__()
