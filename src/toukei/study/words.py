"""What the coach says, in Japanese and English."""

from toukei.i18n import Lang
from toukei.question.blocks import Prose, Table

WORDS = {
    # Why a question was chosen
    "review": ("復習", "Review"),
    "missed": ("前回の誤答", "Missed before"),
    "new": ("新しいトピック", "New topic"),
    "weak": ("弱点の補強", "Weak topic"),
    "placement": ("実力診断", "Placement"),
    "chosen": ("指定した範囲", "Your choice"),
    "drill": ("くせの克服", "Habit drill"),
    "fresh": ("数値を変えて再挑戦", "Retry, new numbers"),
    "retry": ("同じ問題に再挑戦", "Retry, as it was"),
    # Typing an answer
    "as fraction": (
        "分数（1/8）か、有効数字 3 桁以上の小数で。",
        "Give a fraction (1/8), or three or more digits.",
    ),
    "to places": (
        "四捨五入して小数第 {places} 位まで。分数（1/8）も使えます。",
        "Round to {places} decimal place(s), or give a fraction (1/8).",
    ),
    "to whole": ("整数で。", "Give a whole number."),
    "percent hint": ("25% なら 25 と入力します。", " For 25%, type 25."),
    # Refusals
    "not typed": ("この問題は選択肢から答えてください。", "This question is answered by choosing an option."),
    "not a number": (
        "数値として読めません。式ではなく、0.25、-1.5、25%、1/4 のように入力してください。",
        "That is not a number. Type the result alone, like 0.25, -1.5, 25% or 1/4.",
    ),
    "more digits": (
        "桁数が足りず判定できません。もう1桁以上入力してください。",
        "Too few digits to judge. Type more.",
    ),
    "in percent": ("単位は % です。0.25 なら 25 と入力してください。", "The unit is %: for 0.25, type 25."),
    "add percent": ("百分率で答えるなら、% を付けてください。", "If that is a percentage, add the % sign."),
    "drop percent": ("% を付けずに入力してください。", "Type it without the % sign."),
    "no drill": (
        "この誤りを選択肢に含む問題が見つかりません。",
        "No question in the bank offers this mistake.",
    ),
    "date has passed": ("{day} はすでに過ぎています。", "{day} has already passed."),
    "time is up": ("試験時間は終了しました。", "Time is up."),
    "mock is closed": (
        "この模擬試験は提出済みか、破棄されています。",
        "This mock exam was handed in or discarded.",
    ),
    # The record's files
    "written": ("{file} に書き出しました。", "Written to {file}"),
    "restored": ("解答 {count} 件の記録を復元しました。", "Restored. Answers in the record: {count}"),
    "kept": ("それまでの記録は {file} に残してあります。", "The previous record is kept as {file}"),
    # Progress
    "nothing yet": ("まだ解答がありません。", "No answers yet."),
    "totals": (
        "解答 {answered} 問、正解 {correct} 問（{share}）",
        "{answered} answered, {correct} right ({share})",
    ),
    "expected": (
        "予想得点：{low}〜{high} 点（合格ライン {mark} 点）",
        "Expected score: {low}–{high} (pass mark {mark})",
    ),
    "caveat": (
        "この問題集の模擬試験で、5回に4回ほど収まる範囲です。本試験の得点や合否の予測ではありません。",
        "About four mock exams in five land in this range. It describes this bank, not the real exam.",
    ),
    "wanted": (
        "予想得点は、3分野にわたってあと {count} 問解くと表示されます。",
        "Answers still needed for an expected score, over all three sections: {count}",
    ),
    "reviews": (
        "復習するトピック：今日 {now}、7日以内 {week}",
        "Topics to review: {now} today, {week} within 7 days",
    ),
    "countdown": ("試験日：{day}（あと {days} 日）", "Exam: {day} (days left: {days})"),
    "study next": ("次に学ぶとよいトピック", "Study next"),
    "trend": ("正答率の推移 (%)", "Right answers over time (%)"),
    "chapters": ("章|習熟度||学習済み|正解", "Chapter|Mastery||Topics tried|Right"),
    "topics": ("{chapter}|習熟度||正解|次の復習", "{chapter}|Mastery||Right|Review"),
    "mastery": (
        "習熟度は、本試験レベルの問題をまぐれでなく解ける確率の推定値です。",
        "Mastery is the estimated chance of solving an exam-level question without guessing.",
    ),
    "mocks": ("模擬試験|正解|得点|", "Mock exam|Right|Score|"),
    # A mock's report
    "score": (
        "得点：{score} 点（{total} 問中 {correct} 問正解）",
        "Score: {score} ({correct} of {total} right)",
    ),
    "passed": ("合格ライン {mark} 点に達しています。", "That reaches the pass mark of {mark}."),
    "short": (
        "合格ライン {mark} 点まで、あと {count} 問です。",
        "More right answers needed for the pass mark of {mark}: {count}",
    ),
    "time": (
        "所要時間：{time}（制限 {limit} 分）、未解答 {blank} 問",
        "Time: {time} of {limit} minutes; unanswered: {blank}",
    ),
    "equal points": (
        "本試験の配点は非公表のため、全問を同じ配点としています。",
        "The real exam's points are unpublished, so all questions weigh the same here.",
    ),
    "sections": ("分野|正解|正答率", "Section|Right|Share"),
}


def say(key: str, lang: Lang, /, **values: object) -> str:
    """The words for a key, filled in."""
    return WORDS[key][lang == "en"].format(**values)


def prose(key: str, lang: Lang, /, **values: object) -> Prose:
    """The same as a paragraph."""
    return Prose((say(key, lang, **values),))


def table(key: str, lang: Lang, rows: list[tuple[str, ...]], **values: object) -> Table:
    """A table under the key's headings, which are parted by bars."""
    header = [heading.format(**values) for heading in WORDS[key][lang == "en"].split("|")]
    return Table(tuple(tuple((cell,) for cell in row) for row in (header, *rows)))


def percent(share: float | None) -> str:
    """A share as a whole percentage, or a dash."""
    return "-" if share is None else f"{int(100 * share + 0.5)}%"


def clock(seconds: float) -> str:
    """Minutes and seconds.

    >>> clock(5399.6)
    '90:00'
    """
    return "{}:{:02}".format(*divmod(round(seconds), 60))
