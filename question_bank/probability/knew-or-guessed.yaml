topic: probability.bayes
level: 2
terms: [ベイズの定理, 事前確率, 事後確率]
given:
  m: choice([2, 4, 5])
  sure: choice([80, 85, 90, 95])
  right: integer(32, 75)
steps:
  g: 1 / m
  s: sure / 100
  c: right / 100
  p: (c - g) / (s - g)
require:
  - p > 0.15 and p < 0.7
text:
  ja: |
    <<m>> 個の選択肢から 1 つの正解を選ぶ問題がある。内容を理解している受験者は確率 <<sure>>% で正解し、理解していない受験者は選択肢を無作為に 1 つ選ぶ。無作為に選んだ受験者が正解する確率は <<right>>% である（架空のデータ）。正解した受験者が内容を理解している確率はいくらか。最も適切なものを一つ選べ。
  en: |
    A question has <<m>> options, one of them right. A candidate who understands it is right with probability <<sure>>%, and any other picks an option at random. A randomly chosen candidate is right with probability <<right>>% (fictitious data). What is the probability that a candidate who is right understands it?
answer:
  number: p * s / c
  digits: 3
  range: [0, 1]
mistakes:
  stopped-early:
    value: p
    why:
      ja: これは受験者全体のうち理解している人の割合（事前確率）である。
      en: That is the prior, the share of all candidates who understand.
  joint-for-conditional:
    value: p * s
    why:
      ja: これは「理解していて正解」の確率である。正解の確率で割る。
      en: That is understanding and being right. Divide by the probability of being right.
  base-rate-ignored:
    value: s / (s + g)
    why:
      ja: 理解している人の割合を 0.5 としている。
      en: This assumes that half the candidates understand.
  wrong-weights:
    value: c * s / (c * s + (1 - c) * g)
    why:
      ja: 正解率を、理解している人の割合として使っている。
      en: This uses the share who are right as the share who understand.
  factor-dropped:
    value: p / c
    why:
      ja: 分子に、理解している人が正解する確率 <<s>> を掛けていない。
      en: The numerator lacks <<s>>, the chance that one who understands is right.
  complement-forgotten:
    value: 1 - p * s / c
    why:
      ja: これは正解した人が理解していない確率である。
      en: That is the probability that a right answer was a guess.
  condition-reversed:
    value: s
    why:
      ja: これは理解している人が正解する確率で、条件の向きが逆である。
      en: That is being right given understanding, the reverse condition.
  weights-ignored:
    value: (c - g) / c
    why:
      ja: まぐれの正解を全体の <<g>> としている。無作為に選ぶのは理解していない人だけである。
      en: This counts <<g>> of everyone as lucky guessers, but only those who do not understand guess.
solution:
  ja: |
    理解している人の割合（事前確率）を $p$ とする。全確率の公式より $<<s>>p + <<g>>(1 - p) = <<c>>$ だから
    $$p = \frac{<<c>> - <<g>>}{<<s>> - <<g>>} = <<p>>$$
    ベイズの定理より、正解した人が理解している事後確率は
    $$\frac{<<p>> \times <<s>>}{<<c>>} = <<answer>>$$
  en: |
    Let $p$ be the prior share who understand. By total probability $<<s>>p + <<g>>(1 - p) = <<c>>$, so
    $$p = \frac{<<c>> - <<g>>}{<<s>> - <<g>>} = <<p>>$$
    By Bayes' theorem, the posterior probability that a candidate who is right understands is
    $$\frac{<<p>> \times <<s>>}{<<c>>} = <<answer>>$$
