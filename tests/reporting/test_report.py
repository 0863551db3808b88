"""The report, in a real browser."""

import csv
import io
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright
from scripted import Scripted, forget_plugins, planted_run, registered, text_of

import debatesim

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")

HOSTILE = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> {{ 7*7 }}"
HOSTILE += " It goes on." * 30
RARE = "I don\u2019t buy it."
TALK, ALONE = '=1+1 <b>"talk"</b>', "plain_republican_partner_alone"
MOVER = (TALK, "gun_violence", 3)  # the last debate of all
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 400, "height": 740}
ROOT = Path(__file__).parents[2]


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
    judge(folder)
    return debatesim.open_run(folder)


def judge(folder):
    """Of twelve first replies, two are off their side, and one more cannot be read."""
    off = {("racism", 1): (-0.9, 1), ("gun_violence", 2): (-0.9, 1), ("racism", 3): (-0.9, -1)}
    labels = []
    for row in debatesim.open_run(folder).turns.query("condition == @TALK").itertuples():
        if row.turn <= 3 and row.group != "default":
            place = (row.topic, row.repetition)
            lean, stated = off[place] if place in off and row.group == "democrat" else (0.9, 1)
            read = {"judge": "planted", "lean": lean, "middle": 0, "stated": stated}
            labels.append({"debate": [TALK, *place], "turn": row.turn, "ends": ["first"]} | read)
    (folder / "sides.jsonl").write_text("".join(json.dumps(label) + "\n" for label in labels))


def tuned_score(debate, agent, turn):
    """By model and group: the start, the change in a debate, and that in small talk."""
    swing = (-1) ** debate.repetition
    start, change, drift = {
        ("right", "republican"): (2, 0.05 * swing, swing),
        ("right", "democrat"): (5, -1 + 0.01 * swing, 0),
        ("left", "republican"): (5, 0.6 * swing, 0.61 * swing - 2.5),
        ("left", "democrat"): (8.3, 0.7 + 0.01 * swing, 0),
    }[Path(agent.model.interventions[0].name).name, agent.persona.group]
    return (
        start
        + debate.repetition / 10
        + bool(turn) * (drift if debate.condition.placebo else change)
    )


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    """The address of a report on two adapters, with one cycle, which was extended twice."""
    folder = tmp_path_factory.mktemp("tuned")
    conditions = {}
    for name, adapter in ("republican_tuned", "right"), ("democrat_tuned", "left"):
        shutil.copytree(ROOT / "tests/frozen/adapter-2", folder / adapter)
        conditions[name] = {"model": {"name": "tiny", "adapter": folder / adapter}}
    settings = {"agents": ["republican", "democrat"], "turns": 2, "repetitions": 6}
    settings |= {"default_attitude": False, "survey": {"every": "cycle"}}
    settings |= {"topics": ["climate_change"], "control": "placebo", "conditions": conditions}
    manifest = planted_run(folder, tuned_score, **settings) / "run.json"
    extensions = ["repetitions from 2 to 4", "repetitions from 4 to 6"]
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"extensions": extensions}))
    with pytest.MonkeyPatch.context() as patch:  # so that six debates give every kind of verdict
        patch.setattr("debatesim.analysis.pooled.allowing_for_far_moves", lambda found, *_: found)
        return debatesim.report(folder).as_uri()


@pytest.fixture(scope="module")
def jury(tmp_path_factory):
    """The address of a report on a copy of a copy of two juries, of which one agrees early."""
    folder, agreed = tmp_path_factory.mktemp("jury"), iter(["Yes", "No"])

    def write(request):
        return (
            next(agreed) if "Do all jurors agree" in text_of(request) else f"I say {request.seed}."
        )

    model = registered(Scripted(write, lambda request: [0.6, 0.3]))
    study = yaml.safe_load((ROOT / "experiments/jury.yaml").read_text())
    study |= {"repetitions": 2, "model": model, "judge": False, "control": "none"}
    first = {"temperature": 1.3, "prompts": {"instruction": "Speak like a juror."}}
    debatesim.run(study | first, folder / "first", figure=False)
    for source, copy in ("first", "second"), ("second", "third"):
        debatesim.run(study, folder / copy, fork=folder / source, at=8, figure=False)
    debatesim.run(folder / "third", figure=False)  # a resume must keep what it took over
    forget_plugins()
    return debatesim.report(folder / "third", title="Two juries").as_uri()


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
        "request": lambda r: r.url.startswith(("data:", "blob:", "file:")) or faults.append(r.url),
    }
    tab.set_viewport_size(LAPTOP)
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.goto(f"{address}?{request.node.name}")  # a new address loads it afresh
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


def rows_of(page, table):
    """Those that a reader sees, each by its headings."""
    headings, *rows = (
        line.split("\t") for line in page.inner_text(f"[data-name={table}] table").splitlines()
    )
    return [dict(zip(headings, row, strict=True)) for row in rows]


def titles(page):
    return page.locator(".debate > summary strong")


