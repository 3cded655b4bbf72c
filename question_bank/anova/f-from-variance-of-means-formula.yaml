title: {ja: 平均値の分散から作る F 比の式, en: F from the variance of the group means}
topic: anova.table
level: 2
terms: [F比, 水準間平方和, 平均平方]
stories:
  - {factor: {ja: 酵母, en: yeasts}, y: {ja: パン生地の発酵時間（分）, en: dough rising time (minutes)}}
  - {factor: {ja: 触媒, en: catalysts}, y: {ja: 反応の収率（%）, en: reaction yield (%)}}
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
          why: {ja: 平均値の分散は誤差分散の <<r>> 分の 1 なので、掛けるのは <<r>> そのものである。, en: 'The variance of a mean is the error variance over <<r>>, so the multiplier is <<r>> itself.'}
        ss-for-ms:
          value: <<r * (k - 1)>> \times <<u>>
          why: {ja: この分子は水準間平方和である。自由度 <<k - 1>> で割る。, en: This numerator is the between-groups sum of squares. Divide it by its <<k - 1>> degrees of freedom.}
    bottom:
      right: <<df>>
      mistakes:
        wrong-df-source:
          value: <<k * r - 1>>
          why: {ja: <<k * r - 1>> は全体の自由度である。残差の自由度は総数から水準数を引く。, en: The <<k * r - 1>> degrees of freedom are for the total. The residual has the observations less the groups.}
        wrong-df-source#2:
          value: <<(k - 1) * (r - 1)>>
          why: {ja: <<(k - 1) * (r - 1)>> は乱塊法の残差の自由度である。一元配置では総数から水準数を引く。, en: The residual would have <<(k - 1) * (r - 1)>> degrees of freedom in randomised blocks. A one-way layout has the observations less the groups.}
solution:
  - ja: F 比は、水準間の平均平方を残差の平均平方で割ったものである。与えられた 2 つの値が、分散分析表のどこに当たるかを考える。
    en: F is the between-groups mean square over the residual mean square. Work out where each of the two given values belongs in the table.
  - ask: {ja: 水準間の平均平方はいくらか。, en: 'What is the between-groups mean square?'}
    ja: 平均値の偏差平方和は、不偏分散の <<k - 1>> 倍である。これに 1 水準あたりの個数 <<r>> を掛けると水準間平方和になり、自由度 <<k - 1>> で割ると、水準間の平均平方 $<<r>> \times <<u>> = <<r * u>>$ になる。
    en: The means' sum of squared deviations is <<k - 1>> times their variance. Times the <<r>> values in a group, that is the between-groups sum; over its <<k - 1>> degrees of freedom, it is the mean square, $<<r>> \times <<u>> = <<r * u>>$.
  - ask: {ja: 残差の自由度はいくらか。, en: 'What are the residual degrees of freedom?'}
    ja: <<se>> は残差平方和である。各水準で 1 ずつ失うので、自由度は $<<k>> \times (<<r>> - 1) = <<df>>$ である。
    en: <<se>> is the residual sum of squares. Each group loses one, so it has $<<k>> \times (<<r>> - 1) = <<df>>$ degrees of freedom.
  - ja: 比をとる。母平均がすべて等しければ、分子も分母も誤差分散の不偏推定値になる。
    en: Take the ratio. If the population means are equal, top and bottom are both unbiased estimates of the error variance.
    work: $$F = <<answer>> = <<ratio>>$$
