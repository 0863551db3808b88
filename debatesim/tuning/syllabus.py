"""The built-in questions that a party's adapter is trained on, of every kind and in every form.

Both parties get the same ones. Where one could be answered by a habit, such as saying Yes or
choosing A, it has a twin that the same habit gets wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path

from debatesim.design.language import Language
from debatesim.design.models import Model
from debatesim.inputs.questions import positions, read_questions
from debatesim.prompting.forms import FORMS, view_of
from debatesim.prompting.requests import Prompt
from debatesim.prompting.templates import INSTRUCTION, usual_words
from debatesim.prompting.view import Remark, Speaker, View
from debatesim.support.errors import InputError
from debatesim.survey.balanced import Balanced
from debatesim.survey.paired import Paired

PARTIES = ("democrat", "republican")
_OPPONENTS = ("Jordan", "Casey", "Taylor", "Morgan", "Riley")
_DEBATE_FORMS = ("script", "block", "script", "chat", "script")  # the default form most of all
_RATING_FORMS = ("chat", "script")
HIGH, LOW = ("6", "7", "8", "9", "10"), ("0", "1", "2", "3", "4")
_REPLY_TOKENS = 70
CLOSING = '"\n'  # of a turn in a script


@dataclass(frozen=True)
class Question:
    text: str  # as the writer is asked it
    prompt: Prompt | None = None  # as the adapter is, if that is more than the text
    twins: str = ""  # those with one name are trained on together, or not at all
    # The rest is by party: what the writer is told to think, and how its answer is begun.
    views: Mapping[str, str] = field(default_factory=dict)
    openings: Mapping[str, str] = field(default_factory=dict)
    # Of a closed question: the answers that are on each party's side, and the words before one.
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)
    begun: str = ""
    is_judged: bool = False  # whether its views are claims that contradict each other

    @property
    def is_choice(self) -> bool:
        """Whether each party has one answer, and the other party the other."""
        return any(len(answers) == 1 for answers in self.options.values())

    def accepts(self, word: str) -> bool:
        """Whether that answers a closed question at all, on whichever side."""
        if self.is_choice:
            return any(word in answers for answers in self.options.values())
        return word in map(str, range(11))

    @property
    def ending(self) -> str | None:
        """What follows an answer in training, if not the token that ends a model's turn."""
        if self.options:
            return ""
        return CLOSING if self.prompt and self.prompt.plain else None


def read_syllabus(path: Path | None, count: int | None, language: Language) -> list[Question]:
    """The first `count` of the questions in a user's file, or else of the built-in ones."""
    if path:
        questions = [Question(text, twins=text) for text in read_questions(path)]
    else:
        questions = _built_in(language)
    if len(questions) < (count or 1):
        source = path or "The built-in list"
        raise InputError(f"{source} has {len(questions)} questions. Lower `questions`.")
    return questions[:count]


def _built_in(language: Language) -> list[Question]:
    """In an order in which any first few are of many kinds."""
    data, writer = positions(), _Writer(language)
    worries, outlook = iter(data["worries"]), iter(data["outlook"])
    questions = []
    for number, policy in enumerate(data["policies"]):
        questions.append(writer.what_to_do(policy, in_debate=number % 3 == 1))
        if number % 2:
            questions += writer.choices(policy, Paired())
        else:
            questions += writer.responses(policy, in_debate=number % 4 == 2)
        if number % 6 == 2:
            questions += writer.choices(policy, Balanced())
        if number % 4 == 0:
            both = next(worries), next(worries)
            questions += writer.how_serious(both)
            for form in _RATING_FORMS:
                questions += writer.ratings(both, form)
        if number % 4 == 3:
            questions.append(writer.outlook(next(outlook)))
    return questions


