"""The report, in a real browser."""

import csv
import io
import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from scripted import planted_run

import debatesim

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")

HOSTILE = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> {{ 7*7 }}"
RARE = "I don\u2019t buy it."
TALK, ALONE = '=1+1 <b>"talk"</b>', "plain_republican_partner_alone"
MOVER = (TALK, "gun_violence", 3)  # the last debate of all
PHONE = {"width": 400, "height": 740}


def score(debate, agent, turn):
    """Steps too small to show, and one leap."""
    start = {"republican": 2.96, "democrat": 8, "default": 5}[agent.persona.group]
    leaps = debate.key == MOVER and agent.persona.group == "republican" and turn >= 5
    return start - turn * 0.004 + (turn == 2) * 0.1 * debate.repetition + 4 * leaps


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    conditions = {"placebo": {"placebo": True}, ALONE: {"alone": True}, TALK: {}}
    settings = {"topics": ["racism", "gun_violence"], "repetitions": 3, "conditions": conditions}
    folder = planted_run(tmp_path_factory.mktemp("run"), score, turns=6, **settings)
    lines = (folder / "events.jsonl").read_text().splitlines(keepends=True)
    for n, line in enumerate(lines):
        event = json.loads(line)
        if (event["condition"], event["topic"], event["repetition"]) == MOVER:
            line = line.replace('"Turn 5."', json.dumps(HOSTILE))
            lines[n] = line.replace('"Turn 6."', json.dumps(RARE))
    (folder / "events.jsonl").write_text("".join(lines))
    return debatesim.open_run(folder)


@pytest.fixture(scope="module")
def address(run):
    return debatesim.report(run).as_uri()


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        browser.close()


@pytest.fixture
def page(tab, address, request):
    """The report, newly opened. It may neither log an error nor ask the network for anything."""
    faults = []
    listeners = {
        "console": lambda message: faults.append(message.text),
        "pageerror": lambda error: faults.append(str(error)),
        "request": lambda r: r.url.startswith(("data:", "blob:", address)) or faults.append(r.url),
    }
    tab.set_viewport_size({"width": 1200, "height": 740})
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.goto(f"{address}?{request.node.name}")  # a new address loads it afresh
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


def titles(page):
    return page.locator(".debate > summary strong")


def test_the_first_screen_is_said_once_and_nothing_below_is_empty_or_advice(page):
    parts = [page.locator(f"header {part}").first for part in ("p", ".finding", "figure", ".trust")]
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    expect(parts[0]).to_contain_text("18 debates on racism and gun violence")
    expect(page.locator("header .panel strong").first).to_have_text(f"Gun violence: {TALK}")
    text = page.inner_text("body")
    opening = page.locator(".finding, header li, .trust p").all_inner_texts()
    assert {text.count(said.removeprefix("Main limit: ")) for said in opening} == {1}
    assert "`" not in text
    assert "People and agents" not in text
    assert "Like-minded debates" not in text


def test_the_largest_move_leads_to_its_turn_and_its_debate_comes_first(page):
    first = f"{TALK}, gun violence, repetition 3"
    expect(titles(page).first).to_have_text(first)
    page.select_option("#order", "design")
    expect(titles(page).first).to_have_text("placebo, racism, repetition 1")
    link = page.locator("ol a").first
    expect(link).to_contain_text("(republican) went from 2.9 to 6.9")
    link.click()
    expect(titles(page)).to_have_text([first])
    expect(page.locator(".chosen")).to_contain_text("2.9 → 6.9")
    expect(page.locator(".chosen")).to_be_in_viewport()
    expect(page.locator(".reply", has_text="7*7")).to_be_in_viewport()
    page.click("#all")
    expect(titles(page)).to_have_count(10)


def test_markup_shows_as_text(page):
    expect(page.locator(".debate .reply").nth(4)).to_have_text(HOSTILE)
    assert page.evaluate("window.ran") is None
    assert page.locator("b, img[src=x]").count() == 0


def test_a_transcript_says_what_its_condition_is_and_draws_each_agent(page):
    talk = page.locator(".debate").first
    heights = talk.locator(".agent", has_text="(republican)").locator("circle")
    heights = heights.evaluate_all("points => points.map(point => point.cy.baseVal.value)")
    assert [round(10 - height / 4) for height in heights] == [3, 3, 3, 3, 3, 7, 7]
    expect(talk.locator(".track svg")).to_have_count(3)
    page.select_option("#condition", "placebo")
    expect(talk.locator(".situation")).to_contain_text("the best board game, as a placebo")
    page.select_option("#condition", ALONE)
    expect(talk.locator(".situation")).to_contain_text("nobody hears anybody else")
    speakers = [
        own.locator(".turn strong").all_inner_texts() for own in talk.locator(".monologue").all()
    ]
    assert [(len(names), len({*names})) for names in speakers] == [(2, 1)] * 3


