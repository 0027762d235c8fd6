"""The requests that the app turns away, and the headers on all that it sends."""

from flask import Flask, Response, abort, request

MAX_BODY_BYTES = 16 * 1024
# The WSGI variable in which the server passes on the status of a request that it refused.
REFUSED_STATUS = "especificidad.refused_status"

FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")
POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; "
    "form-action 'self'; base-uri 'none'"
)


def init_app(app: Flask, frame_ancestors: str) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.before_request(_refuse_all_but_forms)

    # Any page may frame these by default: there is no action to hijack.
    policy = f"{POLICY}; frame-ancestors {frame_ancestors}" if frame_ancestors else POLICY

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.add("Content-Security-Policy", policy)
        response.headers.add("X-Content-Type-Options", "nosniff")
        # A result's address holds its counts.
        response.headers.add("Referrer-Policy", "no-referrer")
        return response


def _refuse_all_but_forms() -> None:
    if status := request.environ.get(REFUSED_STATUS):
        abort(status)
    if not request.query_string.isascii():
        abort(400)
    if request.method != "POST" or request.routing_exception or not request.content_length:
        return
    if request.content_length > MAX_BODY_BYTES:
        abort(413)
    if request.mimetype not in FORM_TYPES or request.files:
        abort(415)
