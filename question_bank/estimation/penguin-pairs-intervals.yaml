title: {ja: ペンギンのつがいの体の差, en: Differences within penguin pairs}
topic: estimation.mean-difference
level: 2
terms: [対応のあるデータ, 正規母集団の母平均の差・母分散の比の区間推定, 標本サイズ]
reading: true
data: {nests: penguin-pairs.csv}
draw:
  rows: sample([r for r in nests if r.species == "adelie"], integer(9, 16))
  xs: column(rows, "male_flipper_length")
  ys: column(rows, "female_flipper_length")
  ds: '[x - y for x, y in zip(xs, ys)]'
given:
  n: len(rows)
  ms: '[round(mean(v), 1) for v in [xs, ys, ds]]'
  vs: '[round(var(v), 1) for v in [xs, ys, ds]]'
  d: choice([1.2, 1.5, 2.0])
steps:
  c: (vs[0] + vs[1] - vs[2]) / 2
  r: c / sqrt(vs[0] * vs[1])
  se: sqrt(vs[2] / n)
  point: table_upper(t(n - 1), 0.025)
  need: 1.96^2 * vs[2] / d^2
require:
  - 0.15 < r < 0.6
  - 0.1 < need - floor(need) < 0.9
text:
  - ja: 南極のパーマー基地の近くで測定されたアデリーペンギンの記録から、つがい <<n>> 組を選び、翼の長さ（mm）を要約した（小数第2位を四捨五入）。「差」は、つがいごとに雄から雌を引いた値である。これらのつがいを、2 変量正規母集団からの無作為標本とみなす。
    en: From records of Adelie penguins near Palmer Station, Antarctica, <<n>> breeding pairs were chosen and their flipper lengths (mm) summarised to one decimal. The difference is male less female within a pair. Regard the pairs as a random sample from a bivariate normal population.
  - |
    | | [[雄|Male]] | [[雌|Female]] | [[差|Difference]] |
    | [[平均|Mean]] | <<ms>> |
    | [[不偏分散|Unbiased variance]] | <<vs>> |
