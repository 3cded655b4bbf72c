title: {ja: 群ごとの要約から作る分散分析表, en: ANOVA table from group summaries}
topic: anova.table
level: 2
terms: [水準間平方和, 残差平方和, F比]
stories:
  - {factor: {ja: 抽出方法, en: brewing methods}, y: {ja: 紅茶のカフェイン量（mg）, en: caffeine in tea (mg)}}
  - {factor: {ja: 接着剤, en: glues}, y: {ja: 接着強度（N）, en: bond strength (N)}}
words:
  data: |
    | [[水準|Group]] | A | B | C |
    | [[標本サイズ|Sample size]] | <<ns>> |
    | [[平均値|Mean]] | <<ms>> |
    | [[不偏分散|Unbiased variance]] | <<vs>> |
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
        why: {ja: '$<<[d^2 for d in ds]:.4f sum>> = <<this>>$ は、偏差の2乗に各水準の標本サイズを掛け忘れている。', en: 'In $<<[d^2 for d in ds]:.4f sum>> = <<this>>$ the squared deviations have not been multiplied by the group sizes.'}
      ss-for-ms:
        value: sa / 2
        why: {ja: '$<<sa:.2f>> / 2 = <<this>>$ は平均平方である。平方和は自由度で割る前の値である。', en: '$<<sa:.2f>> / 2 = <<this>>$ is the mean square. The sum of squares is the value before dividing.'}
      n-minus-1-for-n:
        value: sum((a - 1) * d^2 for a, d in zip(ns, ds))
        why: {ja: '偏差の2乗に <<[a - 1 for a in ns]>> を掛けて足すと <<this>> になる。掛けるのは標本サイズそのものである。', en: 'Weighting the squared deviations by <<[a - 1 for a in ns]>> gives <<this>>. Use the full group sizes.'}
      wrong-centre:
        value: sum(a * (m - mean(ms))^2 for a, m in zip(ns, ms))
        why: {ja: 3 つの平均値の単純平均 <<mean(ms)>> から偏差を測ると <<this>> になる。全体の平均は標本サイズで重みを付ける。, en: Measuring from the plain mean of the means (<<mean(ms)>>) gives <<this>>. The grand mean weights them by size.}
      wrong-n:
        value: n * sum(d^2 for d in ds)
        why: {ja: '$<<n>> \times (<<[d^2 for d in ds]:.4f sum>>) = <<this>>$ は総数を掛けている。各水準の標本サイズを掛ける。', en: '$<<n>> \times (<<[d^2 for d in ds]:.4f sum>>) = <<this>>$ multiplies by all the observations. Use each group size.'}
      sums-of-squares-confused:
        value: sa + se
        why: {ja: <<this>> は総平方和で、水準の中のばらつき <<se>> も含む。平均値どうしの違いだけを使う。, en: <<this>> is the total sum of squares and includes the <<se>> within groups. Use the differences among means alone.}
      sums-of-squares-confused#2:
        value: se
        why: {ja: '$<<[(a - 1) * v for a, v in zip(ns, vs)]:sum>> = <<this>>$ は、不偏分散から作った残差平方和である。水準間平方和は平均値から作る。', en: '$<<[(a - 1) * v for a, v in zip(ns, vs)]:sum>> = <<this>>$ is the residual sum, from the variances. The between-groups sum comes from the means.'}
    solution:
      - ja: 水準間平方和は、各水準の平均値が全体の平均からどれだけ離れているかを、観測値の個数分だけ足したものである。不偏分散は使わない。
        en: The between-groups sum of squares counts, once for each observation, how far its group's mean is from the grand mean. The variances are not needed.
      - ask: {ja: 全体の平均はいくらか。, en: 'What is the grand mean?'}
        ja: 全体の平均は、各平均値に標本サイズを掛けて足し、総数で割ったものである。
        en: Add each mean times its size, and divide by the total number.
        work: $$(<<[a * m for a, m in zip(ns, ms)]:sum>>) / <<n>> = <<g>>$$
      - ja: 各水準の平均値と全体の平均との差を2乗し、標本サイズを掛けて足す。これが総平方和のうち、水準の違いによる部分である。
        en: Square each group mean's deviation, multiply by the size, and add. This is the part of the total due to differences among groups.
        work: $$<<ns[0]>> \times <<ds[0]>>^2 + <<ns[1]>> \times <<ds[1]>>^2 + <<ns[2]>> \times <<ds[2]>>^2 = <<answer>>$$
  - text: {ja: F 比はいくらか。最も適切なものを一つ選べ。, en: 'What is the F ratio?'}
    answer: {number: ratio, digits: 2, range: [0, inf]}
    mistakes:
      ss-for-ms:
        value: sa / se
        why: {ja: $<<sa>> / <<se>> = <<this>>$ は平方和の比である。それぞれを自由度で割る。, en: $<<sa>> / <<se>> = <<this>>$ is a ratio of sums of squares. Divide each by its degrees of freedom.}
      weights-ignored:
        value: sum(d^2 for d in ds) / 2 / ve
        why: {ja: '$(<<sum(d^2 for d in ds)>> / 2) / <<ve>> = <<this>>$ は、水準間平方和で標本サイズを掛け忘れている。', en: 'In $(<<sum(d^2 for d in ds)>> / 2) / <<ve>> = <<this>>$ the group sizes are missing from the between-groups sum.'}
      n-for-n-minus-1:
        value: sa / 3 / ve
        why: {ja: $(<<sa>> / 3) / <<ve>> = <<this>>$ は水準数で割っている。自由度は 2 である。, en: $(<<sa>> / 3) / <<ve>> = <<this>>$ divides by the number of groups. There are 2 degrees of freedom.}
      division-forgotten:
        value: sa / ve
        why: {ja: $<<sa>> / <<ve>> = <<this>>$ は、水準間平方和を自由度 2 で割り忘れている。, en: In $<<sa>> / <<ve>> = <<this>>$ the between-groups sum has not been divided by 2.}
      wrong-df-source:
        value: sa / 2 / (se / (n - 1))
        why: {ja: $<<sa / 2>> / (<<se>> / <<n - 1>>) = <<this>>$ は全体の自由度を使っている。残差の自由度は <<n - 3>> である。, en: $<<sa / 2>> / (<<se>> / <<n - 1>>) = <<this>>$ uses the total degrees of freedom. The residual has <<n - 3>>.}
      factor-dropped:
        value: sa / 2 / (sum(vs) / (n - 3))
        why: {ja: $<<sa / 2>> / (<<sum(vs)>> / <<n - 3>>) = <<this>>$ は、不偏分散の和を残差平方和としている。それぞれに（標本サイズ − 1）を掛ける。, en: $<<sa / 2>> / (<<sum(vs)>> / <<n - 3>>) = <<this>>$ adds the variances as they are. Multiply each by its size less 1.}
      sd-for-variance:
        value: sa / 2 / sqrt(ve)
        why: {ja: '$<<sa / 2>> / \sqrt{<<ve>>} = <<this>>$ は標準偏差で割っている。F 比は分散どうしの比である。', en: '$<<sa / 2>> / \sqrt{<<ve>>} = <<this>>$ divides by an SD. F is a ratio of variances.'}
      ratio-inverted:
        value: 1 / ratio
        why: {ja: $<<ve>> / <<sa / 2>> = <<this>>$ は分子と分母が逆である。水準間が分子になる。, en: $<<ve>> / <<sa / 2>> = <<this>>$ is upside down. Between groups goes on top.}
    solution:
      - ja: F 比は、水準間の平均平方 ÷ 残差の平均平方である。水準間平方和は平均値の行から、残差平方和は不偏分散の行から求める。
        en: F is the between-groups mean square over the residual one. The first sum of squares comes from the means and the second from the variances.
      - ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}
        ja: 不偏分散に（標本サイズ − 1）を掛けると各水準の偏差平方和に戻るので、それを足すと残差平方和になる。
        en: Each variance times its size less 1 is that group's sum of squares. They add up to the residual sum.
        work: $$<<ns[0] - 1>> \times <<vs[0]>> + <<ns[1] - 1>> \times <<vs[1]>> + <<ns[2] - 1>> \times <<vs[2]>> = <<se>>$$
      - ask: {ja: 水準間平方和はいくらか。, en: 'What is the between-groups sum of squares?'}
        ja: 各平均値と全体の平均 <<g>> との差を2乗し、標本サイズを掛けて足すと水準間平方和になる。
        en: Square each mean's gap from the grand mean, <<g>>, multiply by the size, and add.
        work: $$<<ns[0]>> \times <<ds[0]>>^2 + <<ns[1]>> \times <<ds[1]>>^2 + <<ns[2]>> \times <<ds[2]>>^2 = <<sa>>$$
      - ja: 自由度は 2 と $<<n>> - 3 = <<n - 3>>$ である。F 比が 1 を大きく超えるほど、平均値の違いは偶然では説明しにくい。
        en: The degrees of freedom are 2 and $<<n>> - 3 = <<n - 3>>$. The further F is above 1, the harder it is to put the differences down to chance.
        work: $$F = \frac{<<sa>> / 2}{<<se>> / <<n - 3>>} = <<answer>>$$
