words:
  colours: ['[[赤|red]]', '[[桃|pink]]', '[[白|white]]']
values:
  obs: [28, 36, 16]
  fit: chisq_fit(obs, [0.25, 0.5, 0.25])
  cut: table_upper(chi2(2), 0.05)
  area: 0.5 - table_sf(normal(), 1)
question:
  ja: いくつかの区分に分けて数えた個数が、想定した割合から少しずれている。想定は誤りだといえるだろうか。
  en: Counts in several classes are a little off the shares that we expected. Are those shares wrong?
idea:
  - ja: '赤、桃、白の花が 1 : 2 : 1 で咲くはずの種を 80 粒まいたとする。実際に数えた個数を観測度数、想定どおりなら見込まれる個数を期待度数という。'
    en: 'Suppose that we sow 80 seeds that should flower red, pink and white in the ratio 1 : 2 : 1. What we count are the observed counts; what the ratio predicts are the expected counts.'
  - |
    | [[色|Colour]] | <<colours>> |
    | [[観測度数|Observed]] | <<obs>> |
    | [[期待度数|Expected]] | <<fit.expected>> |
  - ja: 想定が正しくても、偶然のずれは出る。そこで、全区分のずれを 1 つの数にまとめ、偶然にしては大きすぎるかを調べる。これが適合度検定である。帰無仮説は「どの区分の確率も想定どおり」、対立仮説は「少なくとも 1 つは違う」である。まとめた数をカイ二乗値といい、想定が正しければカイ二乗分布にほぼ従う（図は自由度 2）。ぴったり合えば 0 で、どちら向きのずれでも増えるので、棄却域は右の裾だけにとる。
    en: Even if the ratio is right, chance leaves gaps. A goodness-of-fit test combines them all into one number, the chi-square value, and asks whether it is too large for chance. The null is that every class has its stated probability; the alternative, that at least one does not. Under the null the value roughly follows a chi-square distribution, here on 2 degrees of freedom. A perfect fit gives 0 and a gap in either direction adds to it, so only the right tail rejects.
  - <<shaded_density(chi2(2), [cut], "right", x_label="χ²", x_range=[0, 12])>>
formula:
  - ja: 区分ごとに、観測度数を $O$、期待度数を $E$ とする。$E$ は、総数 $n$ に帰無仮説の確率 $p$ を掛けたものである。$k$ 個の区分が同じ確率なら $n/k$ になる。
    en: 'In each class let $O$ be the observed count and $E$ the expected one: the total $n$ times the null probability $p$. For $k$ equally likely classes it is $n/k$.'
    work: $$E = np, \quad \chi^2 = \sum \frac{(O - E)^2}{E}$$
  - ja: $O - E$ をそのまま足すと正負が打ち消し合って必ず 0 になるので、2乗する。$E$ で割るのは、同じ 5 個のずれでも、見込みが 10 個なら大きなずれ、1000 個なら小さなずれだからである。この値を、次の自由度のカイ二乗分布と比べる。
    en: The gaps $O - E$ always add up to 0, so we square them. We divide by $E$ because a gap of 5 is large where 10 are expected, but small where 1,000 are. Compare the value with chi-square on these degrees of freedom.
    work: $$\text{[[自由度|degrees of freedom]]} = k - 1 - m$$
  - ja: |
      合計が決まっているので、最後の区分の度数は自由に動けず、1 を引く。$m$ は、確率を決めるためにデータから推定した母数の個数である。比が与えられていれば 0、ポアソン分布の平均を推定すれば 1、正規分布の平均と分散を推定すれば 2 である。自由度は $n$ によらない。
      期待度数が 5 程度に満たない区分は、隣とまとめてから $k$ を数える。「3 以上」のような端の区分には、残りの確率をすべて入れる。
    en: |
      The total is fixed, so the last count is not free: that costs 1. $m$ counts the parameters estimated from the data to get the probabilities: 0 for a given ratio, 1 for a Poisson's mean, 2 for a normal's mean and variance. The total $n$ plays no part.
      Merge a class that expects fewer than about 5 with a neighbour before counting $k$. An end class such as "3 or more" takes all the remaining probability.
