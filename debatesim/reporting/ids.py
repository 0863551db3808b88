"""Joining participants' ids to a table. Nothing else in an analysis reads them."""

from pathlib import Path

import pandas as pd

from debatesim.storage.roster import Roster, roster_path
from debatesim.support.disk import Log
from debatesim.support.errors import InputError

ID = "participant_id"


def with_ids(table: pd.DataFrame, run: Path, everyone: bool) -> pd.DataFrame:
    """With `everyone`, those who have no seat get a row too, which says how they ended."""
    path = roster_path(run)
    if not path.is_file():
        raise InputError(f"`ids` needs the file {path}, which debatesim serve writes.")
    if not {"debate", "seat"} <= set(table.columns):
        raise InputError("`ids` goes with a table of seats, such as participants or surveys.")
    roster = Roster(Log(path))
    people = roster.people.values()
    ids = {("/".join(map(str, p.debate)), p.seat): p.id for p in people if p.debate}
    seats = zip(table["debate"], table["seat"], strict=True)
    joined = table.assign(**{ID: pd.Series([ids.get(seat) for seat in seats], table.index, "str")})
    if not everyone:
        return joined
    # The run says only that someone left. Why they did may decide whether they are paid.
    reasons = {person.id: person.ended for person in people if person.ended}
    joined["outcome"] = joined[ID].map(reasons).fillna(joined["outcome"])
    rows = []
    seated = set(joined[ID])
    for person in people:
        if person.id not in seated:
            outcome = "finished, then withdrawn" if person.had_finished else person.ended
            rows.append({ID: person.id, "outcome": outcome or "not_begun"})
    whole = pd.concat([joined, pd.DataFrame(rows)], ignore_index=True)
    texts = {p.id: roster.consents[p.consent] for p in people if p.consent is not None}
    whole["consent"] = whole[ID].map(texts)
    return whole.astype({"repetition": "Int64", "seat": "Int64"})
