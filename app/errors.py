"""Spanish pages in place of Werkzeug's."""

from flask import Flask, Response, render_template
from werkzeug.exceptions import HTTPException

from app.links import Links


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _error_page)


def _error_page(error: HTTPException) -> Response:
    page = render_template("error.html", status=error.code, links=Links.for_error(), carried={})
    return Response(page, error.code, error.get_headers())
