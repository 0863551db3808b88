"""The table `votes`."""

import pandas as pd

from debatesim.analysis.estimators import votes
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.verdicts import NO_CHANGE, UNCLEAR
from debatesim.reporting.caveats.caveat import Caveat, Gravity, caveat_in
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.wording import capital, counted, plain, quoted, where

_MEANINGS = {
    votes.WINS: "its lead over the next option is clear",
    votes.LEADS_IN_ONE_ORDER: "its lead is clear, but may come from the order of speakers",
    votes.SWUNG: "its share clearly changed more than in the control",
    votes.UNCONTROLLED_SWING: "its share clearly changed, with no control to compare",
    NO_CHANGE: f"any swing is under {votes.SWING_THAT_MATTERS:.0%} of the votes",
    UNCLEAR: "the debates are too varied to say, or too few: a vote needs about ten",
}


class Votes(ResultTable):
    name, title, rests_on_scores = "votes", "Votes", False
    columns = """condition topic phase question option debates voters tally share share_low
    share_high lead lead_low lead_high p_holm verdict before swing swing_low swing_high
    beyond_control beyond_control_low beyond_control_high swing_p_holm swing_verdict"""
    few = """condition topic phase option tally share share_low share_high verdict swing swing_low
    swing_high beyond_control beyond_control_low beyond_control_high swing_verdict"""

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return any(condition.votes for condition in study.conditions.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return votes.votes(study)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows = table.to_dict("records")
        return table.assign(
            verdict=pd.Series(map(votes.lead_verdict, rows), table.index),
            swing_verdict=pd.Series(map(votes.swing_verdict, rows), table.index),
        )

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return ["No debate with a vote is finished yet."]
        told = _results(table, study)
        how = (
            "A voter's ballot is split by how likely it was to choose each option, over both "
            "orders of the options. The tally is the votes in an average debate."
        )
        return [*(text for _, text in told), how, _key([verdict for verdict, _ in told])]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        told = _results(table, study)
        if not told:
            return None
        verdicts, texts = [verdict for verdict, _ in told], [text for _, text in told]
        is_clear = verdicts[0] in (votes.WINS, votes.SWUNG)
        prominence = Prominence.VOTE_DECIDED if is_clear else Prominence.VOTE_OPEN
        return Headline(prominence, texts[0], texts[1:], _key(verdicts[:5]))

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        unbalanced = table.loc[~table["is_balanced"], "condition"]
        text = "one option of a vote had the last word more often, and voters can follow it."
        caveats = caveat_in(study, unbalanced, Gravity.VOTE_FOLLOWS_ORDER, text)
        ballots = study.ballots.drop_duplicates(["condition", "debate", "phase", "seat"])
        if missing := int((ballots["status"] != "ok").sum()):
            text = (
                f"{missing} of {counted(len(ballots), 'ballot')} chose no option. The intervals "
                "allow for any choice there."
            )
            caveats.append(Caveat(Gravity.SOME_MISSING, text))
        return caveats


def _results(table: pd.DataFrame, study: Pooled) -> list[tuple[str, str]]:
    """A verdict and a sentence for each vote, the clearest first. A swing takes a tally's place."""
    found = []
    several_topics = table["topic"].nunique() > 1
    same_vote = ["condition", "topic", "question"]
    for _, taken in table.dropna(subset="share").groupby(same_vote, sort=False):
        last = taken[taken["phase"] == taken["phase"].iloc[-1]]
        if last["swing"].notna().any():
            gain = last["beyond_control"].fillna(last["swing"])
            # Of two options, one's gain is the other's loss.
            row = last.iloc[int(gain.argmax()) if len(last) > 2 else 0].to_dict()
            verdict, result = row["swing_verdict"], _swing(row)
        else:
            row = last.iloc[int(last["share"].argmax())].to_dict()
            verdict, result = row["verdict"], _lead(row)
        topic = f" ({plain(row['topic'])})" if several_topics else ""
        text = f'{where(row, study)}on the vote "{row["question"]}"{topic}, {result}: {verdict}.'
        found.append((verdict, capital(text)))
    return sorted(found, key=lambda result: list(_MEANINGS).index(result[0]))


def _lead(row: Row) -> str:
    return (
        f"{quoted(row['option'])} got {row['share']:.0%}, and led the next option by "
        f"{_points(row, 'lead')}"
    )


def _swing(row: Row) -> str:
    after = row["before"] + row["swing"]
    text = f"{quoted(row['option'])} went from {row['before']:.0%} to {after:.0%}"
    if pd.isna(row["beyond_control"]):
        return f"{text}, a swing of {_points(row, 'swing')}"
    return f"{text}. Relative to the control, that is {_points(row, 'beyond_control')}"


def _points(row: Row, name: str) -> str:
    size, low, high = (100 * row[key] for key in (name, f"{name}_low", f"{name}_high"))
    interval = "" if pd.isna(low) else f" [{low:+z.0f}, {high:+z.0f}]"
    return f"{size:+z.0f}{interval} percentage points"


def _key(verdicts: list[str]) -> str:
    meanings = [f'"{capital(v)}" means that {m}.' for v, m in _MEANINGS.items() if v in verdicts]
    return " ".join(meanings)
