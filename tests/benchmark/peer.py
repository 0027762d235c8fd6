"""R's epiR, computing the same kind of table and serving nothing."""

import shutil
import subprocess
from urllib.parse import parse_qsl, urlsplit

PROGRAM = """
suppressMessages(library(epiR))
tables <- read.table(file("stdin"))
compute <- function(row) epi.tests(as.numeric(tables[row, 1:4]), method = tables[row, 5])
invisible(lapply(1:20, compute))
cat(system.time(lapply(seq_len(nrow(tables)), compute))[["elapsed"]] * 1000 / nrow(tables))
"""


def epir_milliseconds(scenario):
    """The mean time for one table, or None where R or epiR is absent."""
    if not shutil.which("Rscript"):
        return None
    tables = [dict(parse_qsl(urlsplit(scenario.address()).query)) for _ in range(300)]
    lines = "".join(
        "{vp} {fp} {fn} {vn} ".format(**table) + ("exact\n" if "metodo" in table else "wilson\n")
        for table in tables
    )
    result = subprocess.run(["Rscript", "-e", PROGRAM], input=lines, capture_output=True, text=True)
    if "there is no package" in result.stderr:
        return None
    result.check_returncode()
    return float(result.stdout)
