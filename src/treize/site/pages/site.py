"""The site map: which pages there are, and how each is rendered.

Every template gets these, and links only by them, so that the site works under any prefix:

- `link`: the way to a page, in this page's language or another: `{{ link("golf") }}?deal=7`,
  `{{ link("", "fr") }}`, `{{ link("guide/pyramid") }}`.
- `root`: the way to the site's root, ending in "/", for the files that lie there.
- `static`: the way to the files of web/, ending in "/".
- `preload`: the modules that the page's script imports, as paths from `static`.
- `config`: what the page's script needs to know.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader

from treize.coach.levels import Level
from treize.coach.tables import LEVELS_FILE
from treize.core.cards import RANKS, suits_in
from treize.core.deals import LAST_DEAL
from treize.core.game import Game, rules_for, spec_of
from treize.core.options import Rules
from treize.core.registry import GAMES
from treize.games.columns.rules import ColumnRules
from treize.site.pages.assets import Files, digest, import_graph, web_files
from treize.site.pages.game_files import FIRST_LANGUAGE, LESSON, file_of, themes_of
from treize.site.pages.guides import guide_context
from treize.site.pages.guides.wording import languages_of
from treize.site.pages.listing import HEIGHT, WIDTH, Listing, Poster, guide_listing, listing_of
from treize.solver.goal import measures_of
from treize.solver.kernel_imports import kernel_kind

Backend = Literal["http", "workers"]

FIRST_GAME = next(iter(GAMES))
OTHER_PAGES = ("solve", "puzzles", "today")
GUIDES = "guide/"
STATIC_TRANSPORT = "js/service/static.js"
_ON_ANY_SITE = ("unsupported.old", "unsupported.cut")

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)


class Page(NamedTuple):
    template: str
    name: str = ""  # the same in every language: "golf", "today", "guide/golf", or "" at the root
    language: str = FIRST_LANGUAGE
    game: str = FIRST_GAME
    script: str = ""
    context: Callable[[], Mapping[str, Any]] = dict


class Site:
    """The files are read once, so that an upgrade on disk cannot mix old ones with new."""

    def __init__(
        self, backend: Backend, files: Files | None = None, base_url: str | None = None
    ) -> None:
        """`base_url` is as `checked_base_url` gives it."""
        self.backend = backend
        self.base_url = base_url
        self.base_path = urlsplit(base_url).path if base_url else None
        self.files = web_files() if files is None else files
        self.static = f"static/{digest(self.files)}/"
        self.languages = {
            language: catalogue["language"]
            for language, catalogue in self.catalogues("play").items()
        }
        self.games = {name: _game_config(kind) for name, kind in GAMES.items()}
        self.pages = {address_of(page.name, page.language): page for page in self._pages()}
        self._words = {language: self._words_in(language) for language in self.languages}
        self._modules_of = cache(partial(import_graph, self.files))
        self._listing = cache(self._make_listing)
        self._templates = Environment(
            loader=FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # The order of games and presets is the order of their menus.
        self._templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}

    def catalogues(self, name: str) -> dict[str, Any]:
        """The catalogue of this name in each language that has one."""
        found = {
            path.split("/")[1]: json.loads(content)
            for path, content in self.files.items()
            if path.startswith("locales/") and path.split("/")[2:] == [f"{name}.json"]
        }
        return dict(sorted(found.items(), key=lambda item: item[0] != FIRST_LANGUAGE))

    def render(self, address: str, root: str) -> str:
        """The page at this address, for a browser to which the site's root is at `root`."""
        page, public = self.pages[address], self.base_url or root
        others = {code: address_of(page.name, code) for code in self.languages}
        others["x-default"] = others[FIRST_LANGUAGE]
        return self._render(
            page,
            root,
            listing=self._listing(page),
            locale=self._words[page.language]["listing.locale"],
            picture_size=(WIDTH, HEIGHT),
            public=public,
            canonical=self.base_url and self.link(public, address),
            alternates={
                code: self.link(public, x) for code, x in others.items() if x in self.pages
            },
        )

    def render_missing(self, root: str) -> str:
        """The page for an address that has none."""
        return self._render(Page("missing.html"), root, catalogues=self.catalogues("missing"))

    def link(self, root: str, address: str) -> str:
        """A static page is a folder, and some hosts drop the query when they add its slash."""
        return root + address + ("/" if address and self.backend == "workers" else "")

    def posters(self) -> dict[str, Poster]:
        """What each preview picture shows, by its path."""
        listings = map(self._listing, self.pages.values())
        return {listing.picture: listing.poster for listing in listings}

    def _pages(self) -> Iterator[Page]:
        for language in self.languages:
            for name in ("", *GAMES):
                yield Page("play.html", name, language, name or FIRST_GAME, "js/main.js")
            for name in OTHER_PAGES:
                yield Page(f"{name}.html", name, language, script=f"js/{name}/main.js")
        for game, kind in GAMES.items():
            for language in languages_of(kind):
                context = partial(guide_context, language, game)
                yield Page("guide.html", GUIDES + game, language, game, context=context)

    def _words_in(self, language: str) -> dict[str, Any]:
        words: dict[str, Any] = {}
        for code in (FIRST_LANGUAGE, language):
            for name in ("play", "dialogs", "listing"):
                words |= json.loads(self.files.get(f"locales/{code}/{name}.json", b"{}"))
        return words

    def _make_listing(self, page: Page) -> Listing:
        words = self._words[page.language]
        if page.name.startswith(GUIDES):
            return guide_listing(page.game, page.language, words)
        return listing_of(page.name, page.language, words)

    def _unsupported(self) -> dict[str, dict[str, str]]:
        """Why a page cannot start. The static site has more reasons than a served one."""
        found = self.catalogues("unsupported")
        if self.backend == "workers":
            return found
        return {code: {key: texts[key] for key in _ON_ANY_SITE} for code, texts in found.items()}

    def _render(self, page: Page, root: str, **more: object) -> str:
        def link(name: str, language: str = page.language) -> str:
            return self.link(root, address_of(name, language))

        config = {
            "game": page.game,
            **({"language": page.language} if page.language != FIRST_LANGUAGE else {}),
            "root": root,
            "backend": self.backend,
            "lastDeal": LAST_DEAL,
            "levels": [*Level],
            "languages": self.languages,
            "unsupported": self._unsupported(),
            "games": self.games,
        }
        preload = [*self._modules_of(page.script)]
        if self.backend == "http":
            config["kernels"] = kernel_kind()
        elif page.script:
            preload += (x for x in self._modules_of(STATIC_TRANSPORT) if x not in preload)
        return self._templates.get_template(page.template).render(
            {**page.context(), **more},
            language=page.language,
            link=link,
            root=root,
            static=root + self.static,
            preload=preload,
            config=config,
        )