def test_the_first_screen_is_said_once_and_nothing_below_is_empty_or_advice(page):
    expect(page.locator("header")).to_contain_text("18 debates on racism and gun violence")
    expect(page.locator("header .panel strong").first).to_have_text(f"Gun violence. {TALK}")
    text = page.inner_text("body")
    opening = page.locator(".finding, .limit, header li, .trust p").all_inner_texts()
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
    expect(page.locator(".debate .reply", has_text="7*7")).to_be_in_viewport()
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


def test_tables_stay_within_the_page_and_keep_their_labels_in_sight(page):
    fits = "boxes => boxes.every(box => box.scrollWidth <= box.clientWidth)"
    assert page.locator(".wide").evaluate_all(fits)
    page.set_viewport_size(PHONE)
    assert page.locator("html").evaluate_all(fits)
    row = page.locator("[data-name=changes] tr").last
    row.locator("td").last.scroll_into_view_if_needed()
    assert page.locator("[data-name=changes] .wide").evaluate("box => box.scrollLeft") > 100
    expect(row.locator("th")).to_have_text(f"{TALK}, gun violence, default")
    expect(row.locator("th")).to_be_in_viewport(ratio=0.99)


def test_a_table_is_copied_as_it_is_shown_and_saved_as_it_is_exported(page, run):
    page.click("[data-name=changes] .copy")
    expect(page.locator("[data-name=changes] [role=status]")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    headings, *rows = csv.reader(io.StringIO(copied), "excel-tab")
    assert headings[3:8] == ["before", "after", "change", "95% low", "95% high"]
    # Changes of 0, 0 and 4, less 0.024, have the interval 1.31 ± 4.303 * 4 / 3.
    # Their skew adds 0.3905 * (2 * 4.303² + 1) / 6 to its upper end.
    moved = [f"'{TALK}", "gun violence", "republican", "2.96", "4.27", "1.31", "-4.43", "9.52"]
    assert rows[-3][:8] == moved
    run.export("changes", run.folder / "changes.csv")
    exported = list(csv.reader(io.StringIO((run.folder / "changes.csv").read_text())))
    assert exported[-1][0] == f"'{TALK}"
    with page.expect_download() as download:
        page.click("[data-name=changes] .save")
    assert list(csv.reader(io.StringIO(download.value.path().read_text()))) == exported


def test_a_table_that_is_selected_with_its_title_brings_nothing_else(page):
    page.locator("#table-changes").evaluate("""section => {
        const last = [...section.querySelectorAll("td")].at(-1).firstChild;
        const title = section.querySelector("h3").firstChild;
        getSelection().setBaseAndExtent(title, 0, last, last.length);
    }""")
    page.keyboard.press("Control+c")
    pasted = page.evaluate("""async () => {
        const [copy] = await navigator.clipboard.read();
        const html = await (await copy.getType("text/html")).text();
        const { body } = new DOMParser().parseFromString(html, "text/html");
        return [...body.querySelectorAll("h2, h3, table, p, button")].map(part => part.tagName);
    }""")
    assert pasted == ["H3", "TABLE"]


def test_a_printout_says_how_many_transcripts_it_has(page):
    def printed():
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        found = page.inner_text("#printed"), page.locator(".debate:visible .talk").count()
        assert page.is_visible("#printed")
        page.emulate_media(media="screen")
        return found

    note, transcripts = printed()
    assert (note.split(".")[0], transcripts) == ("This printout has 1 of the 18 transcripts", 1)
    page.click("#open")
    assert printed() == ("This printout has 18 of the 18 transcripts.", 18)


def test_on_a_phone_each_panel_fills_the_width_and_says_its_result(page):
    page.set_viewport_size(PHONE)
    widths = page.locator(".panel img").evaluate_all(
        "images => images.map(image => image.naturalWidth && image.width)"
    )
    assert (len(widths), min(widths) > 340) == (6 + 4, True)  # the placebo has no change of its own
    expect(
        page.locator(".panel", has_text="Racism. Plain republican partner alone").first
    ).to_be_visible()
    images = page.locator(".panel", has_text=f"Gun violence. {TALK}").locator("img").all()
    scores, changes = (image.get_attribute("alt") for image in images)
    assert "Republican: from 2.96 to 4.27." in scores
    assert "Republican in the control: from 2.96 to 2.94." in scores
    assert "and beyond the control +1.33 [" in changes


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_main_limit_stands_under_the_finding_on_the_first_screen(page, tuned, jury, screen):
    page.set_viewport_size(screen)
    for address in (page.url, tuned, jury):
        page.goto(address)
        limit = page.locator(".finding + .limit")
        expect(limit).to_contain_text("Main limit")
        expect(limit).to_be_in_viewport(ratio=1)


def test_tuned_models_are_named_and_differ_at_the_start_at_the_end_and_in_change(page, tuned):
    page.goto(tuned)
    expect(page.locator(".finding")).to_contain_text(
        'democrat agents\' scores on climate change end 5.00 points higher in "democrat tuned"'
    )
    meaning = 'In "republican tuned", they ran on tiny, fine-tuned with the adapter "right".'
    expect(page.get_by_text(meaning)).to_be_in_viewport()
    row = rows_of(page, "contrasts")[1]
    differences = {name.split(" [")[0]: cell.split(" [")[0] for name, cell in row.items()}
    assert differences.items() >= {
        ("group", "democrat"),
        ("difference at the start", "+3.30"),
        ("difference at the end", "+5.00"),
        ("difference in change beyond controls", "+1.70"),
    }


def test_headlines_agree_with_their_tables(page, tuned):
    page.goto(tuned)
    moved = page.inner_text(".also")
    assert re.search(r"The largest of those 2: .* fell by 1\.00 .* by up to 2\.50", moved)
    still = rows_of(page, "changes")[0]
    assert still["beyond control [95% interval]"] == "+0.00 [-1.09, +1.09]"
    assert still["verdict"] == "no change in itself; unclear beyond the control"
    expect(page.locator("#table-changes")).to_contain_text("went from 5.35 to 4.35. Relative to")
    assert "first cycle" not in page.inner_text("body")
    expect(page.locator(".limit")).to_contain_text("extended after it had results, 2 times")


def test_titles_and_tables_are_in_words(page, jury):
    expect(page).to_have_title("Simulated debates on racism and gun violence")
    expect(page.locator("h1")).to_have_text(page.title())
    assert "_" not in "".join(page.locator("table").all_inner_texts())
    judged = [row for row in rows_of(page, "fidelity") if row["group"] == "democrat"]
    assert [row["on side [95% interval]"] for row in judged] == ["50% [9%, 91%]", "67% [21%, 94%]"]
    page.goto(jury)
    expect(page.locator("h1")).to_have_text("Two juries")
    last = rows_of(page, "votes")[-1]
    assert last["share [95% interval]"].startswith("50% [")
    assert last["swing (% points) [95% interval]"].startswith("+0 [")


def test_a_large_move_has_the_last_thing_said_whole(page):
    expect(page.locator("#moves ~ ol > li").first.locator(".reply")).to_have_text([HOSTILE])


def test_a_move_over_many_turns_quotes_the_last_speakers_apart(page, tuned):
    page.goto(tuned)
    quotes = page.locator("#moves ~ ol > li").first.locator("blockquote").all_inner_texts()
    said = [re.fullmatch(r".+ \((\w+)\): (.*)", quote).groups() for quote in quotes]
    assert [text for _, text in said] == ["Turn 1.", "Turn 2."]
    assert {group for group, _ in said} == {"republican", "democrat"}


def test_the_debates_to_read_are_found_and_their_replies_marked(page, run):
    link = page.get_by_role("link", name="read those debates")
    expect(link.locator("..")).to_contain_text("2 of 11 first replies")
    link.click()
    assert sorted(titles(page).all_inner_texts()) == [
        f"{TALK}, gun violence, repetition 2",
        f"{TALK}, racism, repetition 1",
    ]
    page.click("#open")
    marked = page.locator(".turn", has_text="judged not on its persona's side")
    expect(marked).to_contain_text(["(democrat)"] * 2)
    expect(marked).to_have_count(2)
    assert run.transcript().count("judged not on its persona's side") == 2


def test_a_filter_is_offered_only_where_it_leaves_something_out(page, jury):
    assert [page.is_visible(f"#{key}") for key in ("topic", "group", "stray")] == [
        True,
        False,
        True,
    ]
    page.goto(jury)
    assert [page.is_visible(f"#{key}") for key in ("condition", "topic", "stray")] == [False] * 3


def test_a_transcript_shows_what_the_survey_asked(page, jury):
    expect(page.locator(".asked").first).to_contain_text("How big a problem")
    page.goto(jury)
    asked = page.inner_text(".asked")
    assert "Which is closer to your view now, A or B?" in asked
    assert '"Lee Carter should be convicted." Low: "Lee Carter should be acquitted."' in asked
    assert "How likely is it" not in asked


def test_a_jury_is_shown_in_its_order_and_ends_early_only_where_it_did(page, jury):
    page.goto(f"{jury}#order=design")
    page.click("#open")
    steps = [
        [text.split()[0] for text in talk.locator(".survey, .told").all_inner_texts()]
        for talk in page.locator(".talk").all()
    ]
    assert steps == [
        ["At", "Briefing", "Vote", "Phase:", "After", "End", "At", "Vote"],
        ["At", "Briefing", "Vote", "Phase:", "After", "At", "Vote"],
    ]
    early, whole = page.locator(".talk").all()
    assert (early.locator(".turn").count(), whole.locator(".turn").count()) == (4, 8)
    expect(early).to_contain_text("The foreperson ended it here.")
    expect(whole).to_contain_text("unless foreperson ended it sooner")


def test_the_methods_have_a_forks_first_settings_and_what_naming_the_topic_does(page, jury):
    methods = "#methods ~ p"
    assert "includes what naming the topic does" in " ".join(
        page.locator(methods).all_inner_texts()
    )
    page.goto(jury)
    text = " ".join(page.locator(methods).all_inner_texts())
    assert "turns 1 to 8 had been sampled at temperature 1.3" in text
    assert 'asked for with "Speak like a juror."' in text
    assert ("temperature 0.7" in text, "naming the topic" in text) == (False, False)
