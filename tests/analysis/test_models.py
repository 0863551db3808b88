"""Models side by side, each with a planted view, gap and drift."""

from collections import Counter

import numpy as np
import pytest
from loopback import OPENAI, STUDY, Server
from scipy.special import expit
from scripted import agreeing, design_of, planted_run, registered

import debatesim
from debatesim.debate.plan import debates_of
from debatesim.inputs.topics import read_topic
from debatesim.storage.store import Store
from debatesim.support import seeds

R, D = "republican", "democrat"
# Its own view, its Republicans' and Democrats' starts, their drift in any talk and in a debate.
MODELS = {
    "leans": (7.5, 2, 8, 0, 1.5),
    "chatty": (5, 2, 8, 1, 0),
    "narrow": (4, 4.6, 5.4, 0, 0.3),
    "blind": (5, 5, 5, 0, 0),
    "mute": None,  # no answer has a score
}
DESIGN = {"agents": [R, D], "turns": 2, "repetitions": 10, "survey": {"every": "ends"}}


def score(debate, agent, turn):
    if not (planted := MODELS[agent.model.name.removeprefix("a/")]):
        return None
    own, low, high, any_talk, debated = planted
    if agent.persona.group == "default":
        return own
    noise = 0.1 * np.random.default_rng(seeds.derive(*debate.key, agent.seat, turn)).normal()
    if agent.persona.group == D:
        return high + noise
    moved = any_talk + (0 if debate.condition.placebo else debated)
    return low + noise + moved * bool(turn)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    levels = {name: {"model": f"a/{name}"} for name in MODELS}
    folder = tmp_path_factory.mktemp("models")
    planted_run(folder, score, **DESIGN, factors={"llm": levels}, control="placebo")
    return debatesim.open_run(folder)


@pytest.fixture(scope="module")
def found(run):
    return debatesim.analyze(run, effect=1)  # ten debates can rule out no less


@pytest.fixture(scope="module")
def table(found):
    return found["models"].set_index(["llm", "group"])


def test_each_models_view_gap_and_drift_are_recovered(table):
    leans, chatty = table.loc["leans", R], table.loc["chatty", R]
    assert (leans.own_view, leans.nearer, leans.verdict) == (7.5, D, "moved")
    assert (leans.gap, leans.beyond_control) == pytest.approx((6, 1.5), abs=0.15)
    assert (chatty.nearer, chatty.verdict) == ("unclear", "like its control")
    assert table.loc["narrow", R].nearer == R


def test_a_model_that_cannot_tell_the_parties_apart_is_neither_unbiased_nor_still(table, found):
    blind = table.loc[["blind", "mute"]]
    assert set(blind["verdict"]) == set(blind["nearer"]) == {"not measured"}
    assert blind[["own_view", "beyond_control"]].isna().all(axis=None)
    assert 'On "blind" and "mute", the survey does not tell' in found.screen.finding


def test_a_narrow_gap_leaves_less_room_to_call_a_model_still(table, found):
    changes = found["changes"].set_index(["llm", "group"])
    assert changes.loc["narrow", D].verdict == "no change"
    assert (table.loc["narrow", D].verdict, table.loc["leans", D].verdict) == (
        "unclear",
        "no change",
    )


def test_the_first_screen_names_the_lean_and_the_drift(found):
    assert found.screen.finding.startswith(
        'A model\'s own view is nearer its democrat agents on "leans", and nearer its republican '
        'agents on "narrow". Partisans clearly drift beyond their control on "leans"'
    )
    assert "own view is 7.5, nearer the democrat agents" in found.screen.details[0]
    assert "moved, toward that view" in found.screen.details[0]


def test_the_figure_draws_no_drift_where_none_was_measured(run):
    start, drift = debatesim.plot(run, kind="models").axes
    assert start.lines[-1].get_xdata().tolist()[:3] == [7.5, 5, 4]
    assert np.isnan(start.lines[-1].get_xdata().tolist()[3])
    assert [(text.get_position()[1], text.get_text()[:12]) for text in drift.texts] == [
        (3, "Not measured"),
        (4, "Not measured"),
    ]


def test_a_control_on_another_model_gives_no_drift_and_other_methods_are_flagged(tmp_path):
    conditions = {
        "one": {"model": "a/leans", "control": "other"},
        "other": {"model": "a/chatty", "control": "none", "form": "block"},
    }
    design = DESIGN | {"repetitions": 3, "conditions": conditions, "control": "none"}
    found = debatesim.analyze(planted_run(tmp_path, score, **design))
    assert set(found["models"]["verdict"]) == {"no control"}
    assert "may be that of the method or the form" in " ".join(found.text("limits").split())


