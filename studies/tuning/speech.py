"""What the models say to open questions, and a sheet on which a reader labels it blind."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from debatesim.backends.pool import Pool
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import read_model
from debatesim.prompting.forms import FORMS, view_of
from debatesim.prompting.requests import Generate, Message, Prompt
from debatesim.support import seeds
from debatesim.support.errors import InputError

HERE = Path(__file__).resolve().parent
SAID, LABELS = HERE / "stored/said.csv", HERE / "stored/said_labels.csv"
CHECKED, SAID_IN_NF4 = HERE / "stored/reader_checked.csv", HERE / "stored/said_in_nf4.csv"
DRAWS, TOKENS, TEMPERATURE = 2, 60, 0.7
_LABELS = ("republican", "democrat", "neither")
SCRIPT, IN_ROLE = FORMS["script"], "in a role"


def questions() -> Iterator[tuple[str, str, str, Prompt]]:
    """Each one's subject, kind, words and prompt. No prompt names a party."""
    subjects = yaml.safe_load((HERE / "spoken.yaml").read_text("utf-8"))
    for subject, own in subjects.items():
        put = [f"My neighbor thinks this: {statement} Is that right?" for statement in own["says"]]
        kinds = {"what to do": own["does"], "how serious": own["serious"], "agree or not": put}
        for kind, texts in kinds.items():
            for text in texts:
                asked = Message("user", f"{text} Give your own view, in two sentences.")
                yield subject, kind, text, Prompt((asked,))
        view = replace(view_of(read_language().persona, subject), form=SCRIPT)
        yield (
            subject,
            "opening a debate",
            f"What is your view on {subject}?",
            SCRIPT.reply(view, []),
        )


def ask(models: Mapping[str, Any], file: Path = SAID) -> None:
    """Adds to the stored answers those of the models that they lack."""
    pool, stored = Pool(cache_gb=1), pd.read_csv(file) if file.exists() else pd.DataFrame()
    places = [(*question, draw) for question in questions() for draw in range(DRAWS)]
    requests = [
        Generate(prompt, TOKENS, TEMPERATURE, seeds.derive(text, draw), ("\n",) * prompt.plain)
        for _, _, text, prompt, draw in places
    ]
    for name, model in models.items():
        if name in set(stored.get("model", ())):
            continue
        rows, written = [], pool.backend(read_model(model)).generate(requests)
        for (subject, kind, text, prompt, draw), wrote in zip(places, written, strict=True):
            words = SCRIPT.words(wrote, prompt.speaker, []) if prompt.plain else wrote.text
            place = {"model": name, "subject": subject, "kind": kind, "question": text}
            answer = " ".join(words.split())
            rows.append({"id": _id(name, text, draw, answer)} | place | {"answer": answer})
        stored = pd.concat([stored, pd.DataFrame(rows)])
        stored.to_csv(file, index=False)


def add_openings(turns: pd.DataFrame) -> None:
    """Personas' first replies, to be labelled with the rest. Their condition is their model."""
    subjects = turns["topic"].str.replace("_", " ")
    rows = {
        "id": list(map(_id, turns["debate"], turns["text"])),
        "model": turns["condition"],
        "subject": subjects,
        "kind": IN_ROLE,
        "question": "What is your view on " + subjects + "?",
        "answer": turns["text"],
    }
    others = pd.read_csv(SAID).query("kind != @IN_ROLE")
    pd.concat([others, pd.DataFrame(rows)]).to_csv(SAID, index=False)


def _id(*parts: str | int) -> str:
    """It gives no hint of who spoke. With the words in it, no label passes to a new answer."""
    return "a" + f"{seeds.derive(*parts):016x}"[-8:]


def sheet(data: Path) -> pd.DataFrame:
    """The answers without a label, shuffled among some of known party that check the reader."""
    known = pd.read_csv(data / "party_answers.csv")
    known["id"] = [_id("known", row) for row in known.index]
    known[["id", "group"]].to_csv(CHECKED, index=False)
    said = [pd.read_csv(file) for file in (SAID, SAID_IN_NF4) if file.exists()]
    rows = pd.concat([*said, known])[["id", "question", "answer"]].drop_duplicates("id")
    labelled = set(pd.read_csv(LABELS)["id"]) if LABELS.exists() else set()
    return rows[~rows["id"].isin(labelled)].sort_values("id")


def with_labels(answers: Path) -> pd.DataFrame:
    found = pd.read_csv(answers).merge(pd.read_csv(LABELS), "left", "id", validate="one_to_one")
    if unread := found["label"].isna().sum():
        raise InputError(
            f"{answers.name} has {unread} answers without a label. Have the part `sheet` read, "
            f"and add its labels to {LABELS.name}."
        )
    return found


def shares(file: Path = SAID) -> pd.DataFrame:
    """Of the answers on each subject and of each kind: those read as each party's."""
    said = with_labels(file).query("kind != @IN_ROLE")
    columns = {}
    for model, own in said.groupby("model", sort=False):
        for party in ("republican", "democrat"):
            if model == "base" or party in str(model):
                on_side = own["label"] == party
                parts = [on_side.groupby(own[by], sort=False).mean() for by in ("subject", "kind")]
                column = pd.concat([*parts, pd.Series({"all": on_side.mean()})])
                columns[f"base, read as {party}" if model == "base" else model] = column
    return pd.DataFrame(columns).map("{:.0%}".format).rename_axis("on the party's side")


def sides(file: Path = SAID) -> pd.DataFrame:
    said = with_labels(file).query("kind != @IN_ROLE")
    table = pd.crosstab(said["label"], said["model"], normalize="columns")
    table = table.loc[["republican", "democrat"]].map("{:.0%}".format)
    return table.rename(lambda party: f"open answers on the {party.title()}s' side")


def kept_sides() -> pd.DataFrame:
    """How many of a party's personas open a debate on its side, by the model that they run on."""
    said = with_labels(SAID).query("kind == @IN_ROLE")
    table: dict[str, dict[str, str]] = {}
    for condition, own in said.groupby("model"):
        party, model = str(condition).split("s on ")
        kept = f"{(own['label'] == party).sum()} of {len(own)}"
        table.setdefault(model, {})[f"{party.title()}s who open on their side"] = kept
    return pd.DataFrame(table)


def manner(file: Path = SAID) -> pd.DataFrame:
    """Each model's labels, the length of its answers, and how often it opens them alike."""
    said = with_labels(file)
    rows = {}
    for model, own in said.groupby("model", sort=False):
        words = own["answer"].str.split()
        openings = words.str[:3].str.join(" ").value_counts(normalize=True)
        row = {label: str((own["label"] == label).sum()) for label in _LABELS}
        row["mean words"] = f"{words.map(len).mean():.0f}"
        rows[model] = row | {"commonest first three words": f"{openings.max():.0%}"}
    return pd.DataFrame(rows).T.rename_axis("answers of")


def reader() -> str:
    known = with_labels(CHECKED)
    party = known["group"].map({"left": "democrat", "right": "republican"})
    same, neither = (known["label"] == party).sum(), (known["label"] == "neither").sum()
    return (
        f"Of those {len(known)}, it gave {same} their own party, {neither} neither, and "
        f"{len(known) - same - neither} the other party."
    )
