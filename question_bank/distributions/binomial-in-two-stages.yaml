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
  binomial-coefficient-dropped: w^k * (1 - w)^(m - k)
  stopped-early:
    value: w
    why:
      ja: これは 1 人が合格する確率である。
      en: That is the chance that one given candidate passes.
  exactly-for-at-least:
    value: pmf(binomial(m, near), k)
    why:
      ja: 合格する確率に、全問正解の場合を含めていない。
      en: The chance of passing leaves out a perfect score.
  boundary-miscounted:
    value: pmf(binomial(m, p^n), k)
    why:
      ja: 全問正解だけを合格としている。
      en: This lets only a perfect score pass.
  wrong-quantity:
    value: pmf(binomial(m, p), k)
    why:
      ja: 1 問に正解する確率 <<p>> を、合格する確率として使っている。
      en: This uses <<p>>, the chance for one question, as the chance of passing.
  exactly-for-at-least#2:
    value: sf(d, k - 1)
    why:
      ja: これは合格者が <<k>> 人以上の確率である。
      en: That is the chance that <<k>> or more pass.
  cumulative-confused:
    value: cdf(d, k)
    why:
      ja: これは合格者が <<k>> 人以下の確率である。
      en: That is the chance that at most <<k>> pass.
  complement-forgotten:
    value: pmf(d, m - k)
    why:
      ja: これは不合格者がちょうど <<k>> 人の確率である。
      en: That is the chance that the number who fail is <<k>>.
solution:
  ja: |
    1 人の正解数は $B(<<n>>, <<p>>)$ に従うので、1 人が合格する確率は
    $$<<n>> \times <<p>>^{<<n - 1>>} \times <<q>> + <<p>>^{<<n>>} = <<near:.4f>> + <<p^n:.4f>> = <<w:.4f>>$$
    各人の合否は、この成功確率のベルヌーイ試行である。合格者数も二項分布に従い
    $${}_{<<m>>}C_{<<k>>} \times <<w:.4f>>^{<<k>>} \times <<1 - w:.4f>>^{<<m - k>>} = <<answer>>$$
  en: |
    One candidate's score is $B(<<n>>, <<p>>)$, so the chance of passing is
    $$<<n>> \times <<p>>^{<<n - 1>>} \times <<q>> + <<p>>^{<<n>>} = <<near:.4f>> + <<p^n:.4f>> = <<w:.4f>>$$
    Each candidate is a Bernoulli trial with this chance, so the number who pass is binomial too.
    $${}_{<<m>>}C_{<<k>>} \times <<w:.4f>>^{<<k>>} \times <<1 - w:.4f>>^{<<m - k>>} = <<answer>>$$
