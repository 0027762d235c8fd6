"""A web calculator of a diagnostic test's specificity."""

from pathlib import Path

from flask import Flask

from app import assets, errors, security, templating, views
from app.formatting import Formatter
from app.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()

    # A wheel holds templates/ and static/ inside the package; a checkout, beside it.
    package = Path(__file__).parent
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask(__name__, root_path=str(root), static_folder=None)

    # There is no login, and a request changes and stores nothing, so there is nothing to forge.
    # The token's cookie would also be dropped in a cross-site frame, failing every submission.
    app.config["WTF_CSRF_ENABLED"] = False

    # Otherwise these variants are redirected, to a URL built from the Host header.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False

    app.extensions["formatter"] = formatter = Formatter(settings.locale)
    templating.init_app(app, formatter, settings.organization)
    assets.init_app(app)
    security.init_app(app, settings.frame_ancestors)
    errors.init_app(app)
    assets.compress(app)
    app.register_blueprint(views.pages)
    return app
