"""The backbone's pin, against a hub of our own on the loopback interface."""

import hashlib
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants, hf_hub_download

from affordance_perception import hub
from affordance_perception.errors import AffordanceError
from affordance_perception.model.presets import PRESETS

REVISION, WEIGHTS = "1" * 40, b"the weights"


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        self.send_response(200 if self.server.content else 403)
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", hashlib.sha256(self.server.content).hexdigest())
        self.send_header("Content-Length", str(len(self.server.content)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.content = [], WEIGHTS
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(
            hub, "hf_hub_download", partial(hf_hub_download, endpoint=endpoint, token=False)
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setitem(hub.PINNED, "toy", (REVISION, hashlib.sha256(WEIGHTS).hexdigest()))
        yield server
        server.shutdown()


def test_every_presets_backbone_is_pinned():
    backbones = [preset.architecture.backbone for preset in PRESETS.values()]
    paths = [each.spatial_path for each in backbones if each.spatial_path]
    assert {each.name for each in backbones + paths} == set(hub.PINNED)


def test_the_pinned_revision_is_fetched_once(server):
    assert hub.backbone_weights("toy").read_bytes() == WEIGHTS
    assert set(server.asked) == {f"/timm/toy/resolve/{REVISION}/model.safetensors"}
    server.asked.clear()
    assert hub.backbone_weights("toy").read_bytes() == WEIGHTS
    assert not server.asked


@pytest.mark.parametrize("content", [WEIGHTS, b"retrained"])
def test_a_copy_cached_from_main_serves_only_if_it_is_the_same(server, tmp_path, content):
    cache, other = tmp_path / "models--timm--toy", "2" * 40
    for path, data in {
        "refs/main": other.encode(),
        f"snapshots/{other}/model.safetensors": content,
    }.items():
        (cache / path).parent.mkdir(parents=True)
        (cache / path).write_bytes(data)
    assert hub.backbone_weights("toy").read_bytes() == WEIGHTS
    assert bool(server.asked) == (content != WEIGHTS)


def test_a_damaged_copy_is_fetched_again_or_refused(server):
    hub.backbone_weights("toy").write_bytes(b"the wei\0\0\0\0")
    server.content = b""
    with pytest.raises(AffordanceError, match="is damaged"):
        hub.backbone_weights("toy")
    server.content = WEIGHTS
    assert hub.backbone_weights("toy").read_bytes() == WEIGHTS


def test_a_download_of_other_weights_is_refused(server):
    server.content = b"retrained"
    with pytest.raises(AffordanceError, match="does not have the SHA-256"):
        hub.backbone_weights("toy")
