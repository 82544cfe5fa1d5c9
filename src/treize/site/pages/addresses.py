"""The addresses that a site's operator gives: its own, and those that may frame it."""

import re

from pydantic_core import Url

from treize.core.errors import TreizeError, bad_argument, quoted

_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?")


def checked_base_url(text: str, name: str = "the base URL") -> str:
    """The address of the site's root, as browsers spell it, with its last slash."""
    url = _web_address(text, name)
    if url is None or str(url.path).endswith(".html"):
        example = "such as https://example.org/solitaire/"
        message = f"{name} must be the address of the site's folder, {example}, not {quoted(text)}"
        raise TreizeError("bad_base_url", message)
    return str(url).rstrip("/") + "/"


def checked_origin(text: str, name: str = "an origin") -> str:
    """As a Content-Security-Policy names it, which cannot be by an IPv6 address."""
    url = _web_address(text, name)
    if url is None or url.path != "/" or str(url.host).startswith("["):
        example = "such as https://example.org or http://localhost:8000"
        message = f"{name} must be a scheme and one host, {example}, not {quoted(text)}"
        raise TreizeError("bad_origin", message)
    return str(url).rstrip("/")


def _web_address(text: str, name: str) -> Url | None:
    """None unless it is a scheme, a host, and perhaps a port and a path."""
    if not isinstance(text, str):
        raise bad_argument(name, "a text", text)
    # The parser would mend much of what this refuses, by guessing.
    if not re.fullmatch(r"https?://[^\s/\\?#@]+(/[^\s/\\?#]+)*/?", text, re.IGNORECASE):
        return None
    try:
        url = Url(text)
    except ValueError:
        return None
    host = str(url.host)
    return url if host.startswith("[") or _HOST_NAME.fullmatch(host) else None
