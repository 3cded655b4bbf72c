"""Setting the day of the real exam."""

from datetime import date, datetime
from typing import TYPE_CHECKING

from toukei.errors import ToukeiError
from toukei.tui.field import Field
from toukei.tui.lines import Lines, Span, paragraph
from toukei.tui.view import Key, View

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

_SEPARATORS = str.maketrans("/.年月", "----", "日")


class ExamDate(View):
    """An empty field clears the date."""

    def __init__(self, app: "Toukei") -> None:
        super().__init__(app)
        self.field = Field(str(app.coach.exam_date or ""), 11, f"{Field.DIGITS}-/.年月日")

    def title(self) -> str:
        return self.say("date")

    def document(self, width: int) -> Lines:
        entry = [Span(f"{self.say('date')}:  ", "label"), *self.field.draw(width)]
        hint = paragraph(self.say("date_hint"), width, "muted")
        return [[], *paragraph(self.say("date_why"), width), [], entry, [], *hint]

    def keys(self) -> list[Key]:
        return [Key("enter", self.save, "save"), *self.field.keys(), *super().keys()]

    def write(self, character: str) -> bool:
        return self.field.write(character)

    def save(self) -> None:
        """Keep the date and go back."""
        text = self.field.text.translate(_SEPARATORS)
        try:
            day = _day(text, date.fromtimestamp(self.app.coach.clock())) if text else None
        except ValueError:
            raise ToukeiError(self.say("not_a_date", text=self.field.text)) from None
        self.app.coach.set_exam_date(day, self.app.lang)
        self.app.back()


def _day(text: str, today: date) -> date:
    """Without a year, it is the next such day."""
    if text.count("-") == 1:
        passed = tuple(map(int, text.split("-"))) < (today.month, today.day)
        text = f"{today.year + passed}-{text}"
    return datetime.strptime(text, "%Y%m%d" if len(text) == 8 and "-" not in text else "%Y-%m-%d").date()
