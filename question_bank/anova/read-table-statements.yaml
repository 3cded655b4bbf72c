title: {ja: 分散分析表から読み取れること, en: What an ANOVA table tells}
topic: anova.test
level: 2
terms: [分散分析, 誤差分散の推定, 3群以上の平均値の差]
stories:
  - {factor: {ja: 折り方, en: folds}, y: {ja: 紙飛行機の飛距離（m）, en: paper-plane flight distance (m)}}
  - {factor: {ja: 保温容器, en: flasks}, y: {ja: 半日後の湯の温度（°C）, en: water temperature after half a day (°C)}}
draw:
  noise: decimal(6.0, 18.0, 0.1)
given:
  da: integer(2, 5)
  de: choice([15, 20, 25, 30, 40])
  se: round(de * noise, 1)
  va: round(noise * decimal(1.30, 5.40, 0.01), 1)
steps:
  sa: da * va
  ve: se / de
  st: sa + se
  n: da + de + 1
  ratio: va / ve
  c5: table_upper(f(da, de), 0.05)
  c25: table_upper(f(da, de), 0.025)
require:
  - abs(ratio - c5) > 0.1 and abs(ratio - c25) > 0.1
text:
  ja: |
    何種類かの<<factor>>で<<y>>を比べ、次の一元配置の分散分析表を得た（架空のデータ。? は伏せた値）。誤差は互いに独立に同じ正規分布に従うとする。
    | 要因 | 平方和 | 自由度 | 平均平方 | F 比 |
    | 水準間 | ? | <<da>> | <<va>> | ? |
    | 残差 | <<se>> | <<de>> | ? | |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A study compared <<y>> across several <<factor>> and gave this one-way ANOVA table (fictitious data; ? marks a hidden value). The errors are independent and normal with equal variance.
    | Source | Sum of squares | df | Mean square | F |
    | Between | ? | <<da>> | <<va>> | ? |
    | Residual | <<se>> | <<de>> | ? | |
    Which of the statements are correct?
