topic: bivariate.correlation
level: 2
terms: [単位変換の影響, 共分散, 相関係数]
stories:
  - {data: {ja: 最高気温 $x$（°C）と氷の販売量 $y$（kg）, en: the day's high $x$ (°C) and ice sold $y$ (kg)}, change: {ja: 華氏の気温 $u = <<a>>x + 32$ と、ポンド単位の販売量 $v = <<b>>y$, en: 'the high in Fahrenheit, $u = <<a>>x + 32$, and sales in pounds, $v = <<b>>y$'}, ka: 1.8, kb: 2.2}
  - {data: {ja: 試験 1 の得点 $x$ と試験 2 の誤答数 $y$（問）, en: the score $x$ in test 1 and the number of wrong answers $y$ in test 2}, change: {ja: 調整後の得点 $u = <<a>>x + 10$ と、試験 2 の得点 $v = 100 + <<b>>y$, en: the adjusted score $u = <<a>>x + 10$ and the test 2 score $v = 100 + <<b>>y$}, ka: 1.2, kb: -2}
  - {data: {ja: 2 つの試験の誤答数 $x$、$y$（問）, en: the numbers of wrong answers $x$ and $y$ in two tests}, change: {ja: 得点 $u = 100 + <<a>>x$ と $v = 150 + <<b>>y$, en: the scores $u = 100 + <<a>>x$ and $v = 150 + <<b>>y$}, ka: -2, kb: -3}
  - {data: {ja: 走行距離 $x$（km）と配達の件数 $y$（件）, en: the distance driven $x$ (km) and the number of deliveries $y$}, change: {ja: 電池の残量 $u = 100 + <<a>>x$（%）と、報酬 $v = <<b>>y + 20$（百円）, en: the battery left $u = 100 + <<a>>x$ (%) and the pay $v = <<b>>y + 20$ (hundred yen)}, ka: -1.5, kb: 4}
given:
  sx: integer(3, 7)
  sy: integer(3, 8)
  c: round((-1 if kb == -2 else 1) * decimal(0.35, 0.85, 0.01) * sx * sy, 1)
  a: ka
  b: kb
steps:
  r: c / (sx * sy)
  cuv: a * b * c
  ruv: sign(a * b) * r
text:
  ja: |
    <<data>>について、$x$ の分散は <<sx^2>>、$y$ の分散は <<sy^2>>、共分散は <<c>> である（架空のデータ。いずれも $n$ で割った値）。
    <<change>> に変換すると、$u$ と $v$ の共分散は（ア）、相関係数は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    For <<data>>, the variance of $x$ is <<sx^2>>, that of $y$ is <<sy^2>>, and the covariance is <<c>> (fictitious data, all with divisor $n$).
    They are converted to <<change>>. The covariance of $u$ and $v$ is (a), and their correlation is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: cuv
      digits: 1
      mistakes:
        rescaling-ignored:
          value: sign(a * b) * c
          why: {ja: 共分散の大きさは単位で変わる。$x$ と $y$ の係数の積が掛かる。, en: The size of a covariance depends on the units. Both multipliers apply.}
        extra-square:
          value: sign(a * b) * (a * b)^2 * c
          why: {ja: 係数の2乗が掛かるのは分散である。共分散には各係数が 1 回ずつ掛かる。, en: A variance takes the squared multiplier. A covariance takes each multiplier once.}
        factor-dropped:
          value: sign(a) * b * c
          why: {ja: $x$ の係数の大きさ <<abs(a)>> を掛けていない。, en: 'The size of the multiplier of $x$, <<abs(a)>>, has been left out.'}
    - number: ruv
      digits: 2
      range: [-1, 1]
      mistakes:
        sign-reversed:
          value: -ruv
          why: {ja: 相関係数の符号が変わるのは、2 つの係数の積が負のとき、そのときだけである。, en: The correlation changes sign exactly when the product of the two multipliers is negative.}
        correlation-changes-with-units:
          value: r / (a * b)
          why: {ja: 標準偏差だけを変換している。共分散も変わるので、相関係数の絶対値は変わらない。, en: 'The covariance is rescaled along with the standard deviations, so the correlation keeps its size.'}
solution:
  ja: |
    定数を足しても偏差は変わらない。共分散には $x$ と $y$ の係数がそのまま掛かり、標準偏差には係数の絶対値が掛かる。
    $$s_{uv} = <<a>> \times <<b>> \times <<c>> = <<answer[0]>>$$
    標準偏差は $s_u = <<abs(a)>>\sqrt{<<sx^2>>} = <<abs(a) * sx>>$、$s_v = <<abs(b)>>\sqrt{<<sy^2>>} = <<abs(b) * sy>>$ だから
    $$r_{uv} = \frac{<<cuv>>}{<<abs(a) * sx>> \times <<abs(b) * sy>>} = <<answer[1]>>$$
    元の相関係数 <<r:.2f>> と絶対値は同じで、符号は<<"変わらない" if a * b > 0 else "逆になる">>。
  en: |
    Adding a constant leaves deviations unchanged. The covariance takes both multipliers, and each standard deviation takes the size of its own.
    $$s_{uv} = <<a>> \times <<b>> \times <<c>> = <<answer[0]>>$$
    With $s_u = <<abs(a)>>\sqrt{<<sx^2>>} = <<abs(a) * sx>>$ and $s_v = <<abs(b)>>\sqrt{<<sy^2>>} = <<abs(b) * sy>>$,
    $$r_{uv} = \frac{<<cuv>>}{<<abs(a) * sx>> \times <<abs(b) * sy>>} = <<answer[1]>>$$
    This has the size of the original correlation, <<r:.2f>>, and the <<"same" if a * b > 0 else "opposite">> sign.
