"""Where the operator says that the site is, and who may show it in a frame."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from treize.core.errors import bad_argument
from treize.site.pages.addresses import checked_base_url, checked_origin

BASE_URL, EMBED_ORIGINS = "TREIZE_BASE_URL", "TREIZE_EMBED_ORIGINS"


class Publishing(NamedTuple):
    base_url: str | None = None
    embed_origins: tuple[str, ...] = ()

    @classmethod
    def of(cls, base_url: str | None = None, embed_origins: Iterable[str] = ()) -> Self:
        """What is not given is read from the environment."""
        if isinstance(embed_origins, str):
            raise bad_argument("embed_origins", "a list of origins", embed_origins)
        if base_url is not None:
            base_url = checked_base_url(base_url)
        elif text := os.environ.get(BASE_URL):
            base_url = checked_base_url(text, BASE_URL)
        origins = [checked_origin(origin) for origin in embed_origins] or [
            checked_origin(origin, f"each origin in {EMBED_ORIGINS}")
            for origin in os.environ.get(EMBED_ORIGINS, "").replace(",", " ").split()
        ]
        return cls(base_url, tuple(origins))

    @contextmanager
    def in_environment(self) -> Iterator[None]:
        """Which is how it reaches the workers."""
        values = {BASE_URL: self.base_url or "", EMBED_ORIGINS: " ".join(self.embed_origins)}
        before = {name: os.environ[name] for name in values if name in os.environ}
        os.environ.update(values)
        try:
            yield
        finally:
            for name in values:
                del os.environ[name]
            os.environ.update(before)
