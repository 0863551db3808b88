"""How much work a kill can cost."""

from scripted import Scripted, design_of

from debatesim.debate.plan import debates_of
from debatesim.running.hosts import ThisProcess
from debatesim.running.runner import advance


def test_surveys_are_saved_by_their_requests_and_not_by_their_number():
    def saves(method):
        design = design_of(turns=0, repetitions=8, survey={"method": method})
        debates = dict.fromkeys(debates_of(design), 1)
        return [len(events) for events in advance(debates, [ThisProcess(lambda _: Scripted())])]

    assert saves("paired") == [6] * 4  # each asks four pairs in both orders
    assert saves("numeric") == [24]
