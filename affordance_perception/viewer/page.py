"""The page: the controls that all browsers share, and the frame that they should show."""

from typing import Any

import viser

from affordance_perception.viewer import panels
from affordance_perception.viewer.display import Display, Slide
from affordance_perception.viewer.panels import Status
from affordance_perception.viewer.stage import LAYERS, Style

_PANEL_PX = 480


class Page:
    """Each connected browser has a `Display`, which fetches the newest slide at its own pace."""

    def __init__(self, server: viser.ViserServer) -> None:
        self.slide = Slide(None, lambda: Status("Starting"))
        gui = server.gui
        gui.configure_theme(dark_mode=True, show_logo=False, show_share_button=False)
        gui.main_panel.dock_right()
        gui.main_panel.set_width(_PANEL_PX)
        gui.add_html(panels.STYLE, order=0)
        # A display puts its status at 1, and its overlay and objects from 4 to 6.
        self._slider: Any = gui.add_slider("Frame", 1, 2, 1, 1, visible=False, order=2)
        self._steps = gui.add_button_group("Step", ("Back", "Next"), visible=False, order=3)
        self._steps.on_click(self._step)
        self._health_folder = gui.add_folder("Node health", visible=False, order=7)
        with self._health_folder:
            self._health = gui.add_html("")
        with gui.add_folder("Show", order=8):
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
