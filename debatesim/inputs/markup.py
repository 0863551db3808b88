"""A text as people saw it, where a survey platform stored it as HTML."""

import html
import re
from html.parser import HTMLParser

from debatesim.support.errors import InputError

_BLOCKS = "p|div|h[1-6]|ul|ol|table|blockquote|hr"  # a blank line parts them from other text
_LINES = "br|li|tr"
_UNSEEN = "script|style|title"
_INLINE = "a|b|i|u|s|em|strong|span|font|sub|sup|mark|small|center|img|td|th|html|body"
_INLINE += "|section|article|header|footer|tbody|thead|o:p"
# Only HTML's own names, so that "a <b and c> d" and "<your name>" are plain text.
_TAG = re.compile(
    rf"</?(?:{_BLOCKS}|{_LINES}|{_UNSEEN}|{_INLINE})(?:\s*/?>|\s+[\w-]+\s*=[^<>]*>)"
    r"|<!--(?:(?!<!--).)*?-->",  # ends at the next opening, or many of them would take hours
    re.IGNORECASE | re.DOTALL,
)
_BARE_BRACKET = re.compile(r"<(?!!--|[^<>]*>)")  # as in "x<y", which a parser takes for a tag
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,30};")
_PIPED = re.compile(r"\$\{\w+://[^{}]*\}|\$e\{[^{}]*\}")  # as in ${e://Field/state}, $e{ 1 + 2 }
_MOST_MARKS = 100_000  # tags and entities; millions would take minutes to read


class _Browser(HTMLParser):
    """Collects the words that a page shows."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if any(key == "hidden" or _HIDDEN.search(value or "") for key, value in attrs):
            raise InputError(f"this holds a hidden <{tag}>, which people did not see. Remove it.")
        if re.fullmatch(_UNSEEN, tag):
            self._unseen = True
        elif tag == "sup":
            self.parts.append("^")
        elif re.fullmatch(_BLOCKS, tag):
            self.parts.append("\n\n")
        elif re.fullmatch(_LINES, tag):
            self.parts.append("\n- " if tag == "li" else "\n")
        elif tag in ("td", "th"):
            self.parts.append(" ")
        elif tag == "img":
            if not (described := dict(attrs).get("alt")):
                raise InputError(
                    "this holds a picture, which agents cannot see. Describe it in words, or "
                    "remove its <img> tag."
                )
            self.parts.append(f" {described} ")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if re.fullmatch(_BLOCKS, tag):
            self.parts.append("\n\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.parts.append(data)


def as_shown(text: str) -> str:
    """The text without HTML's tags and entities. One that has none is returned as it is."""
    if text.count("<") + text.count("&") > _MOST_MARKS:
        raise InputError(f"this holds over {_MOST_MARKS:,} tags and entities. Shorten it.")
    if field := _PIPED.search(text):
        raise InputError(
            f"the piped field {field[0][:80]} is not filled in. Write what people saw in its "
            "place. Any HTML around it may stay, since agents get only the words."
        )
    if not _TAG.search(text):
        return _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), text)
    browser = _Browser()
    browser.feed(_BARE_BRACKET.sub("&lt;", text))
    browser.close()
    lines = [" ".join(line.split()) for line in "".join(browser.parts).split("\n")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
