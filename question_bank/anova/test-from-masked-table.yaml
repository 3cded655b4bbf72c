title: {ja: 分散分析表を埋めて検定する, en: Completing a table and testing}
topic: anova.test
level: 2
terms: [3群以上の平均値の差, 分散分析]
stories:
  - {factor: {ja: 充電器, en: chargers}, y: {ja: 充電時間（分）, en: charging time (minutes)}}
  - {factor: {ja: フィルター, en: filters}, y: {ja: 粉じんの捕集率（%）, en: dust captured (%)}}
words:
  outcome:
    - {ja: 棄却しない。母平均に差があるとはいえない, en: is not rejected. The population means are not shown to differ}
    - {ja: 棄却する。少なくとも 1 組の母平均に差があるといえる, en: is rejected. At least two population means differ}
draw:
  rest: choice([15, 20, 25, 30])
  noise: decimal(6.0, 18.0, 0.1)
given:
  k: integer(3, 6)
  n: rest + k
  se: round(rest * noise, 1)
  st: round(se + (k - 1) * noise * decimal(1.30, 4.70, 0.01), 1)
steps:
  df: n - k
  sa: st - se
  va: sa / (k - 1)
  ve: se / df
  ratio: va / ve
  critical: table_upper(f(k - 1, df), 0.05)
  reject: ratio > critical
require:
  - abs(ratio - critical) > 0.1
text:
  ja: |
    <<k>> 種類の<<factor>>で<<y>>を合計 <<n>> 回測り、次の一元配置の分散分析表を得た（架空のデータ。? は伏せた値）。誤差は互いに独立に同じ正規分布に従うとする。
    | 要因 | 平方和 | 自由度 | 平均平方 | F 比 |
    | 水準間 | ? | ? | ? | （ア） |
    | 残差 | <<se>> | ? | ? | |
    | 全体 | <<st>> | ? | | |
    有意水準 5% の棄却限界値は（イ）であり、帰無仮説「母平均はすべて等しい」を（ウ）。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A one-way experiment on <<k>> <<factor>> took <<n>> measurements of <<y>> in all (fictitious data; ? marks a hidden value). The errors are independent and normal with equal variance.
    | Source | Sum of squares | df | Mean square | F |
    | Between | ? | ? | ? | (a) |
    | Residual | <<se>> | ? | ? | |
    | Total | <<st>> | ? | | |
    The critical value at the 5% level is (b), so we (c) the null hypothesis that the population means are all equal. Which combination fills the blanks?
answer:
  blanks:
    - number: ratio
      digits: 2
      range: [0, inf]
      mistakes:
        n-for-n-minus-1:
          value: sa / k / ve
          why: {ja: $(<<sa>> / <<k>>) / <<ve>> = <<this>>$ は水準数で割っている。水準間の自由度は <<k - 1>> である。, en: $(<<sa>> / <<k>>) / <<ve>> = <<this>>$ divides by the number of groups. The degrees of freedom are <<k - 1>>.}
        wrong-df-source:
          value: va / (se / (n - 1))
          why: {ja: $<<va>> / (<<se>> / <<n - 1>>) = <<this>>$ は全体の自由度を使っている。残差の自由度は <<df>> である。, en: $<<va>> / (<<se>> / <<n - 1>>) = <<this>>$ uses the total degrees of freedom. The residual has <<df>>.}
        sums-of-squares-confused:
          value: va / (st / (n - 1))
          why: {ja: $<<va>> / (<<st>> / <<n - 1>>) = <<this>>$ は全体の行で割っている。分母は残差の平均平方である。, en: $<<va>> / (<<st>> / <<n - 1>>) = <<this>>$ divides by the total row. Use the residual mean square.}
        division-forgotten:
          value: sa / ve
          why: {ja: $<<sa>> / <<ve>> = <<this>>$ は、水準間平方和を自由度 <<k - 1>> で割り忘れている。, en: In $<<sa>> / <<ve>> = <<this>>$ the between-groups sum has not been divided by <<k - 1>>.}
    - number: critical
      digits: 3
      range: [1, inf]
      mistakes:
        two-tails-for-one:
          value: table_upper(f(k - 1, df), 0.025)
          why: {ja: <<this>> は上側 2.5% 点である。分散分析は F 比が大きいときだけ棄却するので、上側 5% 点を使う。, en: <<this>> is the upper 2.5% point. Only a large F counts against equal means; use the upper 5% point.}
        n-for-n-minus-1:
          value: table_upper(f(k, df), 0.05)
          why: {ja: <<this>> は分子の自由度が <<k>> の列の値である。<<k - 1>> の列を読む。, en: <<this>> is from the column for <<k>> numerator degrees of freedom. Read column <<k - 1>>.}
    - verdict: ratio > critical
      why: {ja: 正しい F 比 <<ratio:.2f>> は、上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。, en: 'The right F, <<ratio:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point, <<critical>>, so we <<"reject" if reject else "do not reject">>.'}
solution:
  - ja: 表を埋めて F 比を求め、F 分布の上側 5% 点と比べる。母平均に差があると F 比は大きくなるので、棄却域は上側だけにとる。
    en: Fill in the table to get F, and compare it with the upper 5% point of the F distribution. Differences in means make F large, so only the upper tail rejects.
  - ask: {ja: 水準間平方和と 2 つの自由度はいくらか。, en: 'What are the between-groups sum and the two degrees of freedom?'}
    ja: 水準間平方和は $<<st>> - <<se>> = <<sa>>$ である。自由度は、水準間が水準数 − 1 で <<k - 1>>、残差が総数 − 水準数で <<df>> である。
    en: The between-groups sum is $<<st>> - <<se>> = <<sa>>$. It has groups − 1, or <<k - 1>>, degrees of freedom; the residual has observations − groups, or <<df>>.
  - ask: {ja: F 比はいくらか。, en: 'What is F?'}
    ja: 平均平方（平方和 ÷ 自由度）の比をとる。
    en: Take the ratio of the mean squares, each a sum over its degrees of freedom.
    work: $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<df>>} = \frac{<<va>>}{<<ve>>} = <<answer[0]>>$$
  - ja: <<read_point(f(k - 1, df), 0.05)>>F 比はこれより<<"大きい" if reject else "小さい">>ので、帰無仮説を<<outcome[reject]>>。
    en: <<read_point(f(k - 1, df), 0.05)>> F is <<"above" if reject else "below">> this, so the null hypothesis <<outcome[reject]>>.
    work: <<shaded_density(f(k - 1, df), [critical], "right", shade_name="5%")>>
