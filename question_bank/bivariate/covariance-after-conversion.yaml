title: {ja: 単位を変えた後の共分散と相関係数, en: Covariance and correlation after a conversion}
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
      range: [-inf, inf]
      mistakes:
        rescaling-ignored:
          value: sign(a * b) * c
          why:
            ja: <<this>> は、共分散の大きさを元のままにした値である。共分散は単位で変わるので、2 つの係数を掛ける。
            en: <<this>> leaves the size of the covariance as it was. A covariance depends on the units, so apply both multipliers.
        extra-square:
          value: sign(a * b) * (a * b)^2 * c
          why:
            ja: 係数の大きさを2乗して掛けている。2乗が掛かるのは分散で、共分散には各係数が 1 回ずつ掛かる。
            en: The multipliers' sizes have been squared. That is for a variance; a covariance takes each once.
            work: $$<<sign(a) * a^2>> \times <<sign(b) * b^2>> \times <<c>> = <<this>>$$
        factor-dropped:
          value: sign(a) * b * c
          why:
            ja: $x$ の係数の大きさ <<abs(a)>> を掛け忘れている。
            en: The size of the multiplier of $x$, <<abs(a)>>, has been left out.
            work: $$<<sign(a)>> \times <<b>> \times <<c>> = <<this>>$$
    - number: ruv
      digits: 2
      range: [-1, 1]
      mistakes:
        sign-reversed:
          value: -ruv
          why:
            ja: <<this>> は符号が逆である。元の相関係数 <<r:.2f>> の符号は、係数の積（ここでは <<a * b>>）が負のときに反転し、正のときは保たれる。
            en: <<this>> has the wrong sign. The original <<r:.2f>> changes sign when the product of the multipliers (here <<a * b>>) is negative, and keeps it when that is positive.
        correlation-changes-with-units:
          value: r / (a * b)
          why:
            ja: 係数を分母にだけ掛けている。分子の共分散には係数が符号ごと掛かり、分母の標準偏差にはその絶対値が掛かる。
            en: The multipliers have been applied to the denominator alone. The covariance takes them with their signs, and the SDs take their sizes.
            work: $$\frac{<<c>>}{<<a * sx>> \times <<b * sy>>} = <<this>>$$
solution:
  - ja: 共分散も標準偏差も、偏差（値 − 平均値）から作られる。定数を足しても偏差は同じで、定数倍すると偏差も同じ倍率になる。そこで、$x$ と $y$ に掛かる係数に注目する。
    en: Covariances and SDs are built from deviations (value − mean). Adding a constant leaves deviations alone, and multiplying scales them. So look at the multipliers of $x$ and $y$.
  - ask: {ja: 変換後の共分散はいくらか。, en: 'What is the new covariance?'}
    ja: 共分散は偏差の積の平均なので、変換後の共分散 $s_{uv}$ には 2 つの係数が符号ごと掛かる。
    en: A covariance is a mean product of deviations, so the new one, $s_{uv}$, takes both multipliers with their signs.
    work: $$s_{uv} = <<a>> \times <<b>> \times <<c>> = <<cuv>>$$
  - ask: {ja: 変換後の標準偏差はそれぞれいくらか。, en: 'What are the new SDs?'}
    ja: 標準偏差 $s_u$、$s_v$ は、元の分散の平方根に係数の絶対値を掛けたものである。
    en: The SDs $s_u$ and $s_v$ are the roots of the old variances times the sizes of the multipliers.
    work: $$s_u = <<abs(a)>>\sqrt{<<sx^2>>} = <<abs(a) * sx>>, \quad s_v = <<abs(b)>>\sqrt{<<sy^2>>} = <<abs(b) * sy>>$$
  - ja: 共分散を標準偏差の積で割ると相関係数になる。元の相関係数 <<r:.2f>> と絶対値は同じで、符号は<<"変わらない" if a * b > 0 else "逆になる">>。
    en: The correlation is the covariance over the product of the SDs. It has the size of the original, <<r:.2f>>, and the <<"same" if a * b > 0 else "opposite">> sign.
    work: $$\frac{<<cuv>>}{<<abs(a) * sx>> \times <<abs(b) * sy>>} = <<answer[1]>>$$
