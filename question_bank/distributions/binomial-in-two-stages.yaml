title: {ja: 合格者数の二項確率, en: One binomial inside another}
topic: distributions.binomial
level: 3
terms: [二項分布, ベルヌーイ試行]
given:
  n: integer(4, 5)
  p: decimal(0.45, 0.85, 0.05)
  m: integer(3, 5)
  k: integer(1, m - 1)
steps:
  q: 1 - p
  near: n * p^(n - 1) * q
  w: near + p^n
  d: binomial(m, w)
require:
  - pmf(d, k) > 0.08
text:
  ja: <<n>> 問からなる試験があり、<<n - 1>> 問以上に正解すると合格である。<<m>> 人が受験し、どの人も各問に確率 <<p>> で正解する。正誤は問題間でも受験者間でも互いに独立とする。合格者がちょうど <<k>> 人である確率はいくらか。最も適切なものを一つ選べ。
  en: A test has <<n>> questions, and <<n - 1>> or more right answers pass. Each of <<m>> candidates gets each question right with probability <<p>>, independently across questions and candidates. What is the probability that the number who pass is exactly <<k>>?
answer:
  number: pmf(d, k)
  digits: 3
  range: [0, 1]
mistakes:
  binomial-coefficient-dropped:
    value: w^k * (1 - w)^(m - k)
    why:
      ja: これは特定の <<k>> 人だけが合格する確率である。合格者の選び方 <<comb(m, k)>> 通りを掛ける。
      en: This is the chance for one particular set of passers. Multiply by the <<comb(m, k)>> such sets.
      work: $$<<w:.4f>>^{<<k>>} \times <<1 - w:.4f>>^{<<m - k>>} = <<this>>$$
  stopped-early:
    value: w
    why:
      ja: <<this>> は 1 人が合格する確率である。これを成功確率として、もう一度二項分布を使う。
      en: <<this>> is the chance that one given candidate passes. Use it as the chance of success in a second binomial.
  exactly-for-at-least:
    value: pmf(binomial(m, near), k)
    why:
      ja: 合格する確率に、全問正解の場合を含めていない。
      en: This leaves a perfect score out of the chance of passing. Add it in.
      work: $$<<comb(m, k)>> \times <<near:.4f>>^{<<k>>} \times <<1 - near:.4f>>^{<<m - k>>} = <<this>>$$
  boundary-miscounted:
    value: pmf(binomial(m, p^n), k)
    why:
      ja: 全問正解だけを合格としている。<<n - 1>> 問の正解も合格である。
      en: This lets only a perfect score pass. A score of <<n - 1>> passes too.
      work: $$<<comb(m, k)>> \times <<p^n:.4f>>^{<<k>>} \times <<1 - p^n:.4f>>^{<<m - k>>} = <<this>>$$
  wrong-quantity:
    value: pmf(binomial(m, p), k)
    why:
      ja: 1 問に正解する確率 <<p>> を、合格する確率として使っている。先に合格する確率を求める。
      en: This uses <<p>>, the chance for one question, as the chance of passing. Work that out first.
      work: $$<<comb(m, k)>> \times <<p>>^{<<k>>} \times <<q>>^{<<m - k>>} = <<this>>$$
  exactly-for-at-least#2:
    value: sf(d, k - 1)
    why:
      ja: 合格者が <<k>> 人以上の確率をすべて足すと <<this>> になる。求めるのは、ちょうど <<k>> 人の確率である。
      en: Adding the chances that <<k>> or more pass gives <<this>>. Exactly <<k>> is asked for.
  cumulative-confused:
    value: cdf(d, k)
    why:
      ja: 合格者が <<k>> 人以下の確率をすべて足すと <<this>> になる。求めるのは、ちょうど <<k>> 人の確率である。
      en: Adding the chances that at most <<k>> pass gives <<this>>. Exactly <<k>> is asked for.
  complement-forgotten:
    value: pmf(d, m - k)
    why:
      ja: 合格と不合格の確率が逆で、不合格者がちょうど <<k>> 人の確率になっている。
      en: Passing and failing are swapped, so this is the chance that the number who fail is <<k>>.
      work: $$<<comb(m, k)>> \times <<1 - w:.4f>>^{<<k>>} \times <<w:.4f>>^{<<m - k>>} = <<this>>$$
  failure-factor-dropped:
    value: comb(m, k) * w^k
    why:
      ja: 残りの <<m - k>> 人が不合格となる確率を掛けていない。
      en: The chance that the other <<m - k>> fail is left out.
      work: $$<<comb(m, k)>> \times <<w:.4f>>^{<<k>>} = <<this>>$$
  wrong-power:
    value: pmf(d, k) * (1 - w)^k
    why:
      ja: 不合格の確率を <<m>> 乗している。不合格者は <<m - k>> 人である。
      en: This raises the chance of failing to the power <<m>>. The power should be the number who fail, <<m - k>>.
      work: $$<<comb(m, k)>> \times <<w:.4f>>^{<<k>>} \times <<1 - w:.4f>>^{<<m>>} = <<this>>$$
solution:
  - ja: 二項分布を 2 回使う。まず 1 人の正解数から合格する確率を求め、次に各人の合否を 1 回の試行とみて、合格者数の確率を求める。
    en: Use the binomial twice. One candidate's score gives the chance of passing; then each candidate is one trial for the number who pass.
  - ask: {ja: 1 人が合格する確率はいくらか。, en: 'What is the chance that one candidate passes?'}
    ja: 正解数は図の $B(<<n>>, <<p>>)$ に従い、合格は右端の 2 本である。1 問だけ間違える場合（どの問かで <<n>> 通り）と、全問正解の場合を足す。
    en: The score is $B(<<n>>, <<p>>)$, as in the figure, whose two rightmost scores pass. Add the chance of one wrong answer (in any of <<n>> places) to that of a perfect score.
    work: |
      $$<<n>> \times <<p>>^{<<n - 1>>} \times <<q>> + <<p>>^{<<n>>} = <<near:.4f>> + <<p^n:.4f>> = <<w:.4f>>$$
      <<spikes(range(n + 1), [pmf(binomial(n, p), x) for x in range(n + 1)], x_label="x")>>
  - ask: {ja: 合格者の選び方は何通りか。, en: 'In how many ways can those who pass be chosen?'}
    ja: <<m>> 人のうち、どの <<k>> 人が合格するかを組合せで数える。
    en: Count the ways to choose <<k>> of the <<m>>.
    work: $${}_{<<m>>}C_{<<k>>} = <<comb(m, k)>>$$
  - ja: 1 人が不合格となる確率は $1 - <<w:.4f>> = <<1 - w:.4f>>$ である。組合せの数に、<<k>> 人が合格して残りが不合格となる確率を掛けると、合格者がちょうど <<k>> 人の確率になる。
    en: A candidate fails with probability $1 - <<w:.4f>> = <<1 - w:.4f>>$. Multiply the number of choices by the chance that those pass and the rest fail, to get the chance that the number who pass is <<k>>.
    work: $$<<comb(m, k)>> \times <<w:.4f>>^{<<k>>} \times <<1 - w:.4f>>^{<<m - k>>} = <<answer>>$$
