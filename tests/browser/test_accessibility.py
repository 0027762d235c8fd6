import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.reference import RESULTS, WITHOUT_RESULT, embedded

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
UNFOLD = "document.querySelectorAll('details').forEach(details => details.open = true)"
# Anything that sticks out of the window, or out of the card that holds it.
OVERFLOWING = """[...document.querySelectorAll('html, form, .result, .verdict')]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.tagName)"""


@pytest.mark.parametrize("address", RESULTS + WITHOUT_RESULT)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(new_page, address):
    for target, width, scheme in [
        (address, 1280, "light"),
        (address, 320, "dark"),
        (embedded(address), 320, "dark"),
    ]:
        page = new_page(width, color_scheme=scheme)
        page.goto(target)
        page.evaluate(UNFOLD)
        results = Axe().run(page, options={"runOnly": RULES, "resultTypes": ["violations"]})
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize(("address", "is_light"), [("/", False), (embedded("/"), True)])
def test_only_the_full_page_follows_a_dark_system(new_page, address, is_light):
    page = new_page(color_scheme="dark")
    page.goto(address)
    background = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert (background == "rgb(255, 255, 255)") is is_light


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("address", [RESULTS[2], RESULTS[4]])
def test_charts_take_the_forced_text_colour(new_page, address, scheme):
    page = new_page(forced_colors="active", color_scheme=scheme)
    page.goto(address)
    strokes = page.locator("svg :is(path, line, polyline, circle)").evaluate_all(
        "shapes => shapes.map(shape => getComputedStyle(shape).stroke)"
    )
    assert set(strokes) == {page.evaluate("getComputedStyle(document.body).color")}
