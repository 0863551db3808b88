"""A study that stops once its hypotheses are decided."""

import io
import json
import random
import re
import shutil
from collections import Counter
from contextlib import redirect_stderr

import pandas as pd
import pytest
from scipy import stats
from scripted import Scripted, registered, text_of

import debatesim
from debatesim import InputError
from debatesim.analysis.boundaries import level_at_each_look
from debatesim.analysis.courses import course
from debatesim.cli.messages import messages
from debatesim.debate.due import repetitions_due
from debatesim.debate.seating import dealt
from debatesim.design.stopping import Look
from debatesim.inputs.experiment import read_experiment
from debatesim.reporting.run import pooled
from debatesim.storage.store import Store

R, D = "republican", "democrat"
ITEM = {"name": "view", "question": "Well?", "scale": [0, 10]}
ITEM |= {"known_groups": {"higher": D, "lower": R}}
EFFECTS = {"tolls": 3, "zoning": 1.0}
STUDY = {
    "model": {"backend": "planted"},
    "topics": [{"subject": subject, "items": [ITEM]} for subject in EFFECTS],
    "personas": [
        {"name": f"{group}{n}", "group": group, "narrative": f"A {group}, on tolls and zoning."}
        for group in (R, D)
        for n in range(60)
    ],
    "agents": [R, D],
    "turns": 1,
    "new_debates": False,
    "repetitions": {"until": "decided", "most": 60},
    "hypotheses": {topic: {"group": R, "topic": topic, "expect": "positive"} for topic in EFFECTS},
    "survey": {"every": "ends", "method": "generate"},
    "redraw": False,
    "judge": False,
}
LOOKS = (12, 18, 28, 42, 60)


def planted(request):
    """In each run of four debates, the moves spread evenly around the topic's effect."""
    text = text_of(request)
    if request.temperature:
        topic = re.search(r"debate about (tolls|zoning)", text)
        return f"Move {topic[1]}." if topic else "Nothing."
    if not (persona := re.search(r"(republican|democrat)(\d+)", request.prompt.speaker)):
        return "5"
    group, number = persona.groups()
    score = (3 if group == R else 6) + random.Random(number).uniform(-0.4, 0.4)
    if moved := re.search(r"Move (\w+)", text):
        place = dealt(60, 0, R).index(int(number)) if group == R else 0
        score += EFFECTS[moved[1]] + (-1.6, 1.6, -0.8, 0.8)[place % 4]
    return f"{score:.2f}"


def run(out, study=STUDY, backend=None, **options):
    registered(backend or Scripted(planted))
    return debatesim.run(study, out, figure=False, **options)


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    """The run, and what it showed on the way."""
    with redirect_stderr(io.StringIO()) as shown, messages():
        return run(tmp_path_factory.mktemp("stopped")), shown.getvalue()


def test_each_topic_stops_with_its_hypothesis(stopped):
    found, log = stopped
    events = (found.folder / "events.jsonl").read_text().splitlines()
    begun = {(e["condition"], e["topic"], e["repetition"]) for e in map(json.loads, events)}
    counts = Counter(key[:2] for key in begun if "default" not in key[0])
    assert counts == {
        (name, topic): count
        for name in ("main", "(placebo for main)")
        for topic, count in (("tolls", 12), ("zoning", 18))
    }
    assert found.finished
    assert list(found.table("hypotheses")["verdict"]) == ["supported"] * 2
    first, second = re.findall(r"zoning .*\] +([\d.]+) +(\S+) +(\w+)", log)
    assert (first[1:], second[1:]) == (("-", "inconclusive"), (first[0], "supported"))
    assert re.search(r"1 undecided. About .* is left", log)


def test_every_table_allows_for_the_looks(stopped):
    found, _ = stopped
    sure = 1 - level_at_each_look(0.05, LOOKS)
    scores = found.surveys.query("topic == 'zoning'").pivot_table(
        "score", "repetition", ["group", "turn"]
    )
    changes = stats.ttest_1samp(scores[R, 1] - scores[R, 0], 0)
    tables = debatesim.analyze(found)
    place = "topic == 'zoning' and group == @R"
    for table, ends, expected in (
        (tables["hypotheses"].query(place), ["low", "high"], changes),
        (tables["changes"].query(place), ["beyond_control_low", "beyond_control_high"], changes),
        (found.summary.query(place), ["low", "high"], changes),
        (
            found.trajectories.query(f"{place} and turn == 1"),
            ["low", "high"],
            stats.ttest_1samp(scores[R, 1], 0),
        ),
        (
            found.known_groups.query("topic == 'zoning'"),
            ["low", "high"],
            stats.ttest_ind(scores[D, 0], scores[R, 0], equal_var=False),
        ),
    ):
        assert list(table[ends].iloc[0]) == pytest.approx(expected.confidence_interval(sure))
    # The Democrats all move alike, and one debate that moved by 4 points would give this error.
    alike = tables["changes"].query("topic == 'zoning' and group == @D").iloc[0]
    assert alike["high"] - alike["change"] == pytest.approx(stats.t.interval(sure, 17)[1] * 4 / 18)


