topic: testing.mean
level: 2
terms: [母平均の検定, 1標本t検定]
stories:
  - item: {ja: 改良した電池の持続時間（分）, en: The life of an improved battery (minutes)}
    aim: {ja: より大きい, en: is above}
    up: true
  - item: {ja: 袋詰めの豆の内容量（g）, en: The weight of a bag of beans (g)}
    aim: {ja: より小さい, en: is below}
    up: false
given:
  m0: integer(150, 400, 10)
  n: integer(6, 20)
  v: integer(20, 90)
  m: round(m0 + (1 if up else -1) * decimal(1.0, 2.7, 0.01) * sqrt(v / n), 1)
steps:
  se: sqrt(v / n)
  t: (m - m0) / se
  sg: 1 if up else -1
  point: table_upper(t(n - 1), 0.05)
  critical: sg * point
  reject: t > critical if up else t < critical
require:
  - abs(abs(t) - point) > 0.05
text:
  ja: |
    <<item>>は正規分布に従う。無作為に選んだ <<n>> 個の平均は <<m>>、不偏分散は <<v>> であった（架空のデータ）。母平均が <<m0>> <<aim>>といえるかを有意水準 5% で検定する。
    検定統計量の値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<item>> is normal. A random sample of <<n>> has mean <<m>> and unbiased variance <<v>> (fictitious data). We test at the 5% level whether the population mean <<aim>> <<m0>>.
    The statistic is (a) and the critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      mistakes:
        sd-for-se: (m - m0) / sqrt(v)
        n-for-sqrt-n: t * sqrt(n)
        sqrt-forgotten: (m - m0) / (v / n)
        n-minus-1-for-n:
          value: (m - m0) / sqrt(v / (n - 1))
          why:
            ja: 標準誤差を $\sqrt{s^2/(n - 1)}$ としている。不偏分散 $s^2$ から求める標準誤差は $\sqrt{s^2/n}$ である。
            en: This takes the standard error as $\sqrt{s^2/(n - 1)}$. With the unbiased variance $s^2$ it is $\sqrt{s^2/n}$.
    - number: critical
      digits: 3
      mistakes:
        z-for-t: sg * 1.645
        two-tails-for-one: sg * table_upper(t(n - 1), 0.025)
    - verdict: reject
      why:
        ja: 正しい統計量 <<t:.2f>> は、棄却限界値 <<sg * point:.3f>> より<<"大きい" if t > critical else "小さい">>。棄却域は<<"上側" if up else "下側">>なので、<<"棄却する" if reject else "棄却しない">>。
        en: The right statistic, <<t:.2f>>, is <<"above" if t > critical else "below">> the critical value, <<sg * point:.3f>>. This is <<"an upper" if up else "a lower">>-tail test, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    母分散が未知なので t 検定で、対立仮説は $\mu <<">" if up else "<">> <<m0>>$ の片側である。
    $$t = \frac{\bar{x} - \mu_0}{\sqrt{s^2/n}} = \frac{<<m>> - <<m0>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<m - m0>>}{<<se>>} = <<answer[0]>>$$
    t 分布表より $t_{0.05}(<<n - 1>>) = <<point>>$ で、棄却限界値は <<answer[1]>> である。$<<abs(t):.2f>> <<">" if reject else "<">> <<point>>$ なので帰無仮説を<<answer[2]>>。母平均は <<m0>> <<aim>>と<<"いえる" if reject else "はいえない">>。
  en: |
    The variance is unknown, so this is a t test, with the one-sided alternative $\mu <<">" if up else "<">> <<m0>>$.
    $$t = \frac{\bar{x} - \mu_0}{\sqrt{s^2/n}} = \frac{<<m>> - <<m0>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<m - m0>>}{<<se>>} = <<answer[0]>>$$
    The table gives $t_{0.05}(<<n - 1>>) = <<point>>$, so the critical value is <<answer[1]>>. As $<<abs(t):.2f>> <<">" if reject else "<">> <<point>>$, we <<answer[2]>> the null: it is <<"shown" if reject else "not shown">> that the mean <<aim>> <<m0>>.