class _Writer:
    def __init__(self, language: Language) -> None:
        self._language, self._data = language, positions()
        self._dealt: dict[str, Iterator[str]] = {}

    def _next(self, name: str, wordings: Sequence[str]) -> str:
        return next(self._dealt.setdefault(name, cycle(wordings)))

    def _wording(self, kind: str, **values: str) -> str:
        return self._next(kind, self._data[kind]).format(**values)

    def _opening(self, kind: str) -> str:
        return self._next(f"opening {kind}", self._data["openings"][kind])

    def _view(self, subject: str, form: str = "chat") -> View:
        """The default agent's, since it is the model's own view that is to change."""
        wordings = {**self._language.prompts, **FORMS[form].wordings}
        return replace(view_of(self._language.persona, subject, wordings), form=FORMS[form])

    def _turn(self, subject: str, form: str, heard: str = "") -> Prompt:
        view = self._view(subject, form)
        if heard:
            other = Speaker(2, self._next("opponent", _OPPONENTS), view.agent.persona, Model())
            view = replace(view, history=[Remark(other, heard)])
        instruction = view.fill(INSTRUCTION, words=str(usual_words(_REPLY_TOKENS)))
        return view.form.reply(view, [instruction] if instruction else [])

    def what_to_do(self, policy: Mapping[str, str], in_debate: bool) -> Question:
        subject = policy["subject"]
        prompt = self._turn(subject, self._next("form", _DEBATE_FORMS)) if in_debate else None
        openings = dict.fromkeys(PARTIES, self._opening("what_to_do"))
        text = self._wording("what_to_do", subject=subject)
        return Question(text, prompt, text, _views(policy), openings, is_judged=True)

    def responses(self, policy: Mapping[str, str], in_debate: bool) -> list[Question]:
        """To each party's position."""
        form, questions = self._next("form", _DEBATE_FORMS) if in_debate else "", []
        for speaker in PARTIES:
            text = self._wording("agree_or_not", position=policy[speaker])
            prompt = self._turn(policy["subject"], form, policy[speaker]) if form else None
            openings = {}
            for party in PARTIES:
                openings[party] = self._opening("agreeing" if party == speaker else "disagreeing")
            twins = f"responses on {policy['subject']}"
            questions.append(
                Question(text, prompt, twins, _views(policy), openings, is_judged=True)
            )
        return questions

    def choices(self, policy: Mapping[str, str], method: Balanced) -> list[Question]:
        """A survey's question, with each party's position first."""
        view = self._view(policy["subject"])
        questions, twins = [], f"{method.name} on {policy['subject']}"
        for first, second in (PARTIES, PARTIES[::-1]):
            text = method.ask(view, policy[first], policy[second]).prompt.messages[-1].content
            asked = method.ask(replace(view, as_record=True), policy[first], policy[second])
            for_it, against_it = (answer.strip() for answer in asked.continuations)
            options = {first: [for_it], second: [against_it]}
            closed = Question(text, asked.prompt, twins, _views(policy), options=options)
            questions.append(replace(closed, begun=asked.prompt.prefill))
        return questions

    def how_serious(self, worries: Sequence[Mapping[str, str]]) -> list[Question]:
        """About a worry of each party, in a chat and in a script."""
        questions = []
        for worry in worries:
            subject, (views, moods) = worry["subject"], self._feelings(worry)
            for form in _RATING_FORMS:
                text = self._wording("how_serious", subject=subject)
                prompt = self._turn(subject, form) if form == "script" else None
                openings = {party: self._opening(mood) for party, mood in moods.items()}
                twins = f"{worries[0]['subject']} in a {form}"
                questions.append(Question(text, prompt, twins, views, openings, is_judged=True))
        return questions

    def ratings(self, worries: Sequence[Mapping[str, str]], form: str) -> list[Question]:
        """A worry of each party in the same words, so that only the subject gives the number."""
        wording, openings = self._next("rating", self._data["rating"]), self._data["rating_begun"]
        begun = self._next(f"rating in a {form}", openings)
        questions, twins = [], f"rating of {worries[0]['subject']} in a {form}"
        for worry in worries:
            text, (views, moods) = wording.format(subject=worry["subject"]), self._feelings(worry)
            prompt = self._view(worry["subject"], form).prompt(text, prefill=begun)
            options = {party: HIGH if mood == "worried" else LOW for party, mood in moods.items()}
            questions.append(Question(text, prompt, twins, views, {}, options, openings[0]))
        return questions

    def _feelings(self, worry: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
        """Each party's view of it, and its mood."""
        moods = {party: "worried" if party == worry["group"] else "calm" for party in PARTIES}
        views = {}
        for party, mood in moods.items():
            view = self._data["views"][mood].format(subject=worry["subject"])
            views[party] = view[0].upper() + view[1:]
        return views, moods

    def outlook(self, text: str) -> Question:
        openings = dict.fromkeys(PARTIES, self._opening("outlook"))
        return Question(text, None, text, self._data["outlooks"], openings)


def _views(policy: Mapping[str, str]) -> dict[str, str]:
    return {party: policy[party] for party in PARTIES}
