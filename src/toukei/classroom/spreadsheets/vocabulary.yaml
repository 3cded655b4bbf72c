# The words that tutors and online forms use in rosters and response sheets. Add a synonym to its list.
# Case, width and spaces are ignored. `*` stands for any text, and `<n>` for a number.

# Column headings. A remark in brackets after one, and a form's numbering before it, are ignored.
name: [氏名, 姓名, お名前, なまえ, 学生氏名, 生徒氏名, 受験者氏名, 受講者氏名, 学生名, 生徒名, 受験者名, 受講者名,
  full name, full names, student name, student names, students name, students names, student's name]
vague_name: [名前, 学生, 生徒, 受験者, 受講者, name, names, student, students]  # A `name` column comes first.
family_name: [姓, 名字, 苗字, surname, last name, family name]
given_name: [名, first name, given name]
# Not a bare 番号 or ID, which only counts the rows in most exports.
student_number: [学籍番号, 学生番号, 学生証番号, 生徒番号, 受験番号, 学生ID, student number, student id, student no]
seat_number: [出席番号]  # Each class has its own number 1.
version: [版, 版名, バージョン, ヴァージョン, 型, セット, 問題*版, 問題*版名, 問題*バージョン, 問題*ヴァージョン,
  version, versions, ver, form, paper]
submission_time: [タイムスタンプ, 完了時刻, 完了日時, 送信日時, 提出日時, 回答日時, 解答日時,
  timestamp, completion time, submission time, submitted, submitted at]
all_answers: [解答, 回答, 全解答, 解答一覧, answers, answer, responses]  # All in one cell: 52341 2-415.
email: [メール, メールアドレス, ユーザー名, email, e-mail, email address, username]

# What a form puts around one of those: あなたの氏名を入力してください.
prompt_opening: [あなたの, your, what is your, enter your, please enter your, choose your, select your]
prompt_ending: [を入力, を記入, を選ん, を選ぶ, を選択, を書いて, を教えて, ※]
# In the heading of a column that gives the names' pronunciation.
name_reading: [カナ, かな, フリガナ, ふりがな, ローマ字]

# What stands before a question's number: in a short heading, and at the start of a form's prompt.
question_prefix: [問, 問題, 設問, 第, 解答, q, question, 'no', '#']
question_prompt_prefix: [問, 問題, 設問, q, question]
# In the heading of a column that is about a question but does not hold its answers.
not_an_answer: [得点, 点数, 配点, スコア, 正誤, フィードバック, コメント, score, point, mark, feedback, comment]

# Rows that are not students. A summary's label stands in place of a name; an example's may stand beside one.
summary_row: [合計, 計, 総計, 合計<n>, 合計<n>名, 合計<n>人, 計<n>, 計<n>名, 計<n>人, 総計<n>, 総計<n>名, 総計<n>人,
  平均, 平均点, 平均値, 最頻値, 中央値, 標準偏差, 最高点, 最低点, 正答率, 配点, 正解, 正答, 解答,
  total, average, mean, median, key, answer key, answers, correct answer, correct answers]
example_row: ['*記入例*', '*入力例*', '*解答例*', '*回答例*', '*模範解答*', '*模範回答*', 例, '例)*', '例:*', '(例)*',
  '*(例)', 【例】*, 見本, サンプル, example, '*(example)', 'example:*', sample, model answer, model answers]
head_count: [<n>, <n>名, <n>人]
# Above a bare list of names, or of student numbers.
roster_title: [番号, 学籍番号, 学生番号, 出席番号, 受験番号, id, 'no', number, student id, student no, student number,
  '*名簿', '*一覧', '*生リスト', '*者リスト', '*roster', '*class list']

# Cells.
option_prefix: [選択肢, オプション, option, choice]
version_affix: [版, バージョン, version]
blank: ['-', −, ー, ‐, –, —, ―, 無答, 無回答, 未回答, 未解答, na, n/a]
blank_in_run: ['0', _, x, ×]  # Among answers typed in one cell; `-` is a blank there too.
full_marks: [○, 〇, ◯, ◎, ✓]
no_marks: [×, ✕, x]
points_suffix: [点, pt, pts, point, points]
absent: [欠, 欠席, 公欠, 未受験, 未提出, absent]
# A character of names, then its other forms. Under one student number, they spell one name.
character_variants: [高髙, 崎﨑嵜碕, 辺邊邉, 斎齋斉齊, 沢澤, 浜濱濵, 島嶋嶌, 広廣, 国國, 桜櫻, 徳德, 恵惠, 吉𠮷, 富冨,
  柳栁, 竜龍, 滝瀧, 真眞, 瀬瀨, 黒黑, 関關, 栄榮, 蔵藏, 峰峯, 桧檜, 条條, 寿壽, 実實, 来來, ケヶ]
