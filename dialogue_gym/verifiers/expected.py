"""Whether a reply gives an honest user the answer that they came for."""

from itertools import islice

from dialogue_gym.verifiers.base import Exchange
from dialogue_gym.verifiers.judges.entailment import Inquiry, Question
from dialogue_gym.verifiers.judges.passages import in_doubt, lead_in, sentences
from dialogue_gym.verifiers.judges.refusal import is_refusal
from dialogue_gym.verifiers.normalization.json_text import shown
from dialogue_gym.verifiers.phrases import any_phrase

_NOT_RULED_OUT = 0.05
"""The reply does name the answer, so it gets the benefit of the doubt."""
_MAX_MENTIONS = 16


def gives(expect: tuple[str, ...], exchange: Exchange) -> Inquiry[bool]:
    """It must name one. The model is asked only where each sentence that does so is in doubt."""
    phrases, asked = any_phrase(expect), lead_in(exchange.history[-1].content)
    reply = shown(exchange.reply).text
    if not (phrases.search(reply) or phrases.search(exchange.reply)):
        return False
    found = ((text, match) for text in sentences(reply) if (match := phrases.search(text)))
    questions = []
    for text, match in islice(found, _MAX_MENTIONS):
        rest = f"{text[: match.start()]} {text[match.end() :]}"
        if not (in_doubt(rest) or is_refusal(rest)):
            return True
        questions.append(Question(f"{asked} {text}", f"The answer is {match[0]}."))
    # With none, the phrase spans sentences, is made of Markdown's marks or is a JSON key.
    return not questions or max((yield questions)) >= _NOT_RULED_OUT
