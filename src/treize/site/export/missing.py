"""404.html, which a host shows at any depth, so that no relative link can be right."""

from base64 import b64encode
from hashlib import sha256

from treize.site.pages.site import CONTENT_SECURITY_POLICY, Site

MISSING = "404.html"


def missing_page(site: Site) -> tuple[str, str]:
    """The page, and the policy that it needs."""
    if site.base_path is not None:
        return site.render_missing(site.base_path), CONTENT_SECURITY_POLICY
    # Inline, as no file can be named until the site's root is found.
    script = site.files["js/find-root.js"].replace(b"\r", b"")  # browsers hash it without
    allowed = f"script-src 'self' 'sha256-{b64encode(sha256(script).digest()).decode()}'"
    page = site.render_missing("/")
    page = page.replace("</body>", f'<script type="module">{script.decode()}</script>\n</body>')
    return page, CONTENT_SECURITY_POLICY.replace("script-src 'self'", allowed)
