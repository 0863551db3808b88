"""What one row of a corpus gives to train on, in each of the usual shapes."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal

from debatesim.prompting.requests import Message
from debatesim.support.errors import InputError

Row = dict[str, Any]  # its keys are in small letters, and none is empty

# The keys of a question and of its answer. The first that a row has are used.
EXCHANGES = (
    ("question", "answer"),
    ("instruction", "output"),
    ("instruction", "response"),
    ("prompt", "completion"),
    ("prompt", "response"),
    ("input", "output"),
)
CHATS = ("messages", "conversations", "conversation")
SHAPES = (
    "a 'text', or else a 'question' and its 'answer'. Also read are 'messages', 'conversations', "
    "'instruction' with 'output', 'prompt' with 'completion', and 'prompt' with 'chosen' and "
    "'rejected'"
)
_ROLES: dict[str, Literal["system", "user", "assistant"]] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "gpt": "assistant",
    "model": "assistant",
    "bot": "assistant",
}


@dataclass(frozen=True)
class Entry:
    """A plain text, or one answer with all that comes before it."""

    answer: str
    question: str = ""  # empty for a plain text
    earlier: tuple[Message, ...] = ()  # the system line and the turns before the question
    rejected: str = ""  # the worse answer of a preference pair
    group: str | None = None
    where: str = ""  # the file and line


def entries_of(row: Row) -> list[Entry]:
    """Many data sets also keep each row as one `text`, so that is the last to be read."""
    if "chosen" in row or "rejected" in row:
        return [_preference(row)]
    for key in CHATS:
        if key in row:
            return _conversation(row, key)
    for question, answer in EXCHANGES:
        if question in row and answer in row:
            before = [*_opening(row), *_asked(row, question)]
            return _answers(before, _turns(row, answer, "assistant"))
    if "text" in row:
        return [Entry(_words(row["text"], "text"))]
    raise InputError(f"give {SHAPES}. This row fills in: {', '.join(row)[:200] or 'nothing'}.")


def _conversation(row: Row, key: str) -> list[Entry]:
    turns, given = _turns(row, key, None), _unpacked(row[key])
    entries = _answers(_opening(row), turns)
    # In OpenAI's format, this marks a turn as context that is not to be learnt.
    unwanted = [turn for turn in given if turn.get("weight") == 0]
    skipped = {turn.content for turn in _turns({key: unwanted}, key, None)} if unwanted else set()
    return [entry for entry in entries if entry.answer not in skipped]


def _preference(row: Row) -> Entry:
    if not ("chosen" in row and "rejected" in row):
        raise InputError("a preference pair needs both 'chosen' and 'rejected'. Add the other.")
    *talk, chosen = _turns(row, "chosen", "assistant")
    *other_talk, rejected = _turns(row, "rejected", "assistant")
    if talk != other_talk or {chosen.role, rejected.role} != {"assistant"}:
        raise InputError(
            "'chosen' and 'rejected' must differ only in the assistant's last turn. Mend the row."
        )
    # Where the answers repeat the conversation, a `prompt` beside them is a copy of its start.
    keys = [key for key in ("prompt", "question", "instruction", "input", *CHATS) if key in row]
    if not (talk or keys):
        raise InputError("this pair has no question. Put it under 'prompt'.")
    entry = _answers([*_opening(row), *(talk or _asked(row, keys[0]))], [chosen])[-1]
    return replace(entry, rejected=rejected.content)


def _opening(row: Row) -> list[Message]:
    """The system line and the earlier exchanges, where a row keeps them apart."""
    turns = [Message("system", _words(row["system"], "system"))] if "system" in row else []
    history = _unpacked(row.get("history", []))
    for pair in history if isinstance(history, list) else [history]:
        if not (isinstance(pair, list) and len(pair) == 2):
            raise InputError("write 'history' as a list of pairs: [[question, answer], ...].")
        question, answer = (_words(text, "history") for text in pair)
        turns += [Message("user", question), Message("assistant", answer)]
    return turns


def _asked(row: Row, key: str) -> list[Message]:
    turns = _turns(row, key, "user")
    for more in ("input", "context"):
        if more in row and more != key:
            turns.append(Message("user", _words(row[more], more)))
    return turns


def _turns(row: Row, key: str, speaker: Literal["user", "assistant"] | None) -> list[Message]:
    """A list of turns. Plain words are one turn of `speaker`, if there is one."""
    given = _unpacked(row[key])
    if speaker and not isinstance(given, list | dict):
        return [Message(speaker, _words(given, key))]
    turns = []
    for turn in given if isinstance(given, list) else [given]:
        if not isinstance(turn, dict):
            raise InputError(
                f'write each turn of \'{key}\' as {{"role": "user", "content": "..."}}.'
            )
        named = {str(name).lower(): value for name, value in turn.items() if value is not None}
        role = str(named.get("role", named.get("from", ""))).strip().lower()
        if role not in _ROLES:
            raise InputError(
                f"a turn of '{key}' has the role '{role[:30]}'. Use system, user or assistant, "
                "or remove the turn."
            )
        content = named.get("content", named.get("value", ""))
        if isinstance(content, list):  # in parts, as OpenAI's format allows
            parts = [part.get("text") if isinstance(part, dict) else part for part in content]
            content = "\n".join(_words(part, key) for part in parts)
        if _ROLES[role] != "system" or content:
            turns.append(Message(_ROLES[role], _words(content, key)))
    if not turns:
        raise InputError(f"'{key}' has no turns. Add some, or remove the row.")
    return turns


def _answers(before: list[Message], turns: list[Message]) -> list[Entry]:
    """An entry for each of the assistant's `turns` that answers the user."""
    talk: list[Message] = []
    entries: dict[int, Entry] = {}
    for number, turn in enumerate([*before, *turns]):
        if talk and talk[-1].role == turn.role:  # many templates need the roles to alternate
            turn = replace(turn, content=f"{talk.pop().content}\n\n{turn.content}")
        if number >= len(before) and turn.role == "assistant" and talk and talk[-1].role == "user":
            entries[len(talk)] = Entry(turn.content, talk[-1].content, tuple(talk[:-1]))
        talk.append(turn)
    if not entries:
        raise InputError("no turn of the assistant answers the user. Add one, or remove the row.")
    return list(entries.values())


def _unpacked(cell: Any) -> Any:
    """A table holds a list as its JSON."""
    if isinstance(cell, str) and cell.startswith(("[{", "[[", "[]")):
        try:
            return json.loads(cell)
        except (ValueError, RecursionError) as error:
            raise InputError(
                "a list in a cell must be JSON, with double quotes. Save the corpus as .jsonl."
            ) from error
    return cell


def _words(given: Any, key: str) -> str:
    if isinstance(given, bool) or not isinstance(given, str | int | float):
        raise InputError(f"'{key}' holds something other than text. Replace it, or remove the row.")
    if not (text := str(given).strip()):
        raise InputError(f"'{key}' has an empty text. Fill it in, or remove the row.")
    return text
