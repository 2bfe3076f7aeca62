"""Usage: page_probe.py VIEWS WIDTHxHEIGHT FOV PAGE

Prints, as JSON, the page's own benchmark in Chromium, with the time from opening it to its first
picture in a window of 1280 by 720."""
import json
import sys
from pathlib import Path

from browser import Browser


def main() -> None:
    numbers = [sys.argv[1], *sys.argv[2].split("x"), sys.argv[3]]
    settings = dict(zip(["views", "width", "height", "fov"], map(int, numbers)))
    browser = Browser()
    try:
        browser.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False})
        browser.open(Path(sys.argv[4]), "#still")
        figures = browser.evaluate("enfilade.bench(arguments[0])", settings)
        figures["first_picture_ms"] = browser.evaluate(
            "performance.getEntriesByName('first-picture')[0].startTime")
        print(json.dumps(figures))
    finally:
        browser.close()


if __name__ == "__main__":
    main()
