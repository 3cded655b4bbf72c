title: {ja: ペンギン 3 種の比較, en: Comparing three species of penguin}
topic: anova.table
level: 2
terms: [残差平方和, 平均平方, 分散分析, 決定係数]
reading: true
data: {birds: penguins.csv}
stories:
  - {sex: male, who: {ja: 雄, en: male}}
  - {sex: female, who: {ja: 雌, en: female}}
words:
  names: [{ja: アデリー, en: Adelie}, {ja: ヒゲ, en: Chinstrap}, {ja: ジェンツー, en: Gentoo}]
draw:
  size: choice([6, 11])
  rows: '[sample([b for b in birds if b.species == s and b.sex == sex], size) for s in ["adelie", "chinstrap", "gentoo"]]'
given:
  r: size
  ms: '[round(mean(column(v, "bill_length")), 1) for v in rows]'
  ss: '[round(sd(column(v, "bill_length")), 1) for v in rows]'
  fm: '[round(mean(column(v, "flipper_length")), 1) for v in rows]'
  fs: '[round(sd(column(v, "flipper_length")), 1) for v in rows]'
  sa: round(r * sum_squares([mean(column(v, "flipper_length")) for v in rows]))
  se: round(sum(sum_squares(column(v, "flipper_length")) for v in rows))
steps:
  df: 3 * (r - 1)
  squares: sum(s^2 for s in ss)
  ratio: sa / 2 / (se / df)
  critical: table_upper(f(2, df), 0.05)
require:
  - max(ss) - min(ss) > 0.6 and ratio > 6
text:
  - ja: 南極のパーマー基地周辺で測定された 3 種のペンギンから、<<who>>を <<r>> 羽ずつ選んだ。各種からの無作為標本とみなし、どちらの測定値にも、種の間で分散の等しい正規分布を仮定する。単位は mm で、標準偏差は不偏分散の平方根である。
    en: From penguins of three species measured near Palmer Station, Antarctica, <<r>> <<who>> birds of each were picked. Regard them as random samples, with each measurement normal and of equal variance across species. Lengths are in mm, and the SDs have divisor $n - 1$.
  - |
    | [[種|Species]] | <<names>> |
    | [[くちばしの長さの平均値|Bill length, mean]] | <<ms>> |
    | [[くちばしの長さの標準偏差|Bill length, SD]] | <<ss>> |
    | [[翼の長さの平均値|Flipper length, mean]] | <<fm>> |
    | [[翼の長さの標準偏差|Flipper length, SD]] | <<fs>> |
  - ja: 丸める前のデータによると、翼の長さの一元配置分散分析では、水準間平方和が <<sa>>、残差平方和が <<se>> である。
    en: From the unrounded data, the one-way ANOVA of flipper length has sums of squares of <<sa>> between groups and <<se>> for the residual.
