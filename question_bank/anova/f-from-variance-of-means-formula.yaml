topic: anova.table
level: 2
terms: [F比, 水準間平方和, 平均平方]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
given:
  k: integer(3, 5)
  r: integer(6, 10)
  u: decimal(2.1, 8.9, 0.1)
  se: round(k * (r - 1) * decimal(6.0, 18.0, 0.1))
steps:
  df: k * (r - 1)
  ratio: r * u / (se / df)
text:
  ja: <<k>> 種類の<<factor>>について、<<y>>を <<r>> 回ずつ測る一元配置実験を行った（架空のデータ）。水準ごとの平均値 <<k>> 個から計算した不偏分散は <<u>> であり、各観測値とその水準の平均値との差の2乗の総和は <<se>> であった。分散分析の F 比を求める式として、最も適切なものを一つ選べ。
  en: A one-way experiment measured <<y>> <<r>> times for each of <<k>> <<factor>> (fictitious data). The unbiased variance of the <<k>> group means is <<u>>. The squared differences between the observations and their own group means add up to <<se>>. Which is the F ratio of the analysis of variance?
answer:
  formula: \frac{<<top>>}{<<se>> / <<bottom>>}
  equals: ratio
  pieces:
    top:
      right: <<r>> \times <<u>>
      mistakes:
        wrong-n:
          value: <<k>> \times <<u>>
          why: {ja: 掛けるのは水準数ではなく、1 つの平均値に含まれる観測値の個数 <<r>> である。, en: Multiply by the <<r>> observations behind each mean and not by the number of groups.}
        n-minus-1-for-n:
          value: <<r - 1>> \times <<u>>
          why: {ja: 平均値の分散は $\sigma^2 / <<r>>$ なので、掛けるのは <<r>> そのものである。, en: 'A mean has variance $\sigma^2 / <<r>>$, so the multiplier is <<r>> itself.'}
        ss-for-ms:
          value: <<r * (k - 1)>> \times <<u>>
          why: {ja: この分子は水準間平方和である。自由度 <<k - 1>> で割る。, en: This numerator is the between-groups sum of squares. Divide it by its <<k - 1>> degrees of freedom.}
    bottom:
      right: <<df>>
      mistakes:
        wrong-df-source:
          value: <<k * r - 1>>
          why: {ja: これは全体の自由度である。残差の自由度は総数から水準数を引く。, en: Those are the total degrees of freedom. The residual has the observations less the groups.}
        wrong-df-source#2:
          value: <<(k - 1) * (r - 1)>>
          why: {ja: これは乱塊法の残差の自由度である。一元配置では総数から水準数を引く。, en: That is the residual's count in randomised blocks. A one-way layout has the observations less the groups.}
solution:
  ja: |
    水準間平方和は、平均値の偏差平方和 $<<k - 1>> \times <<u>>$ の <<r>> 倍である。これを自由度 <<k - 1>> で割ると、水準間の平均平方は $<<r>> \times <<u>> = <<r * u>>$ になる。
    <<se>> は残差平方和で、自由度は $<<k>> \times (<<r>> - 1) = <<df>>$ である。よって
    $$F = <<answer>> = <<ratio>>$$
    母平均がすべて等しければ、分子も分母も誤差分散の不偏推定値になる。
  en: |
    The between-groups sum of squares is <<r>> times the means' sum of squared deviations, $<<k - 1>> \times <<u>>$. Dividing by its <<k - 1>> degrees of freedom gives the mean square $<<r>> \times <<u>> = <<r * u>>$.
    The residual sum of squares is <<se>>, on $<<k>> \times (<<r>> - 1) = <<df>>$ degrees of freedom. So
    $$F = <<answer>> = <<ratio>>$$
    If the population means are equal, top and bottom are both unbiased estimates of the error variance.
