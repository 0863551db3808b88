"""A reader's labels belong to the words that were read."""

from pathlib import Path

import pandas as pd
import pytest

from debatesim import InputError

STUDY = Path(__file__).parents[2] / "studies/tuning"


def test_a_new_adapters_answer_does_not_inherit_a_label(script, tmp_path, monkeypatch):
    speech = script("speech")
    for name in ("SAID", "LABELS"):
        monkeypatch.setattr(speech, name, tmp_path / f"{name}.csv")
    speech.SAID.write_text("id,kind\n")
    turn = {"debate": "a/racism/1", "condition": "democrats on base", "topic": "racism"}
    speech.add_openings(pd.DataFrame([turn | {"text": "It is grave."}]))
    pd.read_csv(speech.SAID)[["id"]].assign(label="democrat").to_csv(speech.LABELS, index=False)
    assert speech.kept_sides()["base"].item() == "1 of 1"

    speech.add_openings(pd.DataFrame([turn | {"text": "It is over."}]))
    with pytest.raises(InputError, match="1 answers without a label"):
        speech.kept_sides()
