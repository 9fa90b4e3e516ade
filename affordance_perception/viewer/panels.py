"""The side panel's HTML. All text passes through `_tag`, which escapes it."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Literal

from affordance_perception.structures.result import DetectedObject
from affordance_perception.viewer.snapshot import Snapshot

Level = Literal["plain", "good", "warning", "bad"]

# The browser itself ages a banner that is not renewed, as when the viewer or its link has died.
STYLE = """<style>
.view { font-size: 13px; margin: 0 10px 8px; overflow-wrap: anywhere }
.view table { width: 100%; border-collapse: collapse }
.view th { text-align: left; opacity: .6; font-weight: normal }
.view td, .view th { padding: 2px 8px 2px 0; vertical-align: top; min-width: 8.5em }
.view tr + tr { border-top: 1px solid #8883 }
.view p { margin: 0 0 4px; padding: 5px 8px; border-radius: 4px; position: relative }
.view .plain { background: #8882 }
.view .good { background: #1f6b35; color: white }
.view .warning { background: #8a5a00; color: white }
.view .bad, .view .lapsed { background: #b3261e; color: white }
.view .lapsed { position: absolute; inset: 0; margin: 0; visibility: hidden;
  animation: lapse 0s 3s forwards }
@keyframes lapse { to { visibility: visible } }
</style>"""


def banner(text: str, level: Level = "plain", beat: int | None = None) -> str:
    """With `beat`, it turns to STALE unless one with another `beat` replaces it within 3 s."""
    lapsed = "" if beat is None else _tag("p", "STALE: no contact with the viewer", "lapsed")
    return (
        f'<div class="view" style="position: relative" data-beat="{beat}">'
        f"{_tag('p', text, level)}{lapsed}</div>"
    )


def objects_table(snapshot: Snapshot) -> str:
    result = snapshot.result
    rows = [_object_row(each) for each in result.objects]
    table = _table(rows, ("Object", "Size, mm", "Best grasp")) if rows else banner("No objects")
    note = "" if result.support else "No support plane"
    note = f"No cloud: {snapshot.note}" if snapshot.note else note
    frame = banner(f"In the frame {snapshot.frame_id}") if snapshot.frame_id else ""
    return (note and banner(note, "warning")) + table + frame


def health_table(message: str, level: Level, values: Mapping[str, str]) -> str:
    rows = [(key, value) for key, value in values.items() if value]
    return banner(message, level) + _table(rows)


def _object_row(each: DetectedObject) -> tuple[str, str, str]:
    name = f"{each.instance} {each.class_name} {each.score:.2f}"
    size, grasp = each.no_box, each.no_grasp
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
