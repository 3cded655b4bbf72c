title: {ja: F 比から逆算する誤差分散, en: Error variance recovered from F}
topic: anova.test
level: 3
terms: [誤差分散の推定, 分散分析]
stories:
  - {factor: {ja: 塗料, en: paints}, y: {ja: 乾燥時間（分）, en: drying time (minutes)}}
  - {factor: {ja: 包装, en: wrappings}, y: {ja: 食品の保存日数（日）, en: shelf life (days)}}
given:
  k: integer(3, 5)
  r: integer(4, 8)
  ratio: decimal(2.2, 8.8, 0.1)
  v: decimal(12.0, 36.0, 0.1)
steps:
  n: k * r
  st: (n - 1) * v
  times: (k - 1) * ratio + n - k
  ve: st / times
text:
  ja: <<k>> 種類の<<factor>>について、<<y>>を <<r>> 回ずつ測る一元配置実験を行った（架空のデータ）。報告書には、水準を区別しない全観測値の不偏分散が <<v>>、分散分析の F 比が <<ratio>> とだけ書かれている。各水準に共通な誤差分散の、残差に基づく不偏推定値はいくらか。最も適切なものを一つ選べ。
  en: A one-way experiment measured <<y>> <<r>> times for each of <<k>> <<factor>> (fictitious data). The report says only that the unbiased variance of all the observations taken together is <<v>>, and that the F ratio is <<ratio>>. What is the unbiased estimate, based on the residuals, of the error variance common to the groups?
answer: {number: ve, digits: 1, range: [0, inf]}
mistakes:
  ss-for-ms:
    value: st / (1 + ratio) / (n - k)
    why:
      ja: F 比を平方和の比として総平方和を分けている。F 比は平均平方の比である。
      en: This splits the total as if F were a ratio of sums of squares. It is a ratio of mean squares.
      work: $$<<st>> / (1 + <<ratio>>) / <<n - k>> = <<this>>$$
  wrong-quantity:
    value: ratio * ve
    why:
      ja: $<<ratio>> \times <<ve>> = <<this>>$ は水準間の平均平方である。誤差分散は残差の平均平方で推定する。
      en: $<<ratio>> \times <<ve>> = <<this>>$ is the between-groups mean square. The residual one estimates the error variance.
  wrong-denominator:
    value: v / ratio
    why:
      ja: $<<v>> / <<ratio>> = <<this>>$ は、全観測値の不偏分散を水準間の平均平方とみなしている。これは総平方和 ÷ 全体の自由度である。
      en: $<<v>> / <<ratio>> = <<this>>$ takes the overall variance as the between-groups mean square. It is the total over its degrees of freedom.
  n-for-n-minus-1:
    value: st / (k * ratio + n - k)
    why:
      ja: 水準間の自由度を <<k>> としている。正しくは <<k - 1>> である。
      en: This takes <<k>> degrees of freedom between groups instead of <<k - 1>>.
      work: $$<<st>> / (<<k>> \times <<ratio>> + <<n - k>>) = <<this>>$$
  sd-for-variance:
    value: sqrt(ve)
    why:
      ja: $\sqrt{<<ve>>} = <<this>>$ は誤差の標準偏差の推定値である。分散では平方根をとらない。
      en: $\sqrt{<<ve>>} = <<this>>$ estimates the errors' SD. A variance takes no root.
  sums-of-squares-confused:
    value: st / (n - k)
    why:
      ja: $<<st>> / <<n - k>> = <<this>>$ は総平方和をそのまま割っている。先に水準間の分を除く。
      en: $<<st>> / <<n - k>> = <<this>>$ divides the whole total. The between-groups part must come out first.
  factor-dropped:
    value: st / (ratio + n - k)
    why:
      ja: $<<st>> / (<<ratio>> + <<n - k>>) = <<this>>$ は、水準間の平均平方に自由度 <<k - 1>> を掛け忘れている。
      en: In $<<st>> / (<<ratio>> + <<n - k>>) = <<this>>$ the between-groups mean square has not been multiplied by its <<k - 1>> degrees of freedom.
  between-spread-dropped:
    value: v
    why:
      ja: <<this>> は全観測値の不偏分散で、水準間の違いも含む。その分を除く。
      en: <<this>> is the overall variance, which also holds the differences between groups. Remove them.
solution:
  - ja: 誤差分散の不偏推定値は、残差の平均平方である。これを $V$ とおいて分散分析表を $V$ で表し、「水準間平方和 + 残差平方和 = 総平方和」を方程式として解く。
    en: The unbiased estimate of the error variance is the residual mean square. Call it $V$, write the table in terms of $V$, and solve between + residual = total.
  - ask: {ja: 総平方和はいくらか。, en: 'What is the total sum of squares?'}
    ja: 観測値は <<n>> 個なので、全観測値の不偏分散に <<n - 1>> を掛けると総平方和になる。
    en: There are <<n>> observations, so the total sum of squares is the overall variance times <<n - 1>>.
    work: $$<<n - 1>> \times <<v>> = <<st>>$$
  - ask: {ja: 2 つの平方和の合計は $V$ の何倍か。, en: 'What do the two sums of squares add up to, in terms of $V$?'}
    ja: F 比より、水準間の平均平方は $<<ratio>>V$ である。自由度（水準間は <<k - 1>>、残差は <<n - k>>）を掛けると平方和に戻る。
    en: From F, the between-groups mean square is $<<ratio>>V$. Multiplying by the degrees of freedom, <<k - 1>> and <<n - k>>, gives the sums of squares.
    work: $$<<k - 1>> \times <<ratio>>V + <<n - k>>V = <<times>>V$$
  - ja: これが総平方和に等しいので $V = <<st>> / <<times>> = <<answer>>$ である。水準間の違いを除いた分、全観測値の不偏分散より小さい。
    en: This equals the total, so $V = <<st>> / <<times>> = <<answer>>$. It is below the overall variance, since the differences between groups have been removed.
