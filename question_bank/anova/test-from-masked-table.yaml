topic: anova.test
level: 2
terms: [3群以上の平均値の差, 分散分析]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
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
      mistakes:
        n-for-n-minus-1:
          value: sa / k / ve
          why: {ja: 水準間平方和を、自由度 <<k - 1>> ではなく水準数で割っている。, en: This divides the between-groups sum by the number of groups instead of <<k - 1>>.}
        wrong-df-source:
          value: va / (se / (n - 1))
          why: {ja: 残差平方和を全体の自由度 <<n - 1>> で割っている。, en: This divides the residual sum of squares by the total degrees of freedom.}
        sums-of-squares-confused:
          value: va / (st / (n - 1))
          why: {ja: 残差の平均平方ではなく、全データの不偏分散で割っている。, en: This divides by the variance of all the data instead of the residual mean square.}
    - number: critical
      digits: 3
      mistakes:
        two-tails-for-one:
          value: table_upper(f(k - 1, df), 0.025)
          why: {ja: これは上側 2.5% 点である。分散分析は F が大きいときだけ棄却するので、上側 5% 点を使う。, en: That is the upper 2.5% point. Only a large F counts against equal means; use the upper 5% point.}
        n-for-n-minus-1:
          value: table_upper(f(k, df), 0.05)
          why: {ja: 分子の自由度を <<k>> として表を引いている。正しくは <<k - 1>> である。, en: This reads the table with <<k>> numerator degrees of freedom instead of <<k - 1>>.}
    - verdict: reject
      why: {ja: 正しい F 比 <<ratio:.2f>> は、上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。, en: 'The right F, <<ratio:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point, <<critical>>, so we <<"reject" if reject else "do not reject">>.'}
solution:
  ja: |
    水準間平方和は $<<st>> - <<se>> = <<sa>>$ で、自由度は水準間が $<<k>> - 1 = <<k - 1>>$、残差が $<<n>> - <<k>> = <<df>>$ である。
    $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<df>>} = \frac{<<va>>}{<<ve>>} = <<answer[0]>>$$
    F 分布表より $F_{0.05}(<<k - 1>>, <<df>>) = <<critical>>$ である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
  en: |
    The between-groups sum of squares is $<<st>> - <<se>> = <<sa>>$. The degrees of freedom are $<<k>> - 1 = <<k - 1>>$ and $<<n>> - <<k>> = <<df>>$.
    $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<df>>} = \frac{<<va>>}{<<ve>>} = <<answer[0]>>$$
    The F table gives $F_{0.05}(<<k - 1>>, <<df>>) = <<critical>>$. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
