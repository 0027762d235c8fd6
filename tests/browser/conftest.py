import pytest
from playwright.sync_api import sync_playwright

from tests.programs import CHROMIUM_FLAGS, require


@pytest.fixture(scope="session")
def browser():
    chromium = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def new_page(browser, server):
    """Opens pages on plain http, under a name that the browser does not trust."""

    def open_page(width=1280, height=720, **options):
        site = f"http://calculadora.test:{server.port}"
        page = browser.new_page(
            base_url=site, viewport={"width": width, "height": height}, **options
        )
        page.set_default_timeout(10_000)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
