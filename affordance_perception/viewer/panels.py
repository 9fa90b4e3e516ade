"""The side panel's HTML. All text passes through `_tag`, which escapes it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal

from affordance_perception.structures.result import DetectedObject
from affordance_perception.viewer.snapshot import Snapshot, selection_key

Level = Literal["plain", "good", "warning", "bad"]
_CONTACT_S = 3.0

STYLE = """<style>
.view { font-size: 13px; margin: 0 10px 8px; overflow-wrap: anywhere }
.view table { width: 100%; border-collapse: collapse; table-layout: fixed }
.view th { text-align: left; opacity: .6; font-weight: normal }
.view th:first-child { width: 3.2em }
.view td, .view th { padding: 2px 8px 2px 0; vertical-align: top }
.view tr + tr { border-top: 1px solid #8883 }
.view p { margin: 0 0 4px; padding: 5px 8px; border-radius: 4px }
.view .plain { background: #8882 }
.view .good { background: #1f6b35; color: white }
.view .warning { background: #8a5a00; color: white }
.view .bad, .view .alarm { background: #b3261e; color: white }
.view .alarm { position: fixed; inset: 0 0 auto; z-index: 1000; margin: 0; border-radius: 0;
  font-size: 16px; text-align: center; pointer-events: none; visibility: hidden }
div:has(.alarm) { opacity: 1 !important } /* viser dims its panel when the link is lost */
@keyframes appear { to { visibility: visible } }
</style>"""


@dataclass(frozen=True)
class Status:
    text: str
    level: Level = "plain"
    stale_in_s: float = _CONTACT_S
    """The time until the frame on the screen must be marked as stale."""


def banner(text: str, level: Level = "plain") -> str:
    return f'<div class="view">{_tag("p", text, level)}</div>'


def status_banner(status: Status, beat: int) -> str:
    """The browser's own timers mark the page as stale, so that works when the link has died too.

    A banner with a different `beat` number restarts the timers.
    """
    stale_in_s = min(status.stale_in_s, _CONTACT_S)
    alarms = [("STALE: no contact with the viewer", _CONTACT_S)]
    if stale_in_s < _CONTACT_S:
        alarms.insert(0, ("STALE", stale_in_s))
    timers = "".join(
        f'<p class="alarm" style="animation: appear 0s {delay_s:.2f}s forwards">{text}</p>'
        for text, delay_s in alarms
    )
    return (
        f"<style>@keyframes grey{beat} {{ to {{ filter: grayscale(1) brightness(.6) }} }}"
        f"canvas, img {{ animation: grey{beat} 0s {stale_in_s:.2f}s forwards }}"
        f".view .good:has(+ .alarm) {{ animation: grey{beat} 0s {stale_in_s:.2f}s forwards }}"
        f'</style><div class="view">{_tag("p", status.text, status.level)}{timers}</div>'
    )


def objects_table(snapshot: Snapshot, selected: int | None = None) -> str:
    result = snapshot.result
    picks = {instance: place for place, instance in enumerate(result.pick_order, 1)}
    rows = [
        (str(picks.get(each.instance, "")), *_object_row(each, snapshot.no_grasps))
        for each in sorted(result.objects, key=lambda each: picks.get(each.instance, math.inf))
    ]
    heads = "Pick", "Object", "Size, mm", "Best grasp"
    table = _table(rows, heads) if rows else banner("No objects")
    has_person = result.people is not None and result.people.any()
    person = banner("A person is in view", "warning") if has_person else ""
    note = "" if result.support else "No support plane"
    note = f"No cloud: {snapshot.note}" if snapshot.note else note
    frame = banner(f"In the frame {snapshot.frame_id}") if snapshot.frame_id else ""
    selection = "".join(
        banner(f"Only the grasps of object {each.instance} are shown. Click beside it for all")
        for each in result.objects
        if selection_key(each) == selected
    )
    warnings = (note and banner(note, "warning")) + person
    return _search_banner(snapshot) + warnings + selection + table + frame


def _search_banner(snapshot: Snapshot) -> str:
    if not (search := snapshot.search):
        return ""
    if found := [f"{each.instance} {each.class_name}" for each in snapshot.matches]:
        return banner(f'"{search.text}" matches {", ".join(found)}')
    return banner(f'"{search.text}": {search.problem or "no object matches"}', "warning")


def health_table(message: str, level: Level, values: Mapping[str, str]) -> str:
    """It leaves out the values that have not been measured yet."""
    rows = [(key, value) for key, value in values.items() if value not in ("", "nan")]
    return banner(message, level) + _table(rows)


def _object_row(each: DetectedObject, no_grasps: str) -> tuple[str, str, str]:
    name = f"{each.instance} {each.class_name} {each.score:.2f}"
    size, grasp = each.no_box, no_grasps if each.grasps is None else each.no_grasp
    if box := each.oriented_box:
        size = " x ".join(f"{side * 1000:.0f}" for side in box.size)
    if each.grasps:
        best = each.grasps[0]
        grasp = f"{best.affordance} {best.score:.2f}, open {best.width * 1000:.0f} mm"
    return name + (f", track {each.track_id}" if each.track_id else ""), size, grasp


def _table(rows: Sequence[Sequence[str]], heads: Sequence[str] = ()) -> str:
    lines = [[_tag("th", head) for head in heads]] * bool(heads)
    lines += [[_tag("td", cell) for cell in row] for row in rows]
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in lines)
    return f'<div class="view"><table>{body}</table></div>'


def _tag(name: str, text: str, style: str = "") -> str:
    sendable = text.encode(errors="replace").decode()  # a file's name may not be UTF-8
    return f'<{name} class="{style}">{escape(sendable)}</{name}>'
