topic: chisq.independence
level: 3
terms: [独立性の検定, 分割表, 期待度数]
given:
  n: choice([200, 250, 300, 400, 500])
  r: n * choice([0.3, 0.4, 0.5, 0.6])
  c: 10 * round(n * decimal(0.25, 0.70, 0.05) / 10)
  level: choice([5, 1])
steps:
  e: r * c / n
  es: '[e, r - e, c - e, n - r - c + e]'
  w: sum(1 / v for v in es)
  critical: table_upper(chi2(1), level / 100)
  gap: sqrt(critical / w)
  edge: e + gap
  least: floor(edge) + 1
require:
  - 0.1 < edge - floor(edge) < 0.9
  - e + 2 * sqrt(critical * e) < min(r, c)
text:
  ja: |
    無作為に選んだ <<n>> 人の受験者のうち、講習を受けた人は <<r>> 人、試験に合格した人は <<c>> 人であった（架空のデータ）。講習を受けて合格した人数を $x$ とする。受講者の合格率は、受講しなかった人の合格率より高かった。
    受講の有無と合否について、連続修正をしないカイ二乗検定で、独立性が有意水準 <<level>>% で棄却されるような最小の $x$ はいくらか。最も適切なものを一つ選べ。
  en: |
    Of <<n>> randomly chosen candidates, <<r>> took a course and <<c>> passed an exam (fictitious data). Let $x$ be the number who took the course and passed. The pass rate was higher among those who took it than among the rest.
    What is the smallest $x$ for which a chi-square test, with no continuity correction, rejects the independence of taking the course and passing at the <<level>>% level?
answer:
  number: least
  digits: 0
  range: [0, inf]
mistakes:
  term-dropped:
    value: floor(e + sqrt(critical * e)) + 1
    why: {ja: 「受講・合格」のセルの項だけで計算している。4 セルの項を足す。, en: This uses only the cell of those who took the course and passed. All four cells contribute.}
  term-dropped#2:
    value: floor(e + sqrt(critical / (1 / es[0] + 1 / es[1]))) + 1
    why: {ja: 受講者の 2 セルだけで計算している。4 セルの項を足す。, en: This uses only the two cells of those who took the course. All four cells contribute.}
  df-from-cells:
    value: floor(e + sqrt(table_upper(chi2(3), level / 100) / w)) + 1
    why: {ja: 自由度 3 の点を使っている。2 × 2 の表の自由度は 1 である。, en: This uses the point on 3 degrees of freedom. A 2 × 2 table has 1.}
  extra-sqrt:
    value: floor(e + sqrt(sqrt(critical) / w)) + 1
    why: {ja: カイ二乗値を、<<critical>> ではなくその平方根（正規分布の点）と比べている。, en: 'This compares chi-square with the root of <<critical>>, the normal point, and not with <<critical>> itself.'}
  stopped-early:
    value: floor(e) + 1
    why: {ja: 期待度数 <<e>> を超えるだけでは有意にならない。, en: 'Merely exceeding the expected count, <<e>>, is not significant.'}
  n-rounded-down:
    value: least - 1
    why: {ja: 境目の値 <<edge>> を切り捨てると、カイ二乗値は棄却限界値に届かない。, en: Rounding the boundary <<edge>> down leaves the statistic short of the critical value.}
  wrong-tail:
    value: floor(e - gap)
    why: {ja: これは受講者の合格率のほうが低い側の境目である。, en: That is the boundary on the side where those who took the course pass less often.}
solution:
  ja: |
    「受講・合格」の期待度数は $<<r>> \times <<c>> / <<n>> = <<e>>$ で、残りの 3 セルは合計から引いて <<es[1:]>> である。行と列の合計が決まっているので、観測度数と期待度数の差の絶対値は、どのセルも $d = x - <<e>>$ である。カイ二乗値は $d^2$ に次の値を掛けたものになる。
    $$\frac{1}{<<es[0]>>} + \frac{1}{<<es[1]>>} + \frac{1}{<<es[2]>>} + \frac{1}{<<es[3]>>} = <<w>>$$
    自由度は 1 で、表より $\chi^2_{<<level / 100>>}(1) = <<critical>>$ だから、境目の $x$ は
    $$<<e>> + \sqrt{<<critical>> / <<w>>} = <<e>> + <<gap>> = <<edge>>$$
    これを超える最小の整数は <<answer>> である。
  en: |
    The cell of $x$ expects $<<r>> \times <<c>> / <<n>> = <<e>>$, and by subtraction the other three expect <<es[1:]>>. With the totals fixed, every cell is $d = x - <<e>>$ away from its expected count, so chi-square is $d^2$ times
    $$\frac{1}{<<es[0]>>} + \frac{1}{<<es[1]>>} + \frac{1}{<<es[2]>>} + \frac{1}{<<es[3]>>} = <<w>>$$
    On 1 degree of freedom the table gives $\chi^2_{<<level / 100>>}(1) = <<critical>>$, which is reached when $x$ is
    $$<<e>> + \sqrt{<<critical>> / <<w>>} = <<e>> + <<gap>> = <<edge>>$$
    The smallest whole number above this is <<answer>>.
