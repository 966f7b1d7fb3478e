"""One Chromium for all the tests that want it, on one event loop."""

import asyncio
import os
import shutil
from importlib.util import find_spec

import pytest

from tests.table.conftest import program, voice  # noqa: F401
from tests.web.browsing import Browser, needs

PATH = os.environ["PATH"]
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


@pytest.fixture(scope="session")
def _chromium():
    needs("playwright", find_spec("playwright"))
    needs("chromium", CHROMIUM)
    from playwright.async_api import async_playwright

    loop, env = asyncio.new_event_loop(), {**os.environ, "PATH": PATH}
    playwright = loop.run_until_complete(async_playwright().start())
    launch = playwright.chromium.launch(executable_path=CHROMIUM, env=env, args=["--disable-gpu"])
    chromium = loop.run_until_complete(launch)
    yield loop, chromium
    loop.run_until_complete(chromium.close())
    loop.run_until_complete(playwright.stop())
    loop.close()


@pytest.fixture
def browser(_chromium):
    """No page may raise an error, or fetch from anywhere but its link."""
    browser = Browser(*_chromium)
    yield browser
    browser.run(browser.close())
    assert not browser.faults
