"""The pages: validate, compute, render."""

from flask import Blueprint, render_template, request

from app.forms import Calculator, SampleForm, SpecificityForm, TableForm
from app.links import Links
from app.metrics import planning
from app.metrics.prediction import predict
from app.metrics.proportion import Proportion, specificity
from app.metrics.table import Table
from app.settings import VERSION

# What a link hands on to the next page even when the page it opens has no use for it.
RELAYED = (
    *("vp", "fp", "fn", "vn", "prevalencia", "objetivo", "objetivo_sensibilidad"),
    *("comparador", "confianza", "metodo"),
)

pages = Blueprint("pages", __name__)

type Page = tuple[str, int]


@pages.route("/", methods=["GET", "POST"])
def specificity_page() -> Page:
    form = SpecificityForm.from_request()
    if not form.is_answerable():
        return _render("specificity.html", form)
    return _render(
        "specificity.html",
        form,
        result=Proportion.of(form.vn.data, form.fp.data, form.confidence),
        shown=specificity(form.vn.data, form.fp.data),
    )


@pages.route("/tabla", methods=["GET", "POST"])
def table_page() -> Page:
    form = TableForm.from_request()
    if not form.is_answerable():
        return _render("table.html", form)
    table = Table(form.vp.data, form.fp.data, form.fn.data, form.vn.data, form.confidence)
    has_reference = form.comparador.data == "referencia"
    prediction = predict(table, form.prevalencia.data) if has_reference else None
    return _render("table.html", form, result=table, prediction=prediction)


@pages.route("/muestra", methods=["GET", "POST"])
def sample_page() -> Page:
    form = SampleForm.from_request()
    if not form.is_answerable():
        return _render("sample.html", form)
    share = form.prevalencia.data
    if share and not form.plans_sensitivity:
        share = 1 - share
    plan = planning.plan(
        form.objetivo.data, form.esperada.data, form.margen.data, share, form.confidence
    )
    return _render("sample.html", form, result=plan)


@pages.get("/metodos")
def methods_page() -> str:
    return render_template("methods.html", links=Links.for_page(), carried=_relayed())


@pages.get("/salud")
def health() -> tuple[dict[str, str], dict[str, str]]:
    return {"estado": "ok", "version": VERSION}, {"Cache-Control": "no-store"}


def _render(template: str, form: Calculator, **answer: object) -> Page:
    invalid = form.invalid_fields
    page = render_template(
        template,
        form=form,
        invalid=invalid,
        links=Links.for_page(),
        carried=_relayed() | form.entries_for_other_pages(),
        **answer,
    )
    return page, 422 if invalid else 200


def _relayed() -> dict[str, str]:
    # A submitted form has no query, so counts from an earlier table never mix with new ones.
    query = request.args
    return {name: query[name] for name in RELAYED if name in query}
