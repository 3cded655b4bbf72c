title: {ja: 正解者が理解している確率, en: Whether a right answer was understood}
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
      ja: <<this>> は、受験者全体のうち理解している人の割合（事前確率）である。正解した人の中での割合に直す。
      en: <<this>> is the prior, the share of all candidates who understand. Go on to their share among those who are right.
  joint-for-conditional:
    value: p * s
    why:
      ja: $<<p>> \times <<s>> = <<this>>$ は「理解していて、かつ正解」の確率である。正解の確率 <<c>> で割る。
      en: $<<p>> \times <<s>> = <<this>>$ is understanding and being right. Divide by the chance of being right, <<c>>.
  base-rate-ignored:
    value: s / (s + g)
    why:
      ja: $<<s>>/(<<s>> + <<g>>) = <<this>>$ は、理解している人がちょうど半数の場合の値である。その割合は正解率から求める。
      en: $<<s>>/(<<s>> + <<g>>) = <<this>>$ assumes that half the candidates understand. Find that share from the rate of right answers.
  wrong-weights:
    value: c * s / (c * s + (1 - c) * g)
    why:
      ja: 正解率 <<c>> を、理解している人の割合として使っている。正解者には、まぐれの人も含まれる。
      en: This uses the share who are right, <<c>>, as the share who understand. It includes lucky guessers.
      work: $$\frac{<<c>> \times <<s>>}{<<c>> \times <<s>> + <<1 - c>> \times <<g>>} = <<this>>$$
  factor-dropped:
    value: p / c
    why:
      ja: $<<p>>/<<c>> = <<this>>$ は、理解している人が全員正解するとした値である。分子に <<s>> を掛ける。
      en: $<<p>>/<<c>> = <<this>>$ has everyone who understands being right. Multiply the numerator by <<s>>.
  complement-forgotten:
    value: 1 - p * s / c
    why:
      ja: $<<1 - p>> \times <<g>>/<<c>> = <<this>>$ は、正解した人が理解していない確率である。
      en: $<<1 - p>> \times <<g>>/<<c>> = <<this>>$ is the chance that a right answer was a guess.
  condition-reversed:
    value: s
    why:
      ja: <<this>> は、理解している人が正解する確率である。問われているのは逆向きの、正解した人が理解している確率である。
      en: <<this>> is the chance of being right given understanding. The question asks the reverse.
  weights-ignored:
    value: (c - g) / c
    why:
      ja: まぐれの正解を全体の <<g>> とすると $(<<c>> - <<g>>)/<<c>> = <<this>>$ になる。無作為に選ぶのは理解していない人だけである。
      en: Counting <<g>> of everyone as lucky gives $(<<c>> - <<g>>)/<<c>> = <<this>>$. Only those who do not understand guess.
words:
  kinds: [{ja: 理解, en: Understands}, {ja: 無作為, en: Guesses}]
  marks: [{ja: 正解, en: Right}, {ja: 不正解, en: Wrong}]
solution:
  - ja: 結果（正解）から原因（理解している）の確率を求めるので、ベイズの定理を使う。それには理解している人の割合（事前確率）が要るので、まず全体の正解率から逆算する。
    en: Going from a result (right) back to its cause (understanding) calls for Bayes' theorem. That needs the prior, the share who understand, so first work it out from the overall rate of right answers.
  - ask: {ja: 理解している人の割合はいくらか。, en: 'What share of candidates understand?'}
    ja: 理解している人の割合を $p$ とする。選択肢を無作為に選んで正解する確率は $1/<<m>> = <<g>>$ なので、正解率は $<<s>>p + <<g>>(1 - p)$ と書ける。これを <<c>> とおいて解く。
    en: Let $p$ be the share who understand. A guess is right with probability $1/<<m>> = <<g>>$, so the rate of right answers is $<<s>>p + <<g>>(1 - p)$. Set that equal to <<c>> and solve.
    work: $$p = \frac{<<c>> - <<g>>}{<<s>> - <<g>>} = <<p>>$$
  - ask: {ja: 理解していて、かつ正解する確率はいくらか。, en: 'What is the chance of understanding and being right?'}
    ja: 「理解していて、かつ正解」の確率は、樹形図の枝に沿って掛けて $<<p>> \times <<s>> = <<p * s>>$ である。
    en: For understanding and being right, multiplying along the branch gives $<<p>> \times <<s>> = <<p * s>>$.
    work: <<tree(kinds, [round(p, 4), 1 - round(p, 4)], marks, [[s, 1 - s], [g, 1 - g]], highlight=[0, 2])>>
  - ja: これを正解する確率で割ると、正解者のうち理解している人の割合（事後確率）になる。残りはまぐれの正解である。
    en: Dividing by the chance of being right gives the posterior, the share of right answers that were understood. The rest were lucky.
    work: $$\frac{<<p * s>>}{<<c>>} = <<answer>>$$
