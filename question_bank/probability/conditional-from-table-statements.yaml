title: {ja: クロス表から読む条件付き確率, en: Conditional probabilities from a two-way table}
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
        ja: 合格者 <<a + c>> 人のうち学生は <<a>> 人なので、$<<a / (a + c):frac>>$ である。
        en: Of the <<a + c>> who passed, <<a>> are students, which is $<<a / (a + c):frac>>$.
      feedback:
        ja: 学生 <<a + b>> 人で割ると、向きが逆の $P(B \mid A)$ になる。分母は縦棒の右側の事象である。
        en: Dividing by the <<a + b>> students gives the reverse, $P(B \mid A)$. The denominator is the event after the bar.
    - right: $P(B \mid A^c) = <<c / (c + d):frac>>$
      wrong: $P(B \mid A^c) = <<c / n:frac>>$
      mistake: joint-for-conditional
      why:
        ja: 社会人 <<c + d>> 人のうち合格者は <<c>> 人なので、$<<c / (c + d):frac>>$ である。
        en: Of the <<c + d>> workers, <<c>> passed, which is $<<c / (c + d):frac>>$.
      feedback:
        ja: 全体の <<n>> 人で割ると「社会人かつ合格」の確率になる。条件があるときは、社会人の行だけを見る。
        en: Dividing by all <<n>> gives the chance of a worker who passed. With the condition, look only at the workers' row.
    - right: $P(A \cap B^c) = <<b / n:frac>>$
      wrong: $P(A \cap B^c) = <<b / (a + b):frac>>$
      mistake: joint-for-conditional
      why:
        ja: 全体 <<n>> 人のうち不合格の学生は <<b>> 人なので、$<<b / n:frac>>$ である。
        en: Of all <<n>>, <<b>> are students who failed, which is $<<b / n:frac>>$.
      feedback:
        ja: $\cap$ は「かつ」であり、条件ではない。学生 <<a + b>> 人で割ると $P(B^c \mid A)$ になる。
        en: $\cap$ means "and", and is no condition. Dividing by the <<a + b>> students gives $P(B^c \mid A)$.
    - right: $P(A \mid A \cup B) = <<(a + b) / (n - d):frac>>$
      wrong: $P(A \mid A \cup B) = <<(a + b) / (2 * a + b + c):frac>>$
      mistake: overlap-not-subtracted
      why:
        ja: 学生または合格者は $<<a>> + <<b>> + <<c>> = <<n - d>>$ 人で、そのうち学生は <<a + b>> 人なので、$<<(a + b) / (n - d):frac>>$ である。
        en: There are $<<a>> + <<b>> + <<c>> = <<n - d>>$ who are students or passed, and <<a + b>> of them are students, which is $<<(a + b) / (n - d):frac>>$.
      feedback:
        ja: 学生の数と合格者の数をそのまま足すと、合格した学生 <<a>> 人を 2 回数えてしまう。
        en: Adding the students to those who passed counts twice the <<a>> students who passed.
    - claim: $P(B \mid A) > P(B)$
      opposite: $P(B \mid A) < P(B)$
      holds: a / (a + b) > (a + c) / n
      mistake: direction-reversed
      why:
        ja: $P(B \mid A) = <<a>>/<<a + b>> = <<a / (a + b)>>$、$P(B) = <<a + c>>/<<n>> = <<(a + c) / n>>$ である。
        en: $P(B \mid A) = <<a>>/<<a + b>> = <<a / (a + b)>>$ and $P(B) = <<a + c>>/<<n>> = <<(a + c) / n>>$.
      feedback:
        ja: 条件を付けると、確率は上がることも下がることもある。人数ではなく、学生の合格率と全体の合格率を比べる。
        en: A condition can raise or lower a probability. Compare the students' pass rate with the overall rate, not the counts.
    - right:
        ja: 選んだ人を戻さずにもう 1 人を無作為に選ぶと、2 人とも学生である確率は $<<comb(a + b, 2) / comb(n, 2):frac>>$ である。
        en: If a second, different person is chosen at random, both are students with probability $<<comb(a + b, 2) / comb(n, 2):frac>>$.
      wrong:
        ja: 選んだ人を戻さずにもう 1 人を無作為に選ぶと、2 人とも学生である確率は $<<((a + b) / n)^2:frac>>$ である。
        en: If a second, different person is chosen at random, both are students with probability $<<((a + b) / n)^2:frac>>$.
      mistake: replacement-confused
      why:
        ja: 2 人目では学生も全体も 1 人減るので、$\frac{<<a + b>>}{<<n>>} \times \frac{<<a + b - 1>>}{<<n - 1>>} = <<comb(a + b, 2) / comb(n, 2):frac>>$ である。
        en: One student has gone by the second choice, so it is $\frac{<<a + b>>}{<<n>>} \times \frac{<<a + b - 1>>}{<<n - 1>>} = <<comb(a + b, 2) / comb(n, 2):frac>>$.
      feedback:
        ja: $<<a + b>>/<<n>>$ を 2乗してよいのは、選んだ人を戻す場合である。
        en: Squaring $<<a + b>>/<<n>>$ is right only when the first person is put back.
solution:
  - ja: 条件付き確率 $P(A \mid B)$ は、$B$ に当てはまる人だけを分母にしたときの $A$ の割合である。条件がなければ分母は全員である。$\cap$ は「かつ」、$\cup$ は「または」、$A^c$ は「$A$ でない」を表す。
    en: The conditional probability $P(A \mid B)$ is the share of $A$ among those in $B$ alone. With no condition, the denominator is everyone. $\cap$ is "and", $\cup$ is "or", and $A^c$ is "not $A$".
  - ask: {ja: 学生と合格者はそれぞれ何人か。, en: 'How many are students, and how many passed?'}
    ja: 学生（$A$）は <<a + b>> 人、合格者（$B$）は <<a + c>> 人で、<<a>> 人が両方に入る。
    en: There are <<a + b>> students ($A$) and <<a + c>> who passed ($B$), with <<a>> in both.
    work: <<venn(["A", "B"], [b, c, a, d])>>
