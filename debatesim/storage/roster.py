"""Who took part: participants' ids, in a file beside the run that only its owner can read."""

from dataclasses import asdict, dataclass
from pathlib import Path

from debatesim.events import DebateKey
from debatesim.support.disk import Log

# Why someone has ended, other than by finishing.
TURNED_AWAY, TIMED_OUT, STOPPED = "turned_away", "timed_out", "stopped"
INTERRUPTED, WITHDRAWN = "interrupted", "withdrawn"  # the first by a model that did not answer


@dataclass(eq=False)
class Person:
    """Someone who has consented."""

    id: str
    browser: str  # a digest of the secret that their browser holds
    group: str | None = None
    debate: DebateKey | None = None
    seat: int = 0
    ended: str = ""
    had_finished: bool = False  # when they withdrew
    consent: int | None = None  # which of the roster's texts they agreed to


def roster_path(run: Path) -> Path:
    """Outside the folder, so that whoever is sent that gets no id."""
    folder = run.resolve()
    return folder.with_name(f"{folder.name}.ids.jsonl")


class Roster:
    """A line of its log is a person (the last counts), a consent text or a turn of recruitment."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.people: dict[str, Person] = {}
        self.consents: list[str] = []
        self.is_closed = False
        for line, data in log.read():
            try:
                if "closed" in data:
                    self.is_closed = data["closed"]
                elif "consent_text" in data:
                    self.consents.append(data["consent_text"])
                else:
                    debate = data["debate"] and tuple(data["debate"])
                    self.people[data["id"]] = Person(**data | {"debate": debate})
            except (KeyError, TypeError) as error:
                raise log.damaged(line) from error

    def save(self, *people: Person) -> None:
        self._log.append(map(asdict, people))
        self.people |= {person.id: person for person in people}

    def note_consent(self, person: Person, text: str) -> None:
        """A study may amend its text, and must still be able to show who agreed to which."""
        if text not in self.consents:
            self._log.append([{"consent_text": text}])
            self.consents.append(text)
        person.consent = self.consents.index(text)

    def set_closed(self, closed: bool) -> None:
        self._log.append([{"closed": closed}])
        self.is_closed = closed

    def forget_earlier_lines(self) -> None:
        """And the order of arrival, by which an id could be matched to a seat."""
        people = [asdict(self.people[id]) for id in sorted(self.people)]
        texts = [{"consent_text": text} for text in self.consents]
        self._log.rewrite([{"closed": self.is_closed}, *texts, *people])
