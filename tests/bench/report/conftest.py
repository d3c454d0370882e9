"""One Chromium for the tests that open pages."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    program = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None
    )
    if not program:
        pytest.skip("no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def show(browser):
    """Opens a page. The test fails if that page logs anything, or asks for any other file."""
    trouble, context = [], browser.new_context(offline=True)

    def open_page(name="out/report.html"):
        page, address = context.new_page(), Path(name).resolve().as_uri()
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on(
            "request",
            lambda asked: asked.url.partition("#")[0] == address or trouble.append(asked.url),
        )
        page.goto(address)
        return page

    yield open_page
    context.close()
    assert trouble == []
