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
  ja: |
    ある商品の利用者から $n$ 人を無作為に選び、A〜C のうち最も好きな色を尋ねた。次の表は、その回答の割合と、帰無仮説で想定する母比率である（架空のデータ）。
    | 色 | A | B | C |
    | 回答の割合（%） | <<q>> |
    | 帰無仮説（%） | <<p>> |
    回答の割合が表のままであるとき、有意水準 5% の適合度検定で帰無仮説が棄却されるのは、$n$ がおよそいくらを超える場合か。最も適切なものを一つ選べ。
  en: |
    A random sample of $n$ users of a product named their favourite of colours A to C. The table gives their answers and the population shares under the null hypothesis (fictitious data).
    | colour | A | B | C |
    | answers (%) | <<q>> |
    | null hypothesis (%) | <<p>> |
    With the percentages staying as shown, above roughly what $n$ does a goodness-of-fit test at the 5% level reject the null hypothesis?
answer:
  number: bound
  digits: 1
  range: [0, inf]
mistakes:
  n-for-n-minus-1:
    value: 100 * table_upper(chi2(3), 0.05) / x100
    why:
      ja: 自由度 3 の点を使っている。3 区分の自由度は 2 である。
      en: This uses the point on 3 degrees of freedom. Three classes have 2.
  two-tails-for-one:
    value: 100 * table_upper(chi2(2), 0.025) / x100
    why:
      ja: 上側 2.5% 点を使っている。適合度検定では 5% をすべて上側にとる。
      en: This uses the upper 2.5% point. A test of fit puts all 5% in the upper tail.
  wrong-table-column:
    value: 100 * table_upper(chi2(2), 0.01) / x100
    why:
      ja: 上側 1% 点を使っている。有意水準 5% では <<critical>> である。
      en: This uses the upper 1% point. The 5% point is <<critical>>.
  extra-square:
    value: 100 * (critical / x100)^2
    when: x100 > 2
    why:
      ja: カイ二乗値が $\sqrt{n}$ に比例するとして、倍率を2乗している。カイ二乗値は $n$ に比例する。
      en: This squares the factor, as if chi-square grew with $\sqrt{n}$. It is proportional to $n$.
  df-off:
    value: 100 * table_upper(chi2(1), 0.05) / x100
    why:
      ja: 自由度 1 の点を使っている。推定した母数はないので、自由度は 2 である。
      en: This uses the point on 1 degree of freedom. Nothing is estimated, so there are 2.
  wrong-table-column#2:
    value: 100 * table_upper(chi2(2), 0.10) / x100
    why:
      ja: 上側 10% 点を使っている。有意水準 5% では <<critical>> である。
      en: This uses the upper 10% point. The 5% point is <<critical>>.
  wrong-distribution:
    value: 100 * 1.96 / x100
    why:
      ja: 標準正規分布の点 1.96 と比べている。比べるのはカイ二乗分布の点 <<critical>> である。
      en: This compares with the normal point 1.96, not the chi-square point <<critical>>.
  divided-by-observed: 100 * critical / sum(v^2 / b for v, b in zip(d, q))
solution:
  ja: |
    $n = 100$ なら、表の値がそのまま観測度数 $O$ と期待度数 $E$ になり
    $$\sum \frac{(O - E)^2}{E} = \frac{<<d[0]>>^2}{<<p[0]>>} + \frac{<<d[1]>>^2}{<<p[1]>>} + \frac{<<d[2]>>^2}{<<p[2]>>} = <<x100:.5g>>$$
    割合が同じなら、カイ二乗値は $n$ に比例する。自由度は $3 - 1 = 2$ で、表より $\chi^2_{0.05}(2) = <<critical>>$ だから、境目の $n$ は
    $$100 \times \frac{<<critical>>}{<<x100:.5g>>} = <<answer>>$$
    $n$ がこの値を超えると棄却される。同じ割合のずれでも、標本が大きければ有意になる。
  en: |
    With $n = 100$ the entries are themselves the observed and expected counts, so
    $$\sum \frac{(O - E)^2}{E} = \frac{<<d[0]>>^2}{<<p[0]>>} + \frac{<<d[1]>>^2}{<<p[1]>>} + \frac{<<d[2]>>^2}{<<p[2]>>} = <<x100:.5g>>$$
    With the shares fixed, chi-square is proportional to $n$. On $3 - 1 = 2$ degrees of freedom the table gives $\chi^2_{0.05}(2) = <<critical>>$, which is reached when $n$ is
    $$100 \times \frac{<<critical>>}{<<x100:.5g>>} = <<answer>>$$
    The test rejects once $n$ is above this. The same gaps in the shares become significant in a large enough sample.
