"""Takes the README's screenshot from the running console.

python -m benchmarks.screenshot console.svg
chromium --headless --window-size=1300,800 --screenshot=docs/console.png console.svg
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from beetle_tui.cli.lesson import classroom
from beetle_tui.ui.console.app import ConsoleApp

ANSWERS = ["a and c but not b", "", "close switch Z", "becuase it has a closed path", "hint"]


async def screenshot(db: Path) -> str:
    with classroom(db, None, None, "parallel-switches", None) as (store, open_session):
        app = ConsoleApp(store, open_session, open_session("Sam"), tour=False)
        async with app.run_test(size=(96, 26)) as pilot:
            for answer in ANSWERS:
                await pilot.press(*answer, "enter")
            await pilot.press(*"and the battery is in it")
            await pilot.pause(15)  # for the recogniser to load
            return app.export_screenshot(title="beetle")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        Path(sys.argv[1]).write_text(asyncio.run(screenshot(Path(folder, "beetle.db"))), encoding="utf-8")
