title: {ja: ポアソン分布の適合度検定, en: Testing the fit of a Poisson distribution}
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
  - ja: <<data>>調べた（架空のデータ）。「3 以上」をまとめる前の標本平均は <<m>> であった。
    en: The table shows <<data>> (fictitious data). Before "3 or more" was pooled, the sample mean was <<m>>.
  - |
    | [[値|value]] | 0 | 1 | 2 | [[3 以上|3 or more]] |
    | [[度数|count]] | <<obs>> |
  - ja: |
      帰無仮説「ポアソン分布に従う」について、母平均を標本平均で推定し、この 4 区分で有意水準 5% の適合度検定を行う。$e^{-<<m>>} \approx <<p0>>$ とする。カイ二乗値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
      （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: |
      The fit of a Poisson distribution, with its mean estimated by the sample mean, is tested on these 4 classes at the 5% level. Take $e^{-<<m>>} \approx <<p0>>$. The chi-square statistic is (a), the critical value is (b), and we (c) the null hypothesis.
      Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 1
      range: [0, inf]
      mistakes:
        divided-by-observed:
          value: sum((o - v)^2 / o for o, v in zip(obs, e))
          why:
            ja: 差の2乗を観測度数で割ると $<<[(o - v)^2 / o for o, v in zip(obs, e)]:.2f sum>> = <<this>>$ になる。期待度数で割る。
            en: Dividing by the observed counts gives $<<[(o - v)^2 / o for o, v in zip(obs, e)]:.2f sum>> = <<this>>$. Divide by the expected counts.
        exactly-for-at-least:
          value: sum((o - v)^2 / v for o, v in zip(obs, short))
          why:
            ja: 最後の区分に、ちょうど 3 の期待度数 <<short[3]:.2f>> を使うと <<this>> になる。「3 以上」は、総度数から他の区分を引いた <<e3>> である。
            en: Using <<short[3]:.2f>>, the expected count of exactly 3, for the last class gives <<this>>. "3 or more" expects all the rest, <<e3>>.
        term-dropped:
          value: sum(cells[:3])
          why:
            ja: 初めの 3 区分だけでは $<<cells[:3]:.2f sum>> = <<this>>$ になる。「3 以上」の項も足す。
            en: The first three classes give $<<cells[:3]:.2f sum>> = <<this>>$. Add the term for "3 or more".
        square-forgotten:
          value: sum(abs(o - v) / v for o, v in zip(obs, e))
          why:
            ja: 差の絶対値を期待度数で割ると $<<[abs(o - v) / v for o, v in zip(obs, e)]:.2f sum>> = <<this>>$ になる。差は2乗する。
            en: Absolute differences over the expected counts give $<<[abs(o - v) / v for o, v in zip(obs, e)]:.2f sum>> = <<this>>$. Square the differences.
    - number: critical
      digits: 2
      range: [0, inf]
      mistakes:
        estimated-parameters-ignored:
          value: table_upper(chi2(3), 0.05)
          why: {ja: <<this>> は自由度 $4 - 1 = 3$ の点である。平均を推定したので、さらに 1 を引く。, en: <<this>> is the point on $4 - 1 = 3$ degrees of freedom. Estimating the mean costs one more.}
        df-off:
          value: table_upper(chi2(1), 0.05)
          why: {ja: <<this>> は、母数を 2 個と数えた自由度 1 の点である。ポアソン分布の母数は平均の 1 個である。, en: '<<this>> is the point on 1 degree of freedom, as if two parameters were estimated. A Poisson has one.'}
        wrong-table-column:
          value: table_upper(chi2(2), 0.10)
          why: {ja: <<this>> は上側 10% 点である。上側 5% 点を使う。, en: <<this>> is the upper 10% point. Use the upper 5% point.}
        two-tails-for-one:
          value: table_upper(chi2(2), 0.025)
          why: {ja: <<this>> は上側 2.5% 点である。どちら向きのずれもカイ二乗値を大きくするので、5% をすべて上側にとる。, en: '<<this>> is the upper 2.5% point. A gap either way raises chi-square, so all 5% goes in the upper tail.'}
    - verdict: reject
      why:
        ja: 正しいカイ二乗値 <<x:.1f>> は、自由度 2 の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<x:.1f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on 2 degrees of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  - ja: ポアソン分布の確率から期待度数を求め、観測度数とのずれをカイ二乗値で測る。母数をデータから推定したことは、自由度に反映させる。
    en: Find the counts that a Poisson distribution expects, and measure the observed counts' gaps from them by chi-square. The degrees of freedom must allow for the estimated parameter.
  - ask: {ja: 各区分の期待度数はいくらか。, en: 'What are the expected counts?'}
    ja: 平均を $\lambda$、総度数を $n$ とすると、値 $k$ の期待度数は $E_k = n e^{-\lambda} \lambda^k / k!$ である。「3 以上」は残りの <<e3>> になる。
    en: With mean $\lambda$ and total $n$, the value $k$ expects $E_k = n e^{-\lambda} \lambda^k / k!$. Taking the three counts below from the total leaves <<e3>> for "3 or more".
    work: |
      $$E_0 = <<n>> \times <<p0>> = <<e0>>, \quad E_1 = <<e0>> \times <<m>> \approx <<e1>>$$
      $$E_2 = <<e0>> \times <<m>>^2 / 2 \approx <<e2>>$$
  - ask: {ja: カイ二乗値はいくらか。, en: 'What is the statistic?'}
    ja: 観測度数と期待度数の差を2乗し、期待度数で割って足す。
    en: Square each gap between observed and expected, divide by the expected count, and add.
    work: $$\chi^2 = \frac{<<obs[0] - e0>>^2}{<<e0>>} + \frac{<<obs[1] - e1>>^2}{<<e1>>} + \frac{<<obs[2] - e2>>^2}{<<e2>>} + \frac{<<obs[3] - e3>>^2}{<<e3>>} = <<answer[0]>>$$
  - ask: {ja: 棄却限界値はいくらか。, en: 'What is the critical value?'}
    ja: 区分の数から、合計の制約で 1、推定した母数で 1 を引き、自由度は $4 - 1 - 1 = 2$ である。<<read_point(chi2(2), 0.05)>>
    en: Take 1 for the fixed total and 1 for the estimate, leaving $4 - 1 - 1 = 2$ degrees of freedom. <<read_point(chi2(2), 0.05)>>
  - ja: 図の斜線部が棄却域である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
    en: The shaded tail is the rejection region. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
    work: <<shaded_density(chi2(2), [critical], "right")>>
