"""A set and a response sheet written out here, so that every figure can be followed."""

import io
import json

from openpyxl import Workbook

KEYS = {"A": [1, 2, 3], "B": [3, 2, 1]}
SHEET = "name,version,1,2,3\n山田　花子,A,1,2,3\n=1+1,B,3,5,\n<b>髙橋</b>,A,5,5,3\n007,B,4,4,4\n"
SCORES = [("山田　花子", "A", 3, 3), ("=1+1", "B", 1, 3), ("<b>髙橋</b>", "A", 1, 3), ("007", "B", 0, 3)]


def write_set(folder, students=(None, None), **changes):
    """Option 5 is always the mistake `five`, and option 4 a filler."""
    options = [{"mistake": None}] * 4 + [{"mistake": "five"}]
    versions = [
        {
            "name": name,
            "student": student,
            "questions": [
                {"template": "gone/away", "topic": topic, "answer": answer, "options": options}
                for topic, answer in zip("xxy", answers, strict=True)
            ],
        }
        for (name, answers), student in zip(KEYS.items(), students, strict=True)
    ]
    five = {"name": {"ja": "五を選ぶ", "en": "Chose five"}, "advice": {"ja": "選ばない。"}}
    data = {"format": 1, "topics": {"x": {"ja": "甲"}, "y": {"ja": "乙"}}, "mistakes": {"five": five}}
    (folder / "set.json").write_text(json.dumps({**data, "versions": versions, **changes}), encoding="utf-8")


def scores(results):
    return [(s["name"], s["version"], s["correct"], s["total"]) for s in results["students"]]


def workbook_of(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, text in tabs.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()
