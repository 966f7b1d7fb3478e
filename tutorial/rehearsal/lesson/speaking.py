"""What a voice says of a page: the public text, with hard names spelled as they sound."""

import re

from rehearsal.lesson.pages import Page

_NUMERALS = {"I": "1", "II": "2", "III": "3"}


def speech(page: Page) -> str:
    text = " ".join(filter(None, (page.text, page.why, page.aside)))
    for word, sound in page.say:
        # Voices spell out capitals, which a pronunciation uses only to mark the stress.
        text = sound.lower().join(re.split(rf"\b{re.escape(word)}\b", text))
    return speakable(text)


def speakable(text: str) -> str:
    text = re.sub(r"\$(\d+)", r"\1 money", text)
    # A voice would say "tier eye" and "tier Roman two", and name a bracketed sign a second time.
    text = re.sub(r"\b([Tt]ier) (I{1,3})\b", lambda tier: f"{tier[1]} {_NUMERALS[tier[2]]}", text)
    text = re.sub(r" \([^\x00-\x7f]\)", "", text)
    return " ".join(text.replace("•", "").split())