answer:
  statements:
    - right: {ja: 観測値は全部で <<n>> 個である。, en: There are <<n>> observations in all.}
      wrong: {ja: 観測値は全部で <<n - 1>> 個である。, en: There are <<n - 1>> observations in all.}
      group: counts
      mistake: df-as-sample-size
      feedback: {ja: 自由度の合計は全体の自由度で、観測値の個数より 1 小さい。, en: The degrees of freedom add up to one fewer than the observations.}
      why: {ja: 全体の自由度に 1 を足して $<<da>> + <<de>> + 1 = <<n>>$ 個である。, en: Adding 1 to the total degrees of freedom gives $<<da>> + <<de>> + 1 = <<n>>$.}
    - right: {ja: 比べた<<factor>>は <<da + 1>> 種類である。, en: The study compared <<da + 1>> <<factor>>.}
      wrong: {ja: 比べた<<factor>>は <<da>> 種類である。, en: The study compared <<da>> <<factor>>.}
      group: counts
      mistake: n-for-n-minus-1
      feedback: {ja: 表にあるのは種類の数ではなく自由度で、全体の平均の分の 1 が引いてある。, en: The table gives degrees of freedom. One has gone on the grand mean.}
      why: {ja: 水準数は、水準間の自由度 <<da>> に 1 を足した値である。, en: The number of groups is one more than the <<da>> degrees of freedom between them.}
    - claim: {ja: F 比は、仮説「母平均はすべて等しい」の有意水準 5% の棄却域の中にある。, en: F lies inside the 5% rejection region for equal population means.}
      opposite: {ja: F 比は、仮説「母平均はすべて等しい」の有意水準 5% の棄却域の外にある。, en: F lies outside the 5% rejection region for equal population means.}
      holds: ratio > c5
      group: test
      mistake: verdict-reversed
      feedback: {ja: 残差平方和を自由度で割ってから比をとる。F 分布表は列が <<da>>、行が <<de>> で、その値を超えたら棄却する。, en: Divide the residual sum by its degrees of freedom first. Reject if F exceeds the entry in column <<da>> and row <<de>>.}
      why:
        ja: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ は $F_{0.05}(<<da>>, <<de>>) = <<c5>>$ より<<"大きい" if ratio > c5 else "小さい">>。
        en: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ is <<"above" if ratio > c5 else "below">> $F_{0.05}(<<da>>, <<de>>) = <<c5>>$.
    - claim: {ja: F 検定の p 値は 0.025 より小さい。, en: The p-value of the F test is below 0.025.}
      opposite: {ja: F 検定の p 値は 0.025 より大きい。, en: The p-value of the F test is above 0.025.}
      holds: ratio > c25
      group: test
      mistake: direction-reversed
      feedback: {ja: p 値は F 比より右側の面積である。上側 2.5% 点の表の列 <<da>>、行 <<de>> と比べる。, en: The p-value is the area to the right of F. Compare with column <<da>> and row <<de>> of the 2.5% table.}
      why:
        ja: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ は $F_{0.025}(<<da>>, <<de>>) = <<c25>>$ より<<"大きい" if ratio > c25 else "小さい">>。F が大きいほど p 値は小さい。
        en: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ is <<"above" if ratio > c25 else "below">> $F_{0.025}(<<da>>, <<de>>) = <<c25>>$, and a larger F has a smaller p-value.
    - right: {ja: 残差から求めた誤差分散の不偏推定値は約 <<ve:.1f>> である。, en: The residuals give an unbiased estimate of the error variance of about <<ve:.1f>>.}
      wrong: {ja: 残差から求めた誤差分散の不偏推定値は約 <<se / n:.1f>> である。, en: The residuals give an unbiased estimate of the error variance of about <<se / n:.1f>>.}
      mistake: wrong-denominator
      feedback: {ja: 観測値の総数 <<n>> で割ると小さく偏る。不偏にするには自由度で割る。, en: Dividing by all <<n>> observations is biased low. Divide by the degrees of freedom.}
      why: {ja: 残差平方和を残差の自由度で割って $<<se>> / <<de>> = <<ve>>$ である。, en: The residual sum of squares over its degrees of freedom is $<<se>> / <<de>> = <<ve>>$.}
    - right: {ja: 水準を区別しない全観測値の不偏分散は約 <<st / (n - 1):.1f>> である。, en: The unbiased variance of the observations taken together is about <<st / (n - 1):.1f>>.}
      wrong: {ja: 水準を区別しない全観測値の不偏分散は約 <<va + ve:.1f>> である。, en: The unbiased variance of the observations taken together is about <<va + ve:.1f>>.}
      feedback: {ja: 足せるのは平方和と自由度である。平均平方どうしを足しても、全体の分散にはならない。, en: Sums of squares add and so do degrees of freedom. Mean squares do not.}
      mistake: ss-for-ms
      why:
        ja: 平方和の合計を自由度の合計で割って、$(<<da>> \times <<va>> + <<se>>) / <<n - 1>> = <<st / (n - 1):.1f>>$ である。
        en: It is the total sum of squares over the total degrees of freedom, $(<<da>> \times <<va>> + <<se>>) / <<n - 1>> = <<st / (n - 1):.1f>>$.
    - right: {ja: 水準間平方和は、総平方和の約 <<sa / st:.0%>> である。, en: The between-groups sum of squares is about <<sa / st:.0%>> of the total.}
      wrong: {ja: 水準間平方和は、総平方和の約 <<va / (va + se):.0%>> である。, en: The between-groups sum of squares is about <<va / (va + se):.0%>> of the total.}
      feedback: {ja: 表の <<va>> は平均平方である。自由度を掛けて平方和に戻してから割合を求める。, en: The <<va>> in the table is a mean square. Multiply it by its degrees of freedom first.}
      mistake: ss-for-ms
      why:
        ja: 水準間平方和は $<<da>> \times <<va>> = <<sa>>$ で、割合は $<<sa>> / (<<sa>> + <<se>>) = <<sa / st:.3f>>$ である。
        en: It is $<<da>> \times <<va>> = <<sa>>$, a share of $<<sa>> / (<<sa>> + <<se>>) = <<sa / st:.3f>>$.
solution:
  - ja: 分散分析表では、平均平方 = 平方和 ÷ 自由度、F 比 = 水準間の平均平方 ÷ 残差の平均平方である。平方和と自由度は、縦に足すと全体の値になる。まず表を埋める。
    en: In the table a mean square is a sum of squares over its degrees of freedom, and F is the between-groups mean square over the residual one. Sums of squares and degrees of freedom add down to the totals. First fill it in.
  - ja: 埋めた表は次のとおりである。
    en: The completed table is
    work: |
      | [[要因|Source]] | [[平方和|Sum of squares]] | [[自由度|df]] | [[平均平方|Mean square]] | F |
      | [[水準間|Between]] | <<sa:.1f>> | <<da>> | <<va>> | <<ratio:.2f>> |
      | [[残差|Residual]] | <<se>> | <<de>> | <<ve:.2f>> | |
      | [[全体|Total]] | <<st:.1f>> | <<n - 1>> | | |
  - ja: 検定では、F 比を上側の点と比べる。<<read_point(f(da, de), 0.05)>>これより右が、有意水準 5% の棄却域である。
    en: The test compares F with an upper point. <<read_point(f(da, de), 0.05)>> The 5% rejection region lies to its right.
    work: <<shaded_density(f(da, de), [c5], "right", shade_name="5%")>>
