"""One browser's copy of the page.

A frame is first sent hidden. When the browser confirms that it has it, one small message switches
the 3D view, the overlay, the table and the status together. So a slow link or a slow browser skips
frames, nothing queues up, and the age in the status is that of the frame on the screen.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import cv2
import numpy as np
import viser

from affordance_perception.structures.arrays import Rgb
from affordance_perception.viewer import panels
from affordance_perception.viewer.panels import Status
from affordance_perception.viewer.snapshot import Snapshot
from affordance_perception.viewer.stage import Drawing, Style
from affordance_perception.viewer.throttle import Throttle
from affordance_perception.viewer.viewpoint import Viewpoint, clicked_object

_TICK_S, _STATUS_S, _HEARTBEAT_S, _REFINE_AFTER_S = 0.02, 0.2, 0.5, 2.0
_LONGEST_OVERLAY_PX, _LEAST_OVERLAY_PX = 1920, 480


@dataclass(frozen=True, eq=False)
class Slide:
    """A frame, and what to say about it."""

    snapshot: Snapshot | None
    status: Callable[[], Status]
    """Called on each display's thread, for as long as this slide is on its screen."""
    source: str = ""
    """The file. The view is aimed again for a new one, unless the user has moved it."""
    is_live: bool = False
    """A live frame's cloud is downsampled so that it arrives in time."""


class Display:
    def __init__(
        self,
        server: viser.ViserServer,
        client: viser.ClientHandle,
        slide: Callable[[], Slide],
        style: Callable[[], Style],
    ) -> None:
        self._server, self._client, self._wanted, self._style = server, client, slide, style
        self._throttle, self._viewpoint = Throttle(), Viewpoint(client)
        gui = client.gui
        self._status = gui.add_html("", order=1)
        blank = np.zeros((1, 1, 3), np.uint8)
        self._overlay = gui.add_image(blank, format="jpeg", visible=False, order=5)
        self._objects = gui.add_html("", order=6)
        gui.add_button("Reset view", order=7).on_click(lambda _: self._viewpoint.reset())
        client.scene.on_click()(self._select)
        self._selected: int | None = None
        self._slide = replace(slide(), snapshot=None, status=lambda: Status("Loading the frame"))
        self._drawing: Drawing | None = None
        self._drawn_with: Style | None = None
        self._shown_at, self._said, self._said_at = 0.0, Status(""), 0.0

    def start(self) -> None:
        threading.Thread(target=self._run, name="display", daemon=True).start()

    def _run(self) -> None:
        while self._client.client_id in self._server.get_clients():
            slide, now = self._wanted(), time.monotonic()
            self._say(now)
            is_new = slide is not self._slide
            stride = self._throttle.stride if slide.is_live else 1
            if not is_new:  # a frame that stays is sent again, in full
                assert self._drawn_with
                stride = 1 if now - self._shown_at > _REFINE_AFTER_S else self._drawn_with.stride
            style = replace(self._style(), stride=stride, selected=self._selected)
            is_due = not slide.is_live or self._throttle.is_due(now)
            if is_due and (is_new or style != self._drawn_with):
                self._show(slide, style)
            self._viewpoint.aim(self._slide.snapshot, self._slide.source)
            time.sleep(_TICK_S)

    def _show(self, slide: Slide, style: Style) -> None:
        client, snapshot, started = self._client, slide.snapshot, time.monotonic()
        with client.atomic():
            drawing = Drawing(client.scene, snapshot, style)
        # A screenshot is viser's only request that a browser answers, and only once it has drawn
        # all that was sent before. A hidden tab answers when it is shown again.
        with suppress(RuntimeError):
            client.get_render(1, 1)
        if client.client_id not in self._server.get_clients():
            return
        now = time.monotonic()
        if slide.is_live:
            self._throttle.note(style.stride, started, now)
        last, self._drawing = self._drawing, drawing
        self._slide, self._drawn_with, self._shown_at = slide, style, now
        with client.atomic():
            drawing.set_visible(True)
            if last:
                last.set_visible(False)
            self._viewpoint.aim(snapshot, slide.source)
            self._objects.content = (
                panels.objects_table(snapshot, style.selected) if snapshot else ""
            )
            self._show_overlay(snapshot.marked_overlay() if snapshot else None, style.stride)
            self._say(now, at_once=True)
        if last:
            last.remove()

    def _show_overlay(self, overlay: Rgb | None, stride: int) -> None:
        self._overlay.visible = overlay is not None
        if overlay is not None:
            longest = max(_LEAST_OVERLAY_PX, _LONGEST_OVERLAY_PX // stride)
            if (scale := longest / max(overlay.shape)) < 1:
                size = [max(1, round(side * scale)) for side in overlay.shape[1::-1]]
                overlay = cv2.resize(overlay, size, interpolation=cv2.INTER_AREA)
            self._overlay.image = overlay

    def _say(self, now: float, at_once: bool = False) -> None:
        status = self._slide.status()
        if at_once or now - self._said_at > (_HEARTBEAT_S if status == self._said else _STATUS_S):
            self._status.content = panels.status_banner(status, beat=round(now * 1000))
            self._said, self._said_at = status, now

    def _select(self, click: viser.SceneClickEvent) -> None:
        if snapshot := self._slide.snapshot:
            self._selected = clicked_object(snapshot, click.ray_origin, click.ray_direction)
