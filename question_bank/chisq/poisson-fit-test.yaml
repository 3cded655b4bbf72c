topic: chisq.goodness-of-fit
level: 3
terms: [適合度検定, 期待度数, 推定した母数と自由度]
stories:
  - data: {ja: ある窓口が 1 日に受けた苦情の件数を <<n>> 日分, en: the number of complaints at a desk on each of <<n>> days}
  - data: {ja: 布 1 枚あたりの傷の数を <<n>> 枚分, en: the number of flaws in each of <<n>> pieces of cloth}
words:
  outcome:
    - {ja: 棄却しない。ポアソン分布に従わないとはいえない, en: is not rejected. The data are not shown to depart from a Poisson distribution}
    - {ja: 棄却する。ポアソン分布には従わないといえる, en: is rejected. A Poisson distribution does not fit}
draw:
  rate: decimal(1.0, 1.6, 0.1)
  size: choice([100, 200])
  bend: decimal(0.55, 0.95, 0.05)
  raw: multinomial(size, [pmf(poisson(rate), i) * (bend if i in [1, 2] else 1) for i in range(7)])
given:
  n: size
  obs: concat(raw[:3], [sum(raw[3:])])
  m: round(dot(raw, range(7)) / size, 2)
  p0: round(exp(-m), 3)
steps:
  e0: round(n * p0, 1)
  e1: round(n * p0 * m, 1)
  e2: round(n * p0 * m^2 / 2, 1)
  e3: round(n - e0 - e1 - e2, 1)
  e: '[e0, e1, e2, e3]'
  cells: '[(o - v)^2 / v for o, v in zip(obs, e)]'
  x: sum(cells)
  exact: '[n * p0, n * p0 * m, n * p0 * m^2 / 2, n * (1 - p0 * (1 + m + m^2 / 2))]'
  short: concat(e[:3], [n * p0 * m^3 / 6])
  critical: table_upper(chi2(2), 0.05)
  reject: x > critical
require:
  - min(e) > 6 and 1.5 < x < 14 and abs(x - critical) > 0.4
  - round(x, 1) == round(sum((o - v)^2 / v for o, v in zip(obs, exact)), 1)
text:
  ja: |
    <<data>>調べた（架空のデータ）。「3 以上」をまとめる前の標本平均は <<m>> であった。
    | 値 | 0 | 1 | 2 | 3 以上 |
    | 度数 | <<obs>> |
    帰無仮説「ポアソン分布に従う」について、母平均を標本平均で推定し、この 4 区分で有意水準 5% の適合度検定を行う。$e^{-<<m>>} \approx <<p0>>$ とする。カイ二乗値は（ア）であり、自由度（イ）のカイ二乗分布で近似して、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The table shows <<data>> (fictitious data). Before "3 or more" was pooled, the sample mean was <<m>>.
    | value | 0 | 1 | 2 | 3 or more |
    | count | <<obs>> |
    The fit of a Poisson distribution, with its mean estimated by the sample mean, is tested on these 4 classes at the 5% level. Take $e^{-<<m>>} \approx <<p0>>$. The chi-square statistic is (a). Using the chi-square approximation on (b) degrees of freedom, we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 1
      mistakes:
        divided-by-observed: sum((o - v)^2 / o for o, v in zip(obs, e))
        exactly-for-at-least:
          value: sum((o - v)^2 / v for o, v in zip(obs, short))
          why:
            ja: 最後の区分に、ちょうど 3 の確率を使っている。「3 以上」の期待度数は、総度数から他の区分の分を引いた <<e3>> である。
            en: The last class uses the probability of exactly 3. "3 or more" expects the total less the other classes, <<e3>>.
        term-dropped:
          value: sum(cells[:3])
          why:
            ja: 「3 以上」の区分の項を足していない。
            en: The term for "3 or more" has been left out.
    - number: 2
      digits: 0
      mistakes:
        estimated-parameters-ignored: 3
        df-off:
          value: 1
          why:
            ja: ポアソン分布の母数は 1 個である。分散は平均に等しいので、別に 1 を引かない。
            en: A Poisson distribution has one parameter. Its variance equals its mean and costs no further degree of freedom.
    - verdict: reject
      why:
        ja: 正しいカイ二乗値 <<x:.1f>> は、自由度 2 の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<x:.1f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on 2 degrees of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    値 $k$ の期待度数は $n e^{-\lambda} \lambda^k / k!$ である。0 は $<<n>> \times <<p0>> = <<e0>>$、1 は $<<e0>> \times <<m>> \approx <<e1>>$、2 は $<<e0>> \times <<m>>^2 / 2 \approx <<e2>>$、「3 以上」は残りの <<e3>> である。
    $$\chi^2 = \frac{<<obs[0] - e0>>^2}{<<e0>>} + \frac{<<obs[1] - e1>>^2}{<<e1>>} + \frac{<<obs[2] - e2>>^2}{<<e2>>} + \frac{<<obs[3] - e3>>^2}{<<e3>>} = <<answer[0]>>$$
    母数を 1 個推定したので、自由度は $4 - 1 - 1 = 2$ で、表より $\chi^2_{0.05}(2) = <<critical>>$ である。
    $<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
  en: |
    The value $k$ expects $n e^{-\lambda} \lambda^k / k!$. That is $<<n>> \times <<p0>> = <<e0>>$ for 0, $<<e0>> \times <<m>> \approx <<e1>>$ for 1 and $<<e0>> \times <<m>>^2 / 2 \approx <<e2>>$ for 2, leaving <<e3>> for "3 or more".
    $$\chi^2 = \frac{<<obs[0] - e0>>^2}{<<e0>>} + \frac{<<obs[1] - e1>>^2}{<<e1>>} + \frac{<<obs[2] - e2>>^2}{<<e2>>} + \frac{<<obs[3] - e3>>^2}{<<e3>>} = <<answer[0]>>$$
    One parameter was estimated, so there are $4 - 1 - 1 = 2$ degrees of freedom, and the table gives $\chi^2_{0.05}(2) = <<critical>>$.
    Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
