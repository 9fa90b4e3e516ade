"""The page in headless Chromium."""

import io
import itertools
import re
import signal
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest
from PIL import Image
from rosgraph_msgs.msg import Clock

from affordance_perception.grasping.gripper import Gripper
from affordance_perception.messages import topics
from affordance_perception.ros.conversion import message_class, to_message
from affordance_perception.structures.transform import Transform
from affordance_perception.viewer import panels
from affordance_perception.viewer.browsing import Browser
from affordance_perception.viewer.display import Slide
from affordance_perception.viewer.live import Live
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.snapshot import MATCH_COLOUR, snapshot_of
from affordance_perception.viewer.timeline import Timeline
from affordance_perception.visualization.drawing import PERSON_COLOUR
from support.viewer import TOPICS, SlowLink, messages_of, repeating
from tools.harness import ROOT, Process, probe, start_node, wait_for

pytest.importorskip("playwright")
from tools.screenshot import AFFORDANCE, BROWSER, PATIENCE_S, browser_tab, viewer

pytestmark = pytest.mark.skipif(not BROWSER, reason="there is no Chromium on PATH")
MARKUP = "<b id=made>*{1+1}* 杯"
VIEW, PANEL = np.s_[50:, :900], np.s_[50:, 900:]
CLOUD, GRIPPER = (170, 140, 100), (235, 165, 45)  # as rendered
TYPES = topics.TOPIC_TYPES | topics.GRASP_TOPIC_TYPES | topics.LIVE_TOPIC_TYPES
LIVE = {name: TYPES[name] for name in ("objects", "scene", "overlay/compressed", "cloud", "grasps")}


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


def screen(tab):
    notices = ".mantine-Notifications-root { display: none }"  # about software rendering
    return np.array(Image.open(io.BytesIO(tab.screenshot(style=notices))).convert("RGB"), int)


def count_like(pixels, colour, tolerance=30):
    return (np.abs(pixels - colour).max(-1) < tolerance).sum()


def pixels_like(tab, colour):
    """How many the 3D view has."""
    return count_like(screen(tab)[VIEW], colour)


def search_box(tab):
    tab.get_by_text("Find", exact=True).wait_for()  # until then, viser shows its own text boxes
    return tab.get_by_role("textbox").first


def snapshot(table, colour=CLOUD, **changes):
    frame = replace(table[0], rgb=np.full_like(table[0].rgb, colour))
    return snapshot_of("title", frame, replace(table[1], **changes), Gripper())


@contextmanager
def browsing(tab, server, *snapshots):
    """Each snapshot is a file of its own."""
    files = [ROOT / str(index) for index in range(len(snapshots))]
    timeline = Timeline(files, lambda *_: iter([("a", 0)]))
    timeline.survey(np.inf)
    with repeating(Browser(Page(server), timeline, snapshots.__getitem__).tick):
        tab.goto(server.url)
        wait_for(lambda: pixels_like(tab, CLOUD) > 2_000, PATIENCE_S)
        yield


def test_it_draws_the_scene_keeps_text_as_text_and_follows_its_controls(tab, server, table):
    frame, result = table
    named = replace(result.objects[0], class_name=MARKUP)
    results = [
        replace(result, objects=(named, result.objects[1]), target_frame=f"frame {MARKUP}"),
        replace(result, objects=(), no_depth="the lens cap is on"),
    ]
    page = Page(server)
    page.show_health(panels.health_table(f"health {MARKUP}", "good", {MARKUP: MARKUP}))
    timeline = Timeline([ROOT], lambda *_: iter([("a", 0), ("b", 1)]))
    timeline.survey(0)
    browser = Browser(
        page, timeline, lambda i: snapshot_of(f"{MARKUP}\udcff.png", frame, results[i], Gripper())
    )
    with repeating(browser.tick):
        tab.goto(server.url)
        for text in ("1 of 2: ", "frame ", "health ", "1 "):
            tab.get_by_text(text + MARKUP).first.wait_for()
        assert tab.locator("#made").count() == 0
        overlay = tab.locator("img[src^='blob:']")
        assert overlay.evaluate("img => img.decode().then(() => img.naturalWidth)") == 320
        cloud, gripper, opening = CLOUD, GRIPPER, (130, 220, 225)
        wait_for(lambda: pixels_like(tab, cloud) > 20_000, PATIENCE_S)
        assert pixels_like(tab, gripper) > 300 and pixels_like(tab, opening) > 100

        tab.get_by_label("Cloud", exact=True).click()
        wait_for(lambda: pixels_like(tab, cloud) < 5_000, PATIENCE_S)
        tab.get_by_text("Next", exact=True).click()
        tab.get_by_text("No cloud: the lens cap is on").wait_for()
        wait_for(lambda: pixels_like(tab, gripper) == 0, PATIENCE_S)