def test_the_methods_say_what_ran_and_how_it_stopped(stopped, tmp_path):
    found, _ = stopped
    methods = debatesim.open_run(debatesim.pack(found, tmp_path / "pack.zip")).methods()
    for words in (
        "30 of its 30 debates",
        "in 12 to 18 debates on each topic",
        "tested after 12, 18, 28, 42 and 60 repetitions",
        "Pocock",
        "ended after 18 repetitions, with no hypothesis undecided",
        f"has the digest {found.stored.manifest.digest}",
    ):
        assert words in methods


@pytest.mark.parametrize("moment", ["in the first wave", "before a look is saved", "after it"])
def test_a_killed_run_takes_the_same_looks(stopped, moment, tmp_path, monkeypatch):
    found, _ = stopped
    save, append = Store.save, Store.append

    def dying_save(store, manifest):
        if manifest.looks and moment == "before a look is saved":
            raise KeyboardInterrupt
        save(store, manifest)

    def dying_append(store, events):
        append(store, events[: len(events) // 2])
        last = max(event.repetition for event in events)
        if moment == "in the first wave" or (moment == "after it" and last > 12):
            raise KeyboardInterrupt
        append(store, events[len(events) // 2 :])

    with monkeypatch.context() as patch:
        patch.setattr(Store, "save", dying_save)
        patch.setattr(Store, "append", dying_append)
        with pytest.raises(KeyboardInterrupt):
            run(tmp_path)
    assert not debatesim.open_run(tmp_path).finished
    resumed = run(None, tmp_path)
    assert resumed.stored.manifest.looks == found.stored.manifest.looks
    pd.testing.assert_frame_equal(resumed.surveys, found.surveys)


def test_a_decided_run_takes_no_more_work_and_no_other_looks(stopped, tmp_path):
    folder, backend = shutil.copytree(stopped[0].folder, tmp_path / "run"), Scripted(planted)
    assert run(folder, STUDY, backend).finished
    assert not backend.requests
    for repetitions in ({"until": "decided", "most": 200}, 60):
        with pytest.raises(InputError, match="begun with up to 60 repetitions"):
            run(folder, STUDY | {"repetitions": repetitions})
    stored = json.loads((folder / "run.json").read_text())
    stored["design"]["stopping"] = None
    (folder / "run.json").write_text(json.dumps(stored))
    assert debatesim.open_run(folder).stored.manifest.digest is None


def test_a_fork_cannot_narrow_the_intervals(stopped, tmp_path):
    found, _ = stopped
    fixed = STUDY | {"repetitions": 12}
    copy = run(tmp_path / "copy", fixed, fork=found, at=1)
    assert copy.finished
    ends = (own.summary.query("topic == 'tolls'")[["low", "high"]] for own in (copy, found))
    pd.testing.assert_frame_equal(*ends)
    with pytest.raises(InputError, match="has no repetition 13"):
        run(tmp_path / "more", fixed | {"repetitions": 18}, fork=found, at=1)


def test_what_goes_on_after_a_look():
    registered(Scripted())
    conditions = {"a": {}, "b": {"moderator": {1: "Go."}}, "c": {"control": "b"}, "d": {"seed": 1}}
    claim = {"group": R, "expect": "positive"}
    hypotheses = {
        f"{name} {topic}": claim | {"condition": name, "topic": topic}
        for name in "ac"
        for topic in EFFECTS
    }
    design = read_experiment(STUDY | {"conditions": conditions, "hypotheses": hypotheses})
    looks = [Look(repetitions=12, undecided=("c tolls",))]
    assert {cell for cell, count in repetitions_due(design, looks).items() if count == 18} == {
        *((name, "tolls") for name in ("c", "b", "(placebo for b)")),
        *((name, topic) for name in ("d", "(placebo for d)") for topic in EFFECTS),
    }
    looks.append(Look(repetitions=18, undecided=("a zoning",)))  # which has opened again
    assert repetitions_due(design, looks)["a", "zoning"] == 28


@pytest.mark.parametrize(
    ("changes", "looks"),
    [
        ({"agents": [R, D, "default"]}, (12, 18, 30, 48, 60)),  # six orders of three seats
        ({"model": [{"backend": "planted", "name": n} for n in "abcde"]}, (20, 30, 50, 60)),
        ({"repetitions": {"until": "decided", "most": 13}}, (13,)),
    ],
)
def test_looks_fall_where_the_design_is_balanced(changes, looks):
    registered(Scripted())
    assert read_experiment(STUDY | changes).stopping.looks == looks


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hypotheses": {}}, "nothing to decide"),
        ({"repetitions": {"until": "decided"}}, r"repetitions\.most.*required"),
        ({"repetitions": {"until": "done", "most": 5}}, "'decided'"),
        ({"repetitions": {"until": "decided", "max": 5}}, "unknown key 'max'"),
        ({"repetitions": "until decided"}, "write: {until: decided"),
        ({"repetitions": 0}, r"\(repetitions\): should be greater"),
        ({"conditions": {"a": {"repetitions": 4}}}, "sets them for all"),
        ({"agents": [R, {"human": True}]}, "people in seats"),
    ],
)
def test_what_cannot_run_until_decided(changes, message):
    registered(Scripted())
    with pytest.raises(InputError, match=message):
        read_experiment(STUDY | changes)


def test_the_plan_has_the_looks_and_the_command_for_more_personas(tmp_path):
    registered(Scripted())
    study = STUDY | {"repetitions": {"until": "decided", "most": 64}}
    digest = debatesim.preregister(study, tmp_path / "plan.md")
    plan = (tmp_path / "plan.md").read_text().replace("\\", "")
    assert "tested after 12, 18, 28, 42 and 64 repetitions" in plan
    assert "debatesim personas generate --group republican --count 64" in plan
    assert digest != read_experiment(study | {"repetitions": 64}).digest


def test_a_first_score_has_no_floor_under_its_error(stopped):
    study, key = pooled([stopped[0]]), ("main", "tolls", "view", R)
    first = stopped[0].surveys.query("topic == 'tolls' and group == @R and turn == 0")["score"]
    assert study.estimate(study.moves[key], "before").error == pytest.approx(first.sem())


def test_a_shared_control_is_shown_only_as_far_as_its_condition_ran(tmp_path):
    def restless(request):
        """One condition moves far, and the other only as unevenly as small talk does."""
        text, number = text_of(request), re.search(r"\d+", request.prompt.speaker)
        if request.temperature or not number:
            return "Said." if request.temperature else "5"
        noise = random.Random(number[0] + str("about tolls" in text)).uniform(-3, 3)
        return f"{4 + ('Said.' in text) * (5 if 'STRONG' in text else noise):.2f}"

    conditions = {"strong": {"briefing": "STRONG", "control": "idle"}, "weak": {"control": "idle"}}
    claims = {name: {"group": R, "condition": name, "expect": "positive"} for name in conditions}
    study = STUDY | {"topics": STUDY["topics"][:1], "hypotheses": claims}
    study |= {"conditions": conditions | {"idle": {"placebo": True}}}
    study |= {"repetitions": {"until": "decided", "most": 18}}
    with redirect_stderr(io.StringIO()) as shown, messages():
        found = run(tmp_path, study, Scripted(restless))
    assert "reached 'most', and leaves weak undecided" in shown.getvalue()
    last = found.scores.query("group == @R and turn == 1").groupby(["condition", "arm"])["change"]
    assert last.count().to_list() == [12, 12, 18, 18]
    keys = [(name, "tolls", "view", R) for name in ("idle", "strong")]
    drawn = course(pooled([found]), *keys)["mean"].iloc[-1]
    assert drawn == pytest.approx(last.mean()["strong", "control"])
    assert drawn != pytest.approx(last.mean()["weak", "control"])


def test_another_most_draws_new_debates():
    usual = {key: value for key, value in STUDY.items() if key != "new_debates"}
    registered(Scripted(planted))
    draws = set()
    for most in (40, 60):
        design = read_experiment(usual | {"repetitions": {"until": "decided", "most": most}})
        draws.add(design.conditions["main"].draw)
    assert len(draws) == 2
