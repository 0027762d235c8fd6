"""Results from outside the project, through the whole app."""

import pytest

from tests.reference import rows

INPUTS = ("vp", "fp", "fn", "vn", "confianza", "metodo")
CELLS = INPUTS[:4]


def agrees(expected, tolerance=1e-10):
    """The files give 12 significant digits, or 10 where the tolerance is raised."""
    return pytest.approx(float(expected), rel=tolerance, abs=0)


@pytest.mark.parametrize(
    ("path", "row"),
    [("/", row) for row in rows("proportions.csv")]
    + [("/tabla", row) for row in rows("tables.csv")],
)
def test_r_and_epir(client, path, row):
    page = client.post(path, **{name: row[name] for name in INPUTS if name in row})
    for name in row.keys() - set(INPUTS):
        assert page.number(name) == agrees(row[name]), name


@pytest.mark.parametrize("row", rows("score-ratios.csv"))
def test_koopman(client, row):
    page = client.post("/tabla", **{name: row[name] for name in CELLS})
    for column, suffix in (("value", ""), ("low", "-low"), ("high", "-high")):
        assert page.number(row["figure"] + suffix) == agrees(row[column], 1e-9)
    assert "IC de Koopman" in page.text()


@pytest.mark.parametrize("row", rows("demonstrate.csv"))
def test_samples_to_demonstrate(client, row):
    page = client.post("/muestra", **row)
    assert page.figures[f"negatives-for-{row['fp']}"] == row["negatives"]
    assert page.number(f"chance-for-{row['fp']}") == agrees(row["chance"], 1e-9)


@pytest.mark.parametrize("row", rows("precision.csv"))
def test_samples_to_estimate(client, row):
    figures = client.post("/muestra", **row).figures
    assert (figures["negatives"], figures["buderer"]) == (row["negatives"], row["buderer"])


FDA_TABLE_2 = "/tabla?vp=44&fp=1&fn=7&vn=168"
FDA_TABLE_4 = "/tabla?vp=40&fp=5&fn=4&vn=171&comparador=otra"
SCOTT_2008 = "/tabla?vp=670&fp=202&fn=74&vn=640&metodo=exacto"
CIFINDER_README = "/tabla?vp=31&fp=12&fn=3&vn=32&prevalencia=7"


@pytest.mark.parametrize(
    ("address", "name", "printed"),
    [
        # FDA, statistical guidance on reporting diagnostic test studies (2007).
        (FDA_TABLE_2, "sensitivity", "0.863 0.743 0.932"),
        (FDA_TABLE_2, "specificity", "0.994 0.967 0.999"),
        (FDA_TABLE_4, "positive-agreement", "0.909 0.788 0.964"),
        (FDA_TABLE_4, "negative-agreement", "0.972 0.935 0.988"),
        (FDA_TABLE_4, "overall-agreement", "0.959 0.924 0.978"),
        # Newcombe (1998), Stat Med 17:857.
        ("/?vn=81&fp=182", "specificity", "0.3080 0.2553 0.3662"),
        ("/?vn=15&fp=133", "specificity", "0.1014 0.0624 0.1605"),
        ("/?vn=0&fp=20", "specificity", "0.0000 0.0000 0.1611"),
        ("/?vn=1&fp=28", "specificity", "0.0345 0.0061 0.1718"),
        (SCOTT_2008, "specificity", "0.76 0.73 0.79"),
        (SCOTT_2008, "lr-positive", "3.75 3.32 4.24"),
        (CIFINDER_README, "ppv", "0.2010 0.1331 0.2919"),
        (CIFINDER_README, "npv", "0.9910 0.9734 0.9970"),
    ],
)
def test_published_results(client, address, name, printed):
    page, places = client.get(address), len(printed.split()[0]) - 2
    values = (page.number(name + suffix) for suffix in ("", "-low", "-high"))
    assert " ".join(f"{value:.{places}f}" for value in values) == printed
