"""What the tests of pages rely on in their browsers."""

import pytest

from browsers import sheets
from toys import write


def test_a_browser_prints_each_sheet_on_the_paper_asked_for(printer, here):
    pdf = printer.pdf(write("page.html", "<p>One</p><p style='break-before: page'>Two</p>"), "A4")
    assert sheets(pdf) == ["One", "Two"]
    assert float(pdf.pages[0].mediabox.height) == pytest.approx(29.7 / 2.54 * 72, abs=2)


@pytest.mark.parametrize("markup", ["<script>missing()</script>", "<link rel=stylesheet href=missing.css>"])
def test_a_page_whose_script_fails_or_whose_file_is_missing_fails_its_test(chromium, here, markup):
    with pytest.raises(AssertionError, match="missing"), chromium.open(write("page.html", markup)):
        pass
