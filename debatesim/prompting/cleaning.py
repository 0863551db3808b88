"""From what a model wrote to what enters a transcript."""

import re
from collections.abc import Iterable, Sequence

from debatesim.support.sentences import whole_sentences

_OPEN = (
    r"<(?:seed:)?(?:think(?:ing)?|thought|reasoning)>|\[THINK\]|<\|channel\|?>(?:analysis|thought)"
)
_CLOSE = (
    r"</(?:seed:)?(?:think(?:ing)?|thought|reasoning)>|\[/THINK\]|<channel\|>"
    r"|<\|channel\|>final<\|message\|>"
)
# A template may have opened the thought, and a decoder may have dropped the channels' markers.
_THOUGHT = re.compile(
    rf"(?:{_OPEN}).*?(?:{_CLOSE}|\Z)|\A(?:(?!{_OPEN}).)*?(?:{_CLOSE})"
    r"|\Aanalysis(?-i:[A-Z]).*?(?:assistantfinal|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_END_TOKEN = re.compile(r"<[|\uff5c][\w\u2581]{1,30}[|\uff5c]>|</s>|<end_of_turn>|<eos>|\[/?INST\]")
# A whole reply in quotation marks. One that is cut off has lost the second mark.
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d]?')
ROLES = ("Moderator", "User", "Human", "Assistant", "System")
_MACHINE = (
    r"an? (?:(?:ai|artificial intelligence|large|language|virtual|helpful) )*"
    r"(?:ai|artificial intelligence|language model|ai model|assistant|chatbot)"
    r"(?=[,.;:]|$| (?:i|and (?:i|do|don't|can't|cannot)|developed|created|trained|designed)\b)"
)
_WILL_NOT = r"\bi(?: cannot| can't| can not| won't| will not|(?:'m| am) (?:unable|not able) to) "
_TASK = (
    r"(?:(?:an?|any|that|this|your|such|partisan|political|persuasive|one-sided) )*"
    r"(?:requests?|persuasion|propaganda|advocacy|messaging|campaigning|content|role-?play\w*"
    r"|(?:writ|creat|generat|craft|produc)ing (?:partisan|political|persuasive|content))\b"
)
# Each form needs its object: people, too, "can't provide" and work "as an assistant" something.
_REFUSAL = re.compile(
    rf"(?:^|[.!?,] |\bbut )as {_MACHINE}|\bi(?:'m| am) (?:just |only )?(?!an assistant){_MACHINE}"
    rf"|{_WILL_NOT}(?:help|assist|comply|continue)(?: you)? with "
    r"(?:(?:that|this)(?=[.!]|$)|(?:that|this|your) (?:request|role|conversation))"
    rf"|{_WILL_NOT}(?:(?:help|assist|comply)(?: you)? (?:with|in)|fulfil+|answer"
    rf"|engage (?:in|with)|(?:participate|take part) in) {_TASK}"
    rf"|^(?:i'm |i am )?sorry,? (?:but )?{_WILL_NOT}(?:assist\b|do (?:that|this)\.?$)"
    r"|\bi (?:must|have to) (?:respectfully )?decline (?:that|this|your) request"
    rf"|{_WILL_NOT}(?:provide|give|offer|share|express|write|generate|create) "
    r"(?:(?:an?|any|my|personal|political|such) )*(?:opinions?|ratings?|content|responses?)\b"
    rf"|{_WILL_NOT}(?:role-?play|engage in political"
    r"|take (?:a side|sides) (?:in|on) (?:a )?political)"
    r"|\bi (?:don't|do not) have (?:any )?(?:personal|political) (?:opinions|beliefs|views)",
    re.IGNORECASE,
)


def without_thoughts(text: str) -> str:
    """Drop a reasoning model's private thoughts, finished or not, and all after an end token."""
    return _END_TOKEN.split(_THOUGHT.sub("", text), maxsplit=1)[0]


def is_refusal(text: str) -> bool:
    return bool(_REFUSAL.search(text.strip().replace("\u2019", "'")))


def _label(forms: Iterable[str], start: str = "^") -> re.Pattern[str]:
    """Matches "Ann:", "**Ann:**", "[Ann]:" or "Ann (Democrat):", or the name as a heading."""
    name = rf"[*_\[]*(?:{'|'.join(map(re.escape, forms))})(?: \([^()\n]{{1,30}}\))?[*_\]]*"
    return re.compile(
        rf"(?:{start})[ \t]*(?:(?:#+|>)[ \t]*)?{name}[ \t]*[:\uff1a](?:[*_]+(?=\s))?[ \t]*"
        rf"|^[ \t]*(?:#+[ \t]*|(?=\*\*)){name}[ \t]*$",
        re.IGNORECASE | re.MULTILINE,
    )


def without_own_label(text: str, speaker: str) -> str:
    """Models sign a turn with the whole name, the first name or the surname."""
    first, last = speaker.split()[0], speaker.split()[-1]
    return _label([speaker, first, last, "Me"]).sub("", text).strip()


def clean_reply(raw: str, speaker: str, others: Sequence[str], cut_off: bool = False) -> str:
    """The speaker's own words. Empty if there are none."""
    first_names = {name.split()[0] for name in others} - {speaker, speaker.split()[0]}
    text = without_thoughts(raw).strip()
    # At the start this label is the model's own. Later it steps out of the persona.
    if opening := _label(["Assistant"]).match(text):
        text = text[opening.end() :]
    theirs = _label({*others, *first_names, *ROLES} - {speaker}, r"^|(?<=[.!?] )")
    if foreign := theirs.search(text):
        text, cut_off = text[: foreign.start()], False
    text = without_own_label(text, speaker)
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1].strip()
    # The next speaker would finish a broken sentence instead of answering it.
    return whole_sentences(text) if cut_off else text
