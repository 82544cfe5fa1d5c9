"""The cards' pictures in the stylesheet."""

import re

import pytest

from treize.core.cards import RANK
from treize.site.pages.assets import web_files
from treize.site.pages.faces import middle_of
from treize.site.pages.site import Site

FILES = web_files()
PICTURES = set(re.findall(r'url\("data:image/svg\+xml,([^"]+)"\)', FILES["css/cards.css"].decode()))


@pytest.mark.parametrize("rank", "23456789T")
def test_a_card_has_as_many_pips_as_its_rank_and_none_on_another(rank):
    pips = re.findall(r"(rotate\(180\) )?translate\((\S+) (\S+)\)", middle_of(rank, "h"))
    places = {(-int(x), -int(y)) if turned else (int(x), int(y)) for turned, x, y in pips}
    assert len(pips) == len(places) == RANK[f"{rank}h"]


def test_every_picture_holds_all_that_it_refers_to():
    assert len(PICTURES) > 52
    for picture in PICTURES:
        assert set(re.findall(r"(?:href='|url\()%23([\w-]+)", picture)) == set(
            re.findall(r"id='([\w-]+)'", picture)
        )


@pytest.mark.slow
def test_nothing_is_drawn_from_another_file():
    """Firefox before 132 checks such a `<use>` against `default-src`, and leaves it blank."""
    site = Site("http")
    assert not any(re.search(r'<use href="[^#]', site.render(page, "./")) for page in site.pages)
    assert not any(b'"use")' in text for path, text in FILES.items() if "/table/" in path)
