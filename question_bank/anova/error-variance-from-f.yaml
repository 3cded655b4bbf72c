topic: anova.test
level: 3
terms: [誤差分散の推定, 分散分析]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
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
    why: {ja: F 比を平方和の比として、総平方和を分けている。F 比は平均平方の比である。, en: This splits the total as if F were a ratio of sums of squares. It is a ratio of mean squares.}
  wrong-quantity:
    value: ratio * ve
    why: {ja: これは水準間の平均平方である。, en: That is the between-groups mean square.}
  wrong-denominator:
    value: v / ratio
    why: {ja: 全観測値の不偏分散を、水準間の平均平方とみなして F 比で割っている。, en: This treats the overall variance as the between-groups mean square and divides it by F.}
  n-for-n-minus-1:
    value: st / (k * ratio + n - k)
    why: {ja: 水準間の自由度を <<k>> としている。正しくは <<k - 1>> である。, en: This takes <<k>> degrees of freedom between groups instead of <<k - 1>>.}
  sd-for-variance:
    value: sqrt(ve)
    why: {ja: これは誤差の標準偏差の推定値である。, en: That estimates the standard deviation of the errors.}
  sums-of-squares-confused:
    value: st / (n - k)
    why: {ja: 総平方和をそのまま残差の自由度で割っている。水準間の分を除く必要がある。, en: This divides the whole total by the residual degrees of freedom. The between-groups part must come out first.}
  factor-dropped:
    value: st / (ratio + n - k)
    why: {ja: 水準間の平均平方を平方和に戻すときに、自由度 <<k - 1>> を掛けていない。, en: The between-groups mean square has not been multiplied by <<k - 1>> to make a sum of squares.}
  between-spread-dropped:
    value: v
    why: {ja: 全観測値の不偏分散には、水準間の違いも含まれている。, en: The overall variance also holds the differences between groups.}
solution:
  ja: |
    観測値は <<n>> 個で、総平方和は $<<n - 1>> \times <<v>> = <<st>>$ である。自由度は水準間が <<k - 1>>、残差が <<n - k>> である。
    求める残差の平均平方を $V$ とおくと、水準間の平均平方は $<<ratio>>V$ である。平方和に戻して足すと総平方和になるから
    $$<<k - 1>> \times <<ratio>>V + <<n - k>>V = <<times>>V = <<st>>$$
    $$V = <<st>> / <<times>> = <<answer>>$$
    水準間の違いを除いた分、全観測値の不偏分散より小さい。
  en: |
    With <<n>> observations the total sum of squares is $<<n - 1>> \times <<v>> = <<st>>$. There are <<k - 1>> degrees of freedom between groups and <<n - k>> for the residual.
    Call the residual mean square $V$. The between-groups one is then $<<ratio>>V$, and the sums of squares add up to the total:
    $$<<k - 1>> \times <<ratio>>V + <<n - k>>V = <<times>>V = <<st>>$$
    $$V = <<st>> / <<times>> = <<answer>>$$
    It is below the overall variance, since the differences between groups have been removed.
