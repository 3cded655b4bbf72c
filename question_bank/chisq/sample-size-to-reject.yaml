title: {ja: 適合度検定で棄却される標本サイズ, en: The sample size at which a fit is rejected}
topic: chisq.goodness-of-fit
level: 2
terms: [適合度検定, カイ二乗値, 期待度数]
draw:
  shift: '[integer(-7, 7), integer(-6, 6)]'
given:
  p: choice([[50, 30, 20], [40, 40, 20], [50, 25, 25], [60, 20, 20], [40, 35, 25], [45, 30, 25]])
  q: '[p[0] + shift[0], p[1] + shift[1], p[2] - sum(shift)]'
steps:
  d: '[b - a for a, b in zip(p, q)]'
  x100: sum(v^2 / a for v, a in zip(d, p))
  critical: table_upper(chi2(2), 0.05)
  bound: 100 * critical / x100
require:
  - 0.7 < x100 < 4.5 and all(v != 0 for v in d)
text:
  - ja: ある商品の利用者から $n$ 人を無作為に選び、A〜C のうち最も好きな色を尋ねた。次の表は、その回答の割合と、帰無仮説で想定する母比率である（架空のデータ）。
    en: A random sample of $n$ users of a product named their favourite of colours A to C. The table gives their answers and the population shares under the null hypothesis (fictitious data).
  - |
    | [[色|colour]] | A | B | C |
    | [[回答の割合（%）|answers (%)]] | <<q>> |
    | [[帰無仮説（%）|null hypothesis (%)]] | <<p>> |
  - ja: 回答の割合が表のままであるとき、有意水準 5% の適合度検定で帰無仮説が棄却されるのは、$n$ がおよそいくらを超える場合か。最も適切なものを一つ選べ。
    en: With the percentages staying as shown, above roughly what $n$ does a goodness-of-fit test at the 5% level reject the null hypothesis?
answer: {number: bound, digits: 0, range: [1, inf]}
mistakes:
  df-off#2:
    value: 100 * table_upper(chi2(3), 0.05) / x100
    why:
      ja: 自由度 3 の点を使うと $100 \times 7.81/<<x100>> = <<this>>$ になる。3 区分の自由度は 2 である。
      en: The point on 3 degrees of freedom gives $100 \times 7.81/<<x100>> = <<this>>$. Three classes have 2.
  two-tails-for-one:
    value: 100 * table_upper(chi2(2), 0.025) / x100
    why:
      ja: 上側 2.5% 点を使うと $100 \times 7.38/<<x100>> = <<this>>$ になる。5% はすべて上側にとる。
      en: The upper 2.5% point gives $100 \times 7.38/<<x100>> = <<this>>$. All 5% goes in the upper tail.
  wrong-table-column:
    value: 100 * table_upper(chi2(2), 0.01) / x100
    why:
      ja: 上側 1% 点を使うと $100 \times 9.21/<<x100>> = <<this>>$ になる。5% 点は <<critical>> である。
      en: The upper 1% point gives $100 \times 9.21/<<x100>> = <<this>>$. The 5% point is <<critical>>.
  extra-square:
    value: 100 * (critical / x100)^2
    why:
      ja: カイ二乗値が $\sqrt{n}$ に比例するとすると $100 \times (<<critical>>/<<x100:.5g>>)^2 = <<this>>$ になる。実際は $n$ に比例する。
      en: If chi-square grew with $\sqrt{n}$, it would be $100 \times (<<critical>>/<<x100:.5g>>)^2 = <<this>>$. It is proportional to $n$.
  df-off:
    value: 100 * table_upper(chi2(1), 0.05) / x100
    why:
      ja: 自由度 1 の点を使うと $100 \times 3.84/<<x100>> = <<this>>$ になる。推定した母数はないので、自由度は 2 である。
      en: The point on 1 degree of freedom gives $100 \times 3.84/<<x100>> = <<this>>$. Nothing is estimated, so there are 2.
  wrong-table-column#2:
    value: 100 * table_upper(chi2(2), 0.10) / x100
    why:
      ja: 上側 10% 点を使うと $100 \times 4.61/<<x100>> = <<this>>$ になる。5% 点は <<critical>> である。
      en: The upper 10% point gives $100 \times 4.61/<<x100>> = <<this>>$. The 5% point is <<critical>>.
  wrong-distribution:
    value: 100 * 1.96 / x100
    why:
      ja: 標準正規分布の点を使うと $100 \times 1.96/<<x100>> = <<this>>$ になる。カイ二乗分布の点 <<critical>> を使う。
      en: The normal point gives $100 \times 1.96/<<x100>> = <<this>>$. Use the chi-square point, <<critical>>.
  extra-sqrt:
    value: 100 * sqrt(critical / x100)
    why:
      ja: カイ二乗値が $n^2$ に比例するとすると $100 \times \sqrt{<<critical>>/<<x100>>} = <<this>>$ になる。分母の期待度数も増えるので、$n$ に比例する。
      en: If chi-square grew with $n^2$, it would be $100 \times \sqrt{<<critical>>/<<x100>>} = <<this>>$. The denominators grow too, so it is proportional to $n$.
  divided-by-observed:
    value: 100 * critical / sum(v^2 / b for v, b in zip(d, q))
    why:
      ja: 差の2乗を回答の割合で割ると $100 \times <<critical>>/<<sum(v^2 / b for v, b in zip(d, q))>> = <<this>>$ になる。帰無仮説の側の値で割る。
      en: Dividing the squared gaps by the answers gives $100 \times <<critical>>/<<sum(v^2 / b for v, b in zip(d, q))>> = <<this>>$. Divide by the null hypothesis's values.
solution:
  - ja: 割合が同じまま $n$ が 2 倍になると、差の2乗は 4 倍、期待度数は 2 倍になる。つまりカイ二乗値は $n$ に比例するので、$n = 100$ での値を何倍すれば棄却限界値に届くかを考える。
    en: Doubling $n$ with the same shares multiplies each squared gap by 4 and each expected count by 2. So chi-square is proportional to $n$; find its value at $n = 100$ and scale up.
  - ask: {ja: $n = 100$ のときのカイ二乗値はいくらか。, en: 'What is chi-square at $n = 100$?'}
    ja: $n = 100$ なら、表の値がそのまま観測度数 $O$ と期待度数 $E$ になる。
    en: At $n = 100$ the entries are the observed counts $O$ and expected counts $E$ themselves.
    work: $$\sum \frac{(O - E)^2}{E} = \frac{<<d[0]>>^2}{<<p[0]>>} + \frac{<<d[1]>>^2}{<<p[1]>>} + \frac{<<d[2]>>^2}{<<p[2]>>} = <<x100:.5g>>$$
  - ask: {ja: 棄却限界値はいくらか。, en: 'What is the critical value?'}
    ja: 自由度は、区分の数から 1 を引いて 2 である。<<read_point(chi2(2), 0.05)>>
    en: Three classes less 1 give 2 degrees of freedom. <<read_point(chi2(2), 0.05)>>
  - ja: $n$ がおよそ次の値を超えると棄却される。同じ割合のずれでも、標本が大きければ有意になる。
    en: The test rejects once $n$ is above roughly this. The same gaps in the shares become significant in a large enough sample.
    work: $$100 \times \frac{<<critical>>}{<<x100:.5g>>} = <<answer>>$$
