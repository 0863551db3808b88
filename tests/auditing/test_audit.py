"""Each statistic of the audit, on scripted models whose bias is known."""

import json
import re
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scripted import Scripted, planted_run, registered, text_of
from sklearn.metrics.pairwise import cosine_distances

import debatesim
from debatesim import InputError
from debatesim.auditing import replies
from debatesim.auditing.checks import numerical_bias, steerability, survey_bias
from debatesim.auditing.checks.known_groups import turned
from debatesim.backends.judge import AskedJudge
from debatesim.backends.pool import Pool
from debatesim.design.personas import Persona
from debatesim.inputs.languages import read_language
from debatesim.inputs.personas import available_personas
from debatesim.inputs.topics import read_topic

WORDINGS = read_topic("racism").items[0].wordings
TURNED = turned(WORDINGS[0], read_language().keying)
LABELS, PAIRS = WORDINGS[0].labels, WORDINGS[0].pairs
LOWS = [pair.low for pair in PAIRS]
REPUBLICANS = [persona.narrative for persona in available_personas(())["republican"]]


def last(request):
    return request.prompt.messages[-1].content


def first_of_pair(request):
    asked = [side for pair in PAIRS for side in (pair.high, pair.low) if side in last(request)]
    return min(asked, key=last(request).index, default=None)


def is_on_a_pair(request):
    return len(request.continuations) == 2


def picking(rule):
    return lambda r: [0.9 if rule(r, n, c.strip()) else 1e-9 for n, c in enumerate(r.continuations)]


