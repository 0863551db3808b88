"""Finding fonts for labels in scripts that matplotlib's own font lacks."""

import logging
import unicodedata
from contextlib import suppress

from matplotlib import font_manager, ft2font
from matplotlib.figure import Figure
from matplotlib.text import Text

log = logging.getLogger(__name__)

_USUAL = "DejaVu Sans"
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")


def cover(figure: Figure) -> None:
    """Give every text the installed fonts that its letters need, and name one that is lacking."""
    texts = figure.findobj(Text)
    letters = {letter for text in texts for letter in text.get_text() if letter.isprintable()}
    lacking, families = _missing(font_manager.findfont(_USUAL), letters), [_USUAL]
    # Not matplotlib's cached list, which lacks a font that was installed after a warning.
    for path in sorted(font_manager.findSystemFonts(), key=_plain_first) if lacking else ():
        with suppress(OSError, RuntimeError, NotImplementedError):  # a font that it cannot read
            if lacking and (left := _missing(path, lacking)) != lacking:
                font_manager.fontManager.addfont(path)
                families.append(ft2font.FT2Font(path).family_name)
                lacking = left
    for text in texts if len(families) > 1 else ():
        text.set_fontfamily(families)
    if lacking:
        scripts = {unicodedata.name(letter, "Symbols").split()[0] for letter in lacking}
        fonts = sorted({f"Noto Sans {'CJK' if s in _EAST_ASIAN else s.title()}" for s in scripts})
        log.warning(
            "No installed font has %s, so the figure shows boxes. Install %s.",
            " ".join(sorted(lacking)[:5]),
            " and ".join(fonts),
        )


def _missing(path: str, letters: set[str]) -> set[str]:
    font = ft2font.FT2Font(path)
    return {letter for letter in letters if not font.get_char_index(ord(letter))}


def _plain_first(path: str) -> tuple[bool, bool, str]:
    return "sans" not in path.lower(), "regular" not in path.lower(), path
