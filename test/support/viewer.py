"""A node's messages, a background loop and a slow link, for the viewer's tests."""

import queue
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace

from affordance_perception.messages import topics
from affordance_perception.messages.typestore import serialise, typestore

TOPICS = "objects", "scene", "overlay", "cloud", "grasps"
_TYPES = topics.TOPIC_TYPES | topics.GRASP_TOPIC_TYPES


def messages_of(table, stamp_ns):
    frame, result = replace(table[0], stamp_ns=stamp_ns), table[1]
    for topic in TOPICS:
        data = serialise(_TYPES[topic], topics.topic_fields(topic, frame, result))
        yield topic, typestore().deserialize_cdr(data, _TYPES[topic])


@contextmanager
def repeating(step):
    """Calls `step` again and again on another thread."""
    done = threading.Event()

    def run():
        while not done.is_set():
            step()

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


class SlowLink(socketserver.ThreadingTCPServer):
    """Forwards a local port. Like SSH, it buffers what the server sends faster than it can pass."""

    daemon_threads = True

    def __init__(self, port, bytes_per_s):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.longest_queue = 0
        """In bytes."""
        self._port, self._bytes_per_s = port, bytes_per_s
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()

    def finish_request(self, browser, _):
        chunks, waiting = queue.Queue(), []
        with socket.create_connection(("127.0.0.1", self._port)) as server, suppress(OSError):

            def keep(chunk):
                waiting.append(len(chunk))
                self.longest_queue = max(self.longest_queue, sum(waiting))
                chunks.put(chunk)

            for arguments in (browser, server.sendall), (server, keep):
                threading.Thread(target=_pump, args=arguments, daemon=True).start()
            while chunk := chunks.get():
                time.sleep(len(chunk) / self._bytes_per_s)
                waiting.pop(0)
                browser.sendall(chunk)


def _pump(source, sink):
    with suppress(OSError):
        while chunk := source.recv(2**15):
            sink(chunk)
        sink(b"")
