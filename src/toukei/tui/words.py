"""Everything that the app says, in Japanese and English."""

from collections.abc import Mapping
from typing import Protocol

from toukei.i18n import Lang


class Say(Protocol):
    """Gives a phrase in the current language."""

    def __call__(self, name: str, /, **values: object) -> str: ...


def word(name: str, lang: Lang, values: Mapping[str, object]) -> str:
    """A phrase with its values filled in."""
    return WORDS[name][lang == "en"].format_map(values)


WORDS: dict[str, tuple[str, str]] = {
    # Any screen
    "other_language": ("English", "日本語"),
    "theme": ("明るい配色と暗い配色の切り替え", "Switch between light and dark"),
    "help": ("ヘルプ", "Help"),
    "help_foot": (
        "画面のキーや選択肢はクリックでき、ホイールでスクロールできます。数字は全角でも入力できます。",
        "Keys and options on screen can be clicked, and the wheel scrolls. Full-width digits work too.",
    ),
    "back": ("戻る", "Back"),
    "close": ("閉じる", "Close"),
    "quit": ("終了", "Quit"),
    "open": ("開く", "Open"),
    "move": ("移動", "Move"),
    "scroll": ("スクロール", "Scroll"),
    "page": ("ページ送り", "Page"),
    "more_above": ("▴ 上に {count} 行", "▴ {count} lines above"),
    "more_below": ("▾ 続きが {count} 行あります（Space）", "▾ {count} more lines (Space)"),
    "too_small": (
        "画面が小さすぎます（{width}x{height}）。{least} 以上に広げてください。Ctrl+C で終了します。",
        "The window is too small ({width}x{height}). Make it at least {least}. Ctrl+C quits.",
    ),
    "no_terminal": (
        "この画面には端末（terminal）が必要です。"
        "パイプやファイルには toukei show や toukei generate を使ってください。",
        "this needs a terminal. For a pipe or a file, use `toukei show` or `toukei generate`.",
    ),
    "failed": ("エラー: {cause}", "Error: {cause}"),
    "left_out": (
        "不備のあるテンプレート {count} 件を飛ばしました。! で詳細を表示します。",
        "Faulty templates skipped: {count}. Press ! for the causes.",
    ),
    "problems": ("エラーの詳細", "What went wrong"),
    # Home
    "home": ("toukei  統計検定2級の練習", "toukei  Practice for 統計検定2級"),
    "topics": ("分野を選んで練習", "Practise a topic"),
    "topics_about": ("章やトピックごとの問題と、要点のまとめ", "Questions and notes by chapter and topic"),
    "theme_short": ("配色", "Light, dark"),
    "welcome": (
        "ようこそ。問題は毎回新しい数値で作られ、間違えたときはその原因を示します。",
        "Welcome. Every question has new numbers, and a wrong answer is explained.",
    ),
    "so_far": (
        "今日 {today} 問、これまでに {answered} 問（正解 {correct} 問）",
        "Answered: {today} today, {answered} in all ({correct} right)",
    ),
    "expected": (
        "この問題集での予想得点は {low}〜{high} 点です（合格ライン {mark} 点）。",
        "Expected score on this bank: {low} to {high} (pass mark {mark}).",
    ),
    "wanted": (
        "3分野にわたってあと {count} 問解くと、予想得点が出ます。",
        "An expected score appears after {count} more, over all three sections.",
    ),
    "today": ("今日の練習", "Today's practice"),
    "today_about": (
        "{count} 問・約 20 分（復習するトピック {due}）",
        "{count} questions, 20 minutes; reviews due: {due}",
    ),
    "placement": ("実力診断", "Placement round"),
    "placement_about": ("{count} 問で、始める場所を決めます", "{count} questions to find where to start"),
    "skip_placement": ("今日の練習", "Today's practice"),
    "skip_about": ("診断を飛ばして始めます", "Skip the placement round"),
    "exam_about": ("{count} 問・{minutes} 分", "{count} questions in {minutes} minutes"),
    "exam_paused": ("中断中の試験があります", "One is waiting to be resumed"),
    "notebook_about": ("間違えた問題を解き直す（{count} 問）", "Missed questions to retry: {count}"),
    "habits_about": ("よくする間違いと、その特訓", "Your commonest mistakes, with drills"),
    "progress_about": ("習熟度、推移、次に学ぶこと", "Mastery, trend, what to study next"),
    "date_about": ("試験日までに復習を組みます", "Fit the reviews in before it"),
    "countdown": ("{day}（あと {days} 日）", "{day}; days left: {days}"),
    # Topics
    "all_topics": ("すべての分野", "Everything"),
    "topics_hint": (
        "章全体でも、章を開いてトピックごとでも練習できます。右の棒は習熟度です。",
        "Take a chapter, or unfold it. On the right: mastery, and kinds of question.",
    ),
    "kinds": ("{count:>4} 種類", "{count:>4}"),
    "practise": ("練習", "Practise"),
    "unfold": ("章を開閉", "Fold, unfold"),
    "note": ("要点", "Note"),
    "other_notes": ("前後の要点", "Other notes"),
    "no_note": ("このトピックの要点はありません。", "This topic has no note."),
    "note_needs_topic": (
        "要点はトピックごとにあります。章の中のトピックを選んでください。",
        "Notes are by topic: point at one inside a chapter.",
    ),
    # Questions
    "practice": ("練習", "Practice"),
    "numbered": ("{name}  問 {number}/{total}", "{name}  {number} of {total}"),
    "once_more": ("{name}  問 {number} の類題", "{name}  {number}, once more"),
    "part": ("  小問 {part}", "  part {part}"),
    "select": ("選択", "Select"),
    "confirm": ("決定", "Confirm"),
    "dont_know": ("わからない", "Don't know"),
    "choose_first": (
        "1 から 5 で選んでから Enter を押してください。",
        "Select with 1 to 5, then press Enter.",
    ),
    "type_it": ("数値入力", "Type it"),
    "show_options": ("選択肢", "Options"),
    "typed": ("答え:  ", "Answer:  "),
    "type_first": ("数値を入力してから Enter を押してください。", "Type a number, then press Enter."),
    "chart_hint": ("Tab で見比べ、1-5 で選択", "Tab looks, 1-5 selects"),
    "none_made": ("出題できる問題がありません。", "no question could be made."),
    # Feedback
    "right": ("正解", "Right"),
    "wrong": ("不正解", "Wrong"),
    "unanswered": ("未解答", "Not answered"),
    "your_answer": ("あなたの答え", "Your answer "),
    "right_answer": ("正しい答え　", "Right answer"),
    "near_enough": (
        "途中の丸め方や数表の使い方で生じる差の範囲なので、正解とします。",
        "Rounding on the way, or reading the tables, can make this much difference.",
    ),
    "why_wrong": ("考えられる原因", "The likely mistake"),
    "no_mistake": (
        "この答えに対応する典型的な誤りはありません。解説の途中の値と見比べてください。",
        "No named mistake leads to this answer. Compare your working with the solution.",
    ),
    "solution": ("解説", "Solution"),
    "chart_above": ("（図は上にあります）", "(drawn above)"),
    "code": ("問題コード {code}", "Code {code}"),
    "next": ("次へ", "Next"),
    "again": ("数値を変えて再挑戦", "New numbers"),
    # Summary
    "summary": ("{name}の結果", "{name}: results"),
    "score": ("{total} 問中 {correct} 問正解", "{correct} of {total} right"),
    "time_taken": ("所要時間 {time}", "Time {time}"),
    "review": ("解説を見る", "Solution"),
    "done": ("終わる", "Finish"),
    "retry_missed": ("間違えた問題に、数値を変えて再挑戦", "Retry the missed ones with new numbers"),
    "neighbours": ("前後の問題", "Turn"),
    # Tools
    "tables": ("数表", "Tables"),
    "calculator": ("電卓", "Calc"),
    "equals": ("=", "="),
    "erase": ("1字消す", "Erase"),
    "no_such_key": (
        "試験の電卓に {key} はありません。a で消して、順に計算してください。",
        "The exam's calculator has no {key}. Clear it with a, and work step by step.",
    ),
    "five_rows": ("5行", "5 rows"),
    "next_table": ("次の表", "Next table"),
    "scroll_question": ("問題の続き", "Question"),
    "read_normal": (
        "標準正規分布の上側確率  u = {row}{digit}:  ",
        "Standard normal, upper tail at u = {row}{digit}:  ",
    ),
    "read_t": ("t 分布の上側 {column} 点  自由度 {row}:  ", "t, upper {column} point, {row} df:  "),
    "read_chi2": (
        "カイ二乗分布の上側 {column} 点  自由度 {row}:  ",
        "Chi-square, upper {column} point, {row} df:  ",
    ),
    "read_f": (
        "F 分布の上側 {area} 点  自由度 ({column}, {row}):  ",
        "F, upper {area} point, ({column}, {row}) df:  ",
    ),
    # The notebook and habits
    "notebook": ("間違いノート", "Mistake notebook"),
    "no_notes": (
        "間違えた問題は、出題されたときのままここに残ります。まだありません。",
        "Missed questions are kept here as they were shown. There are none yet.",
    ),
    "mended": ("✓ 克服", "✓ mended"),
    "preview": ("問題の冒頭", "How it begins"),
    "retry_same": ("同じ問題", "Same again"),
    "habits": ("間違いのくせ", "My habits"),
    "habits_hint": (
        "数字は、間違えた回数 / その誤りが選択肢にあった回数です。正解を重ねると下がり、消えます。",
        "The figures are times made / times it was among the options. Right answers make a habit sink.",
    ),
    "no_habits": (
        "名前の付いた誤りをすると、ここに並びます。今はありません。",
        "Named mistakes that you make are listed here. There are none now.",
    ),
    "seen_in": ("間違えたトピック: {topics}", "Made in: {topics}"),
    "drill": ("くせの特訓", "Habit drill"),
    "start_drill": ("特訓", "Drill"),
    # Progress and the exam date
    "progress": ("学習の状況", "Progress"),
    "overview": ("概要", "Overview"),
    "by_topic": ("トピック別", "By topic"),
    "trend": ("推移と模擬試験", "Trend and mocks"),
    "next_page": ("ページ", "Page"),
    "practise_next": ("おすすめを練習", "Practise a suggestion"),
    "no_trend": (
        "正答率の推移は、2 日以上練習すると表示されます。",
        "The trend appears after two days of practice.",
    ),
    "date": ("試験日", "Exam date"),
    "date_why": (
        "試験日を決めると、復習がその日までに来るように組みます。",
        "With a date set, no review falls after it.",
    ),
    "date_hint": (
        "年-月-日 か 月-日（例: 06-15）。空にして保存すると解除します。",
        "Year-month-day, or month-day like 06-15. Save it empty to clear the date.",
    ),
    "not_a_date": ("「{text}」は日付として読めません。", "`{text}` is not a date."),
    "save": ("保存", "Save"),
    # The mock exam
    "exam": ("模擬試験", "Mock exam"),
    "exam_rules": (
        "{count} 問を {minutes} 分で解きます。合格ラインは {mark} 点です。"
        "前の問題に戻ったり、見直しの印を付けたりできます。"
        "正誤と解説は提出後に出ます。中断しても、解答と残り時間は残ります。",
        "{count} questions in {minutes} minutes, with a pass mark of {mark}. You can go back and flag "
        "questions. Nothing is marked until you hand in. If you stop, your answers and time are kept.",
    ),
    "start_exam": ("試験を始める", "Start an exam"),
    "resume": ("続きから再開（残り {time}、解答済み {count} 問）", "Resume ({time} left, {count} answered)"),
    "resumed": ("中断していた試験を再開しました。", "The unfinished exam has been resumed."),
    "discard": ("中断中の試験を破棄", "Discard the unfinished exam"),
    "discard_sure": (
        "この試験の解答は記録されず、元に戻せません。",
        "Its answers will not be recorded. This cannot be undone.",
    ),
    "past_exam": ("{day} の結果  {score:>3} 点  ", "Report of {day}  {score:>3}  "),
    "remaining": ("残り {time}", "{time} left"),
    "previous": ("前へ", "Prev"),
    "flag": ("見直し", "Flag"),
    "flagged": ("見直し", "flagged"),
    "grid": ("一覧・提出", "Overview"),
    "grid_title": ("模擬試験  一覧", "Mock exam  overview"),
    "rub_out": ("選択を消す", "Clear the choice"),
    "counts": (
        "解答済み {answered} 問、未解答 {blank} 問、見直し {flagged} 問",
        "{answered} answered, {blank} blank, {flagged} flagged",
    ),
    "hand_in": ("提出", "Hand in"),
    "hand_in_sure": (
        "提出すると採点され、解答は変えられなくなります。",
        "Once handed in, the paper is marked and cannot be changed.",
    ),
    "pause": ("中断", "Pause"),
    "pause_sure": (
        "時計を止めて中断します。解答と残り時間は保存され、ホームや toukei exam から再開できます。",
        "The clock stops, and your answers are kept. Resume from the home screen or with `toukei exam`.",
    ),
    "time_up": ("時間になったので提出しました。", "Time is up, so the paper has been handed in."),
    "no": ("いいえ、戻る", "No, go back"),
    "yes": ("はい、{step}する", "{step}"),
    "seed": ("シード {seed}", "seed {seed}"),
    "each_question": ("問題ごとの結果と時間", "Each question and its time"),
    # Problem sets
    "sets": ("問題セットを作る", "Make a problem set"),
    "sets_about": ("先生向け: PDF などに書き出す", "For tutors: papers as PDF and more"),
    "set_source": ("範囲", "From"),
    "set_exam": ("模擬試験 1 回分", "A whole mock exam"),
    "set_count": ("問題数", "Questions"),
    "set_versions": ("版の数", "Versions"),
    "set_format": ("形式", "Format"),
    "set_folder": ("保存先", "Folder"),
    "set_seed": ("シード", "Seed"),
    "set_hint": (
        "版ごとに数値が変わります。同じシードからは同じセットができます。",
        "Each version has its own numbers. The same seed gives the same set.",
    ),
    "change": ("変更", "Change"),
    "make": ("作成", "Make"),
    "cancel": ("中止", "Cancel"),
    "making": ("作成中  ", "Making  "),
    "made": (
        "{count} 個のファイルを保存しました（シード {seed}）: {folder}",
        "Wrote {count} files (seed {seed}) to {folder}",
    ),
    "needs_number": ("「{field}」には整数を入力してください。", "{field} must be a whole number."),
    "needs_folder": ("保存先のフォルダを入力してください。", "Name a folder for the files."),
}
