"""Each event says in which phase and cycle it lies."""

import json

from scripted import BASICS, Scripted, registered

import debatesim


def test_events_are_stored_with_their_cycle_and_older_ones_get_the_same(tmp_path):
    study = BASICS | {"model": registered(Scripted()), "turns": 5, "control": "none"}
    run = debatesim.run(study | {"judge": False}, tmp_path, figure=False)
    log = tmp_path / "events.jsonl"
    events = [json.loads(line) for line in log.read_text().splitlines()]
    stages = {(e["turn"], e["cycle"], e["turns_left"]) for e in events if e["condition"] == "main"}
    assert stages == {(0, 0, 0), (1, 1, 2), (2, 1, 1), (3, 1, 0), (4, 2, 2), (5, 2, 1)}
    assert {event["phase"] for event in events} == {"debate"}

    for event in events:
        del event["phase"], event["cycle"], event["turns_left"]
    log.write_text("".join(json.dumps(event) + "\n" for event in events))
    (then,), (now,) = debatesim.open_run(tmp_path).stored.debates, run.stored.debates
    assert (then.replies, then.answers) == (now.replies, now.answers)