parts:
  - text: {ja: くちばしの長さの一元配置分散分析で、残差の平均平方はいくらか。最も適切なものを一つ選べ。, en: 'In the one-way ANOVA of bill length, what is the residual mean square?'}
    answer: {number: squares / 3, digits: 2, range: [0, inf]}
    mistakes:
      sd-for-variance:
        value: mean(ss)
        why: {ja: '$(<<ss:sum>>) / 3 = <<this>>$ は標準偏差の平均である。2乗して分散にしてから平均する。', en: '$(<<ss:sum>>) / 3 = <<this>>$ averages the SDs. Square them first.'}
      sds-added:
        value: mean(ss)^2
        why: {ja: '$(<<sum(ss)>> / 3)^2 = <<this>>$ は、標準偏差を平均してから2乗している。2乗が先である。', en: '$(<<sum(ss)>> / 3)^2 = <<this>>$ averages the SDs and then squares. Square first.'}
      ss-for-ms:
        value: (r - 1) * squares
        why: {ja: $<<r - 1>> \times <<squares>> = <<this>>$ は残差平方和である。自由度 <<df>> で割る。, en: $<<r - 1>> \times <<squares>> = <<this>>$ is the residual sum of squares. Divide by its <<df>> degrees of freedom.}
      division-forgotten:
        value: squares
        why: {ja: '$<<[s^2 for s in ss]:sum>> = <<this>>$ は分散の合計である。3 で割る。', en: '$<<[s^2 for s in ss]:sum>> = <<this>>$ is the total of the variances. Divide by 3.'}
      wrong-df-source:
        value: (r - 1) * squares / (3 * r - 1)
        why: {ja: $<<(r - 1) * squares>> / <<3 * r - 1>> = <<this>>$ は全体の自由度で割っている。残差の自由度は <<df>> である。, en: $<<(r - 1) * squares>> / <<3 * r - 1>> = <<this>>$ divides by the total degrees of freedom. The residual has <<df>>.}
      n-for-n-minus-1:
        value: r * squares / df
        why: {ja: $<<r>> \times <<squares>> / <<df>> = <<this>>$ は不偏分散に <<r>> を掛けている。平方和に戻すには <<r - 1>> を掛ける。, en: $<<r>> \times <<squares>> / <<df>> = <<this>>$ multiplies the variances by <<r>>. A sum of squares takes <<r - 1>>.}
      factor-dropped:
        value: squares / df
        why: {ja: $<<squares>> / <<df>> = <<this>>$ は、分散に <<r - 1>> を掛けて平方和に戻すのを忘れている。, en: In $<<squares>> / <<df>> = <<this>>$ the variances have not been multiplied by <<r - 1>> to make sums of squares.}
      wrong-cell:
        value: se / df
        why: {ja: $<<se>> / <<df>> = <<this>>$ は翼の長さの値である。くちばしの長さの標準偏差から求める。, en: $<<se>> / <<df>> = <<this>>$ is for flipper length. Work from the SDs of bill length.}
    solution:
      - ja: 残差の平均平方は、種の中のばらつきを 1 つにまとめた分散である。標準偏差から各種の偏差平方和を復元して足し、自由度で割る。
        en: The residual mean square pools the spread within species into one variance. Recover each species' sum of squares from its SD, add them, and divide by the degrees of freedom.
      - ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}
        ja: 標準偏差を2乗して不偏分散にし、（標本サイズ − 1）を掛ける。
        en: Square each SD to get a variance, and multiply by the sample size less 1.
        work: $$<<r - 1>> \times (<<ss[0]>>^2 + <<ss[1]>>^2 + <<ss[2]>>^2) = <<(r - 1) * squares:.2f>>$$
      - ja: 自由度 $<<3 * r>> - 3 = <<df>>$ で割ると $<<(r - 1) * squares:.2f>> / <<df>> = <<answer>>$ である。標本サイズが等しいので、3 つの不偏分散の平均に一致する。
        en: Over $<<3 * r>> - 3 = <<df>>$ degrees of freedom, that is $<<(r - 1) * squares:.2f>> / <<df>> = <<answer>>$. With equal sample sizes it is the mean of the three variances.
  - topic: anova.test
    text: {ja: 翼の長さの分散分析について、記述Ⅰ〜Ⅲの正誤として、最も適切なものを一つ選べ。, en: 'Which of the statements about the ANOVA of flipper length are correct?'}
    answer:
      statements:
        - right: {ja: F 比は約 <<ratio:.1f>> である。, en: F is about <<ratio:.1f>>.}
          wrong: {ja: F 比は約 <<sa / se:.1f>> である。, en: F is about <<sa / se:.1f>>.}
          mistake: ss-for-ms
          why: {ja: '$(<<sa>> / 2) / (<<se>> / <<df>>) = <<ratio:.1f>>$ である。', en: 'It is $(<<sa>> / 2) / (<<se>> / <<df>>) = <<ratio:.1f>>$.'}
          feedback: {ja: 平方和のまま比をとらず、それぞれを自由度で割ってから比べる。, en: Divide each sum of squares by its degrees of freedom before taking the ratio.}
        - right: {ja: 有意水準 5% の棄却限界値は <<critical>> である。, en: The critical value at the 5% level is <<critical>>.}
          wrong: {ja: '有意水準 5% の棄却限界値は <<table_upper(f(3, df), 0.05)>> である。', en: 'The critical value at the 5% level is <<table_upper(f(3, df), 0.05)>>.'}
          mistake: n-for-n-minus-1
          why: {ja: '<<read_point(f(2, df), 0.05)>>', en: '<<read_point(f(2, df), 0.05)>>'}
          feedback: {ja: 分子の自由度は、種の数 3 ではなく 2 である。, en: The numerator has 2 degrees of freedom and not 3.}
        - right: {ja: 有意水準 5% の F 検定から、母平均の異なる種の組があると結論できる。, en: The F test at 5% shows that some pair of species differ in population mean.}
          wrong: {ja: 有意水準 5% の F 検定から、どの種の組でも母平均が異なると結論できる。, en: The F test at 5% shows that each pair of species differ in population mean.}
          mistake: all-differ
          why: {ja: F 比 <<ratio:.1f>> は、F 分布表の上側 5% 点（列 2、行 <<df>>）の <<critical>> を超えるので棄却する。わかるのは、少なくとも 1 組に差があることである。, en: F is <<ratio:.1f>> and exceeds the upper 5% point <<critical>> (column 2 and row <<df>> of the F table). Rejection shows that at least one pair differ.}
          feedback: {ja: 1 種だけが離れていても F 比は大きくなる。どの組に差があるかは多重比較で調べる。, en: One outlying species is enough to make F large. Finding which pairs differ takes multiple comparisons.}
        - right: {ja: 単位を cm に変えても、F 比は変わらない。, en: Changing the unit to cm leaves F the same.}
          wrong: {ja: 単位を cm に変えても、残差の平均平方は変わらない。, en: Changing the unit to cm leaves the residual mean square the same.}
          mistake: rescaling-ignored
          why: {ja: 2 つの平均平方はともに 100 分の 1 になり、その比は変わらない。, en: Both mean squares shrink 100 times and their ratio stays.}
          feedback: {ja: 平均平方は長さの2乗の単位をもち、F 比は単位をもたない。, en: A mean square has units of length squared. F has none.}
    solution:
      - ja: F 比は、平均平方（平方和 ÷ 自由度）の比である。自由度は、水準間が種の数 − 1、残差が総数 − 種の数である。帰無仮説は「3 種の母平均はすべて等しい」である。
        en: F is a ratio of mean squares, each a sum of squares over its degrees of freedom. These are species − 1 between groups and birds − species for the residual. The null is that all three population means are equal.
  - topic: bivariate.r2
    text:
      ja: 各個体の翼の長さを、その種の平均値で予測する。この予測の決定係数（自由度による調整はしない）はいくらか。最も適切なものを一つ選べ。
      en: Each bird's flipper length is predicted by the mean of its species. What is the R-squared of this prediction, not adjusted for degrees of freedom?
    answer: {number: sa / (sa + se), digits: 3, range: [0, 1]}
    mistakes:
      sums-of-squares-confused:
        value: se / (sa + se)
        why: {ja: $<<se>> / <<sa + se>> = <<this>>$ は説明されずに残る割合である。分子は水準間平方和にする。, en: $<<se>> / <<sa + se>> = <<this>>$ is the share left unexplained. Put the between-groups sum on top.}
      r-for-r2:
        value: sqrt(sa / (sa + se))
        why: {ja: '$\sqrt{<<sa>> / <<sa + se>>} = <<this>>$ は観測値と予測値の相関係数である。決定係数では平方根をとらない。', en: '$\sqrt{<<sa>> / <<sa + se>>} = <<this>>$ is the correlation of observed and fitted values. R-squared takes no root.'}
      extra-square:
        value: (sa / (sa + se))^2
        why: {ja: $(<<sa>> / <<sa + se>>)^2 = <<this>>$ は2乗が余分である。平方和の比がそのまま決定係数である。, en: $(<<sa>> / <<sa + se>>)^2 = <<this>>$ squares needlessly. The ratio of sums of squares is already R-squared.}
      ss-for-ms:
        value: sa / 2 / (sa / 2 + se / df)
        why: {ja: $<<sa / 2>> / (<<sa / 2>> + <<se / df>>) = <<this>>$ は平均平方を使っている。平方和のまま比をとる。, en: $<<sa / 2>> / (<<sa / 2>> + <<se / df>>) = <<this>>$ uses mean squares. Use the sums of squares as they are.}
      ss-for-ms#2:
        value: sa / 2 / (sa + se)
        why: {ja: $(<<sa>> / 2) / <<sa + se>> = <<this>>$ は分子を自由度で割っている。平方和のまま比をとる。, en: $(<<sa>> / 2) / <<sa + se>> = <<this>>$ divides the top by its degrees of freedom. Use the sum of squares as it is.}
      wrong-denominator:
        value: 1 - se / sa
        why: {ja: $1 - <<se>> / <<sa>> = <<this>>$ は、水準間平方和を総平方和とみなしている。総平方和は <<sa + se>> である。, en: $1 - <<se>> / <<sa>> = <<this>>$ takes the between-groups sum as the total. That is really <<sa + se>>.}
      extra-square#2:
        value: sa^2 / (sa^2 + se^2)
        why: {ja: $<<sa>>^2 / (<<sa>>^2 + <<se>>^2) = <<this>>$ は平方和をさらに2乗している。そのまま足す。, en: $<<sa>>^2 / (<<sa>>^2 + <<se>>^2) = <<this>>$ squares the sums of squares again. Add them as they are.}
    solution:
      - ja: 決定係数は、総平方和のうち予測で説明される割合である。予測値が種の平均値なので、水準間平方和が回帰平方和の役割を果たす。
        en: R-squared is the share of the total sum of squares that the prediction explains. The fitted values are the species means, so the between-groups sum plays the part of the regression sum.
      - ask: {ja: 総平方和はいくらか。, en: 'What is the total sum of squares?'}
        ja: 総平方和は、水準間平方和と残差平方和を足した $<<sa>> + <<se>> = <<sa + se>>$ である。
        en: Between and residual add up to the total, $<<sa>> + <<se>> = <<sa + se>>$.
      - ja: 翼の長さの変動の約 <<sa / (sa + se):.0%>> が、種の違いで説明される。
        en: Species explains about <<sa / (sa + se):.0%>> of the variation in flipper length.
        work: $$<<sa>> / <<sa + se>> = <<answer>>$$
