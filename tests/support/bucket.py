"""A static host like S3: it drops the query when it adds a slash, and has a page for errors."""

from urllib.parse import urlsplit

from tests.support.static_host import Handler, static_host


def bucket(folder, missing_page):
    class Bucket(Handler):
        def send_header(self, name, value):
            super().send_header(name, urlsplit(value).path if name == "Location" else value)

        def send_error(self, code, *_):
            page = missing_page.read_bytes()
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(page)

    return static_host(folder, Bucket)