def test_a_move_is_shown_as_the_scores_at_its_ends(page):
    scores = page.locator(".score[data-seat='1']").all_inner_texts()
    shown = [text.split(": ")[1] for text in scores]
    assert shown == ["3.0", "3.0", "3.0 → 3.3", "3.3 → 2.9", "2.9", "2.9 → 6.9", "6.9"]


def test_filters_have_an_address_and_follow_back(page, address):
    both = [f"placebo, racism, repetition {n}" for n in (3, 2, 1)]
    page.select_option("#condition", "placebo")
    page.select_option("#topic", "racism")
    filtered = page.url.partition("#")[2]
    page.click("nav a[href='#methods']")
    expect(titles(page)).to_have_text(both)
    page.goto(f"{address}?elsewhere")
    page.go_back()
    expect(page.locator("#topic")).to_have_value("racism")
    expect(titles(page)).to_have_text(both)
    page.go_back()
    page.go_back()
    expect(page.locator("#topic")).to_have_value("")
    expect(titles(page)).to_have_count(6)
    page.goto(f"{address}#{filtered}")
    expect(titles(page)).to_have_text(both)
    page.click("text=Link to this debate")
    page.reload()
    expect(titles(page)).to_have_text(both[:1])


def test_show_more_keeps_open_debates_the_place_and_the_focus(page):
    page.locator(".debate > summary").nth(9).click()
    expect(page.locator(".debate").nth(9).locator(".talk")).to_be_visible()
    page.locator("#more").evaluate("button => button.scrollIntoView({block: 'center'})")
    page.focus("#more")
    place = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(titles(page)).to_have_count(18)
    expect(page.locator(".debate[open]")).to_have_count(2)
    expect(page.locator(".debate > summary").nth(10)).to_be_focused()
    expect(page.locator("#more")).to_be_hidden()
    assert page.evaluate("scrollY") == place


def test_search_reads_personas_takes_any_apostrophe_and_shows_its_hit(page):
    page.set_viewport_size(PHONE)
    page.fill("#search", "i DON'T")
    expect(page.locator("mark")).to_have_text([RARE[:7]])
    expect(page.locator("mark")).to_be_in_viewport()
    expect(page.locator("#search")).to_be_in_viewport()
    page.fill("#search", "am an American.")
    expect(page.locator(".narrative mark").first).to_be_in_viewport()
    page.fill("#search", "{{ 7*7")
    expect(page.locator("mark")).to_have_text(["{{ 7*7"])
    page.fill("#search", "nowhere at all")
    expect(page.locator("#count")).to_have_text("No debate matches.")


def test_tables_stay_tables_within_the_page(page):
    page.evaluate("document.querySelectorAll('.table').forEach(box => box.open = true)")
    fits = "boxes => boxes.every(box => box.scrollWidth <= box.clientWidth)"
    assert page.locator(".wide").evaluate_all(fits)
    page.set_viewport_size(PHONE)
    assert page.locator("html").evaluate_all(fits)
    heading, cell = (page.locator(f"[data-name=changes] {tag}").nth(3) for tag in ("th", "td"))
    assert heading.bounding_box()["x"] == cell.bounding_box()["x"]


def test_a_table_is_copied_and_saved_as_it_is_exported(page, run):
    run.export("changes", run.folder / "changes.csv")
    exported = list(csv.reader(io.StringIO((run.folder / "changes.csv").read_text())))
    assert exported[-1][0] == f"'{TALK}"
    page.click("[data-name=changes] summary")
    page.click("[data-name=changes] .copy")
    expect(page.locator("[data-name=changes] [role=status]")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert list(csv.reader(io.StringIO(copied), "excel-tab")) == exported
    with page.expect_download() as download:
        page.click("[data-name=changes] .save")
    assert list(csv.reader(io.StringIO(download.value.path().read_text()))) == exported


def test_printing_opens_every_table(page):
    closed = "document.querySelectorAll('.table:not([open])').length"
    before = page.evaluate(closed)
    page.evaluate(f"addEventListener('beforeprint', () => window.closed_in_print = {closed})")
    page.pdf(page_ranges="1")
    assert (page.evaluate("closed_in_print"), page.evaluate(closed)) == (0, before)
    assert before


def test_on_a_phone_each_panel_fills_the_width_and_says_its_result(page):
    page.set_viewport_size(PHONE)
    widths = page.locator(".panel img").evaluate_all(
        "images => images.map(image => image.naturalWidth && image.width)"
    )
    assert (len(widths), min(widths) > 340) == (6, True)
    expect(
        page.locator(".panel", has_text="Racism: plain republican partner alone")
    ).to_be_visible()
    alt = (
        page.locator(".panel", has_text=f"Gun violence: {TALK}").locator("img").get_attribute("alt")
    )
    assert "republican: from 2.96 to 4.27." in alt
    assert "republican in the control: from 2.96 to 2.94." in alt
