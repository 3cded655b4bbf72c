topic: estimation.mean-difference
level: 2
terms: [正規母集団の母平均の差・母分散の比の区間推定, 対応のあるデータ]
draw:
  size: integer(5, 7)
  gain: integer(2, 8)
  raw: gausses(size - 1, 0, 3, 0)
given:
  xs: gausses(size, 58, 7, 0)
  ys: '[x + gain + d for x, d in zip(xs, shuffle(concat(raw, [-sum(raw)])))]'
steps:
  n: len(xs)
  ds: '[y - x for x, y in zip(xs, ys)]'
  m: mean(ds)
  v: var(ds)
  se: sqrt(v / n)
  point: table_upper(t(n - 1), 0.025)
require:
  - 3 < v < 22 and max(ys) <= 100
text:
  ja: |
    無作為に選んだ受講者 <<n>> 人の、講習の前と後の得点は次のとおりであった（架空のデータ）。
    | 受講者 | <<range(1, n + 1)>> |
    | 前 | <<xs>> |
    | 後 | <<ys>> |
    前後の得点の差は正規分布に従うとする。母平均の差（後 − 前）の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    These are the scores of <<n>> randomly chosen trainees before and after a course (fictitious data).
    | Trainee | <<range(1, n + 1)>> |
    | Before | <<xs>> |
    | After | <<ys>> |
    Assuming that the changes in score are normal, which is the 95% confidence interval for the difference of population means, after − before?
answer:
  interval: {centre: m, margin: point * se}
  digits: 2
mistakes:
  paired-as-independent: table_upper(t(2 * n - 2), 0.025) * sqrt((var(xs) + var(ys)) / n)
  z-for-t: 1.96 * se
  df-off:
    margin: table_upper(t(2 * n - 2), 0.025) * se
    why:
      ja: 自由度を $2n - 2$ としている。差は $n$ 個なので $n - 1$ である。
      en: This uses $2n - 2$ degrees of freedom; the $n$ differences have $n - 1$.
  wrong-n:
    margin: point * sqrt(v / (2 * n))
    why:
      ja: 標本サイズは得点の個数ではなく、組の数 <<n>> である。
      en: The sample size is the <<n>> pairs, not the number of scores.
  sd-for-se: point * sqrt(v)
  wrong-table-column:
    margin: table_upper(t(n - 1), 0.005) * se
    why:
      ja: 上側 0.5% 点を使っている。使うのは上側 2.5% 点である。
      en: This uses the upper 0.5% point in place of the upper 2.5% point.
  n-minus-1-for-n:
    margin: point * sqrt(v / (n - 1))
    why:
      ja: 標準誤差でも $n - 1$ で割っている。標準誤差は、不偏分散 $s^2$ から $\sqrt{s^2/n}$ で求める。
      en: This divides by $n - 1$ again. With unbiased variance $s^2$, the standard error is $\sqrt{s^2/n}$.
solution:
  ja: |
    同じ人を 2 回測った対応のあるデータなので、差 <<ds>> を 1 つの標本とみる。平均は <<m>>、不偏分散は
    $$(<<[d^2 for d in deviations(ds)]:sum>>)/<<n - 1>> = <<v>>$$
    標準誤差は $\sqrt{<<v>>/<<n>>} = <<se>>$、t 分布表より $t_{0.025}(<<n - 1>>) = <<point>>$ だから
    $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
  en: |
    The data are paired, so treat the differences <<ds>> as one sample. Their mean is <<m>> and their unbiased variance is
    $$(<<[d^2 for d in deviations(ds)]:sum>>)/<<n - 1>> = <<v>>$$
    The standard error is $\sqrt{<<v>>/<<n>>} = <<se>>$ and the t table gives $t_{0.025}(<<n - 1>>) = <<point>>$, so
    $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
