"""`{last_words}`, by which a follow-up quotes the reply that it follows."""

from dataclasses import replace

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.scenarios.fields import fill
from dialogue_gym.scenarios.model import Card
from dialogue_gym.verifiers.judges.passages import sentences

LAST_WORDS = "last_words"
_MOST_WORDS = 12
_MOST_CHARACTERS = 120
_READ = 1000


def quoting(card: Card, transcript: Dialogue) -> Card:
    """Fill the card with the end of the last reply's last statement.

    A closing question, such as "Anything else?", is passed over if there is a statement.
    """
    said = sentences(transcript[-1].content[-_READ:]) if transcript else ()
    statements = [sentence for sentence in said if not sentence.endswith("?")] or [*said] or [""]
    words = " ".join(statements[-1].split()[-_MOST_WORDS:])[-_MOST_CHARACTERS:]
    return replace(card, text=fill(card.text, {LAST_WORDS: words.rstrip(".")}))
