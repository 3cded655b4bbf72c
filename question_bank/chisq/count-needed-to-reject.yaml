title: {ja: 独立性が棄却される最小の度数, en: The smallest count that rejects independence}
topic: chisq.independence
level: 3
terms: [独立性の検定, 分割表, 期待度数]
method: level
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
answer: {number: least, digits: 0, range: [max(0, r + c - n), min(r, c)]}
mistakes:
  term-dropped:
    value: floor(e + sqrt(critical * e)) + 1
    why:
      ja: 「受講・合格」のセルの項だけでは、境目が $<<e>> + \sqrt{<<critical>> \times <<e>>} = <<e + sqrt(critical * e):.2f>>$ で、<<this>> になる。4 セルの項を足す。
      en: The cell of $x$ alone puts the boundary at $<<e>> + \sqrt{<<critical>> \times <<e>>} = <<e + sqrt(critical * e):.2f>>$, giving <<this>>. All four cells contribute.
  term-dropped#2:
    value: floor(e + sqrt(critical / (1 / es[0] + 1 / es[1]))) + 1
    why:
      ja: 受講者の 2 セルだけでは、境目が $<<e>> + \sqrt{<<critical>>/<<1 / es[0] + 1 / es[1]>>}$ で、<<this>> になる。4 セルの項を足す。
      en: The two cells of those who took the course put the boundary at $<<e>> + \sqrt{<<critical>>/<<1 / es[0] + 1 / es[1]>>}$, giving <<this>>. All four cells contribute.
  df-from-cells:
    value: floor(e + sqrt(table_upper(chi2(3), level / 100) / w)) + 1
    why:
      ja: 自由度 3 の点では、境目が $<<e>> + \sqrt{<<table_upper(chi2(3), level / 100)>>/<<w>>}$ で、<<this>> になる。2 × 2 の表の自由度は 1 である。
      en: The point on 3 degrees of freedom puts the boundary at $<<e>> + \sqrt{<<table_upper(chi2(3), level / 100)>>/<<w>>}$, giving <<this>>. A 2 × 2 table has 1.
  df-off:
    value: floor(e + sqrt(table_upper(chi2(2), level / 100) / w)) + 1
    why:
      ja: 群の数 2 を自由度とすると、境目が $<<e>> + \sqrt{<<table_upper(chi2(2), level / 100)>>/<<w>>}$ で、<<this>> になる。自由度は 1 である。
      en: Taking the 2 groups as degrees of freedom puts the boundary at $<<e>> + \sqrt{<<table_upper(chi2(2), level / 100)>>/<<w>>}$, giving <<this>>. There is 1.
  sqrt-forgotten:
    value: floor(e + critical / w) + 1
    why:
      ja: 差の2乗をそのまま足すと、境目が $<<e>> + <<critical>>/<<w>>$ で、<<this>> になる。平方根をとってから足す。
      en: Adding the squared gap puts the boundary at $<<e>> + <<critical>>/<<w>>$, giving <<this>>. Take the root first.
  extra-sqrt:
    value: floor(e + sqrt(sqrt(critical) / w)) + 1
    why:
      ja: カイ二乗値を正規分布の点と比べると、境目が $<<e>> + \sqrt{<<sqrt(critical):.2f>>/<<w>>}$ で、<<this>> になる。比べるのは <<critical>> である。
      en: Comparing chi-square with the normal point puts the boundary at $<<e>> + \sqrt{<<sqrt(critical):.2f>>/<<w>>}$, giving <<this>>. Compare it with <<critical>>.
  stopped-early:
    value: floor(e) + 1
    why: {ja: <<this>> は期待度数 <<e>> を超える最小の整数である。少し超えるだけでは有意にならない。, en: '<<this>> is the first whole number above the expected count, <<e>>. Merely exceeding that is not significant.'}
  n-rounded-down:
    value: least - 1
    why: {ja: 境目の <<edge>> を切り捨てた <<this>> では、カイ二乗値が棄却限界値に届かない。切り上げる。, en: Rounding the boundary <<edge>> down to <<this>> leaves the statistic short of the critical value. Round up.}
  wrong-tail:
    value: floor(e - gap)
    why: {ja: $<<e>> - <<gap>>$ から得られる <<this>> は、受講者の合格率が低い側の境目である。高い側なので足す。, en: '<<this>>, from $<<e>> - <<gap>>$, is the boundary where those who took the course pass less often. Add the gap.'}
solution:
  - ja: 行と列の合計が決まっていれば、$x$ を決めると 4 セルがすべて決まる。カイ二乗値を $x$ の式で表し、棄却限界値に達する境目を求める。
    en: With the totals fixed, $x$ settles all four cells. Write chi-square in terms of $x$ and find where it reaches the critical value.
  - ask: {ja: 4 セルの期待度数はいくらか。, en: 'What are the four expected counts?'}
    ja: 「受講・合格」の期待度数は（行の合計）×（列の合計）÷（総数）で $<<r>> \times <<c>> / <<n>> = <<e>>$、残りの 3 セルは合計から引いて <<es[1:]>> である。
    en: The cell of $x$ expects row total × column total ÷ grand total, $<<r>> \times <<c>> / <<n>> = <<e>>$. By subtraction the others expect <<es[1:]>>.
  - ask: {ja: カイ二乗値を式で表すとどうなるか。, en: 'What is chi-square as a formula?'}
    ja: 観測度数と期待度数の差の大きさは、どのセルも $d = x - <<e>>$ である。カイ二乗値は、$d^2$ に次の値を掛けたものになる。
    en: Every cell is $d = x - <<e>>$ away from its expected count, so chi-square is $d^2$ times this sum.
    work: $$\frac{1}{<<es[0]>>} + \frac{1}{<<es[1]>>} + \frac{1}{<<es[2]>>} + \frac{1}{<<es[3]>>} = <<w>>$$
  - ask: {ja: 棄却限界値はいくらか。, en: 'What is the critical value?'}
    ja: 自由度は $(2 - 1) \times (2 - 1) = 1$ である。<<read_point(chi2(1), level / 100)>>
    en: There is $(2 - 1) \times (2 - 1) = 1$ degree of freedom. <<read_point(chi2(1), level / 100)>>
  - ja: $<<w>>d^2 = <<critical>>$ を解いて期待度数に足す。この境目を超える最小の整数は <<answer>> で、これ以上の人数なら関連があるといえる。
    en: Solve $<<w>>d^2 = <<critical>>$ and add the expected count. The first whole number above this boundary is <<answer>>; from there on, an association is shown.
    work: $$<<e>> + \sqrt{<<critical>> / <<w>>} = <<e>> + <<gap>> = <<edge>>$$
