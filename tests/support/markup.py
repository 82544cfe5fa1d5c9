"""A page as a crawler reads it: its HTML, with no script run."""

from html.parser import HTMLParser


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.language, self.title, self.meta, self.alternates = None, None, {}, {}
        self.canonical, self.links = None, set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "html":
            self.language = has["lang"]
        elif tag == "meta":
            self.meta[has.get("name") or has.get("property")] = has.get("content")
        elif has.get("rel") == "canonical":
            self.canonical = has["href"]
        elif has.get("rel") == "alternate":
            self.alternates[has["hreflang"]] = has["href"]
        elif tag == "a" and "href" in has and "external" not in has.get("rel", ""):
            self.links.add(has["href"])

    def handle_data(self, data):
        if self.lasttag == "title" and self.title is None:
            self.title = data
