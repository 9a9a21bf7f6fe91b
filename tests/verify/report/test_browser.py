"""The HTML report in headless Chromium, offline."""

import os
import re
from contextlib import contextmanager

import pytest
from playwright import sync_api as playwright

from tests.verify.report import samples
from verify.report.content.standing import Standing

pytestmark = pytest.mark.xdist_group("browser")

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
UNFOLD = "document.querySelectorAll('details:not(.notation)').forEach(each => each.open = true)"
# What sticks out of the window without a scrolling ancestor to hold it.
STICKING_OUT = """[...document.querySelectorAll('math, table, pre, img, svg, code, input')]
    .filter(each => each.getBoundingClientRect().right > innerWidth)
    .filter(each => {
        for (let at = each.parentElement; at; at = at.parentElement)
            if (getComputedStyle(at).overflowX === 'auto') return false;
        return true;
    }).map(each => each.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def browser():
    chromium = samples.program("chromium", "chromium-browser", "chrome")
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(
            executable_path=chromium, args=QUIET, chromium_sandbox=not root
        )
        yield launched
        launched.close()


@contextmanager
def opened(browser, directory, html, **options):
    """Any error in the page, and any request beyond its own file, fails the test."""
    path = directory / "report.html"
    path.write_text(html, "utf-8")
    context = browser.new_context(offline=True, **options)
    page, trouble = context.new_page(), []
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("console", lambda message: trouble.append(message.text))
    page.on(
        "request", lambda r: r.url.startswith((path.as_uri(), "data:")) or trouble.append(r.url)
    )
    page.goto(path.as_uri())
    yield page
    context.close()
    assert trouble == []


@pytest.fixture(scope="module")
def whole(browser, tmp_path_factory):
    html = samples.committed_files()["report.html"]
    with opened(browser, tmp_path_factory.mktemp("report"), html) as page:
        yield page, page.evaluate("view()")


@pytest.fixture
def page(whole):
    """The report on the whole paper, as it is when first opened."""
    page, first = whole
    page.set_viewport_size({"width": 1366, "height": 768})
    page.evaluate("first => { show(first); remember('#summary') }", first)
    return page


@pytest.fixture
def small(browser, tmp_path):
    run = samples.run_with_findings()
    with opened(browser, tmp_path, samples.texts(run)["report.html"]) as page:
        yield page


def top(page, selector):
    return page.locator(selector).bounding_box()["y"]


def is_in_sight(page, selector):
    playwright.expect(page.locator(selector)).to_be_in_viewport()
    return page.locator(selector).evaluate("each => each.open ?? true")


def shown(page):
    script = "all => all.filter(each => each.checkVisibility()).map(each => each.id.slice(6))"
    return page.eval_on_selector_all("#claims .entry", script)


def test_the_answers_share_the_first_screen_and_a_phone_shows_a_fault(page):
    boxes = [each.bounding_box() for each in page.locator(".columns > div").all()]
    assert len(boxes) == 4
    assert all(box["y"] + box["height"] <= 768 for box in boxes)
    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("scrollTo(0, 0)")
    first = page.locator(".columns li").first.bounding_box()
    assert first["y"] + first["height"] <= 640


def test_each_verdict_finds_as_many_claims_as_the_first_screen_counts(page):
    counts = re.findall(r"(\d+) \S+ (.+)", page.locator(".columns .tally").inner_text())
    assert sum(int(count) for count, _ in counts) == len(Standing(samples.committed()).statements)
    for count, verdict in counts:
        page.select_option("#claims select[name=verdict]", verdict)
        assert len(shown(page)) == int(count)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *((each, "eq-23") for each in ("equation (23)", "(23)", "Eq. 23", "EQ-23", "23")),
        ("eq-44", "eq-42"),
        ("Table 3", "table-3-r1c1"),
        ("Lemma 8", "lemma-8"),
        ("Thm. 2", "theorem-2"),
        ("fig4", "figure-4"),
        ("lemma 1", "lemma-1"),
        ("(A1)", "assumption-a1"),
        ("intersection DIAGRAMS", "algorithm-1"),
    ],
)
def test_a_search_puts_what_it_names_first(page, query, first):
    page.fill("#claims input", query)
    found = shown(page)
    assert found[0] == first
    assert not {"lemma-10", "table-1-r3c1", "eq-13"} & set(found)
    page.fill("#claims input", "")
    assert shown(page) == [claim.id for claim in samples.committed().claims]


def test_a_search_leads_to_a_table_and_to_the_finding_on_an_equation(page, small):
    page.fill("#claims input", "table 3")
    page.locator("#claims .named a").first.click()
    assert is_in_sight(page, "#table-3")
    small.fill("#errata input", "(44)")
    assert small.locator("#errata .entry:visible > summary code").all_inner_texts() == ["factor"]


def test_back_returns_to_the_place_with_its_filters_and_forward_leaves_again(page):
    page.fill("#claims input", "lemma")
    page.click("#claim-lemma-8 > summary code")
    link = page.locator("#claim-lemma-8 a[href='#claim-eq-51']").first
    link.scroll_into_view_if_needed()
    place, found = link.bounding_box(), shown(page)
    link.click()
    assert is_in_sight(page, "#claim-eq-51")
    assert page.input_value("#claims input") == ""
    page.go_back()
    playwright.expect(page.locator("#claims input")).to_have_value("lemma")
    assert (link.bounding_box(), shown(page)) == (pytest.approx(place, abs=1), found)
    page.go_forward()
    assert is_in_sight(page, "#claim-eq-51")


def test_a_filter_still_applies_after_leaving_the_page(small):
    small.select_option("#errata select", "slip")
    small.goto("about:blank")
    small.go_back()
    playwright.expect(small.locator("#errata select")).to_have_value("slip")
    assert small.locator("#errata .entry:visible > summary code").all_inner_texts() == ["factor"]


def test_a_link_opened_in_another_tab_leaves_this_one_alone(small):
    before = small.url, small.evaluate("view()")
    with small.context.expect_page() as other:
        small.click(".columns a[href='#claim-lemma-8']", modifiers=["ControlOrMeta"])
    assert is_in_sight(other.value, "#claim-lemma-8")
    assert (small.url, small.evaluate("view()")) == before


def test_the_address_is_that_of_the_entry_last_opened(small):
    small.click("#claim-eq-52 > summary code")
    assert small.url.endswith("#claim-eq-52")
    small.click("#claim-lemma-9 .own")
    assert small.url.endswith("#claim-lemma-9")
    assert is_in_sight(small, "#claim-lemma-9")


@pytest.mark.parametrize(
    ("address", "entry"),
    [
        ("claim-eq-42", "claim-eq-42"),
        ("erratum-eq-42", "finding-factor"),
        ("erratum-lemma-9", "claim-lemma-9"),
    ],
)
def test_an_address_finds_what_a_filter_hides(small, address, entry):
    small.fill("#claims input", "Lemma 8")
    small.fill("#errata input", "Lemma 8")
    small.goto(f"{small.url.partition('#')[0]}#{address}")
    assert is_in_sight(small, f"#{entry}")


def test_a_citation_leads_to_its_own_result(page):
    page.evaluate("location.hash = 'claim-theorem-4'")
    link = page.locator("#claim-theorem-4 a[href^='#classical-']").first
    link.click()
    assert is_in_sight(page, link.get_attribute("href"))
    assert page.locator(".sought .title").inner_text() == link.inner_text()
    assert top(page, ".sought") < 100


def test_the_claim_of_a_cell_shows_its_diagrams_side_by_side(page):
    page.evaluate("location.hash = 'claim-table-3-r1c2'")
    assert is_in_sight(page, "#claim-table-3-r1c2")
    images = page.locator("#claim-table-3-r1c2 img").all()
    assert [each.get_attribute("alt") for each in images] == ["printed", "derived", "derived"]
    assert len({each.bounding_box()["y"] for each in images}) == 1
    assert page.locator("#claim-table-3-r1c2 a[href='#table-3']").is_visible()


def test_the_figures_are_in_the_papers_order(page):
    titles = page.locator("#figures h3").all_inner_texts()
    assert re.findall(r"Figure (\d)", " ".join(titles)) == ["3", "4", "5"]


def test_every_graph_fits_a_tablet_with_text_of_full_size(page):
    page.set_viewport_size({"width": 768, "height": 800})
    page.evaluate("document.querySelectorAll('#dependencies details').forEach(e => e.open = true)")
    spare, height = page.eval_on_selector_all(
        ".graph text",
        """all => [
            Math.min(...all.map(each => each.previousSibling.getBoundingClientRect().right
                - each.getBoundingClientRect().right)),
            Math.min(...all.map(each => each.getBoundingClientRect().height)),
        ]""",
    )
    assert spare >= 0
    assert height >= 12
    assert all(each.bounding_box()["width"] < 730 for each in page.locator(".graph").all())


def test_the_mathematics_font_is_in_the_file(small):
    faces = "document.fonts.ready.then(all => [...all].map(each => [each.family, each.status]))"
    assert small.evaluate(faces) == [["Report Math", "loaded"]]


def test_print_has_what_is_folded_or_filtered_and_the_screen_is_as_it_was(small, tmp_path):
    small.fill("#claims input", "Lemma 8")
    before = small.evaluate("view()")
    small.pdf(path=tmp_path / "report.pdf", format="A4")
    text = " ".join(" ".join(samples.pdf_pages(tmp_path / "report.pdf")).split())
    for claim in samples.run_with_findings().claims:
        assert claim.title in text
        assert claim.rerun in text
    assert "Where at-a-pole shows." in text
    assert small.evaluate("view()") == before


def test_nothing_is_wider_than_an_a4_page(page):
    width = round((210 - 2 * 16) / 25.4 * 96)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.set_viewport_size({"width": width, "height": 1000})
    page.emulate_media(media="print")
    wider = page.eval_on_selector_all(
        "math, table, img, svg, code, .title",
        """all => all.filter(each => each.getBoundingClientRect().right > innerWidth + 1)
            .map(each => each.textContent.slice(0, 80))""",
    )
    title = page.locator("#claim-lemma-8 .title").bounding_box()
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert wider == []
    assert title["width"] > width * 0.9


def test_a_claim_shows_its_definitions_on_request(page):
    (lemma,) = (claim for claim in samples.committed().claims if claim.id == "lemma-1")
    page.evaluate("location.hash = 'claim-lemma-1'")
    page.click("#claim-lemma-1 .notation summary")
    definitions = page.locator("#claim-lemma-1 .definition")
    # The vector of ones is explained in words.
    others = [each for each in lemma.definitions if not each.startswith(r"\mathbf{1}")]
    playwright.expect(definitions).to_have_count(len(others))


def test_pointing_at_a_claim_traces_what_it_rests_on(page):
    graph = page.locator("#dependencies .graph").first
    graph.locator("[data-name=theorem-1]").hover()
    traced = graph.locator("a.traced").evaluate_all("all => all.map(each => each.dataset.name)")
    assert {"theorem-1", "lemma-1"} <= set(traced)
    assert len(traced) < graph.locator("a").count()


def test_no_link_is_dead_and_every_picture_loads(page):
    links = page.evaluate(
        "[...document.querySelectorAll('a[href]')].map(a => a.getAttribute('href'))"
    )
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(each => '#' + each.id)")
    assert len(ids) == len(set(ids))
    assert len(links) > 100
    assert set(links) <= set(ids)
    widths = page.evaluate("[...document.images].map(each => each.naturalWidth)")
    assert len(widths) > 50
    assert all(widths)


def test_all_mathematics_is_typeset(page):
    assert page.locator("math").count() > 3 * len(samples.committed().claims)
    assert page.locator(".latex, merror").count() == 0
    assert re.findall(r".{,20}(?:\\|[_^]\{|\$).{,20}", page.locator("main").text_content()) == []


@pytest.mark.parametrize("width", [1280, 768, 360])
def test_nothing_overflows(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(STICKING_OUT) == []
    narrowest = "all => Math.min(...all.map(each => each.getBoundingClientRect().width))"
    assert page.eval_on_selector_all(".entry .title", narrowest) >= 280


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_contrast(browser, tmp_path, scheme):
    def luminance(colour):
        channels = (int(each) / 255 for each in re.findall(r"\d+", colour)[:3])
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    html = samples.texts(samples.paper_run(samples.claim("lemma-1")))["report.html"]
    script = "all => all.map(getComputedStyle).map(each => [each.color, each.backgroundColor])"
    with opened(browser, tmp_path, html, color_scheme=scheme) as page:
        pairs = page.eval_on_selector_all("body, .status", script)
    assert (luminance(pairs[0][1]) < 0.1) == (scheme == "dark")
    assert len(set(map(tuple, pairs))) == 7
    for pair in pairs:
        low, high = sorted(map(luminance, pair))
        assert (high + 0.05) / (low + 0.05) >= 4.5


def test_hostile_text_stays_text_even_without_the_content_policy(browser, tmp_path):
    text = " ".join(samples.HOSTILE[:4]) + " " + "x" * 300
    html = samples.texts(samples.conformance_run(text), samples.conformance_run())["report.html"]
    phone = {"width": 360, "height": 800}
    with opened(browser, tmp_path, html, bypass_csp=True, viewport=phone) as page:
        page.evaluate(UNFOLD)
        assert page.evaluate("window.broken") is None
        assert page.locator("#findings pre").first.text_content() == text
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