def address_of(name: str, language: str) -> str:
    """`golf` and `fr/golf`; `guide/en/golf` and `guide/fr/golf`."""
    if name.startswith(GUIDES):
        return f"{GUIDES}{language}/{name.removeprefix(GUIDES)}"
    return name if language == FIRST_LANGUAGE else f"{language}/{name}".rstrip("/")


def root_from(path: str) -> str:
    """The relative way to the site's root from a path under it."""
    return "../" * path.count("/") or "./"


def _home_by(rules: Rules) -> int | None:
    """How many cards go to a foundation at once, in a game that has foundations."""
    if not isinstance(rules, ColumnRules):
        return None
    return len(RANKS) if rules.home == "runs" else 1


def _game_config(kind: type[Game]) -> dict[str, Any]:
    spec = spec_of(kind)
    scoring = spec.scoring
    return {
        **({"edition": spec.edition} if spec.edition else {}),
        "homeBy": _home_by(rules_for(kind)),
        "firstChallenge": spec.first_challenge,
        "firstDay": spec.first_day,
        "hasLevels": file_of(kind, LEVELS_FILE) is not None,
        "hasChances": spec.part("fair").ESTIMATES,
        "ownKernels": spec.own_kernels,
        "plansAhead": spec.plans_ahead,
        "hasLesson": file_of(kind, LESSON) is not None,
        "themes": [*themes_of(kind, FIRST_LANGUAGE)],
        "guides": languages_of(kind),
        "measures": measures_of(kind),
        "toClear": rules_for(kind).cards_to_clear,
        "microsoft": spec.microsoft_presets,
        "needsSuits": any(rules.needs_suits for rules in kind.presets.values()),
        "oneSuit": [name for name, rules in kind.presets.items() if len(suits_in(rules.pack)) == 1],
        "deckSize": len(rules_for(kind).pack),
        "betterScore": scoring and ("lower" if scoring.LOWER_IS_BETTER else "higher"),
        **({"moneyWith": scoring.MONEY_WITH} if scoring and scoring.MONEY_WITH else {}),
        **({"dealsRows": True} if getattr(rules_for(kind), "stock", None) == "rows" else {}),
        "presets": {name: rules.as_dict() for name, rules in kind.presets.items()},
        "options": [
            {"name": option.name, "choices": option.choices, "anyCount": option.any_count}
            for option in rules_for(kind).OPTIONS
        ],
    }
