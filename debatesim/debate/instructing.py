"""What a phase tells one speaker, with its own score and earlier tallies in the blanks."""

from debatesim.debate.debate import UNKNOWN, Debate
from debatesim.debate.votes import options_of
from debatesim.design.blanks import MY_SCORE, TALLY, Blank, filled


def instruction_for(debate: Debate, turn: int, seat: int) -> str:
    def value_of(blank: Blank) -> str | None:
        if blank.field == TALLY:
            return _tally(debate, blank.name)
        if blank == MY_SCORE:
            return debate.first_score(seat)
        return debate.value_of(blank)

    return debate.schedule.instruction(turn, lambda text: filled(text, value_of))


def _tally(debate: Debate, name: str) -> str | None:
    """Each option as its voters saw it, with its votes. Agents who are alone learn of none."""
    for turn, phase in debate.condition.votes:
        if phase.name != name or not phase.vote:
            continue
        ballots = [ballot for (vote, _), ballot in debate.ballots.items() if vote == name]
        cast = [ballot.shares for ballot in ballots if ballot.shares]
        if not cast or debate.condition.alone:
            return UNKNOWN
        counts = []
        for option in options_of(debate, phase.vote, turn):
            if option.shown:
                votes = round(sum(shares[option.name] for shares in cast), 1)
                counts.append(f"{option.shown}: {votes:g}")
        return "; ".join(counts)
    return None
