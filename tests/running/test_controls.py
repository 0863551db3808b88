"""Every condition is judged against the control that differs from it in the treatment alone."""

import pytest
from scripted import Scripted, registered, text_of

import debatesim
from debatesim import InputError
from debatesim.inputs.experiment import read_experiment
from debatesim.prompting.requests import Generate

R, D = "republican", "democrat"
PAIR = {"high": "More of it.", "low": "Less of it."}
ITEM = {"name": "view", "question": "Well?", "scale": [0, 10], "pairs": [PAIR]}
TOPICS = [{"subject": subject, "items": [ITEM]} for subject in ("zoning", "tolls")]
STUDY = {"topics": TOPICS[:1], "agents": [R, D], "repetitions": 2, "turns": 2, "judge": False}
STUDY |= {"survey": {"every": "ends"}}
ADDED = "(placebo for main)"


def world():
    """Any talk adds 1 point, talk about the topic 2 more, and a briefing 0.5."""

    def write(request):
        on_topic = any(f"debate about {t['subject']}" in text_of(request) for t in TOPICS)
        return f"{'Topical' if on_topic else 'Idle'} {request.seed}."

    def chances(request):
        text = text_of(request)
        points = 3 + ("Idle" in text) + 3 * ("Topical" in text) + 0.5 * ("Leaflet" in text)
        first = points / 10 if text.index("More of") < text.index("Less of") else 1 - points / 10
        return [first, 1 - first]

    return Scripted(write, chances)


def run(folder, backend=None, fork=None, at=None, **settings):
    model = registered(backend or world())
    return debatesim.run(STUDY | settings, folder, model=model, figure=False, fork=fork, at=at)


def beyond(*runs):
    changes = debatesim.analyze(*runs)["changes"].dropna(subset="control")
    rows = changes[changes["group"] == R].itertuples()
    return {r.condition: (r.control, round(r.beyond_control, 3)) for r in rows}


def controls(**settings):
    design = read_experiment(STUDY | settings)
    return {name: condition.control for name, condition in design.conditions.items()}


def test_a_placebo_is_added_and_stays_out_of_the_tables(tmp_path):
    found = run(tmp_path)
    assert beyond(found) == {"main": (ADDED, 2)}
    assert list(found.summary["beyond_control"]) == pytest.approx([2, 2])
    for table in (found.surveys, found.turns, found.trajectories):
        assert set(table["condition"]) == {"main"}
    assert set(found.control_surveys["score"].round(3)) == {3, 4}
    assert found.control_turns["text"].str.startswith("Idle").all()
    assert "Idle" in found.transcript(ADDED)
    assert "Idle" not in found.transcript()
    assert (
        "the same agents talking about subjects that the repetitions took in turn"
        in found.methods()
    )


def test_the_figure_draws_the_control_behind_each_line(tmp_path):
    lines = debatesim.plot(run(tmp_path)).axes[0].lines
    faint = [list(line.get_ydata()) for line in lines if line.get_alpha()]
    assert faint == [pytest.approx([3, 4])] * 2


def test_small_talk_and_first_surveys_are_asked_once_and_the_dry_run_counts_them(tmp_path):
    plain, controlled = world(), world()
    run(tmp_path / "plain", plain, topics=TOPICS, control="none")
    run(tmp_path / "controlled", controlled, topics=TOPICS)
    more = [request for request in controlled.requests if request not in plain.requests]
    assert len(controlled.requests) == len(plain.requests) + len(more)
    assert sum(isinstance(request, Generate) for request in more) == 4
    said = debatesim.dry_run(STUDY | {"topics": TOPICS}, model=registered(world()))
    assert "4 more replies and 8 more survey answers" in said


def test_every_cell_of_a_factorial_design_has_a_control():
    factors = {
        "aid": {"on": {}, "off": {"role": {"reminder": False}}},
        "read": {"no": {}, "yes": {"briefing": "Leaflet."}},
    }
    found = controls(factors=factors, conditions={"placebo": {"placebo": True}})
    assert found == {
        "aid=on, read=no": "placebo",
        "aid=off, read=no": "placebo",
        "aid=on, read=yes": "(placebo for aid=on, read=yes)",
        "aid=off, read=yes": "(placebo for aid=on, read=yes)",
        "placebo": None,
    }


@pytest.mark.parametrize(
    "other",
    [
        {"briefing": "Leaflet."},
        {"agents": [R, D, "default"]},
        {"personas": [{"name": g, "group": g, "narrative": "I am."} for g in (R, D)]},
        {"order": [1, 2]},
        {"turns": 4},
        {"confirmation_bias": True},
    ],
)
@pytest.mark.parametrize("way", [1, -1])
def test_a_placebo_that_differs_in_more_is_not_the_control(other, way):
    conditions = {"a": {"placebo": True}, "b": other, "c": other | {"placebo": True}}
    assert controls(conditions=dict([*conditions.items()][::way]))["b"] == "c"
    del conditions["c"]
    assert controls(conditions=conditions)["b"] == "(placebo for b)"


def test_a_control_is_never_taken_from_another_run(tmp_path):
    bare = run(tmp_path / "bare", control="none")
    whole = run(tmp_path / "whole", conditions={"main": {}, "placebo": {"placebo": True}})
    expected = {"whole: main": ("whole: placebo", 2)}
    assert beyond(bare, whole) == beyond(whole, bare) == expected


def test_a_user_chooses_the_control(tmp_path):
    conditions = {"plain": {}, "briefed": {"briefing": "Leaflet."}}
    named = run(tmp_path / "named", conditions=conditions, control="plain")
    assert beyond(named) == {"briefed": ("plain", 0.5)}
    assert beyond(run(tmp_path / "alone", control="alone")) == {"main": ("(alone for main)", 0)}
    assert controls(control=False) == controls(turns=0) == {"main": None}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"control": "placeob"}, "no condition 'placeob'.*placebo"),
        ({"control": "none", "conditions": {"none": {}, "b": {}}}, "both a kind of control"),
        ({"control": "b", "conditions": {"a": {}, "b": {"topics": TOPICS[1:]}}}, "none of this"),
    ],
)
def test_bad_controls(settings, message):
    with pytest.raises(InputError, match=message):
        controls(**settings)


def test_no_script_or_moderator_brings_the_topic_into_an_added_placebo(tmp_path):
    seats = [R, {"says": "Topical speech."}]
    found = run(tmp_path, agents=seats, moderator={1: "Topical question?"})
    assert "Topical" not in found.transcript(ADDED)
    assert beyond(found) == {"main": (ADDED, 2)}


def test_a_run_gains_and_keeps_its_control(tmp_path):
    run(tmp_path, control="none")
    assert beyond(run(tmp_path, repetitions=3)) == {"main": (ADDED, 2)}
    without = run(tmp_path, repetitions=3, control="none")
    assert beyond(without) == {}
    assert len(without.control_turns) == 6


def test_a_forks_control_shares_its_history(tmp_path):
    first = run(tmp_path / "first")
    longer = run(tmp_path / "longer", fork=first, at=2, turns=4)
    said = longer.control_turns.groupby("turn")["text"].first().str.split().str[0]
    assert list(said) == ["Topical", "Topical", "Idle", "Idle"]
    again = run(tmp_path / "again", fork=first, at=2)
    assert list(again.control_turns["text"]) == list(first.control_turns["text"])
    assert beyond(again) == {"main": (ADDED, 2)}
