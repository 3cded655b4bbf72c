"""The words that papers and reports add to the questions."""

from toukei.i18n import Lang

_PAIRS = {
    "problems": ("統計学 演習問題", "Statistics problems"),
    "mock": ("統計検定2級対策 模擬試験", "Mock exam for Toukei Kentei Grade 2"),
    "time": (
        "試験時間は 90 分である。電卓（四則演算と平方根ができるもの）を使ってよい。",
        "You have 90 minutes. You may use a plain calculator with a square root key.",
    ),
    "how": (
        "問題は全部で {count} 問ある。各問の ①〜⑤ から一つを選び、解答用紙にマークすること。",
        "Questions: {count}. For each, choose one of ① to ⑤ and mark it on the answer sheet.",
    ),
    "tables follow": ("必要な数値表は問題の後にある。", "The statistical tables follow the questions."),
    "name": ("氏名", "Name"),
    "student number": ("番号", "Number"),
    "version": ("版", "Version"),
    "question": ("問", "Q"),
    "number": ("問{number}", "Q{number}"),
    "shared": ("次の文章を読み、問{first}〜問{last}に答えよ。", "Q{first} to Q{last} share the following."),
    "shared once": ("次の文章を読み、問{first}に答えよ。", "Q{first} uses the following."),
    "answer sheet": ("解答用紙", "Answer sheet"),
    "mark": ("選んだ番号を一つだけ塗りつぶすこと。", "Fill in one number for each question."),
    "key": ("正解と解説", "Key and solutions"),
    "answer": ("正解", "Answer"),
    "solution": ("解説", "Solution"),
    "wrong options": ("誤答の理由", "Wrong options"),
    "seed": ("シード", "Seed"),
    "tables": ("数値表", "Statistical tables"),
    "normal": ("標準正規分布の上側確率", "Standard normal distribution: upper-tail probabilities"),
    "t": ("t 分布の上側パーセント点", "t distribution: upper points"),
    "chi2": ("カイ二乗分布の上側パーセント点", "Chi-square distribution: upper points"),
    "f": ("F 分布の上側パーセント点（α = {alpha}）", "F distribution: upper points (α = {alpha})"),
    "normal note": (
        "u 以上の値をとる確率。行は u の小数第1位まで、列は小数第2位を表す。",
        "The probability above u. The row gives u to one decimal, and the column its second decimal.",
    ),
    "point note": (
        "行は自由度 ν、列は上側確率 α を表す。",
        "Rows are degrees of freedom ν; columns, upper areas α.",
    ),
    "f note": (
        "列は分子の自由度、行は分母の自由度を表す。",
        "Columns are the numerator's degrees of freedom; rows, the denominator's.",
    ),
    "self-study": (
        "自習用です。正解はこのファイルに含まれているため、試験には使えません。",
        "For self-study. The answers are inside this file, so it cannot serve as a test.",
    ),
    "right": ("正解", "Correct"),
    "wrong": ("不正解", "Incorrect"),
    "score": ("得点", "Score"),
    "answered": ("解答済み", "Answered"),
    "again": ("やり直す", "Start again"),
    "results": ("採点結果", "Results"),
    "summary": (
        "受験者 {students} 人、平均 {mean} / {total}、中央値 {median}、最低 {low}、最高 {high}",
        "Students: {students}. Mean {mean} of {total}, median {median}, lowest {low}, highest {high}",
    ),
    "students": ("受験者", "Students"),
    "questions": ("問題別", "Questions"),
    "mistakes": ("多かった間違い", "Commonest mistakes"),
    "topics": ("分野別", "Topics"),
    "chapters": ("章別", "Chapters"),
    "chapter": ("章", "Chapter"),
    "marks": ("正誤表", "Marks"),
    "distribution": ("得点の分布", "Scores"),
    "percent": ("正答率 (%)", "Correct (%)"),
    "weak topics": ("苦手な分野", "Weak topics"),
    "topic": ("分野", "Topic"),
    "template": ("テンプレート", "Template"),
    "discrimination": ("識別力", "Discrimination"),
    "blank": ("無答", "Blank"),
    "commonest": ("最も多い間違い", "Commonest mistake"),
    "mistake": ("間違い", "Mistake"),
    "people": ("人数", "Students"),
    "times": ("回数", "Times"),
    "advice": ("指導のポイント", "What to teach"),
    "absent": ("解答がなく、採点していない", "No answers, so not marked"),
    "measures": (
        "正答率が低いほど難しい。識別力は、その問の正誤と残りの問の得点との相関係数である。",
        "The fewer are correct, the harder the question. Discrimination is its correlation with the score on"
        " the other questions.",
    ),
}

WORDS: dict[Lang, dict[str, str]] = {
    "ja": {key: ja for key, (ja, _) in _PAIRS.items()},
    "en": {key: en for key, (_, en) in _PAIRS.items()},
}


def shared_heading(first: int, last: int, lang: Lang) -> str:
    """What introduces the text of a multi-part problem."""
    return WORDS[lang]["shared" if last > first else "shared once"].format(first=first, last=last)
