"""Tells a question from a move or an answer, by its wording alone."""

import re

from rehearsal.reference.terms import plain_words

_FILLER = (
    "ok|okay|so|um|er|erm|hm+|hey|hi|oh|well|and|but|wait|sorry|please|actually|hang on|hold on"
)
_ASKING = "what|whats|wat|why|how|hows|when|where|which|who|whose|whom"
_VERB = (
    "can|cant|cannot|could|may|must|should|shall|will|wont|would|does|doesnt|did|didnt"
    "|is|isnt|are|arent|am|was|were|has"
)
_SUBJECT = "i|we|you|they|my|our|both|all|any|other|people|players|these|those"
_PLURAL = r"(?!an? |it |this |that )(?:\w+ ){0,2}?(?!strings |winds )\w+s"
"""“Do apprentices come back” asks, and “do the strings repair” does not."""
_QUESTION = re.compile(
    rf"(?:(?:{_FILLER}) )*(?:"
    rf"(?:(?:in|at|on|for|from|to) )?(?:{_ASKING})(?: \w+)"
    rf"|(?:{_VERB})(?: \w+){{2}}"
    rf"|(?:do|dont) (?:{_SUBJECT}|{_PLURAL}) \w+"
    rf"|have (?:i|we) \w+"
    r"|(?:explain|define|tell me|remind me|i wonder|i dont (?:understand|get)|(?:quick )?question)"
    r" \w+"
    rf"|if .+ (?:do|does|can|is|will) (?:{_SUBJECT}|an?|it) \w+"
    r"|.*\b(?:what (?:happens|if|now|do i|does)|how (?:do|does|many|much)|am i allowed)\b"
    r")"
)
_REQUEST = re.compile(r"(?:can|could|will|would) you\b(?! (?:explain|tell|remind))|.*\bplease$")


def is_question(text: str) -> bool:
    """Whether `text` ends in a question mark, or is worded as a question.

    A lone word without the mark is no question, since it may be a command such as `why`. Neither
    is a polite order: “could you buy two wood”. “Can I buy two wood” is a question.
    """
    said = " ".join(plain_words(text))
    if said and text.rstrip(" \t\n!.").endswith(("?", "？")):
        return True
    return bool(_QUESTION.match(said)) and not _REQUEST.match(said)
