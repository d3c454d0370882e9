"""The manual's links, and its reference against the code."""

import inspect
import re

import pytest
from support import ROOT

import dialogue_gym

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        linked = page.parent / file if file else page
        assert linked.exists()
        assert not anchor or anchor in anchors(linked)


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in prose(PAGES[0])] == []


@pytest.mark.parametrize("name", dialogue_gym.__all__)
def test_the_reference_has_each_public_name_with_its_arguments(name):
    (line,) = re.findall(rf"^\| \[?`{name}\b.*", prose(ROOT / "docs/reference.md"), re.M)
    if inspect.isfunction(part := getattr(dialogue_gym, name)):
        assert inspect.signature(part).parameters.keys() - {*re.findall(r"\w+", line)} <= {
            "watcher"
        }
