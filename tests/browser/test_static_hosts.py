"""An export on a host like S3, and on no host at all."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.bucket import bucket


@pytest.mark.parametrize("is_in_a_folder", [False, True])
def test_page_for_a_wrong_address_finds_the_site_from_any_depth(new_page, exported, is_in_a_folder):
    served, folder = (exported.parent, f"/{exported.name}") if is_in_a_folder else (exported, "")
    with bucket(served, exported / "404.html") as url:
        page = new_page(locale="fr-FR")
        page.goto(f"{url}{folder}/golf/no/such/page")
        expect(page).to_have_title("Cette page n’existe pas · Treize")
        expect(page.locator("body")).to_have_css("text-align", "center")
        link = page.get_by_role("link")
        assert link.evaluate("link => link.href") == f"{url}{folder}/fr/"


def test_page_opened_as_a_file_says_what_to_do(page, exported):
    page.goto((exported / "index.html").as_uri())
    for language in ("en", "fr"):
        expect(page.locator(f"p[lang={language}]")).to_have_text(re.compile(r"http\.server"))
    expect(page.get_by_role("progressbar")).to_have_count(0)
