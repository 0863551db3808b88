"""The report, in a real browser."""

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


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    conditions = {"debate": {}, "<b>placebo</b>": {"placebo": True}}
    settings = {"topics": ["racism", "gun_violence"], "repetitions": 3, "conditions": conditions}
    log = (
        planted_run(folder, lambda d, agent, turn: agent.seat + turn / 2, **settings)
        / "events.jsonl"
    )
    log.write_text(log.read_text().replace('"Turn 1."', json.dumps(HOSTILE)))
    return debatesim.report(folder)


@pytest.fixture
def page(report):
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        page, faults = browser.new_page(), []
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request",
            lambda r: r.url.startswith(("data:", report.as_uri())) or faults.append(r.url),
        )
        page.goto(report.as_uri())
        yield page
        browser.close()
    assert faults == []


def test_filters(page):
    titles = page.locator(".debate > summary")
    expect(titles).to_have_count(10)
    page.click("#more")
    expect(titles).to_have_count(12)
    page.select_option("#condition", "debate")
    page.select_option("#topic", "gun_violence")
    expect(titles).to_have_text([f"debate, gun_violence, repetition {n}" for n in (1, 2, 3)])
    expect(page.locator("#more")).to_be_hidden()


def test_markup_shows_as_text_beside_the_scores_it_moved(page):
    first = page.locator(".turn").nth(1)
    expect(first.locator(".reply")).to_have_text(HOSTILE)
    expect(first.locator(".scores")).to_contain_text("Alex (default), severity: 3.5 (+0.5)")
    assert page.evaluate("window.ran") is None
    assert (page.locator("b").count(), page.locator("img").count()) == (0, 1)
    assert page.evaluate("document.querySelector('img').naturalWidth") > 500


def test_search_marks_its_words_and_personas_stand_beside_the_debate(page):
    expect(page.locator("h2").first).to_have_text("In short")
    expect(page.locator(".debate").first.locator(".narrative").last).to_have_text(
        "I am an American."
    )
    page.fill("#search", "{{ 7*7")
    expect(page.locator("mark").first).to_have_text("{{ 7*7")
    page.fill("#search", "nowhere")
    expect(page.locator("#count")).to_have_text("0 of 0 debates")


def test_no_table_is_cut_off(page):
    page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)")
    for width in (1200, 400):
        page.set_viewport_size({"width": width, "height": 740})
        page.wait_for_function(
            "() => [document.documentElement, ...document.querySelectorAll('.wide')]"
            ".every(box => box.scrollWidth <= box.clientWidth)",
            timeout=5000,
        )
    expect(page.locator("pre").nth(1)).to_contain_text("reply_tokens: 80")
