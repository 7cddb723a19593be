"""A pupil's name, seat number or nickname."""

import unicodedata

from ...support.refusal import Refusal

LONGEST_NAME = 24


def tidy_name(name: str) -> str:
    """Joiners and direction marks stay, since Persian and Hebrew names need them."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise Refusal("Type your seat number or a nickname first.")
    if len(seen_letters(name)) > LONGEST_NAME or len(name) > 2 * LONGEST_NAME:
        raise Refusal(f"Use a name of {LONGEST_NAME} letters or fewer.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal("That name holds a sign that cannot be shown. Type it again.")
    return name


def typed_name(name: str) -> str:
    """As `tidy_name`, but some of it must be visible."""
    return tidy_name(name if seen_letters(name).strip() else "")


def seen_letters(name: str) -> str:
    return "".join(letter for letter in name if unicodedata.category(letter) != "Cf")


def name_key(name: str) -> str:
    """The same for two ways of typing one name."""
    return seen_letters(name).casefold()
