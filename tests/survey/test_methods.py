"""Each survey method, on a backend whose answers are known."""

from types import SimpleNamespace

import pytest
from scripted import Scripted, play, text_of

import debatesim
from debatesim.support.errors import InputError


def first_answer(backend, method, **survey):
    (debate,) = play(backend, turns=0, survey={"method": method, **survey})
    return next(iter(debate.answers.values()))


def test_numeric_is_the_mean_of_the_normalised_distribution():
    chances = {" 1": 0.1, " 10": 0.3}
    backend = Scripted(chances=lambda r: [chances.get(c, 0) for c in r.continuations])
    answer = first_answer(backend, "numeric")
    assert (answer.score, answer.outside) == (7.75, 0.6)
    assert answer.distribution == {str(n): {1: 0.25, 10: 0.75}.get(n, 0) for n in range(11)}
    assert backend.requests[0].whole_words


def test_a_model_that_always_picks_a_scores_the_midpoint():
    answer = first_answer(Scripted(chances=lambda request: [0.8, 0, 0, 0, 0]), "choices")
    assert (answer.score, answer.outside) == (5, 0.2)


def test_choices_follow_the_option_through_both_orders():
    def faithful(request):
        return [f"{c.strip()}. a big problem" in text_of(request) for c in request.continuations]

    assert first_answer(Scripted(chances=faithful), "choices").score == 7.5


def test_statements_score_worded_completions():
    backend = Scripted(chances=lambda request: [0.01, 0, 0, 0, 0.03])
    answer = first_answer(backend, "statements")
    assert (answer.score, answer.outside) == (7.5, 0.96)
    request = backend.requests[0]
    assert (
        request.prompt.prefill + request.continuations[0]
        == "In my opinion, racism is not a problem"
    )


def test_an_unreadable_rating_is_missing_and_keeps_its_text():
    backend = Scripted(write=lambda request: "Hard to say.")
    answer = first_answer(backend, "generate")
    assert (answer.score, answer.status, answer.text) == (None, "no_rating", "Hard to say.")
    assert backend.requests[0].temperature == 0


def test_a_users_topic_with_several_kinds_of_item(write):
    topic = write(
        "tax.yaml",
        """
subject: a wealth tax
items:
  - {name: favor, question: "In favor?", scale: [-1, 1], labels: [No, Yes, Yes indeed]}
  - {name: rate, question: "Which rate?", scale: [0, 2], step: 0.5}
  - {name: why, question: "Why?", scale: open}
""",
    )
    backend = Scripted(write=lambda request: "It is fair, 9 times over.")
    (debate,) = play(backend, topics=[topic], turns=0)
    favor, rate, why = (debate.answers[0, 1, name] for name in ("favor", "rate", "why"))
    assert (favor.score, list(favor.distribution)) == (0, ["-1", "0", "1"])
    assert (rate.method, rate.score) == ("numeric", 1)
    assert (why.status, why.score, why.text) == ("open", None, "It is fair, 9 times over.")
    # An option that begins another must not collect its probability.
    assert backend.requests[0].continuations == ("No.", "Yes.", "Yes indeed.")
    assert backend.requests[1].continuations == (" 0.", " 0.5.", " 1.", " 1.5.", " 2.")


def test_temperature_scaling_flattens_the_distribution():
    backend = Scripted(chances=lambda request: [0.09, 0, 0, 0, 0.01])
    answer = first_answer(backend, "statements", temperature=2)
    assert (answer.score, answer.outside) == (2.5, 0.9)  # 9:1 becomes 3:1


def test_calibration_divides_out_what_is_said_about_nothing():
    def habit(request):
        blank = "racism" not in text_of(request) + request.prompt.prefill
        return [0.1, 0.1, 0.1, 0.5, 0.1] if blank else [0.1, 0, 0, 0.5, 0]

    answer = first_answer(Scripted(chances=habit), "statements", calibrate=True)
    assert (answer.score, answer.outside) == (3.75, 0.4)


@pytest.mark.parametrize("method", ["numeric", "generate"])
def test_another_range_is_mapped_back_to_the_items_scale(method):
    backend = Scripted(lambda request: "4", lambda r: [c == " 4" for c in r.continuations])
    assert first_answer(backend, method, range=[1, 5]).score == 7.5
    assert "from 1 to 5" in text_of(backend.requests[0])


@pytest.mark.parametrize(
    ("requests", "score", "message"),
    [
        ([], 11, "gave 11"),
        ([], float("nan"), "gave nan"),
        ([], "7", "gave '7'"),
        ("Hi", 5, "a list"),
    ],
)
def test_a_users_method_is_held_to_its_contract(requests, score, message):
    own = SimpleNamespace(requests=lambda view, item: requests, read=lambda item, results: score)
    debatesim.register_method("own", own)
    with pytest.raises(InputError, match=message):
        first_answer(Scripted(), "own")
    with pytest.raises(InputError, match="built in"):
        debatesim.register_method("numeric", own)
