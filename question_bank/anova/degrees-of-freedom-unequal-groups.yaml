topic: anova.table
level: 1
terms: [自由度, 平均平方, 残差平方和]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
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
      mistakes:
        n-for-n-minus-1:
          value: k
          why: {ja: 水準間の自由度は、水準数から 1 を引いた値である。, en: The between-groups degrees of freedom are the number of groups less 1.}
        df-off:
          value: k - 2
          why: {ja: 水準数から引くのは、全体の平均の分の 1 だけである。, en: Only 1 is taken from the number of groups; it is for the grand mean.}
    - number: n - k
      digits: 0
      mistakes:
        wrong-df-source:
          value: n - 1
          why: {ja: これは全体の自由度である。残差は各水準で 1 ずつ自由度を失う。, en: Those are the total degrees of freedom. The residual loses one in each group.}
        df-off:
          value: n - k - 1
          why: {ja: 推定した平均は <<k>> 個なので、総数から引くのは <<k>> だけである。, en: Only the <<k>> estimated group means are taken from the number of observations.}
    - number: se / (n - k)
      digits: 2
      mistakes:
        sums-of-squares-confused:
          value: st / (n - k)
          why: {ja: 残差平方和の代わりに総平方和を使っている。, en: This uses the total sum of squares in place of the residual one.}
        wrong-df-source:
          value: se / (n - 1)
          why: {ja: 残差平方和を全体の自由度で割っている。, en: This divides the residual sum of squares by the total degrees of freedom.}
        df-off:
          value: se / (n - k - 1)
          why: {ja: 残差平方和を、1 だけ小さい自由度で割っている。, en: This divides the residual sum of squares by one degree of freedom too few.}
solution:
  ja: |
    観測値の総数は $<<ns:sum>> = <<n>>$ である。自由度は水準間が $<<k>> - 1 = <<k - 1>>$、残差が $<<n>> - <<k>> = <<n - k>>$ で、合計は全体の自由度 <<n - 1>> になる。
    F 比の分母は残差の平均平方で、$(<<st>> - <<sa>>) / <<n - k>> = <<se>> / <<n - k>> = <<answer[2]>>$ である。これは誤差分散の推定値である。
  en: |
    There are $<<ns:sum>> = <<n>>$ observations. The degrees of freedom are $<<k>> - 1 = <<k - 1>>$ between groups and $<<n>> - <<k>> = <<n - k>>$ for the residual, adding up to the total of <<n - 1>>.
    F divides by the residual mean square, $(<<st>> - <<sa>>) / <<n - k>> = <<se>> / <<n - k>> = <<answer[2]>>$, which estimates the error variance.
