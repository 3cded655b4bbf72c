topic: anova.multiplicity
level: 1
terms: [ボンフェローニの不等式, 多重比較, 第1種の過誤]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
words:
  plan:
    - {ja: そのうち標準の 1 種類と、残りのそれぞれとの間でだけ, en: only between one of them (the standard) and each of the others}
    - {ja: 2 種類ずつのすべての組合せで, en: for every pair of them}
given:
  k: integer(4, 12)
  pairs: coin(0.65)
  alpha: choice([1, 5, 5, 10])
steps:
  m: comb(k, 2) if pairs else k - 1
text:
  ja: <<k>> 種類の<<factor>>について、<<plan[pairs]>>、<<y>>の母平均の差を両側検定する。第1種の過誤を 1 回以上犯す確率を <<alpha>>% 以下に抑えたい。ボンフェローニの不等式に基づいて各検定の有意水準を等しく、できるだけ大きく定めると、何 % になるか。最も適切なものを一つ選べ。
  en: For <<k>> <<factor>>, two-sided tests of a difference in population mean <<y>> are run <<plan[pairs]>>. The chance of one or more Type I errors is to be at most <<alpha>>%. What is the largest common significance level, in per cent, that Bonferroni's inequality allows for each test?
answer: {number: alpha / m, digits: 3, unit: '%', range: [0, 100]}
mistakes:
  multiplicity-ignored: alpha
  comparisons-miscounted:
    value: alpha / k
    why: {ja: 検定の回数 <<m>> ではなく、群の数で割っている。, en: This divides by the number of groups instead of the <<m>> tests.}
  comparisons-miscounted#2:
    value: alpha / (k - 1 if pairs else comb(k, 2))
    why: {ja: すべての組を比べる場合と、標準とだけ比べる場合を取り違えている。検定は <<m>> 回である。, en: This confuses comparing all pairs with comparing against one standard. There are <<m>> tests.}
  factor-of-two:
    value: alpha / m / 2
    why: {ja: これは各検定の片側の確率である。両側検定の有意水準は両側の合計である。, en: That is one tail of each test. The level of a two-sided test is both tails together.}
  order-confused:
    value: alpha / k^2
    when: pairs
    why: {ja: 組の数を $<<k>>^2$ として、逆順の組や同じもの同士まで数えている。, en: This counts $<<k>>^2$ pairs; it includes both orders and each group with itself.}
  comparisons-miscounted#3:
    value: alpha / comb(k + 1, 2)
    when: pairs
    why: {ja: 組の数を $k(k + 1)/2$ としている。正しくは $k(k - 1)/2$ である。, en: This counts $k(k + 1)/2$ pairs instead of $k(k - 1)/2$.}
  two-tails-for-one:
    value: alpha / 2
    why: {ja: 両側検定だからと 2 で割っただけで、検定の回数で割っていない。, en: This halves the level for the two tails but does not divide by the number of tests.}
solution:
  ja: |
    検定の回数は、<<"すべての組の数 k(k − 1)/2" if pairs else "標準以外の種類の数 k − 1">> に k = <<k>> を入れて <<m>> 回である。
    各検定の有意水準を $a$% とすると、ボンフェローニの不等式より、第1種の過誤を 1 回以上犯す確率は $<<m>>a$% 以下である。これを <<alpha>>% とおいて
    $$a = <<alpha>> / <<m>> = <<answer>>$$
    この保証は、検定が互いに独立でなくても成り立つ。
  en: |
    With k = <<k>> groups there are <<"k(k − 1)/2" if pairs else "k − 1">> = <<m>> tests.
    If each has level $a$%, Bonferroni's inequality bounds the chance of one or more Type I errors by $<<m>>a$%. Setting this to <<alpha>>% gives
    $$a = <<alpha>> / <<m>> = <<answer>>$$
    The guarantee holds even though the tests are not independent.
