title: {ja: ボンフェローニ法の各検定の有意水準, en: Bonferroni's level for each test}
topic: anova.multiplicity
level: 1
terms: [ボンフェローニの不等式, 多重比較, 第1種の過誤]
stories:
  - {factor: {ja: 飼料, en: feeds}, y: {ja: 鶏卵の重さ（g）, en: egg weight (g)}}
  - {factor: {ja: 配送経路, en: delivery routes}, y: {ja: 所要時間（分）, en: journey time (minutes)}}
  - {factor: {ja: 肥料, en: fertilisers}, y: {ja: 収量（kg）, en: yield (kg)}}
words:
  plan:
    - {ja: そのうち標準の 1 種類と、残りのそれぞれとの間でだけ, en: only between one of them (the standard) and each of the others}
    - {ja: 2 種類ずつのすべての組合せで, en: for every pair of them}
method: pairs
given:
  k: integer(4, 12)
  pairs: coin(0.65)
  alpha: choice([1, 5, 5, 10])
steps:
  m: comb(k, 2) if pairs else k - 1
text:
  ja: <<k>> 種類の<<factor>>について、<<plan[pairs]>>、<<y>>の母平均の差を両側検定する。第1種の過誤を 1 回以上犯す確率を <<alpha>>% 以下に抑えたい。ボンフェローニの不等式に基づいて各検定の有意水準を等しく、できるだけ大きく定めると、何 % になるか。最も適切なものを一つ選べ。
  en: For <<k>> <<factor>>, two-sided tests of a difference in population mean <<y>> are run <<plan[pairs]>>. The chance of one or more Type I errors is to be at most <<alpha>>%. What is the largest common significance level, in per cent, that Bonferroni's inequality allows for each test?
answer: {number: alpha / m, digits: 3, unit: '%', range: [0, alpha]}
mistakes:
  multiplicity-ignored:
    value: alpha
    why:
      ja: 各検定を <<this>>% のまま行うと、どれかで誤る確率はそれより大きくなる。検定の回数 <<m>> で割る。
      en: With every test at <<this>>%, the chance of some error is larger than that. Divide by the <<m>> tests.
  comparisons-miscounted:
    value: alpha / k
    why:
      ja: $<<alpha>> / <<k>> = <<this>>$ は種類の数で割っている。割るのは検定の回数 <<m>> である。
      en: $<<alpha>> / <<k>> = <<this>>$ divides by the number of groups. Divide by the <<m>> tests.
  comparisons-miscounted#2:
    value: alpha / (k - 1 if pairs else comb(k, 2))
    why:
      ja: $<<alpha>> / <<k - 1 if pairs else comb(k, 2)>> = <<this>>$ は、<<"標準とだけ比べる" if pairs else "すべての組を比べる">>場合の値である。この問題の検定は <<m>> 回である。
      en: $<<alpha>> / <<k - 1 if pairs else comb(k, 2)>> = <<this>>$ is for comparing <<"with one standard" if pairs else "all pairs">>. Here there are <<m>> tests.
  factor-of-two:
    value: alpha / m / 2
    why:
      ja: $<<alpha>> / <<m>> / 2 = <<this>>$ は各検定の片側の確率である。両側検定の有意水準は両側の合計である。
      en: $<<alpha>> / <<m>> / 2 = <<this>>$ is one tail of each test. A two-sided level is both tails together.
  order-confused:
    value: alpha / k^2
    when: pairs
    why:
      ja: $<<alpha>> / <<k>>^2 = <<this>>$ は、逆順の組や同じものどうしまで数えている。組は <<m>> 通りである。
      en: $<<alpha>> / <<k>>^2 = <<this>>$ counts both orders and each group with itself. There are <<m>> pairs.
  comparisons-miscounted#3:
    value: alpha / comb(k + 1, 2)
    when: pairs
    why:
      ja: $<<alpha>> / <<comb(k + 1, 2)>> = <<this>>$ は、組の数を $<<k>> \times <<k + 1>> / 2$ としている。相手は自分以外の <<k - 1>> 種類である。
      en: $<<alpha>> / <<comb(k + 1, 2)>> = <<this>>$ counts $<<k>> \times <<k + 1>> / 2$ pairs. Each group has <<k - 1>> others.
  two-tails-for-one:
    value: alpha / 2
    why:
      ja: $<<alpha>> / 2 = <<this>>$ は両側に分けただけである。検定の回数 <<m>> で割る。
      en: $<<alpha>> / 2 = <<this>>$ only splits the level between two tails. Divide by the <<m>> tests.
  one-tail-for-two:
    value: 2 * alpha / m
    why:
      ja: $2 \times <<alpha>> / <<m>> = <<this>>$ は、両側検定だからと 2 倍している。<<alpha>>% はすでに両側の合計である。
      en: $2 \times <<alpha>> / <<m>> = <<this>>$ doubles the level for the two tails. The <<alpha>>% already covers both.
  extra-division:
    value: alpha / m / k
    why:
      ja: $<<alpha>> / <<m>> / <<k>> = <<this>>$ は、さらに種類の数でも割っている。割るのは検定の回数だけである。
      en: $<<alpha>> / <<m>> / <<k>> = <<this>>$ divides by the number of groups as well. Divide by the number of tests alone.
solution:
  - ja: 検定を繰り返すと、どれかで誤って棄却する確率が増える。ボンフェローニの不等式によれば、その確率は各検定の有意水準の合計以下である。そこで、全体の有意水準を検定の回数で等分する。
    en: Repeating tests raises the chance of some false rejection. By Bonferroni's inequality it is at most the sum of the tests' levels, so share the overall level equally among the tests.
  - when: pairs
    ask: {ja: 検定は何回行うか。, en: 'How many tests are there?'}
    ja: 検定の回数は、<<k>> 種類から 2 種類を選ぶ組合せの数で、$<<k>> \times <<k - 1>> / 2 = <<m>>$ 回である。
    en: There is one test for each pair from <<k>>, so $<<k>> \times <<k - 1>> / 2 = <<m>>$.
  - when: not pairs
    ask: {ja: 検定は何回行うか。, en: 'How many tests are there?'}
    ja: 検定は標準以外の種類ごとに 1 回なので、$<<k>> - 1 = <<m>>$ 回である。
    en: There is one test for each group but the standard, so $<<k>> - 1 = <<m>>$.
  - ja: 各検定の有意水準は $<<alpha>> / <<m>> = <<alpha / m:.3f>>$（%）である。この保証は、検定が互いに独立でなくても成り立つ。
    en: Each test has level $<<alpha>> / <<m>> = <<alpha / m:.3f>>$ (%). The guarantee holds even though the tests are not independent.
