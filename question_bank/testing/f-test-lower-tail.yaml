topic: testing.variance-ratio
level: 3
terms: [母分散の比の検定, F検定]
given:
  n1: choice([6, 11, 16, 21, 26, 31])
  n2: choice([6, 11, 16, 21])
  s2: decimal(4.0, 9.0, 0.1)
  s1: round(s2 * sqrt(table_lower(f(n1 - 1, n2 - 1), 0.05) * decimal(0.5, 1.5, 0.01)), 1)
steps:
  ratio: s1^2 / s2^2
  top: table_upper(f(n2 - 1, n1 - 1), 0.05)
  point: 1 / top
  reject: ratio < point
require:
  - n1 != n2 and abs(ratio - point) > 0.015
text:
  ja: |
    新旧の製法による製品の強度は正規分布に従う。独立に無作為抽出した新製法の <<n1>> 個と旧製法の <<n2>> 個で、標準偏差（不偏分散の平方根）は順に <<s1>>、<<s2>> であった（架空のデータ）。
    新製法の方が母分散が小さいといえるかを、有意水準 5% で片側検定する。新製法を分子とする F 統計量は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Strengths under a new and an old process are normal. Independent random samples of <<n1>> new and <<n2>> old items have SDs (roots of the unbiased variances) <<s1>> and <<s2>> (fictitious data).
    We test one-sidedly at 5% whether the new process has the smaller variance. The F statistic with the new process on top is (a) and its critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: ratio
      digits: 3
      mistakes:
        sd-for-variance: s1 / s2
        ss-for-ms:
          value: ratio * (n1 - 1) / (n2 - 1)
          why:
            ja: これは偏差平方和の比である。不偏分散の比をとる。
            en: That is the ratio of sums of squares, not of unbiased variances.
        extra-division:
          value: ratio * n2 / n1
          why:
            ja: 分散を標本サイズで割っている。比べるのは平均の分散ではない。
            en: Each variance was divided by its sample size, but variances of means are not being compared.
    - number: point
      digits: 3
      mistakes:
        f-lower-point-wrong:
          value: 1 / upper(f(n1 - 1, n2 - 1), 0.05)
          why:
            ja: 逆数をとるときは、自由度も入れ替える。
            en: When taking the reciprocal, swap the degrees of freedom too.
        two-tails-for-one: 1 / table_upper(f(n2 - 1, n1 - 1), 0.025)
        wrong-tail: upper(f(n1 - 1, n2 - 1), 0.05)
    - verdict: reject
      why:
        ja: 棄却域は下側にある。正しい統計量 <<ratio:.3f>> は、棄却限界値 <<point:.3f>> を<<"下回るので、棄却する" if reject else "下回らないので、棄却しない">>。
        en: This is a lower-tail test. The right statistic, <<ratio:.3f>>, is <<"below" if reject else "not below">> the critical value, <<point:.3f>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    統計量は $F = <<s1>>^2/<<s2>>^2 = <<answer[0]>>$ で、棄却域は $F(<<n1 - 1>>, <<n2 - 1>>)$ の下側 5% である。下側の点は、自由度を入れ替えた上側の点の逆数である。
    $$\frac{1}{F_{0.05}(<<n2 - 1>>, <<n1 - 1>>)} = \frac{1}{<<top>>} = <<answer[1]>>$$
    $<<answer[0]>> <<"<" if reject else ">">> <<answer[1]>>$ だから帰無仮説を<<answer[2]>>。新製法の母分散は小さいと<<"いえる" if reject else "はいえない">>。
  en: |
    The statistic is $F = <<s1>>^2/<<s2>>^2 = <<answer[0]>>$, and the region is the lower 5% of $F(<<n1 - 1>>, <<n2 - 1>>)$. A lower point is the reciprocal of the upper point with the degrees of freedom swapped.
    $$\frac{1}{F_{0.05}(<<n2 - 1>>, <<n1 - 1>>)} = \frac{1}{<<top>>} = <<answer[1]>>$$
    As $<<answer[0]>> <<"<" if reject else ">">> <<answer[1]>>$, we <<answer[2]>> the null: the new variance is <<"shown" if reject else "not shown">> to be smaller.
