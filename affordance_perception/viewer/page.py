"""The page: a 3D view, and beside it the overlay, the objects and the controls."""

import time
from typing import Any

import cv2
import numpy as np
import viser

from affordance_perception.viewer import panels
from affordance_perception.viewer.snapshot import Snapshot
from affordance_perception.viewer.stage import LAYERS, Stage

_PANEL_PX, _LONGEST_OVERLAY_PX = 480, 1920


class Page:
    """Use it on one thread. Its controls are polled by `refresh`, so it needs no lock."""

    def __init__(self, server: viser.ViserServer) -> None:
        self._server, self._stage, gui = server, Stage(server), server.gui
        gui.configure_theme(dark_mode=True, show_logo=False, show_share_button=False)
        gui.main_panel.dock_right()
        gui.main_panel.set_width(_PANEL_PX)
        gui.add_html(panels.STYLE)
        self._status = gui.add_html("")
        self._slider: Any = gui.add_slider("Frame", 1, 2, 1, 1, visible=False)
        self._steps = gui.add_button_group("Step", ("Back", "Next"), visible=False)
        self._steps.on_click(self._step)
        self._overlay = gui.add_image(np.zeros((1, 1, 3), np.uint8), format="jpeg", visible=False)
        self._objects = gui.add_html("")
        self._health_folder = gui.add_folder("Node health", visible=False)
        with self._health_folder:
            self._health = gui.add_html("")
        with gui.add_folder("Show"):
            self._grasps = gui.add_slider("Grasps each", 0, 10, 1, 3)
            self._layers = {name: gui.add_checkbox(name, True) for name in LAYERS}
        self._snapshot: Snapshot | None = None
        self._drawn: tuple[Any, ...] = ()
        self._aimed_at: tuple[str, str] | None = None
        self.is_stale = False

    @property
    def wanted(self) -> int:
        """The index of the frame that the slider is on."""
        return min(max(int(self._slider.value), 1), int(self._slider.max)) - 1

    def offer(self, count: int) -> None:
        """Lets the slider choose among so many frames."""
        if count > 1:
            self._slider.max = count
            self._slider.visible = self._steps.visible = True

    def say(self, text: str, level: panels.Level = "plain", lapses: bool = False) -> None:
        """A status that `lapses` holds only while it is said again, at least once a second."""
        self._status.content = panels.banner(text, level, int(time.monotonic()) if lapses else None)

    def show_health(self, html: str) -> None:
        self._health.content, self._health_folder.visible = html, True

    def show(self, snapshot: Snapshot | None, source: str = "") -> None:
        """The view is aimed anew when `source` changes, and is otherwise left to the user."""
        self._snapshot = snapshot
        self._objects.content = panels.objects_table(snapshot) if snapshot else ""
        subject = source, snapshot.frame_id if snapshot else ""
        if snapshot and subject != self._aimed_at and self._stage.aim(snapshot):
            self._aimed_at = subject
        self.refresh()

    def refresh(self) -> None:
        """Draws again if the frame or a control has changed."""
        layers = [name for name, box in self._layers.items() if box.value]
        state = self._snapshot, layers, int(self._grasps.value), self.is_stale
        if state != self._drawn:
            self._drawn = state
            with self._server.atomic():
                self._stage.draw(*state)
                self._draw_overlay()

    def _draw_overlay(self) -> None:
        overlay = self._snapshot.overlay if self._snapshot else None
        self._overlay.visible = overlay is not None
        if overlay is not None:
            if (scale := _LONGEST_OVERLAY_PX / max(overlay.shape)) < 1:
                size = [max(1, round(side * scale)) for side in overlay.shape[1::-1]]
                overlay = cv2.resize(overlay, size, interpolation=cv2.INTER_AREA)
            self._overlay.image = overlay[..., [1, 1, 1]] // 2 if self.is_stale else overlay

    def _step(self, _: Any) -> None:
        number = self.wanted + (2 if self._steps.value == "Next" else 0)
        self._slider.value = min(max(number, 1), int(self._slider.max))