parts:
  - topic: estimation.correlation
    text:
      ja: 雄と雌の翼の長さの相関係数はいくらか。最も適切なものを一つ選べ。
      en: What is the correlation between the male's and the female's flipper lengths?
    answer:
      number: r
      digits: 2
      range: [-1, 1]
    mistakes:
      sign-reversed:
        value: -r
        why:
          ja: 和の分散の式を使うと $<<-c>>/\sqrt{<<vs[0]>> \times <<vs[1]>>} = <<this>>$ になる。差の分散では共分散の 2 倍を引く。
          en: The formula for a sum gives $<<-c>>/\sqrt{<<vs[0]>> \times <<vs[1]>>} = <<this>>$. A difference subtracts twice the covariance.
      factor-of-two:
        value: 2 * r
        why:
          ja: 2 で割り忘れると $<<2 * c>>/\sqrt{<<vs[0]>> \times <<vs[1]>>} = <<this>>$ になる。<<2 * c>> は共分散の 2 倍である。
          en: Without halving, $<<2 * c>>/\sqrt{<<vs[0]>> \times <<vs[1]>>} = <<this>>$. The <<2 * c>> is twice the covariance.
      variance-for-sd:
        value: c / (vs[0] * vs[1])
        why:
          ja: 分散の積で割ると $<<c>>/(<<vs[0]>> \times <<vs[1]>>) = <<this>>$ になる。標準偏差の積で割る。
          en: Dividing by the variances gives $<<c>>/(<<vs[0]>> \times <<vs[1]>>) = <<this>>$. Divide by the SDs.
      r-for-r2:
        value: r^2
        why:
          ja: $<<c>>^2/(<<vs[0]>> \times <<vs[1]>>) = <<this>>$ は相関係数の2乗である。平方根をとる。
          en: $<<c>>^2/(<<vs[0]>> \times <<vs[1]>>) = <<this>>$ is the squared correlation. Take its root.
      slope-for-correlation:
        value: c / min(vs[0], vs[1])
        why:
          ja: 一方の分散で割った $<<c>>/<<min(vs[0], vs[1])>> = <<this>>$ は回帰直線の傾きである。両方の標準偏差で割る。
          en: Over one variance, $<<c>>/<<min(vs[0], vs[1])>> = <<this>>$ is a regression slope. Divide by both SDs.
      complement-forgotten:
        value: vs[2] / (vs[0] + vs[1])
        why:
          ja: $<<vs[2]>>/(<<vs[0]>> + <<vs[1]>>) = <<this>>$ は、差をとって残った分散の割合である。相関を表すのは、減った分のほうである。
          en: $<<vs[2]>>/(<<vs[0]>> + <<vs[1]>>) = <<this>>$ is the share of variance left in the difference. Correlation shows in what was removed.
      extra-sqrt:
        value: sqrt(r)
        why:
          ja: 最後に平方根をとると $\sqrt{<<r>>} = <<this>>$ になる。平方根をとるのは分母だけである。
          en: A final root gives $\sqrt{<<r>>} = <<this>>$. Only the denominator takes a root.
    solution:
      - ja: 差の分散は「2 つの分散の和 − 共分散の 2 倍」である。ここから共分散を逆算し、標準偏差の積で割る。
        en: The variance of a difference is the sum of the variances less twice the covariance. Recover the covariance and divide by the two SDs.
      - ask: {ja: 共分散はいくらか。, en: 'What is the covariance?'}
        ja: 分散の和から差の分散を引き、2 で割る。
        en: Subtract the difference's variance from the sum, and halve.
        work: $$(<<vs[0]>> + <<vs[1]>> - <<vs[2]>>)/2 = <<c>>$$
      - ja: この標本では相関が正なので、差の分散は 2 つの分散の和より小さくなっている。
        en: In this sample the correlation is positive, which is why the difference has less variance than the sum of the two.
        work: $$<<c>>/\sqrt{<<vs[0]>> \times <<vs[1]>>} = <<answer>>$$
  - text:
      ja: 翼の長さの母平均の差（雄 − 雌）の 95% 信頼区間の上限を求める式として、最も適切なものを一つ選べ。
      en: Which is the upper limit of the 95% confidence interval for the difference in mean flipper length, male less female?
    answer:
      formula: <<ms[2]>> + <<multiplier>>\sqrt{<<spread>> / <<size>>}
      equals: ms[2] + point * se
      pieces:
        multiplier:
          right: <<point>>
          mistakes:
            df-off:
              value: <<round(upper(t(2 * n - 2), 0.025), 3)>>
              why:
                ja: $<<this>>$ は自由度 <<2 * n - 2>> の点である。差は <<n>> 個なので、自由度は <<n - 1>> である。
                en: $<<this>>$ is for <<2 * n - 2>> degrees of freedom. The <<n>> differences have <<n - 1>>.
            z-for-t:
              value: 1.96
              why:
                ja: $<<this>>$ は正規分布の点である。分散を標本から推定したので、t 分布の点を使う。
                en: $<<this>>$ is the normal point. The variance was estimated, so use t.
        spread:
          right: <<vs[2]>>
          mistakes:
            paired-as-independent:
              value: <<round(vs[0] + vs[1], 1)>>
              why:
                ja: $<<this>>$ は雄と雌の分散の和で、独立な 2 標本のときの値である。つがいには対応があるので、差の分散を使う。
                en: $<<this>>$ adds the two variances, as for independent samples. Pairs call for the variance of the differences.
        size:
          right: <<n>>
          mistakes:
            wrong-n:
              value: <<2 * n>>
              why:
                ja: $<<this>>$ は羽数である。標本サイズは組の数 <<n>> である。
                en: $<<this>>$ counts birds. The sample size is the <<n>> pairs.
            n-minus-1-for-n:
              value: <<n - 1>>
              why:
                ja: $<<this>>$ は自由度である。標準誤差では、組の数 <<n>> で割る。
                en: $<<this>>$ is the degrees of freedom. The standard error divides by the <<n>> pairs.
    solution:
      - ja: 雄と雌は同じ巣の組なので、対応のあるデータである。差の列だけを使い、1 標本の t 区間を作る。
        en: Each male and female share a nest, so the data are paired. Use the column of differences for a one-sample t interval.
      - ask: {ja: 差の平均の標準誤差はいくらか。, en: 'What is the standard error of the mean difference?'}
        ja: 差の不偏分散を組の数で割り、平方根をとる。
        en: Divide the variance of the differences by the number of pairs, and take the root.
        work: $$\sqrt{<<vs[2]>>/<<n>>} = <<se>>$$
      - ja: 自由度は組の数より 1 少ない。<<read_point(t(n - 1), 0.025)>>平均の差（mm）は、大きく見積もって次の値である。
        en: The degrees of freedom are the number of pairs less 1. <<read_point(t(n - 1), 0.025)>> This is the largest plausible mean difference, in mm.
        work: $$<<answer>> = <<ms[2] + point * se:.2f>>$$
  - topic: estimation.sample-size
    text:
      ja: 新しい調査では、母平均の差の 95% 信頼区間の幅の半分を <<d>> mm 以下にしたい。表の分散を既知の母分散とみなすとき、必要なつがいの数の下限を与える式として、最も適切なものを一つ選べ。
      en: A new study must keep the half-width of the 95% interval for the mean difference within <<d>> mm. Taking the table's variances as known, which gives the lower bound on the number of pairs?
    answer:
      formula: \frac{<<multiplier>> \times <<spread>>}{<<bottom>>^2}
      equals: need
      pieces:
        multiplier:
          right: 1.96^2
          mistakes:
            square-forgotten:
              value: 1.96
              why:
                ja: $<<this>>$ を2乗していない。根号を外すときは、両辺の全体を2乗する。
                en: $<<this>>$ is not squared. Removing the root squares everything.
        spread:
          right: <<vs[2]>>
          mistakes:
            paired-as-independent:
              value: <<round(vs[0] + vs[1], 1)>>
              why:
                ja: $<<this>>$ は雄と雌の分散の和である。つがいで調べるので、差の分散を使う。
                en: $<<this>>$ adds the two variances. With pairs, use the variance of the differences.
            variance-for-sd:
              value: <<vs[2]>>^2
              why:
                ja: $<<this>>$ は分散をさらに2乗している。表の値はすでに分散である。
                en: $<<this>>$ squares a variance. The table's value is one already.
        bottom:
          right: <<d>>
          mistakes:
            half-width-for-width:
              value: <<round(2 * d, 1)>>
              why:
                ja: $<<this>>$ は幅全体である。分母には幅の半分を入れる。
                en: $<<this>>$ is the full width. The denominator takes the half-width.
            half-width-for-width#2:
              value: <<d / 2>>
              why:
                ja: $<<this>>$ は目標をさらに半分にしている。<<d>> がすでに幅の半分である。
                en: $<<this>>$ halves the target again. <<d>> is already the half-width.
    solution:
      - ja: 分散が既知なら、幅の半分は「1.96 × 差の平均の標準誤差」である。これが目標以下になる組の数 $n$ を求める。
        en: With a known variance, the half-width is 1.96 standard errors of the mean difference. Find the number of pairs $n$ that meets the target.
      - ask: {ja: 条件を不等式で書くとどうなるか。, en: 'What inequality must hold?'}
        ja: 標準誤差には差の分散を使う。
        en: The standard error uses the variance of the differences.
        work: $$1.96\sqrt{<<vs[2]>>/n} \le <<d>>$$
      - ja: 両辺を2乗して解く。切り上げると <<ceil(1.96^2 * vs[2] / d^2)>> 組が必要である。
        en: Square and solve. Rounding up, <<ceil(1.96^2 * vs[2] / d^2)>> pairs are needed.
        work: $$n \ge <<answer>> = <<need:.2f>>$$