def test_an_object_with_no_box_is_in_view_and_has_its_label(tab, server, table):
    knife, mug = (replace(each, grasps=(), opening=None) for each in table[1].objects)
    shown = snapshot(table, objects=(knife, replace(mug, oriented_box=None)))
    # The knife's box is moved far aside, where a view of the boxes alone would miss the mug.
    far = replace(knife.oriented_box, position=(0.9, 0.0, 0.0))
    objects = replace(knife, oriented_box=far), shown.result.objects[1]
    shown = replace(shown, result=replace(shown.result, objects=objects))
    assert np.linalg.norm(shown.anchors[2] - mug.oriented_box.position) < 0.08
    with browsing(tab, server, shown):
        wait_for(lambda: len(labels(tab)) == 2, PATIENCE_S)


def labels(tab):
    """The areas of the labels' light backgrounds, which no line is thick enough to pass for."""
    is_light = (screen(tab)[VIEW].min(-1) > 190).astype(np.uint8)
    filled = cv2.morphologyEx(is_light, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    solid = cv2.morphologyEx(filled, cv2.MORPH_OPEN, np.ones((12, 28), np.uint8))
    return cv2.connectedComponentsWithStats(solid)[2][1:, cv2.CC_STAT_AREA]


def test_a_slow_link_gets_smaller_frames_with_their_true_age(tab, server, table):
    live = Live(Page(server), "/affordance", TOPICS)

    def publish():
        now_ns, (frame, result) = time.time_ns(), table
        named = replace(result.objects[0], class_name=f"at{now_ns}")
        for each in messages_of((frame, replace(result, objects=(named,))), now_ns):
            live.add(*each)
        live.tick(["/affordance"])
        time.sleep(0.2)

    def ages():
        """What the page says, and the truth. None while it says STALE."""
        text, now = tab.evaluate("[document.body.innerText, Date.now() / 1000]")
        if "STALE" not in text and (said := re.search(r"Live: .* ([\d.]+) s ago", text)):
            return float(said[1]), now - int(re.search(r" at(\d+)", text)[1]) / 1e9

    with SlowLink(server.get_port(), bytes_per_s=10**6) as link, repeating(publish):
        tab.goto(link.url)
        tab.get_by_role("row").filter(has_text=" at").wait_for()
        link.longest_queue = 0
        time.sleep(8)  # whole frames, five a second, would by now be 30 s behind
        errors_s = [true - said for said, true in (wait_for(ages, PATIENCE_S) for _ in range(5))]
        assert 0 <= np.median(errors_s) + 0.1 < 2
        assert link.longest_queue < 600_000  # half of one whole frame


def test_a_bag_that_is_replayed_with_its_clock_is_live(tab, table):
    recorded_ns = time.time_ns() - 300 * 10**9
    fields = {
        t: topics.topic_fields(t, replace(table[0], stamp_ns=recorded_ns), table[1]) for t in LIVE
    }
    with viewer("--node", "replayed/affordance") as (_, url), probe("replayed") as ros:
        clock = ros.node.create_publisher(Clock, "/clock", 1)
        publishers = {t: ros.publisher(message_class(LIVE[t]), f"affordance/{t}") for t in LIVE}

        def replay():
            clock.publish(
                to_message("rosgraph_msgs/Clock", {"clock": fields["objects"]["header"]["stamp"]})
            )
            for topic, publisher in publishers.items():
                publisher.publish(to_message(LIVE[topic], fields[topic]))
            time.sleep(0.3)

        with repeating(replay):
            tab.goto(url)
            tab.get_by_text("Live: /replayed/affordance, taken").wait_for()


def test_when_the_viewer_stops_a_scrolled_page_says_so_in_sight_and_turns_grey(tab):
    tab.set_viewport_size({"width": 1400, "height": 400})
    with viewer(ROOT / "test/stored/v0.1.0/bag", "--node", "affordance") as (process, url):
        tab.goto(url)
        tab.locator("img[src^='blob:']").wait_for()
        tab.get_by_text("Names", exact=True).scroll_into_view_if_needed()
        assert tab.get_by_text("1 of ").bounding_box()["y"] < 0
        process.popen.terminate()
        process.popen.wait(PATIENCE_S)
        alarm = tab.get_by_text("STALE: no contact with the viewer")
        alarm.wait_for()
        assert count_like(screen(tab)[:40], (179, 38, 30), 10) > 20_000
        for name in ("canvas", "img[src^='blob:']"):
            assert "grayscale(1)" in tab.locator(name).first.evaluate(
                "e => getComputedStyle(e).filter"
            )


def test_a_slow_browser_never_shows_one_frames_table_with_anothers_cloud(tab, server, table):
    page, blue, warning = Page(server), (40, 60, 200), (138, 90, 0)
    snapshots = itertools.cycle([snapshot(table), snapshot(table, blue, support=None)])

    def alternate():
        page.slide = Slide(next(snapshots), lambda: panels.Status("alternating"), is_live=True)
        time.sleep(0.23)

    with repeating(alternate):
        tab.goto(server.url)
        tab.get_by_text("alternating").wait_for()
        tab.context.new_cdp_session(tab).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        seen = Counter()
        while min(seen[True], seen[False]) < 5:
            pixels = screen(tab)
            has_warning = count_like(pixels[PANEL], warning, 10) > 3_000  # "No support plane"
            clouds = [count_like(pixels[VIEW], colour) > 80_000 for colour in (CLOUD, blue)]
            if not count_like(pixels[:20], (179, 38, 30), 10):  # it is not greyed out
                assert clouds == [not has_warning, has_warning]
                seen[has_warning] += 1
        (client,) = server.get_clients().values()
        assert (
            sum(name.endswith("/cloud") for name in list(client.scene._handle_from_node_name)) <= 2
        )


def test_the_users_view_stays_for_the_next_file_and_a_click_selects_grasps(tab, server, table):
    with browsing(tab, server, snapshot(table), snapshot(table, support=None)):
        (client,) = server.get_clients().values()
        aimed = client.camera.position
        tab.mouse.move(450, 700)
        tab.mouse.down()
        tab.mouse.move(520, 680, steps=3)
        tab.mouse.up()
        wait_for(lambda: np.linalg.norm(client.camera.position - aimed) > 0.05, PATIENCE_S)
        tab.get_by_text("Next", exact=True).click()
        tab.get_by_text("No support plane").wait_for()
        assert np.linalg.norm(client.camera.position - aimed) > 0.05
        assert client.camera.up_direction == pytest.approx((0, 0, 1), abs=0.01)

        tab.get_by_text("Back", exact=True).click()
        tab.get_by_text("1 of 2").wait_for()
        tab.get_by_text("Reset view", exact=True).click()
        wait_for(lambda: np.linalg.norm(client.camera.position - aimed) < 0.001, PATIENCE_S)
        tab.wait_for_timeout(2000)  # the camera glides there

        camera, canvas = client.camera, tab.locator("canvas").first.bounding_box()
        pose = Transform(tuple(camera.position), tuple(np.roll(camera.wxyz, -1)))
        x, y, z = pose.inverse().apply(table[1].objects[1].oriented_box.position)
        focal, before = canvas["height"] / 2 / np.tan(camera.fov / 2), pixels_like(tab, GRIPPER)
        tab.mouse.click(canvas["width"] / 2 + focal * x / z, canvas["height"] / 2 + focal * y / z)
        tab.get_by_text("Only the grasps of object 2").wait_for()
        assert 0 < pixels_like(tab, GRIPPER) < before


def test_a_search_marks_its_matches_and_shows_only_their_grasps(tab, server, table):
    def shows_one_match():
        pixels = screen(tab)
        marks = (count_like(each[PANEL], MATCH_COLOUR, 60) for each in (pixels, before))
        grippers = (count_like(each[VIEW], GRIPPER) for each in (pixels, before))
        return np.subtract(*marks) > 200 and np.subtract(*grippers) < -100

    with browsing(tab, server, snapshot(table)):
        before = screen(tab)
        search_box(tab).fill(" The Knife,")
        tab.get_by_text('"The Knife" matches 1 knife').wait_for()
        wait_for(shows_one_match, PATIENCE_S)
        search_box(tab).fill(MARKUP)
        tab.get_by_text(f'"{MARKUP}": no object in this frame has that class').wait_for()
        assert tab.locator("#made").count() == 0


def test_objects_are_listed_in_pick_order_and_a_person_is_tinted(tab, server, table):
    knife, mug = table[1].objects
    knife = replace(knife, grasps=(replace(knife.grasps[0], score=0.01),))
    people = np.zeros((table[1].height, table[1].width), bool)
    people[:, : table[1].width // 3] = True
    tinted = np.add(CLOUD, PERSON_COLOUR) // 2
    with browsing(tab, server, snapshot(table, objects=(knife, mug), people=people)):
        tab.get_by_text("A person is in view").wait_for()
        rows = [row.split()[:2] for row in tab.get_by_role("row").all_inner_texts()]
        assert rows == [["Pick", "Object"], ["1", "2"], ["2", "1"]]
        pixels = screen(tab)
        assert min(count_like(pixels[part], tinted, 20) for part in (VIEW, PANEL)) > 10_000


def test_a_phrase_finds_an_object_in_an_image(tab):
    image = ROOT / "examples/table/images/0.jpg"
    with viewer(image, "--model", "fast", "--open-vocabulary") as (_, url):
        tab.goto(url)
        search_box(tab).fill("kitchen knife")
        tab.get_by_text(re.compile(r'"kitchen knife" matches \d+ knife')).wait_for()
        search_box(tab).fill("giraffe")
        tab.get_by_text('"giraffe": no object matches').wait_for()


def test_the_table_fits_a_phone(tab, server, table):
    tab.set_viewport_size({"width": 360, "height": 740})
    Page(server).slide = Slide(snapshot(table), lambda: panels.Status("phone"))
    tab.goto(server.url)
    box = tab.get_by_role("table").first.bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 360


def test_the_real_node_is_shown_and_goes_stale(tab):
    table = ROOT / "examples/table"
    play = "play", table / "images", "--loop", "--topic", "/viewed/image", "--rate", 2
    depth = "--depth", table / "depth", "--intrinsics", table / "camera.json"
    with viewer("--node", "viewed/affordance") as (process, url):
        assert url.startswith("http://127.0.0.1:")
        tab.goto(url)
        tab.get_by_text("Waiting for a frame from /viewed/affordance. It is not running").wait_for()
        with start_node("viewed", "model:=fast"):
            with Process(*AFFORDANCE, *play, *depth):
                row = tab.get_by_role("row").filter(has_text="knife")
                row.filter(has_text=re.compile(r"grasp [\d.]+, open \d+ mm")).wait_for()
                tab.get_by_text("In the frame camera_optical_frame").wait_for()
                tab.get_by_role("row").filter(has_text="in use").wait_for()
                assert tab.get_by_text("No cloud").count() == 0
                search_box(tab).fill("knife")
                tab.get_by_text(re.compile(r'"knife" matches \d+ knife')).wait_for()
                search_box(tab).fill("red mug")
                tab.get_by_text("set open_vocabulary:=true").wait_for()
            tab.get_by_text("STALE: /viewed/affordance").wait_for()
        tab.get_by_text("No diagnostics").wait_for()

        process.popen.send_signal(signal.SIGSTOP)
        try:
            tab.get_by_text("STALE: no contact with the viewer").wait_for()
        finally:
            process.popen.send_signal(signal.SIGCONT)
        process.popen.send_signal(signal.SIGINT)
        assert process.popen.wait(PATIENCE_S) == 0, process.log
