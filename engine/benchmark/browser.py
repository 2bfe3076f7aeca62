"""Debian's Chromium, driven headless: for the benchmark, and for the page's tests."""
import os
import shutil
from pathlib import Path
from typing import Any

from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic",
           "--disable-sync", "--no-first-run"]


class Browser:
    def __init__(self, *arguments: str) -> None:
        options: Any = ChromeOptions()
        for argument in ["--headless", "--disable-gpu", "--disable-dev-shm-usage", *OFFLINE,
                         *arguments]:
            options.add_argument(argument)
        # Chromium will not start as root with its sandbox.
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        driver = shutil.which("chromedriver")
        if driver is None:
            raise SystemExit("chromedriver is missing: install chromium-driver")
        self.driver: Any = Chrome(service=Service(driver), options=options)
        self.driver.set_script_timeout(300)

    def open(self, page: Path, fragment: str = "") -> None:
        # An address that differs only in its fragment would not be loaded anew.
        self.driver.get("about:blank")
        self.driver.get(page.resolve().as_uri() + fragment)

    def evaluate(self, expression: str, *arguments: object) -> Any:
        """The value of some JavaScript, once it has settled if it is a promise."""
        return self.driver.execute_script(f"return {expression}", *arguments)

    def close(self) -> None:
        self.driver.quit()
