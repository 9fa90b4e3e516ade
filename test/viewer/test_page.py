"""The page in headless Chromium."""

import io
import re
import signal
import threading
from dataclasses import replace
from urllib.parse import urlsplit

import numpy as np
import pytest
from PIL import Image

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.viewer import panels
from affordance_perception.viewer.browsing import Browser
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.snapshot import snapshot_of
from affordance_perception.viewer.timeline import Timeline
from tools.harness import ROOT, Process, start_node, wait_for

pytest.importorskip("playwright")
from tools.screenshot import AFFORDANCE, BROWSER, PATIENCE_S, browser_tab, viewer

pytestmark = pytest.mark.skipif(not BROWSER, reason="there is no Chromium on PATH")
MARKUP = "<b id=made>*{1+1}* 杯"


@pytest.fixture
def tab():
    """Fails if the page, or any of its workers, turns to another origin than its own."""
    urls = []
    with browser_tab() as tab:
        tab.context.on("request", lambda request: urls.append(request.url.removeprefix("blob:")))
        tab.on("websocket", lambda socket: urls.append(socket.url))
        yield tab
        origins = {urlsplit(url).netloc for url in urls if not url.startswith("data:")}
        assert origins == {urlsplit(tab.url).netloc}


def pixels_like(tab, colour):
    """How many the 3D view has, below the notices."""
    png = tab.screenshot(clip={"x": 0, "y": 150, "width": 900, "height": 700})
    pixels = np.array(Image.open(io.BytesIO(png)).convert("RGB"), int)
    return (np.abs(pixels - colour).max(-1) < 30).sum()


def test_it_draws_the_scene_keeps_text_as_text_and_follows_its_controls(tab, server, table):
    frame, result = table
    named = replace(result.objects[0], class_name=MARKUP)
    results = [
        replace(result, objects=(named, result.objects[1]), target_frame=f"frame {MARKUP}"),
        replace(result, objects=(), no_depth="the lens cap is on"),
    ]
    page, done = Page(server), threading.Event()
    page.show_health(panels.health_table(f"health {MARKUP}", "good", {MARKUP: MARKUP}))
    timeline = Timeline([ROOT], lambda *_: iter([("a", 0), ("b", 1)]))
    timeline.survey(0)
    browser = Browser(
        page, timeline, lambda i: snapshot_of(f"{MARKUP}\udcff.png", frame, results[i], Gripper())
    )

    def run():
        while not done.is_set():
            browser.tick()

    thread = threading.Thread(target=run)
    thread.start()
    try:
        tab.goto(server.url)
        for text in ("1 of 2: ", "frame ", "health ", "1 "):
            tab.get_by_text(text + MARKUP).first.wait_for()
        assert tab.locator("#made").count() == 0
        overlay = tab.locator("img[src^='blob:']")
        assert overlay.evaluate("img => img.decode().then(() => img.naturalWidth)") == 320
        cloud, gripper, opening = (170, 140, 100), (235, 165, 45), (130, 220, 225)  # as rendered
        wait_for(lambda: pixels_like(tab, cloud) > 20_000, PATIENCE_S)
        assert pixels_like(tab, gripper) > 300 and pixels_like(tab, opening) > 100

        tab.get_by_label("Cloud", exact=True).click()
        wait_for(lambda: pixels_like(tab, cloud) < 5_000, PATIENCE_S)
        tab.get_by_text("Next", exact=True).click()
        tab.get_by_text("No cloud: the lens cap is on").wait_for()
        wait_for(lambda: pixels_like(tab, gripper) == 0, PATIENCE_S)
    finally:
        done.set()
        thread.join()


def test_the_real_node_is_shown_and_goes_stale(tab):
    table = ROOT / "examples/table"
    play = "play", table / "images", "--loop", "--topic", "/viewed/image", "--rate", 2
    depth = "--depth", table / "depth", "--intrinsics", table / "camera.json"
    with viewer("--node", "viewed/affordance") as (process, url):
        assert url.startswith("http://127.0.0.1:")
        tab.goto(url)
        tab.get_by_text("Waiting for a frame from /viewed/affordance. It is not running").wait_for()
        with start_node("viewed"):
            with Process(*AFFORDANCE, *play, *depth):
                row = tab.get_by_role("row").filter(has_text="knife")
                row.filter(has_text=re.compile(r"grasp [\d.]+, open \d+ mm")).wait_for()
                tab.get_by_text("In the frame camera_optical_frame").wait_for()
                tab.get_by_role("row").filter(has_text="in use").wait_for()
                assert tab.get_by_text("No cloud").count() == 0
            tab.get_by_text("STALE: /viewed/affordance").wait_for()
        tab.get_by_text("No diagnostics").wait_for()

        process.popen.send_signal(signal.SIGSTOP)
        try:
            tab.get_by_text("STALE: no contact with the viewer").wait_for()
        finally:
            process.popen.send_signal(signal.SIGCONT)
        process.popen.send_signal(signal.SIGINT)
        assert process.popen.wait(PATIENCE_S) == 0, process.log
