"""The page: the controls that all browsers share, and the frame that they should show."""

import time
from typing import Any

import viser

from affordance_perception.viewer import panels
from affordance_perception.viewer.display import Display, Slide
from affordance_perception.viewer.panels import Status
from affordance_perception.viewer.stage import LAYERS, Style

_PANEL_PX, _TYPING_S = 480, 0.5


class Page:
    """Each connected browser has a `Display`, which fetches the newest slide at its own pace."""

    def __init__(self, server: viser.ViserServer) -> None:
        self.slide = Slide(None, lambda: Status("Starting"))
        gui = server.gui
        gui.configure_theme(dark_mode=True, show_logo=False, show_share_button=False)
        gui.main_panel.dock_right()
        gui.main_panel.set_width(_PANEL_PX)
        gui.add_html(panels.STYLE, order=0)
        # Each display adds its status at order 1, and its overlay and table at orders 5 to 7.
        self._slider: Any = gui.add_slider("Frame", 1, 2, 1, 1, visible=False, order=2)
        self._steps = gui.add_button_group("Step", ("Back", "Next"), visible=False, order=3)
        self._steps.on_click(self._step)
        self._search = gui.add_text("Find", "", hint='A class, or a phrase: "red mug"', order=4)
        self._typed, self._typed_at, self._query = "", 0.0, ""
        self._health_folder = gui.add_folder("Node health", visible=False, order=8)
        with self._health_folder:
            self._health = gui.add_html("")
        with gui.add_folder("Show", order=9):
            self._grasps = gui.add_slider("Grasps each", 0, 10, 1, 3)
            self._layers = {name: gui.add_checkbox(name, True) for name in LAYERS}
        # The canvas stays dark until an environment map is decoded, which is slow with no GPU.
        server.scene.configure_environment_map(None)
        server.scene.configure_default_lights(cast_shadow=False)
        server.scene.add_light_ambient("light", intensity=1.5)
        server.on_client_connect(
            lambda client: Display(server, client, lambda: self.slide, self._style).start()
        )

    @property
    def wanted(self) -> int:
        """The index of the frame that the slider is on."""
        return min(max(int(self._slider.value), 1), int(self._slider.max)) - 1

    def query(self) -> str:
        """The text in the search box, as of the last pause in typing. Call it regularly."""
        text, now = " ".join(self._search.value.replace(",", " ").split()), time.monotonic()
        if text != self._typed:
            self._typed, self._typed_at = text, now
        elif now - self._typed_at >= _TYPING_S:
            self._query = text
        return self._query

    def offer(self, count: int) -> None:
        """Lets the slider choose among this many frames."""
        if count > 1:
            self._slider.max = count
            self._slider.visible = self._steps.visible = True

    def show_health(self, html: str) -> None:
        self._health.content, self._health_folder.visible = html, True

    def _style(self) -> Style:
        layers = frozenset(name for name, box in self._layers.items() if box.value)
        return Style(layers, int(self._grasps.value))

    def _step(self, _: Any) -> None:
        number = self.wanted + (2 if self._steps.value == "Next" else 0)
        self._slider.value = min(max(number, 1), int(self._slider.max))
