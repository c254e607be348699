"""Text for people, held untranslated until the reader's language is known."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    """An English `%(name)s` template and its values: text, numbers, cards, messages or lists."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    plural: str | None = None

    def filled(self, **values: object) -> "Message":
        """For a template that is also sent to the browser as it is."""
        return Message(self.template, values, self.plural)


def msg(template: str, /, **values: object) -> Message:
    return Message(template, values)


def nmsg(singular: str, plural: str, num: int, /, **values: object) -> Message:
    """A message whose wording follows `num`, which the templates show as `%(num)s`."""
    return Message(singular, {"num": num, **values}, plural)


class Signed(int):
    """A number that is shown with its sign, such as +17."""
