title: {ja: 標本サイズが異なる場合の自由度, en: Degrees of freedom with unequal groups}
topic: anova.table
level: 1
terms: [自由度, 平均平方, 残差平方和]
stories:
  - {factor: {ja: 電極材料, en: electrode materials}, y: {ja: 電池の持続時間（時間）, en: battery life (hours)}}
  - {factor: {ja: 洗剤, en: detergents}, y: {ja: 汚れの除去率（%）, en: stain removal (%)}}
given:
  k: integer(3, 6)
  ns: '[integer(4, 9) for i in range(k)]'
  sa: integer(40, 180)
  st: sa + round((sum(ns) - k) * decimal(6.0, 18.0, 0.1))
steps:
  n: sum(ns)
  se: st - sa
require:
  - max(ns) > min(ns)
text:
  ja: |
    <<k>> 種類の<<factor>>で<<y>>を比べた。標本サイズは順に <<ns>> である。次の表は一元配置の分散分析表である（架空のデータ。? は伏せた値）。
    | 要因 | 平方和 | 自由度 | 平均平方 |
    | 水準間 | <<sa>> | （ア） | ? |
    | 残差 | ? | （イ） | ? |
    | 全体 | <<st>> | ? | |
    F 比は、水準間の平均平方を（ウ）で割った値である。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A study compared <<y>> across <<k>> <<factor>>, with sample sizes <<ns>>. This is the one-way ANOVA table (fictitious data; ? marks a hidden value).
    | Source | Sum of squares | df | Mean square |
    | Between | <<sa>> | (a) | ? |
    | Residual | ? | (b) | ? |
    | Total | <<st>> | ? | |
    The F ratio divides the between-groups mean square by (c). Which combination fills the blanks?
answer:
  blanks:
    - number: k - 1
      digits: 0
      range: [1, n - 1]
      mistakes:
        n-for-n-minus-1:
          value: k
          why: {ja: <<this>> は水準数である。水準間の自由度は、そこから 1 を引く。, en: <<this>> is the number of groups. Subtract 1 for the degrees of freedom between them.}
        df-off:
          value: k - 2
          why: {ja: $<<k>> - 2 = <<this>>$ は引きすぎである。引くのは全体の平均の分の 1 だけである。, en: $<<k>> - 2 = <<this>>$ takes too many. Subtract just 1 for the grand mean.}
    - number: n - k
      digits: 0
      range: [1, n - 1]
      mistakes:
        wrong-df-source:
          value: n - 1
          why: {ja: $<<n>> - 1 = <<this>>$ は全体の自由度である。残差は各水準で 1 ずつ自由度を失う。, en: $<<n>> - 1 = <<this>>$ is for the total. The residual loses one in each group.}
        df-off:
          value: n - k - 1
          why: {ja: $<<n>> - <<k>> - 1 = <<this>>$ は 1 だけ引きすぎである。引くのは推定した平均の個数 <<k>> である。, en: $<<n>> - <<k>> - 1 = <<this>>$ takes one too many. Subtract just the <<k>> estimated means.}
    - number: se / (n - k)
      digits: 2
      range: [0, st]
      mistakes:
        sums-of-squares-confused:
          value: st / (n - k)
          why: {ja: $<<st>> / <<n - k>> = <<this>>$ は総平方和を使っている。分子は残差平方和 <<se>> である。, en: $<<st>> / <<n - k>> = <<this>>$ uses the total sum of squares. Use the residual <<se>>.}
        wrong-df-source:
          value: se / (n - 1)
          why: {ja: $<<se>> / <<n - 1>> = <<this>>$ は全体の自由度で割っている。残差の自由度で割る。, en: $<<se>> / <<n - 1>> = <<this>>$ divides by the total degrees of freedom. Use those of the residual.}
        df-off:
          value: se / (n - k - 1)
          why: {ja: $<<se>> / <<n - k - 1>> = <<this>>$ は、自由度が 1 だけ小さい。<<n - k>> で割る。, en: $<<se>> / <<n - k - 1>> = <<this>>$ has one degree of freedom too few. Divide by <<n - k>>.}
solution:
  - ja: 自由度は「値の個数 − 偏差をとるのに使った平均の個数」である。平方和をその自由度で割ったものが平均平方で、F 比の分母は残差の平均平方である。
    en: Degrees of freedom are the number of values less the number of means that they are measured from. A sum of squares over its degrees of freedom is a mean square, and F divides by the residual one.
  - ask: {ja: 観測値は全部で何個か。, en: 'How many observations are there?'}
    ja: 各水準の標本サイズを足すと $<<ns:sum>> = <<n>>$ 個である。
    en: The sample sizes add up to $<<ns:sum>> = <<n>>$.
  - ask: {ja: 2 つの自由度はいくらか。, en: 'What are the two degrees of freedom?'}
    ja: 水準間の自由度は、<<k>> 個の平均を全体の平均と比べるので $<<k>> - 1 = <<k - 1>>$ である。残差の自由度は、各観測値をその水準の平均と比べるので $<<n>> - <<k>> = <<n - k>>$ である。
    en: Between groups, <<k>> means are compared with one grand mean, giving $<<k>> - 1 = <<k - 1>>$ degrees of freedom. The residual compares each value with its group's mean, giving $<<n>> - <<k>> = <<n - k>>$.
  - ja: 残差平方和は総平方和 − 水準間平方和である。これを自由度で割った値は、誤差分散の推定値になる。
    en: The residual sum of squares is total less between. Over its degrees of freedom, it estimates the error variance.
    work: $$(<<st>> - <<sa>>) / <<n - k>> = <<answer[2]>>$$
