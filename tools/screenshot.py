"""Saves a screenshot of `affordance view`'s page, from headless Chromium.

    python -m tools.screenshot OUT.png [ARGUMENTS OF affordance view]

The page's tests share the browser.
"""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import sync_playwright

from tools.harness import Process

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
AFFORDANCE = sys.executable, "-c", "from affordance_perception.cli.main import main; main()"
PATIENCE_S = 300


@contextmanager
def browser_tab() -> Iterator[Any]:
    """A playwright Page."""
    with sync_playwright() as playwright:
        flags = ["--disable-quic", "--enable-unsafe-swiftshader"]  # WebGL with no GPU
        browser = playwright.chromium.launch(executable_path=BROWSER, args=flags)
        tab = browser.new_page(viewport={"width": 1400, "height": 860})
        tab.set_default_timeout(PATIENCE_S * 1000)
        yield tab
        browser.close()


@contextmanager
def viewer(*arguments: Any) -> Iterator[tuple[Process, str]]:
    """`affordance view` on a free port, and its address."""
    with Process(*AFFORDANCE, "view", "--port", 0, *arguments) as process:
        process.wait_to_say("Open http://", PATIENCE_S)
        yield process, re.findall(r"Open (http://\S+)", process.log)[0]


def main() -> None:
    if len(sys.argv) < 2 or not BROWSER:
        sys.exit(__doc__ if BROWSER else "error: no Chromium on PATH")
    with viewer(*sys.argv[2:]) as (_, url), browser_tab() as tab:
        tab.goto(f"{url}/?fixedDpr=1")  # or a slow renderer is given fewer pixels
        tab.locator("img[src^='blob:']").wait_for()
        tab.wait_for_timeout(4000)  # the cloud is drawn after the panel
        notices = ".mantine-Notifications-root { display: none }"  # of software rendering
        tab.screenshot(path=sys.argv[1], style=notices)


if __name__ == "__main__":
    main()
