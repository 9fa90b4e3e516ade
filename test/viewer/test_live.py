import time
from dataclasses import replace

import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.viewer import panels
from affordance_perception.viewer.live import Live
from affordance_perception.viewer.live_search import LiveSearch
from affordance_perception.viewer.page import Page
from affordance_perception.viewer.throttle import Throttle
from affordance_perception.viewer.topics import Matcher
from support.viewer import TOPICS, messages_of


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
    assert page.slide.status().text.startswith(said)
    assert ("No diagnostics" in page._health.content) == bool(wait_s)


@pytest.mark.parametrize(("behind_clock_s", "said"), [(0.5, "Live"), (5, "STALE")])
def test_a_replayed_frames_age_is_by_the_simulated_clock(table, server, behind_clock_s, said):
    page, recorded_s = Page(server), time.time() - 300
    live = Live(page, "/affordance", TOPICS, lambda: 0.0)
    live.set_simulated_time(recorded_s + behind_clock_s)
    for each in messages_of(table, round(recorded_s * 1e9)):
        live.add(*each)
    live.tick(["/affordance"])
    assert page.slide.status().text == f"{said}: /affordance, taken {behind_clock_s:.1f} s ago"


def test_a_node_that_waits_for_requests_says_so(server):
    page = Page(server)
    live = Live(page, "/affordance", TOPICS)
    live.report(0, "running", {"on_demand": "true"})
    live.tick(["/affordance"])
    assert "only when ~/detect or ~/plan_grasps is called" in page.slide.status().text


def test_a_live_search_follows_track_ids_and_ignores_the_answer_to_an_older_text(table):
    now, replies = [0.0], []
    search = LiveSearch(lambda _, reply: replies.append(reply), lambda: now[0])
    objects = [replace(each, track_id=10 + each.instance) for each in table[1].objects]
    result = replace(table[1], objects=tuple(objects))
    for text in ("knife", "mug", "mug"):
        search.update(text, repeats=True)
    assert len(replies) == 2
    replies[0]([11], "")
    with pytest.raises(AffordanceError, match="waiting for the node"):
        search.find(result, "mug")
    replies[1]([99, 12], "")
    assert search.find(result, "mug") == [2]
    now[0] += 3
    search.update("mug", repeats=False)
    assert len(replies) == 2
    search.update("mug", repeats=True)
    assert (len(replies), search.find(result, "mug")) == (3, [2])


def test_health_leaves_out_what_has_not_been_measured():
    html = panels.health_table("running", "good", {"latency_p50_ms": "nan", "device": "cpu"})
    assert ("latency" in html, "cpu" in html) == (False, True)


@pytest.mark.parametrize(("megabits", "strides"), [(1, {8}), (8, {4, 5}), (1000, {1})])
def test_frames_are_thinned_to_fit_the_link(megabits, strides):
    throttle, now = Throttle(), 0.0
    for _ in range(6):
        took_s = 0.02 + 640 * 480 * 15 * 8 / throttle.stride**2 / (megabits * 1e6)
        throttle.note(throttle.stride, now, now + took_s)
        assert not throttle.is_due(now + took_s + 0.01)
        now += 2
    assert throttle.stride in strides
