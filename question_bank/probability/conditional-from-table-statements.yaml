topic: probability.conditional
level: 1
terms: [条件付き確率, 乗法定理, 非復元抽出]
given:
  a: integer(8, 45)
  b: integer(8, 45)
  c: integer(8, 45)
  d: integer(8, 45)
steps:
  n: a + b + c + d
require:
  - len(unique([a, b, c, d])) == 4 and abs(a / (a + b) - c / (c + d)) > 0.05
text:
  ja: |
    次の表は、ある講座の受講者 <<n>> 人の内訳である（架空のデータ）。
    | 区分 | 合格 | 不合格 |
    | 学生 | <<a>> | <<b>> |
    | 社会人 | <<c>> | <<d>> |
    1 人を無作為に選び、学生である事象を $A$、合格者である事象を $B$ とする。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The table classifies the <<n>> people on a course (fictitious data).
    | Group | Passed | Failed |
    | Students | <<a>> | <<b>> |
    | Workers | <<c>> | <<d>> |
    One person is chosen at random. Let $A$ be the event that the person is a student, and $B$ that the person passed. Which of the statements are correct?
answer:
  statements:
    - right: $P(A \mid B) = <<a / (a + c):frac>>$
      wrong: $P(A \mid B) = <<a / (a + b):frac>>$
      mistake: condition-reversed
      why:
        ja: 合格者 <<a + c>> 人のうち、学生は <<a>> 人である。
        en: Of the <<a + c>> who passed, <<a>> are students.
    - right: $P(B \mid A^c) = <<c / (c + d):frac>>$
      wrong: $P(B \mid A^c) = <<c / n:frac>>$
      mistake: joint-for-conditional
      why:
        ja: 社会人 <<c + d>> 人のうち、合格者は <<c>> 人である。
        en: Of the <<c + d>> workers, <<c>> passed.
    - right: $P(A \cap B^c) = <<b / n:frac>>$
      wrong: $P(A \cap B^c) = <<b / (a + b):frac>>$
      mistake: joint-for-conditional
      why:
        ja: 全体 <<n>> 人のうち、不合格の学生は <<b>> 人である。
        en: Of all <<n>>, <<b>> are students who failed.
    - right: $P(A \mid A \cup B) = <<(a + b) / (n - d):frac>>$
      wrong: $P(A \mid A \cup B) = <<(a + b) / (2 * a + b + c):frac>>$
      mistake: overlap-not-subtracted
      why:
        ja: 学生または合格者は $<<a>> + <<b>> + <<c>> = <<n - d>>$ 人で、そのうち学生は <<a + b>> 人である。
        en: There are $<<a>> + <<b>> + <<c>> = <<n - d>>$ who are students or passed, and <<a + b>> of them are students.
    - claim: $P(B \mid A) > P(B)$
      opposite: $P(B \mid A) < P(B)$
      holds: a / (a + b) > (a + c) / n
      mistake: direction-reversed
      why:
        ja: $P(B \mid A) = <<a>>/<<a + b>> = <<a / (a + b)>>$、$P(B) = <<a + c>>/<<n>> = <<(a + c) / n>>$ である。
        en: $P(B \mid A) = <<a>>/<<a + b>> = <<a / (a + b)>>$ and $P(B) = <<a + c>>/<<n>> = <<(a + c) / n>>$.
    - right:
        ja: 選んだ人を戻さずにもう 1 人を無作為に選ぶと、2 人とも学生である確率は $<<comb(a + b, 2) / comb(n, 2):frac>>$ である。
        en: If a second, different person is chosen at random, both are students with probability $<<comb(a + b, 2) / comb(n, 2):frac>>$.
      wrong:
        ja: 選んだ人を戻さずにもう 1 人を無作為に選ぶと、2 人とも学生である確率は $<<((a + b) / n)^2:frac>>$ である。
        en: If a second, different person is chosen at random, both are students with probability $<<((a + b) / n)^2:frac>>$.
      mistake: replacement-confused
      why:
        ja: 2 人目では学生も全体も 1 人減るので、乗法定理より $\frac{<<a + b>>}{<<n>>} \times \frac{<<a + b - 1>>}{<<n - 1>>}$ である。
        en: One student has gone by the second choice, so the product is $\frac{<<a + b>>}{<<n>>} \times \frac{<<a + b - 1>>}{<<n - 1>>}$.
