"""What tells search engines of the pages. It needs the site's address."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from treize.site.pages.assets import Files
from treize.site.pages.site import Site

SITEMAP, ROBOTS = "sitemap.xml", "robots.txt"


def crawler_files(site: Site) -> Files:
    if site.base_url is None:
        return {}
    listed = Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for address in site.pages:
        SubElement(SubElement(listed, "url"), "loc").text = site.link(site.base_url, address)
    indent(listed)
    files = {SITEMAP: tostring(listed, "utf-8", xml_declaration=True)}
    if site.base_path == "/":  # the only place where crawlers look for it
        files[ROBOTS] = f"User-agent: *\nAllow: /\n\nSitemap: {site.base_url}{SITEMAP}\n".encode()
    return files
