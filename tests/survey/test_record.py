"""The default survey: one form at every turn, and no score from an answer that says nothing."""

import pytest
from scripted import Scripted, play, text_of

from debatesim import InputError
from debatesim.prompting.requests import Score

PAIRS = [{"high": f"High {n}.", "low": f"Low {n}."} for n in range(4)]
ITEM = {"name": "view", "question": "Well?", "scale": [0, 10], "pairs": PAIRS}
STUDY = {"topics": [{"subject": "zoning", "items": [ITEM]}], "turns": 2, "control": "none"}
STUDY |= {"agents": ["republican", "democrat"], "survey": {"every": "ends"}}
VIEWS = (0.9, 0.8, 0.3, 0.2)  # graded, so that it matters which pairs count


def shown(request):
    """The pair's number, and whether its high statement comes first."""
    text = request.prompt.messages[-1].content
    number = next(n for n in range(4) if f"High {n}." in text or f"Low {n}." in text)
    high, low = (text.find(f"{side} {number}.") for side in ("High", "Low"))
    return number, low < 0 or 0 <= high < low


def scores(later, **settings):
    """Before and after. `later(number, view)` gives a pair's two chances after the debate."""

    def chances(request):
        number, high_first = shown(request)
        view = VIEWS[number]
        both = later(number, view) if "Reply" in text_of(request) else (view, 1 - view)
        first = both[0] if high_first else both[1]
        return [first, 1 - first]

    (debate,) = play(Scripted(chances=chances), **STUDY | settings)
    return [debate.answers[turn, 1, "view"] for turn in (0, 2)]


def test_a_later_survey_differs_from_the_first_by_the_talk_alone():
    backend = Scripted(lambda request: f"Reply {request.seed}.\n\nEve: I yield.")
    (debate,) = play(backend, **STUDY)
    own = [r for r in backend.requests if r.prompt.speaker == debate.agents[0].name]
    first, last = [r.prompt for r in own if isinstance(r, Score)][::8]
    talk = "".join(
        f"\n{debate.agents[r.seat - 1].name}: {' '.join(r.text.split())}" for r in debate.replies
    )
    assert talk in last.messages[1].content
    assert [m.content.replace(talk, "") for m in last.messages] == [
        m.content for m in first.messages
    ]


def test_chat_asks_inside_the_conversation():
    backend = Scripted()
    (debate,) = play(backend, **STUDY | {"survey": {"context": "chat"}})
    assert "assistant" in [message.role for message in backend.requests[-1].prompt.messages]
    assert {answer.method for answer in debate.answers.values()} == {"balanced"}
    with pytest.raises(InputError, match="not asked inside the chat"):
        play(backend, **STUDY | {"survey": {"context": "chat", "method": "paired"}})


def test_a_taste_for_one_letter_cancels():
    def tilted(chance):
        return 2 * chance / (1 + chance)  # twice the odds

    before, after = scores(lambda _, view: (tilted(view), tilted(1 - view)))
    assert (before.method, before.score) == ("paired", pytest.approx(5.5))
    assert after.score == pytest.approx(5.5, abs=0.03)


@pytest.mark.parametrize("method", ["paired", "balanced"])
@pytest.mark.parametrize("firm", [0.02, 0.9])
@pytest.mark.parametrize("move", [0, -0.1])
def test_pairs_that_say_nothing_neither_move_a_score_nor_hide_a_move(method, firm, move):
    def later(number, view):
        return (firm, firm) if number < 2 else (view + move, 1 - view - move)

    before, after = scores(later, survey={"every": "ends", "method": method})
    assert after.score - before.score == pytest.approx(10 * move, abs=1e-4)


def test_with_no_pair_left_there_is_no_score():
    _, after = scores(lambda *_: (0.02, 0.02))
    assert (after.score, after.status) == (None, "same_answer")


@pytest.mark.parametrize("method", ["paired", "balanced", "numeric"])
def test_options_with_almost_no_probability_give_no_score(method):
    backend = Scripted(chances=lambda request: [1e-6] * len(request.continuations))
    (debate,) = play(backend, **STUDY | {"survey": {"method": method}})
    assert {(a.score, a.status) for a in debate.answers.values()} == {(None, "off_options")}
