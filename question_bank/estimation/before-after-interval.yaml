title: {ja: 対応のあるデータの差の区間, en: Interval for a paired difference}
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
  range: [-100, 100]
mistakes:
  paired-as-independent:
    margin: table_upper(t(2 * n - 2), 0.025) * sqrt((var(xs) + var(ys)) / n)
    why:
      ja: 前と後を独立な 2 標本とみて、それぞれの不偏分散と自由度 <<2 * n - 2>> の点を使っている。同じ人の得点なので、1 人ずつ差をとる。
      en: This treats before and after as independent samples, with their own variances and <<2 * n - 2>> degrees of freedom. Take each person's difference instead.
      work: $$<<table_upper(t(2 * n - 2), 0.025)>> \times \sqrt{(<<var(xs)>> + <<var(ys)>>)/<<n>>} = <<this>>$$
  z-for-t:
    margin: 1.96 * se
    why:
      ja: 正規分布の点を使っている。分散を標本から推定したので、t 分布の点 <<point>> を使う。
      en: This uses the normal point. The variance was estimated, so use the t point, <<point>>.
      work: $$1.96 \times <<se>> = <<this>>$$
  df-off:
    margin: table_upper(t(2 * n - 2), 0.025) * se
    why:
      ja: 自由度 <<2 * n - 2>> の点を使っている。差は <<n>> 個なので、自由度は <<n - 1>> である。
      en: This uses <<2 * n - 2>> degrees of freedom. The <<n>> differences have <<n - 1>>.
      work: $$<<table_upper(t(2 * n - 2), 0.025)>> \times <<se>> = <<this>>$$
  wrong-n:
    margin: point * sqrt(v / (2 * n))
    why:
      ja: 得点の個数で割っている。標本サイズは組の数 <<n>> である。
      en: This divides by the number of scores. The sample size is the <<n>> pairs.
      work: $$<<point>> \times \sqrt{<<v>>/<<2 * n>>} = <<this>>$$
  sd-for-se:
    margin: point * sqrt(v)
    why:
      ja: 差の標準偏差をそのまま使っている。平均の区間なので $\sqrt{<<n>>}$ で割る。
      en: This uses the SD of the differences. For their mean, divide by $\sqrt{<<n>>}$.
      work: $$<<point>> \times \sqrt{<<v>>} = <<this>>$$
  n-minus-1-for-n:
    margin: point * sqrt(v / (n - 1))
    why:
      ja: 不偏分散をさらに $n - 1$ で割っている。標準誤差では $n = <<n>>$ で割る。
      en: This divides the unbiased variance by $n - 1$ again. The standard error divides by $n = <<n>>$.
      work: $$<<point>> \times \sqrt{<<v>>/<<n - 1>>} = <<this>>$$
solution:
  - ja: 同じ人を 2 回測った対応のあるデータである。1 人ずつ差をとれば個人差が消えるので、差を 1 つの標本とみて、母平均の t 区間を作る。
    en: Each person is measured twice, so the data are paired. Differences remove the variation between people; treat them as one sample and make a t interval for its mean.
  - ask: {ja: 差の平均はいくらか。, en: 'What is the mean difference?'}
    ja: 後から前を引いた差は <<ds>> である。その平均が区間の中心になる。
    en: The differences, after less before, are <<ds>>. Their mean is the centre.
    work: $$<<sum(ds)>>/<<n>> = <<m>>$$
  - ask: {ja: 差の平均の標準誤差はいくらか。, en: 'What is its standard error?'}
    ja: 平均からの偏差の2乗和を $n - 1$ で割って不偏分散 $s^2$ を求め、さらに人数 $n$ で割って平方根をとる。
    en: The squared deviations over $n - 1$ give the unbiased variance $s^2$. Divide that by the $n$ people and take the root.
    work: |
      $$s^2 = (<<[d^2 for d in deviations(ds)]:sum>>)/<<n - 1>> = <<v>>$$
      $$\sqrt{<<v>>/<<n>>} = <<se>>$$
  - ask: {ja: 標準誤差に掛ける点はいくらか。, en: 'Which point multiplies it?'}
    ja: 自由度は $n - 1$ で、両側に 2.5% ずつ残す。<<read_point(t(n - 1), 0.025)>>
    en: There are $n - 1$ degrees of freedom, and 2.5% in each tail. <<read_point(t(n - 1), 0.025)>>
  - ja: 点と標準誤差の積を中心の両側にとる。これが、得点の平均的な伸びとしてデータと矛盾しない範囲である。
    en: Put the point times the standard error on each side of the centre. These are the mean gains compatible with the data.
    work: $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
