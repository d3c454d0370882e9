"""The manual's links, and its reference against the code."""

import re

import pytest
import reference_page
from support import ROOT

MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [*MANUAL, *(ROOT / name for name in ("README.md", "CHANGELOG.md", "benchmarks/README.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        linked = page.parent / file if file else page
        assert linked.exists(), file
        assert not anchor or anchor in anchors(linked), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in MANUAL if f"docs/{page.name}" not in readme] == []


def test_the_reference_is_as_the_code_would_write_it():
    stored = reference_page.PAGE.read_text(encoding="utf-8")
    assert stored == reference_page.current_page(), "run python tests/helpers/reference_page.py"
