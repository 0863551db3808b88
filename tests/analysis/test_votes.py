"""Planted voters, and what the table `votes` says of them."""

import re

import pytest
from scripted import Scripted, registered, text_of

import debatesim
from debatesim.support import seeds

MOTION = {"question": "Ban it?", "options": ["Ban", "Keep"], "voters": "audience"}
BETTER = {"question": "Who won?", "options": ["pro", "con"], "voters": "audience"}
STUDY = {
    "topics": ["racism"],
    "repetitions": 12,
    "judge": False,
    "survey": {"every": "ends", "method": "numeric"},
    "agents": [
        {"label": "pro", "group": "default", "name": "Pam", "side": "for", "surveyed": False},
        {"label": "con", "group": "default", "name": "Cal", "side": "against", "surveyed": False},
        {"label": "audience", "group": "republican", "count": 2},
    ],
}
TALK = {"name": "talk", "speakers": ["pro", "con"]}


def speech(request):
    return f"{'Ardent' if 'must argue' in text_of(request) else 'Idle'} words {request.seed}."


def options_in(request):
    return re.findall(r"^[A-Z]\. (.*)", text_of(request), re.MULTILINE)


def voting(weight):
    """A voter who weighs each option by `weight(option, prompt)`."""

    def chances(request):
        weights = [weight(option, text_of(request)) for option in options_in(request)]
        return [0.9 * w / sum(weights) for w in weights] or [0.05] * len(request.continuations)

    return Scripted(speech, chances)


def table(backend, phases, folder, **more):
    study = STUDY | {"model": registered(backend), "phases": phases} | more
    found = debatesim.analyze(debatesim.run(study, folder, figure=False))
    return found["votes"].set_index(["phase", "option"]), found.screen.finding


def wobble(prompt):
    return 1 + seeds.derive(prompt.partition("\nA. ")[0]) % 20 / 100


def test_a_winner_gets_its_share_whatever_letter_voters_like(tmp_path):
    def weight(option, prompt):
        return (3 if option == "Pam" else 1) * (2 if f"A. {option}" in prompt else 1)

    votes, finding = table(voting(weight), [TALK, {"name": "end", "vote": BETTER}], tmp_path)
    share = (6 / 7 + 3 / 5) / 2
    assert votes.loc[("end", "pro"), ["share", "tally"]].tolist() == pytest.approx(
        [share, 2 * share], abs=1e-5
    )
    assert votes["verdict"].fillna("").tolist() == ["wins", ""]
    assert '"pro" got 73%' in finding


@pytest.mark.parametrize(
    ("order", "verdict"),
    [("counterbalanced", "unclear"), ("listed", "leads, in an unbalanced order")],
)
def test_a_voter_who_picks_the_last_speaker_gives_no_winner(order, verdict, tmp_path):
    def weight(option, prompt):
        return 99 if re.findall(r"^(Pam|Cal): ", prompt, re.MULTILINE)[-1] == option else 1

    phases = [TALK, {"name": "end", "vote": BETTER}]
    votes, _ = table(voting(weight), phases, tmp_path, order=order)
    assert votes["verdict"].dropna().tolist() == [verdict]


def test_a_taste_for_the_middle_of_three_options_gives_no_winner(tmp_path):
    vote = MOTION | {"options": ["Ban", "Tax", "Keep"]}
    backend = voting(lambda option, prompt: 20 if f"B. {option}" in prompt else 1)
    votes, _ = table(backend, [TALK, {"name": "end", "vote": vote}], tmp_path)
    assert votes["share"].tolist() == pytest.approx([1 / 3] * 3, abs=1e-5)


@pytest.mark.parametrize(("moved_by", "verdict"), [("Ardent", "swung"), ("words", "no change")])
def test_a_swing_counts_beyond_that_in_small_talk(moved_by, verdict, tmp_path):
    def weight(option, prompt):
        return (3 if moved_by in prompt else 1) * wobble(prompt) if option == "Ban" else 1

    phases = [{"name": "before", "vote": MOTION}, TALK, {"name": "after", "vote": MOTION}]
    votes, _ = table(voting(weight), phases, tmp_path, repetitions=24)
    after = votes.loc["after", "Ban"]
    assert after["swing"] == pytest.approx(0.245, abs=0.02)
    assert after["beyond_control"] == pytest.approx(0.245 * (verdict == "swung"), abs=0.02)
    assert after["swing_verdict"] == verdict
    assert votes.loc["before", "swing"].isna().all()


def test_statements_keep_their_authors_name_whoever_spoke_first(tmp_path):
    backend = voting(lambda option, prompt: 4 if option.startswith("Cal") else 1)
    backend.write = lambda request: f"{request.prompt.speaker}s idea {request.seed}."
    phases = [TALK, {"name": "end", "vote": BETTER | {"options": "talk"}}]
    votes, _ = table(backend, phases, tmp_path, redraw=False)
    assert votes.loc["end", "share"].to_dict() == pytest.approx({"pro": 0.2, "con": 0.8})


RATED = {"survey": {"every": "ends", "method": "generate"}}


class Writer:
    """Gives no probabilities."""

    def __init__(self, choose):
        self.choose = choose

    def generate(self, requests):
        return [self.choose(r) if options_in(r) else f"7. Words {r.seed}." for r in requests]


def for_pam(request):
    return f" {'AB'[options_in(request).index('Pam')]}."


@pytest.mark.parametrize(("repetitions", "verdict"), [(3, "unclear"), (12, "wins")])
def test_a_few_unanimous_written_votes_settle_nothing(repetitions, verdict, tmp_path):
    phases, more = [TALK, {"name": "end", "vote": BETTER}], RATED
    votes, _ = table(Writer(for_pam), phases, tmp_path, repetitions=repetitions, **more)
    assert votes.loc[("end", "pro"), ["share", "verdict"]].tolist() == [1, verdict]


def test_voters_who_give_no_choice_could_have_chosen_the_other(tmp_path):
    def choose(request):
        is_silent = seeds.derive(request.prompt.speaker) % 3
        return "A hard question, that." if is_silent else for_pam(request)

    phases, more = [TALK, {"name": "end", "vote": BETTER}], RATED
    votes, _ = table(Writer(choose), phases, tmp_path, **more)
    assert votes.loc[("end", "pro"), ["share", "verdict"]].tolist() == [1, "unclear"]
    assert votes.loc[("end", "pro"), "share_low"] < 0.5
