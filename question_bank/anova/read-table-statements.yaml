topic: anova.test
level: 2
terms: [分散分析, 誤差分散の推定, 3群以上の平均値の差]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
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
      why: {ja: 全体の自由度に 1 を足して $<<da>> + <<de>> + 1 = <<n>>$ 個である。, en: Adding 1 to the total degrees of freedom gives $<<da>> + <<de>> + 1 = <<n>>$.}
    - right: {ja: 比べた<<factor>>は <<da + 1>> 種類である。, en: The study compared <<da + 1>> <<factor>>.}
      wrong: {ja: 比べた<<factor>>は <<da>> 種類である。, en: The study compared <<da>> <<factor>>.}
      group: counts
      mistake: n-for-n-minus-1
      why: {ja: 水準数は、水準間の自由度 <<da>> に 1 を足した値である。, en: The number of groups is one more than the <<da>> degrees of freedom between them.}
    - claim: {ja: 有意水準 5% で、母平均がすべて等しいという仮説は棄却される。, en: Equality of the population means is rejected at the 5% level.}
      opposite: {ja: 有意水準 5% で、母平均がすべて等しいという仮説は棄却されない。, en: Equality of the population means is not rejected at the 5% level.}
      holds: ratio > c5
      group: test
      mistake: verdict-reversed
      why:
        ja: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ は $F_{0.05}(<<da>>, <<de>>) = <<c5>>$ より<<"大きい" if ratio > c5 else "小さい">>。
        en: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ is <<"above" if ratio > c5 else "below">> $F_{0.05}(<<da>>, <<de>>) = <<c5>>$.
    - claim: {ja: F 検定の p 値は 0.025 より小さい。, en: The p-value of the F test is below 0.025.}
      opposite: {ja: F 検定の p 値は 0.025 より大きい。, en: The p-value of the F test is above 0.025.}
      holds: ratio > c25
      group: test
      mistake: direction-reversed
      why:
        ja: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ は $F_{0.025}(<<da>>, <<de>>) = <<c25>>$ より<<"大きい" if ratio > c25 else "小さい">>。F が大きいほど p 値は小さい。
        en: $F = <<va>> / (<<se>> / <<de>>) = <<ratio:.2f>>$ is <<"above" if ratio > c25 else "below">> $F_{0.025}(<<da>>, <<de>>) = <<c25>>$, and a larger F has a smaller p-value.
    - right: {ja: 残差から求めた誤差分散の不偏推定値は約 <<ve:.1f>> である。, en: The residuals give an unbiased estimate of the error variance of about <<ve:.1f>>.}
      wrong: {ja: 残差から求めた誤差分散の不偏推定値は約 <<se / n:.1f>> である。, en: The residuals give an unbiased estimate of the error variance of about <<se / n:.1f>>.}
      mistake: wrong-denominator
      why: {ja: 残差平方和を残差の自由度で割って $<<se>> / <<de>> = <<ve>>$ である。, en: The residual sum of squares over its degrees of freedom is $<<se>> / <<de>> = <<ve>>$.}
    - right: {ja: 水準を区別しない全観測値の不偏分散は約 <<st / (n - 1):.1f>> である。, en: The unbiased variance of the observations taken together is about <<st / (n - 1):.1f>>.}
      wrong: {ja: 水準を区別しない全観測値の不偏分散は約 <<va + ve:.1f>> である。, en: The unbiased variance of the observations taken together is about <<va + ve:.1f>>.}
      mistake: ss-for-ms
      why:
        ja: 平方和の合計を自由度の合計で割って、$(<<da>> \times <<va>> + <<se>>) / <<n - 1>> = <<st / (n - 1):.1f>>$ である。
        en: It is the total sum of squares over the total degrees of freedom, $(<<da>> \times <<va>> + <<se>>) / <<n - 1>> = <<st / (n - 1):.1f>>$.
    - right: {ja: 水準間平方和は、総平方和の約 <<sa / st:.0%>> である。, en: The between-groups sum of squares is about <<sa / st:.0%>> of the total.}
      wrong: {ja: 水準間平方和は、総平方和の約 <<va / (va + se):.0%>> である。, en: The between-groups sum of squares is about <<va / (va + se):.0%>> of the total.}
      mistake: ss-for-ms
      why:
        ja: 水準間平方和は $<<da>> \times <<va>> = <<sa>>$ で、割合は $<<sa>> / (<<sa>> + <<se>>) = <<sa / st:.3f>>$ である。
        en: It is $<<da>> \times <<va>> = <<sa>>$, a share of $<<sa>> / (<<sa>> + <<se>>) = <<sa / st:.3f>>$.