example:
  - ja: 上の花の色が想定した比に合うかを、有意水準 5% で検定する。比の合計は 4 なので、期待度数は 80 の 1/4、2/4、1/4 である。ずれは順に 8、−4、−4 である。
    en: Test at 5% whether the flowers fit the ratio. The ratio adds up to 4, so the expected counts are 1/4, 2/4 and 1/4 of 80. The gaps are 8, −4 and −4.
    work: $$\chi^2 = \frac{8^2}{20} + \frac{(-4)^2}{40} + \frac{(-4)^2}{20} = <<fit.statistic>>$$
  - ja: |
      自由度は $3 - 1 = <<fit.df>>$ である。<<read_point(chi2(2), 0.05)>><<fit.statistic>> はこれに届かないので棄却しない。
      割合が同じまま $n$ が 2 倍になると、分子は 4 倍、分母は 2 倍で、カイ二乗値は 2 倍になる。観測された割合のままなら、$n$ が $80 \times <<cut>>/<<fit.statistic>> = <<80 * cut / fit.statistic:.1f>>$ を超えると棄却される。
      正規分布を当てはめるときは、区分の両端を標準化して確率を求める。200 個のうち $z$ が 0 から 1 の区分なら、確率は $0.5 - <<0.5 - area>> = <<area>>$、期待度数は $200 \times <<area>> = <<200 * area>>$ である。
    en: |
      There are $3 - 1 = <<fit.df>>$ degrees of freedom. <<read_point(chi2(2), 0.05)>> As <<fit.statistic>> falls short of it, we do not reject.
      Doubling $n$ with the same shares multiplies each numerator by 4 and each denominator by 2, so the value doubles. These shares would be rejected once $n$ passed $80 \times <<cut>>/<<fit.statistic>> = <<80 * cut / fit.statistic:.1f>>$.
      To fit a normal distribution, standardise the ends of each class to find its probability. Of 200 values, the class from $z$ of 0 to 1 has probability $0.5 - <<0.5 - area>> = <<area>>$, and expects $200 \times <<area>> = <<200 * area>>$.
trap:
  ja: 割合ではなく度数で計算し、観測度数ではなく期待度数で割る。また、棄却されなくても、想定した分布が正しいと示されたわけではない。
  en: Use counts, not percentages, and divide by the expected count, not the observed. Not rejecting does not show that the stated distribution is right.
summary:
  ja: |
    - $(O - E)^2/E$ を全区分で足し、上側の点と比べる。
    - 自由度は、区分の数 − 1 − 推定した母数の個数である。
    - 割合が同じなら、カイ二乗値は $n$ に比例する。
  en: |
    - Add $(O - E)^2/E$ over all classes, and compare with the upper point.
    - The degrees of freedom are the classes, less 1, less the parameters estimated.
    - With the shares fixed, the value is proportional to $n$.
terms:
  - ja: 適合度検定
    en: goodness-of-fit test
    reading: てきごうどけんてい
    also: [適合度の検定, カイ二乗適合度検定]
    covers: [一様な頻度からのずれ, 推定した母数と自由度]
    means:
      ja: 区分ごとの度数が、等確率などの想定した確率に合うかを調べる検定。自由度は、区分の数 − 1 − 推定した母数の個数である。
      en: A test of whether counts fit stated probabilities, such as equal ones. Its degrees of freedom are the classes, less 1, less the parameters estimated.
  - ja: 観測度数
    en: observed count
    reading: かんそくどすう
    also: [実測度数, 観察度数, observed frequency]
    everyday: true
    means:
      ja: 区分やセルごとに実際に数えた個数 $O$。
      en: The number $O$ actually counted in a class or cell.
  - ja: 期待度数
    en: expected count
    reading: きたいどすう
    also: [理論度数, expected frequency]
    means:
      ja: 帰無仮説が正しいときに見込まれる個数 $E$。整数でなくてよい。
      en: The number $E$ that the null hypothesis predicts. It need not be whole.
  - ja: カイ二乗値
    en: chi-square value
    reading: かいにじょうち
    also: [ピアソンのカイ二乗統計量, Pearson's chi-square]
    means:
      ja: 観測度数と期待度数のずれをまとめた値 $\sum (O - E)^2/E$。
      en: The sum $\sum (O - E)^2/E$, which combines the gaps between observed and expected counts.
