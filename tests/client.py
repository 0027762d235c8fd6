"""A test client that returns parsed pages, and checks the structure of each one."""

from html.parser import HTMLParser

from justhtml import JustHTML

from app import create_app
from app.settings import Settings


class Client:
    def __init__(self, locale="es_ES", frame_ancestors="", organization=""):
        self.app = create_app(Settings.read(locale, frame_ancestors, organization))
        self.http = self.app.test_client()

    def open(self, address, **options):
        response = self.http.open(address, **options)
        return Page(response.text, response.status_code, response.headers)

    def get(self, path, **fields):
        return self.open(path, query_string=fields or None)

    def post(self, path, **fields):
        return self.open(path, method="POST", data=fields)


class Page:
    def __init__(self, html, status=200, headers=None):
        self.html, self.status, self.headers = html, status, headers
        self.document = JustHTML(html, sanitize=False, collect_errors=True)
        self.check_structure()

    def all(self, selector):
        return self.document.query(selector)

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def text(self, selector="main"):
        return words(self.one(selector))

    def link(self, text):
        (href,) = {link.attrs["href"] for link in self.all("a") if text in words(link)}
        return href.partition("#")[0]

    def shown(self, name):
        return [words(figure) for figure in self.all(f'[data-figure="{name}"]')]

    @property
    def figures(self):
        return {data.attrs["data-figure"]: data.attrs["value"] or "" for data in self.all("data")}

    def number(self, name):
        return float(self.figures[name])

    @property
    def errors(self):
        names = {field.attrs["name"] for field in self.all('[aria-invalid="true"]')}
        return {name: self.text(f"#{name}-error") for name in names}

    def check_structure(self):
        assert not self.document.errors
        assert TagChecker(self.html).open_tags == []
        assert self.one("html").attrs["lang"] == "es"
        assert self.text("h1")
        assert self.text("title")
        ids = [element.attrs["id"] for element in self.all("[id]")]
        assert len(ids) == len(set(ids))
        for attribute in ("for", "aria-describedby", "aria-labelledby"):
            for element in self.all(f"[{attribute}]"):
                assert set(element.attrs[attribute].split()) <= set(ids)
        assert {link.attrs["href"][1:] for link in self.all('a[href^="#"]')} <= set(ids)
        values = self.figures
        for data in self.all("data"):
            assert (data.attrs["value"] or "") == values[data.attrs["data-figure"]] != "nan"


class TagChecker(HTMLParser):
    """Stricter than a browser's parser, which quietly closes what was left open."""

    def __init__(self, html):
        super().__init__()
        self.open_tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        assert len(attrs) == len(dict(attrs))
        if tag not in ("meta", "link", "input"):
            self.open_tags.append(tag)

    def handle_endtag(self, tag):
        assert self.open_tags.pop() == tag


def words(element):
    return " ".join(element.to_text(separator="", strip=False).split())
