"""Every response is made here, so that each carries the same headers."""

from collections.abc import Mapping, Sequence

from fastapi import Response
from pydantic_core import to_json

from treize.core.errors import TreizeError
from treize.service.request import error_json
from treize.site.pages.site import CONTENT_SECURITY_POLICY

RETRY_SECONDS = 1

# Bad input is a 400, but for these codes.
STATUS_OF = {
    "not_found": 404,
    "method_not_allowed": 405,
    "body_too_slow": 408,
    "body_too_large": 413,
    "busy": 429,
    "internal_error": 500,
    "worker_lost": 500,
    "stopping": 503,
}

_INERT = {
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
}
_FOR_DATA = _INERT | {"cache-control": "no-store"}
_FOR_FILES = _INERT | {
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
}
_FOR_PAGES = _FOR_FILES | {
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
}


def data(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {**_FOR_DATA, **headers} if headers else _FOR_DATA
    return Response(to_json(value), status, headers, "application/json")


def refusal(error: TreizeError, headers: Mapping[str, str] | None = None) -> Response:
    if error.code in ("busy", "stopping"):
        headers = {"retry-after": str(RETRY_SECONDS)}
    elif error.code in ("body_too_slow", "body_too_large"):
        headers = {"connection": "close"}  # or the rest of the body would have to be read
    return data({"error": error_json(error)}, STATUS_OF.get(error.code, 400), headers)


def framing(origins: Sequence[str]) -> dict[str, str]:
    """A page's policy, by which only these origins may frame it."""
    ancestors = " ".join(origins) or "'none'"
    policy = f"{CONTENT_SECURITY_POLICY}; frame-ancestors {ancestors}"
    # The older header cannot name an origin.
    return {"content-security-policy": policy} | ({} if origins else {"x-frame-options": "DENY"})


def file(content: bytes, media_type: str, status: int, headers: Mapping[str, str]) -> Response:
    usual = _FOR_PAGES if media_type == "text/html" else _FOR_FILES
    return Response(content, status, {**usual, **headers}, media_type)
