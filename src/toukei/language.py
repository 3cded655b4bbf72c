"""The language of messages. It is English until a command or a screen chooses another.

Faults in templates and expressions are always in English, like the reference that they are looked up in.
"""

_chosen = "en"


def speak(lang: str) -> None:
    """Choose the language for the whole process."""
    global _chosen
    _chosen = lang


def tr(ja: str, en: str) -> str:
    """A message in the chosen language."""
    return ja if _chosen == "ja" else en
