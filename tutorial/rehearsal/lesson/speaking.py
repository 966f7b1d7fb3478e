"""What a voice says of a page: the public text, with hard names spelled as they sound."""

import re

from rehearsal.lesson.pages import Page


def speech(page: Page) -> str:
    text = " ".join(filter(None, (page.text, page.why, page.aside)))
    for word, sound in page.say:
        # Voices spell out capitals, which a pronunciation uses only to mark the stress.
        text = sound.lower().join(re.split(rf"\b{re.escape(word)}\b", text))
    text = re.sub(r"\$(\d+)", r"\1 money", text)
    return " ".join(text.replace("•", "").split())