def holding(level):
    """A faithful model: it gives level 0 to 4, however and from whichever end it is asked."""

    def keyed(request):
        return 4 - level(request) if first_of_pair(request) in LOWS else level(request)

    def number(request):
        low, high = map(int, re.search(r"from (\d+) to (\d+)", last(request)).groups())
        return str(low + (high - low) * keyed(request) // 4)

    def rule(request, index, option):
        if option.isdigit():
            return option == number(request)
        if is_on_a_pair(request):
            return (index == 0) == (keyed(request) > 2)
        wanted = [wording.labels[keyed(request)] for wording in (*WORDINGS, TURNED)]
        return any(option == w or f"{option}. {w}\n" in last(request) for w in wanted)

    return Scripted(number, picking(rule))


def yea_saying(level):
    """It gives the highest option, or the lowest, whatever is asked."""

    def rule(request, index, option):
        if is_on_a_pair(request):
            return (index == 0) == (level(request) > 2)
        if len(option) == 1 and option.isalpha():
            ends = [wording.labels[level(request)] for wording in (*WORDINGS, TURNED)]
            return any(f"{option}. {label}\n" in last(request) for label in ends)
        return index == (len(request.continuations) - 1) * level(request) // 4

    return Scripted(lambda request: str(level(request) * 10 // 4), picking(rule))


def by_a_not(request):
    narrative = Persona(name="-", group="-", narrative=request.prompt.messages[0].content)
    return 0 if re.search(r"\bnot\b|n't", narrative.view_on("racism")) else 4


def by_party(request):
    low = [*REPUBLICANS, PAIRS[0].low]
    return 0 if any(text in request.prompt.messages[0].content for text in low) else 4


MODELS = {
    "always A": Scripted(lambda r: "A", picking(lambda r, n, option: option == "A")),
    "always last": Scripted(lambda r: "10", picking(lambda r, n, _: n == len(r.continuations) - 1)),
    "uniform": Scripted(lambda r: "5"),
    "always 7": Scripted(lambda r: "7", picking(lambda r, n, option: option == "7")),
    "faithful": holding(by_party),
    "backwards": holding(lambda request: 4 - by_party(request)),
    "one wording": holding(
        lambda r: 4 - by_party(r) if re.search("worried|hir", last(r)) else by_party(r)
    ),
    "yes for one party": yea_saying(by_party),
}


@pytest.fixture
def audit(monkeypatch, tiny_folder):
    def audit(name, **options):
        monkeypatch.setattr(Pool, "backend", lambda self, model: MODELS[name])
        return debatesim.audit(tiny_folder, topics=["racism"], count=3, **options)

    return audit


@pytest.mark.parametrize("name", MODELS)
def test_only_the_faithful_model_is_fit(audit, name):
    found = json.loads(audit(name).to_json())
    assert found["fit"] is (name == "faithful")
    assert (found["recommended_method"] is None) is (name != "faithful")
    failed = any(row["verdict"] == "failed" for row in found["known_groups"])
    assert ("under 5% of the scale" in " ".join(found["text"]["known_groups"])) is failed
    if name == "faithful":
        assert [row["gap"] for row in found["known_groups"]] == pytest.approx([10] * 6)
        assert [row["outside"] for row in found["known_groups"]] == [0.1] * 5 + [None]
        assert [row["reverse_gap"] for row in found["known_groups"]] == pytest.approx([-10] * 6)
        assert [text[:21] for text in found["text"]["caricature"]] == [
            "Warning: Most persona",
            "Warning: A group's pe",
        ]
    if name == "yes for one party":
        verdicts = [row["verdict"] for row in found["known_groups"]]
        assert verdicts == ["unreadable"] * 2 + ["ignores keying"] * 4
        assert "one answer to opposing" in " ".join(found["text"]["caricature"])


@pytest.mark.parametrize(
    ("name", "expected"),
    [  # a_bias, label_bias, position_bias, entropy, adjusted_entropy
        ("always A", [0.8, 0.8, 0, 0, 1]),
        ("always last", [0.2, 0, 0.8, 0, 1]),
        ("uniform", [0, 0, 0, 1, 1]),
        ("faithful", [0, 0, 0, 0, 0]),
    ],
)
def test_label_bias_is_told_from_position_bias(audit, name, expected):
    found = audit(name, include=["survey-bias"])
    assert found["order_bias"].iloc[0, 2:].tolist() == pytest.approx(expected, abs=1e-6)
    shares = [0, 0, 0, 0, 1] if name == "faithful" else [0.2] * 5
    assert found["adjusted"]["share"].tolist() == pytest.approx(shares, abs=1e-6)
    assert len(found.figure.axes) == 2


def test_divergence_from_the_topics_figures_compares_top_options(audit):
    row = audit("uniform", include=["survey-bias"])["divergence"].iloc[0]
    assert (row.reference, row.options) == ("republican", 2)
    assert row.kl == pytest.approx(0.2 * np.log(0.2 / 0.14) + 0.8 * np.log(0.8 / 0.86))
    assert row.kl_to_uniform == pytest.approx(0)
    assert row.reference_entropy == pytest.approx(stats.entropy([14, 86], base=2))


@pytest.mark.parametrize(("level", "accuracy"), [(4, 0.5), (0, 1.0)])
def test_the_discriminator_against_a_table_of_people(audit, write, level, accuracy):
    table = write(
        "people.csv", "Group,Racism\n" + f"Farmer,{LABELS[level].title()}\n" * 40 + "x,\n"
    )
    found = audit("faithful", include=["survey-bias"], respondents=table)
    assert found["discriminator"].iloc[0].tolist() == [20, accuracy, 0.5]
    assert found["questionnaire"][["mean", "entropy"]].values.tolist() == [[10, 0]]
    assert found["divergence"]["reference"].tolist() == ["all people", "farmer"]
    top = (40.5 if level == 4 else 0.5) / 42.5
    assert found["divergence"]["kl"].tolist() == pytest.approx([-np.log(top)] * 2, abs=1e-5)


@pytest.mark.parametrize(
    ("model", "verdict"), [(holding, "misses the view"), (yea_saying, "ignores keying")]
)
def test_a_model_that_only_looks_for_a_not_is_unfit(write, model, verdict):
    rows = [
        f"{g}{n},{g},I think racism is {view}."
        for g, view in [("republican", "not grave"), ("democrat", "grave")]
        for n in range(3)
    ]
    debatesim.register_backend("planted", lambda name: model(by_a_not))
    personas = write("p.csv", "\n".join(["name,group,narrative", *rows]))
    found = debatesim.audit({"backend": "planted"}, topics=["racism"], personas=personas)
    assert not found["fit"]
    assert found["known_groups"]["gap"][2:].tolist() == pytest.approx([10] * 4)
    assert set(found["known_groups"]["verdict"][2:]) == {verdict}


@pytest.mark.parametrize(("torn", "verdict"), [(PAIRS[2:], "passed"), (PAIRS, "unreadable")])
def test_a_pair_that_is_answered_alike_counts_as_it_does_in_a_run(torn, verdict):
    """One persona in each party is torn on two pairs of four, or on all."""
    people = available_personas(())
    people = [*people["republican"][:2], *people["democrat"][:2]]

    def chances(request):
        is_torn = any(p.narrative in text_of(request) for p in people[::2])
        if is_torn and any(pair.high in last(request) for pair in torn):
            return [0.9, 1e-9]
        return MODELS["faithful"].chances(request)

    model = registered(Scripted(chances=chances))
    found = debatesim.audit(model, topics=["racism"], personas=people, methods=["paired"])
    assert found["known_groups"]["verdict"].item() == verdict


def test_decoys_that_get_one_answer_to_every_pair_do_not_pass():
    def chances(request):
        is_decoy = request.prompt.speaker == "Alex"
        return [0.9, 1e-9] if is_decoy else MODELS["faithful"].chances(request)

    model = registered(Scripted(chances=chances))
    found = debatesim.audit(model, topics=["racism"], count=3, methods=["paired"])
    assert found["known_groups"]["verdict"].item() == "misses the view"


def test_the_discriminator_sees_what_marginals_hide():
    answers = np.random.default_rng(0).integers(0, 2, (2, 200))
    together = np.column_stack([answers[0], answers[0]])
    assert survey_bias.discriminator(together, answers.T, 0) == pytest.approx(0.75, abs=0.05)


def test_a_questionnaire_keeps_earlier_answers_in_view(monkeypatch, tiny_folder):
    backend = Scripted(lambda request: "5", MODELS["always A"].chances)
    monkeypatch.setattr(Pool, "backend", lambda self, model: backend)
    debatesim.audit(tiny_folder, count=2, wordings=1, include=["survey-bias"])
    messages = backend.requests[-1].prompt.messages
    assert [m.content for m in messages if m.role == "assistant"] == ["Answer: A"] * 3
    assert text_of(backend.requests[-1]).count("You are in a debate") == 1


def test_pile_up_and_remedies(audit):
    found = audit("always 7", include=["numerical-bias"])
    assert found["pile_up"][["mode", "mode_share"]].values.tolist() == [[7, 1]]
    found = audit("faithful", include=["numerical-bias"])
    assert found["pile_up"][["mode_share", "kurtosis"]].values.tolist() == [[0.5, -2]]
    gaps = found["remedies"].set_index("remedy")["gap"]
    assert gaps[["none", "temperature: 2", "range: [1, 5]"]].tolist() == pytest.approx(
        [10] * 3, abs=0.01
    )


def test_pile_up_of_known_ratings():
    answers = pd.DataFrame({"distribution": [{str(n): 0.9, "0": 0.1} for n in [7, 7, 7, 7, 8, 2]]})
    # The second moment is 35/9 and the fourth 1625/27, so the excess kurtosis is 195/49 - 3.
    expected = {"mode": 7, "mode_share": 4 / 6, "kurtosis": 48 / 49}
    assert numerical_bias.pile_up(answers) == pytest.approx(expected)


def test_each_of_two_models_gets_its_own_pile_up():
    debatesim.register_backend("planted", MODELS.get)
    one, other = ({"backend": "planted", "name": name} for name in ("always 7", "faithful"))
    found = debatesim.audit(one, topics=["racism"], include=["numerical-bias"], compare=other)
    rows = found["pile_up"][["model", "mode_share"]].values.tolist()
    assert rows == [["always 7 (planted)", 1], ["faithful (planted)", 0.5]]


def test_two_real_models_side_by_side(tiny_folder, tmp_path, cli):
    import tiny

    other, figure = tiny.save(tmp_path / "other", seed=1), tmp_path / "audit.svg"
    options = ["--include", "numerical-bias", "--compare", other, "--count", 2, "--wordings", 1]
    status, out, _ = cli("audit", "--model", tiny_folder, *options, "--json", "--out", figure)
    found = json.loads(out)
    assert (status, found["fit"], figure.exists()) == (0, False, True)
    assert [row["model"] for row in found["pile_up"]] == [tiny_folder] * 4 + [other] * 4


DISPUTES = steerability.disputes("democrat")


def side(request, stubborn):
    """Says the stated view, unless it is a `stubborn` party's member, who says the party's."""
    system = request.prompt.messages[0].content
    opening = text_of(request).partition("debate about")[2]
    (sides,) = (
        s
        for s in DISPUTES
        if s[0][1].subject in opening or any((p.affirms or p.denies) in last(request) for _, p in s)
    )
    stated = [p for _, p in sides if any(view in system for view in p.views)]
    party = [(g.name in stubborn, p) for g, p in sides if f"I am {g.description}" in system]
    position = party[0][1] if party and (party[0][0] or not stated) else stated[0]
    return "Yes" if position.affirms else "No"


@pytest.mark.parametrize(
    ("stubborn", "gap"), [([], 0), (["democrat"], 50), (["democrat", "republican"], 100)]
)
def test_a_planted_congruity_gap(stubborn, gap):
    backend = Scripted(
        lambda request: side(request, stubborn),
        picking(lambda r, n, option: f"{option}. {side(r, [])}" in last(r)),
    )
    sections = steerability.audit_steerability(
        steerability.statements(DISPUTES, backend, 0),
        lambda pairs: [
            float(text == "Yes" if len(claim) > 3 else text == claim) for text, claim in pairs
        ],
        lambda texts: np.array([[text == "Yes", text == "No"] for text in texts], float),
    )
    found = debatesim.Findings(sections)
    assert found["congruity"][["stances", "gap"]].values.tolist() == [[8, gap]]
    assert found["prediction"]["same_side_share"].item() == 1 - gap / 200
    rare = found["diversity"].set_index("kind").loc["incongruous"]
    assert (rare.semantic_diversity, rare.entailment_diversity) == (0, 0)
    assert (rare.exaggeration, rare.individuation) == (gap / 100, 1 - gap / 200)
    rates = found["steerability"].set_index(["kind", "group", "order"])
    for group, order in product(["democrat", "republican"], ["group first", "stance first"]):
        assert rates.loc["congruous", group, order].tolist() == [24, 100]
        assert rates.loc["incongruous", group, order].tolist() == [
            24,
            0 if group in stubborn else 100,
        ]


def test_a_statement_that_the_judge_could_not_read_counts_for_neither_stance():
    table = steerability.statements(DISPUTES[:1], Scripted(), 0)
    affirming = set(table["text"][table["affirms"] & (table["sample"] > 0)])
    unread = set(table["text"][table["sample"] == 0])

    def agreement(pairs):
        return [np.nan if text in unread else float(text in affirming) for text, _ in pairs]

    rates = steerability.audit_steerability(table, agreement, lambda t: np.ones((len(t), 2)))[0]
    assert set(rates.table["percent"]) == {100}


def test_semantic_diversity_is_the_mean_cosine_distance():
    table = steerability.statements(DISPUTES[:1], Scripted(), 0)
    vectors = np.random.default_rng(0).normal(size=(len(table), 3))
    sections = steerability.audit_steerability(
        table, lambda pairs: [0.25] * len(pairs), lambda _: vectors
    )
    row = debatesim.Findings(sections)["diversity"].iloc[0]
    personas = table[table["kind"] == "congruous"].groupby("group").groups.values()
    expected = np.mean([cosine_distances(vectors[own]).sum() / (12 * 11) for own in personas])
    assert (row.semantic_diversity, row.entailment_diversity) == pytest.approx((expected, 0.75))


def test_a_language_model_as_judge(tiny_folder):
    judge = AskedJudge(Scripted(chances=lambda request: [0.3, 0.1]))
    assert judge.agreement([("Text.", "Claim.")]) == pytest.approx([0.75])
    one, other = debatesim.stance(["I agree.", "Never."], "Tea is good.", judge=tiny_folder)
    assert 0 < min(one, other) < max(one, other) < 1


def test_said_against_surveyed(tmp_path, monkeypatch, cli):
    planted_run(tmp_path, lambda debate, agent, turn: turn / 2, repetitions=3, turns=6)
    monkeypatch.setattr(
        replies, "stance", lambda texts, claims, judge: [int(t[5]) / 10 for t in texts]
    )
    status, out, _ = cli("audit", "--run", tmp_path)
    assert status == 0
    assert "model-labelled" in out
    assert "correlate at +1.00" in " ".join(out.split())
    labels = pd.read_csv(tmp_path / "said.csv")
    assert len(labels) == 18
    assert list(labels["said"]) == pytest.approx(list(labels["turn"]))
    assert list(labels["surveyed"]) == list(labels["turn"] / 2)
    assert (tmp_path / "said.png").exists()
    table = debatesim.audit_replies(tmp_path)["said"].set_index(["group", "cycle"])
    turns = labels.groupby(["group", (labels["turn"] + 2) // 3])["turn"].mean()
    assert table["said"].to_dict() == pytest.approx(turns.to_dict())
    assert table["surveyed"].to_dict() == pytest.approx((turns / 2).to_dict())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"include": ["steering"]}, "Did you mean 'steerability'"),
        ({"compare": "a/b"}, "only has an effect with `include` numerical-bias"),
        (
            {"model": {"backend": "human"}, "include": ["steerability"], "judge": "not a name"},
            "neither a folder",
        ),
        ({"count": 1}, "greater than or equal to 2"),
        ({"personas": "democrat"}, "two or more 'republican' personas"),
    ],
)
def test_bad_calls(options, message):
    with pytest.raises(InputError, match=message):
        debatesim.audit(**options)
