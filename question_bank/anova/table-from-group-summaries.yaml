topic: anova.table
level: 2
terms: [水準間平方和, 残差平方和, F比]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
words:
  data:
    ja: |
      | 水準 | A | B | C |
      | 標本サイズ | <<ns>> |
      | 平均値 | <<ms>> |
      | 不偏分散 | <<vs>> |
    en: |
      | Group | A | B | C |
      | Sample size | <<ns>> |
      | Mean | <<ms>> |
      | Unbiased variance | <<vs>> |
draw:
  base: integer(35, 65)
given:
  ns: shuffle(choice([[4, 6, 10], [5, 7, 8], [4, 7, 9], [5, 6, 9], [5, 5, 10], [5, 8, 12]]))
  ms: '[base + d for d in sample(range(9), 3)]'
  vs: sample(range(8, 23), 3)
steps:
  n: sum(ns)
  g: dot(ns, ms) / n
  ds: '[m - g for m in ms]'
  sa: sum(a * d^2 for a, d in zip(ns, ds))
  se: dot(ns, vs) - sum(vs)
  ve: se / (n - 3)
  ratio: sa / 2 / ve
require:
  - abs(g - mean(ms)) > 0.2 and ratio > 1.3
text:
  ja: |
    3 種類の<<factor>>で<<y>>を比べた。次の架空のデータについて、一元配置の分散分析表を作る。
    <<data>>
  en: |
    A study compared <<y>> across three <<factor>>. A one-way ANOVA table is to be built from these fictitious data.
    <<data>>
parts:
  - text: {ja: 水準間平方和はいくらか。最も適切なものを一つ選べ。, en: 'What is the between-groups sum of squares?'}
    answer: {number: sa, digits: 1, range: [0, inf]}
    mistakes:
      weights-ignored:
        value: sum(d^2 for d in ds)
        why: {ja: 偏差の2乗に、各水準の標本サイズを掛けていない。, en: The squared deviations have not been multiplied by the group sizes.}
      ss-for-ms:
        value: sa / 2
        why: {ja: これは自由度 2 で割った後の平均平方である。, en: That is the mean square; it has been divided by the 2 degrees of freedom.}
      n-minus-1-for-n:
        value: sum((a - 1) * d^2 for a, d in zip(ns, ds))
        why: {ja: 偏差の2乗に掛けるのは標本サイズそのもので、1 を引かない。, en: Each squared deviation is multiplied by the full group size and not by one less.}
      wrong-centre:
        value: sum(a * (m - mean(ms))^2 for a, m in zip(ns, ms))
        why: {ja: 全体の平均を 3 つの平均値の単純平均としている。標本サイズで重みを付ける。, en: This takes the plain mean of the three means. The grand mean weights them by size.}
      wrong-n:
        value: n * sum(d^2 for d in ds)
        why: {ja: 各水準の標本サイズではなく、総数 <<n>> を掛けている。, en: This multiplies by all <<n>> observations instead of each group's size.}
      sums-of-squares-confused:
        value: sa + se
        why: {ja: これは水準内のばらつきも含めた総平方和である。, en: That is the total sum of squares; it includes the spread within groups.}
      sums-of-squares-confused#2:
        value: se
        why: {ja: これは残差平方和である。, en: That is the residual sum of squares.}
    solution:
      ja: |
        全体の平均は、標本サイズで重みを付けて $(<<[a * m for a, m in zip(ns, ms)]:sum>>) / <<n>> = <<g>>$ である。各水準の平均との差を2乗し、標本サイズを掛けて足す。
        $$<<ns[0]>> \times <<ds[0]>>^2 + <<ns[1]>> \times <<ds[1]>>^2 + <<ns[2]>> \times <<ds[2]>>^2 = <<answer>>$$
        これが総平方和のうち、水準の平均の違いによる部分である。
      en: |
        Weighted by size, the grand mean is $(<<[a * m for a, m in zip(ns, ms)]:sum>>) / <<n>> = <<g>>$. Square each group mean's deviation from it, multiply by the size, and add:
        $$<<ns[0]>> \times <<ds[0]>>^2 + <<ns[1]>> \times <<ds[1]>>^2 + <<ns[2]>> \times <<ds[2]>>^2 = <<answer>>$$
        This is the part of the total sum of squares due to differences among the group means.
  - text: {ja: F 比はいくらか。最も適切なものを一つ選べ。, en: 'What is the F ratio?'}
    answer: {number: ratio, digits: 2, range: [0, inf]}
    mistakes:
      ss-for-ms: sa / se
      weights-ignored:
        value: sum(d^2 for d in ds) / 2 / ve
        why: {ja: 水準間平方和で、各水準の標本サイズを掛けていない。, en: The group sizes are missing from the between-groups sum of squares.}
      n-for-n-minus-1:
        value: sa / 3 / ve
        why: {ja: 水準間の自由度は 3 ではなく 2 である。, en: There are 2 degrees of freedom between groups and not 3.}
      division-forgotten:
        value: sa / ve
        why: {ja: 水準間平方和を自由度 2 で割っていない。, en: The between-groups sum of squares has not been divided by its 2 degrees of freedom.}
      wrong-df-source:
        value: sa / 2 / (se / (n - 1))
        why: {ja: 残差平方和を全体の自由度 <<n - 1>> で割っている。, en: This divides the residual sum of squares by the total degrees of freedom.}
      factor-dropped:
        value: sa / 2 / (sum(vs) / (n - 3))
        why: {ja: 不偏分散をそのまま足して残差平方和としている。それぞれに（標本サイズ − 1）を掛ける。, en: This adds the variances as they are. Each must be multiplied by its size less 1 to give a sum of squares.}
    solution:
      ja: |
        全体の平均は $<<dot(ns, ms)>> / <<n>> = <<g>>$ で、水準間平方和は
        $$<<ns[0]>> \times <<ds[0]>>^2 + <<ns[1]>> \times <<ds[1]>>^2 + <<ns[2]>> \times <<ds[2]>>^2 = <<sa>>$$
        残差平方和は、不偏分散に（標本サイズ − 1）を掛けて足す。
        $$<<ns[0] - 1>> \times <<vs[0]>> + <<ns[1] - 1>> \times <<vs[1]>> + <<ns[2] - 1>> \times <<vs[2]>> = <<se>>$$
        自由度は 2 と $<<n>> - 3 = <<n - 3>>$ だから、平均平方の比は
        $$F = \frac{<<sa>> / 2}{<<se>> / <<n - 3>>} = \frac{<<sa / 2>>}{<<ve>>} = <<answer>>$$
      en: |
        The grand mean is $<<dot(ns, ms)>> / <<n>> = <<g>>$, so the between-groups sum of squares is
        $$<<ns[0]>> \times <<ds[0]>>^2 + <<ns[1]>> \times <<ds[1]>>^2 + <<ns[2]>> \times <<ds[2]>>^2 = <<sa>>$$
        The residual sum of squares adds each variance times its size less 1:
        $$<<ns[0] - 1>> \times <<vs[0]>> + <<ns[1] - 1>> \times <<vs[1]>> + <<ns[2] - 1>> \times <<vs[2]>> = <<se>>$$
        On 2 and $<<n>> - 3 = <<n - 3>>$ degrees of freedom, the ratio of mean squares is
        $$F = \frac{<<sa>> / 2}{<<se>> / <<n - 3>>} = \frac{<<sa / 2>>}{<<ve>>} = <<answer>>$$