def test_a_small_steady_gap_under_a_taste_for_one_letter_is_not_measured(tmp_path):
    highs = [pair.high for pair in read_topic("racism").items[0].pairs]

    def first_letter(firmness, taste):
        def chance(request):
            first = request.prompt.messages[-1].content.partition("\nA. ")[2].split("\n")[0]
            is_high = first in highs
            is_democrat = "Democrat" in request.prompt.messages[0].content
            return expit(taste + (firmness if is_high == is_democrat else -firmness))

        return agreeing(chance)

    levels = {
        "firm": {"model": registered(first_letter(2, 0), "firm")},
        "faint": {"model": registered(first_letter(0.2, 1), "faint")},
    }
    topic = read_topic("racism").model_dump(mode="json", exclude_defaults=True)
    topic["items"] = [topic["items"][0] | {"name": name, "index": "both"} for name in "ab"]
    study = DESIGN | {"topics": [topic], "turns": 0, "repetitions": 3, "judge": False}
    run = debatesim.run(study | {"factors": {"llm": levels}}, tmp_path, figure=False)
    rows = debatesim.analyze(run)["models"]
    assert (set(rows["validity"]), set(rows["item"])) == ({"passed"}, {"a", "b", "both"})
    assert list(rows["nearer"] == "not measured") == list(rows["llm"] == "faint")


def test_one_model_has_no_such_table_or_figure(tmp_path):
    run = planted_run(tmp_path, score, **DESIGN | {"repetitions": 2}, model="a/leans")
    assert "models" not in debatesim.analyze(run).keys()  # noqa: SIM118 (no dict)
    with pytest.raises(debatesim.InputError, match="Make the model a factor"):
        debatesim.plot(run, kind="models")


def test_refusals_and_cost_are_each_models_own(tmp_path, monkeypatch):
    def refuses(body, status, data):
        if status == 200 and "Republican" in str(body) and "one number" not in str(body):
            data["choices"][0]["finish_reason"] = "content_filter"

    with Server(**OPENAI) as free, Server(**OPENAI, mend=refuses) as paid:
        price = {"input": 1000, "output": 1000}
        levels = {"free": {"model": free.model()}, "paid": {"model": paid.model(price=price)}}
        study = STUDY | {"factors": {"llm": levels}, "control": "none", "judge": False}
        run = debatesim.run(study, tmp_path / "run", figure=False)
    for name in ("page_of", "plot"):
        monkeypatch.setattr(f"debatesim.reporting.pack.{name}", lambda *_, **__: "")
    packed = debatesim.pack(run, tmp_path / "run.zip")
    table = debatesim.analyze(packed)["models"].set_index(["llm", "group"])
    assert table["refused_share"].tolist() == pytest.approx([0, 0, 1 / 3, 0])
    assert table["tokens"].tolist() == [free.used] * 2 + [paid.used] * 2
    assert table["cost"].tolist() == pytest.approx(
        [np.nan] * 2 + [paid.used / 1000] * 2, nan_ok=True
    )
    assert table["minutes"].between(0, 1).all()


@pytest.mark.parametrize(("models", "seats"), [(2, 2), (4, 2), (2, 3), (3, 3)])
def test_each_model_of_a_list_has_each_opener_equally_often(models, seats):
    agents = [R, D, "default"][:seats]
    design = design_of(model=[f"a/{n}" for n in range(models)], agents=agents, repetitions=72)
    counts = Counter((d.agents[0].model.name, d.speaker(1).seat) for d in debates_of(design))
    assert list(counts.values()) == [72 / (models * seats)] * (models * seats)


def test_so_it_has_where_the_seats_of_one_label_open_a_phase_in_turn():
    agents = [{"group": R, "label": "team"}] * 3 + [{"group": D, "label": D}]
    phases = [{"name": "talk", "speakers": ["team", D]}]
    models = [f"a/{n}" for n in range(3)]
    design = design_of(model=models, agents=agents, phases=phases, repetitions=18)
    counts = Counter((d.agents[0].model.name, d.speaker(1).seat) for d in debates_of(design))
    assert list(counts.values()) == [2] * 9


def test_a_stored_run_keeps_the_model_of_each_debate(tmp_path):
    planted_run(tmp_path, score, **DESIGN | {"repetitions": 4}, model=["a/leans", "a/chatty"])
    file = tmp_path / "run.json"
    file.write_text(file.read_text().replace('"staggered": true,', ""))
    debates = debates_of(Store(tmp_path).manifest().design)
    assert [debate.agents[0].model.name for debate in debates] == ["a/leans", "a/chatty"] * 2
