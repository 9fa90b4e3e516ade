import time
from dataclasses import replace

import pytest

from affordance_perception.messages import topics
from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.viewer.live import Live
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.topics import Matcher

TOPICS = "objects", "scene", "overlay", "cloud", "grasps"
TYPES = topics.TOPIC_TYPES | topics.GRASP_TOPIC_TYPES


def messages_of(table, stamp_ns):
    frame, result = replace(table[0], stamp_ns=stamp_ns), table[1]
    for topic in TOPICS:
        data = serialise(TYPES[topic], topics.topic_fields(topic, frame, result))
        yield topic, typestore().deserialize_cdr(data, TYPES[topic])


def test_frames_are_never_mixed_nor_shown_out_of_order(table):
    matcher = Matcher(TOPICS)
    (*first, late), second = list(messages_of(table, 1)), list(messages_of(table, 2))
    assert not any(matcher.add(*each) for each in first + second[:0:-1])
    whole = matcher.add(*second[0])
    assert {message.header.stamp.nanosec for message in whole.values()} == {2}
    assert matcher.add(*late) is None


@pytest.mark.parametrize(
    ("lag_s", "wait_s", "said"),
    [
        (0, 0, "Live: /affordance, taken"),
        (0, 4, "STALE"),
        (60, 0, "STALE"),
        (10**8, 0, "Live: /affordance, stamped by another clock"),
        (10**8, 4, "STALE"),
    ],
)
def test_an_old_frame_is_stale(table, server, monkeypatch, lag_s, wait_s, said):
    now, page = [time.time()], Page(server)
    monkeypatch.setattr(time, "time", lambda: now[0])
    live = Live(page, "/affordance", TOPICS, lambda: now[0])
    for each in messages_of(table, round((now[0] - lag_s) * 1e9)):
        live.add(*each)
    live.report(0, "running", {})
    now[0] += wait_s
    live.tick(["/affordance"])
    assert said in page._status.content.split("</p>")[0]
    assert page.is_stale == (said == "STALE")
    assert ("No diagnostics" in page._health.content) == bool(wait_s)


def test_the_server_keeps_only_the_newest_frame(table, server):
    live, kept = Live(Page(server), "/affordance", TOPICS), []
    for stamp_ns in range(1, 5):
        for each in messages_of(table, stamp_ns):
            live.add(*each)
        live.tick([])
        kept.append(len(server._websock_server._broadcast_buffer.message_from_id))
    assert kept[-1] == kept[1]
