from tests.support.data import ROOT
from treize.site.pages.assets import catalogues_in

WEB = ROOT / "src" / "treize" / "site" / "web"
LANGUAGES = sorted(folder.name for folder in (WEB / "locales").iterdir())


def catalogue(language):
    """Every sentence that the page's scripts can ask for."""
    parts = [part for name, part in catalogues_in(language).items() if name != "missing"]
    return {key: text for part in parts for key, text in part.items()}
