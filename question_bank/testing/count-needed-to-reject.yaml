topic: testing.proportion
level: 2
terms: [母比率の検定, 帰無仮説の下の標準誤差]
given:
  n: integer(200, 900, 50)
  pct: choice([10, 20, 30, 40])
  x: round(n * pct / 100 + decimal(0.9, 2.4, 0.05) * sqrt(n * pct * (100 - pct)) / 100)
steps:
  p0: pct / 100
  mu: n * p0
  s: sqrt(mu * (1 - p0))
  point: table_upper(normal(), 0.05)
  edge: mu + point * s
  c: ceil(edge)
  reject: x >= c
require:
  - 0.12 < c - edge < 0.88
text:
  ja: |
    無作為に選んだ <<n>> 世帯を調べ、あるサービスの利用率が <<pct>>% を超えるといえるかを有意水準 5% で検定する。二項分布の正規近似を用い、連続修正はしない。
    帰無仮説の下で、利用世帯数の標準偏差は（ア）であり、棄却できる最小の利用世帯数は（イ）である。利用世帯数が <<x>> なら、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A random sample of <<n>> households is used to test at the 5% level whether more than <<pct>>% use a service, by the normal approximation to the binomial with no continuity correction.
    Under the null the number of users has standard deviation (a), and the smallest number that rejects is (b). With <<x>> users we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: s
      digits: 2
      mistakes:
        mean-for-variance:
          value: sqrt(mu)
          why:
            ja: 分散は $np_0$ ではなく $np_0(1 - p_0)$ である。
            en: The variance is $np_0(1 - p_0)$, not $np_0$.
        factor-dropped:
          value: sqrt(n * (1 - p0))
          why:
            ja: 分散 $np_0(1 - p_0)$ の $p_0$ を掛けていない。
            en: The factor $p_0$ of $np_0(1 - p_0)$ is missing.
        variance-for-sd:
          value: sqrt(n) * p0 * (1 - p0)
          why:
            ja: 平方根は $n$ だけでなく $np_0(1 - p_0)$ の全体にかかる。
            en: The root covers all of $np_0(1 - p_0)$, not just $n$.
    - number: c
      digits: 0
      mistakes:
        two-tails-for-one: ceil(mu + 1.96 * s)
        n-rounded-down:
          value: c - 1
          why:
            ja: <<c - 1>> は境界の <<edge:.2f>> に届かないので、切り上げる。
            en: <<c - 1>> falls short of the boundary, <<edge:.2f>>, so round up.
        critical-value-dropped:
          value: ceil(mu + s)
          why:
            ja: 標準偏差に <<point>> を掛けずに平均に足している。
            en: The SD was added to the mean without being multiplied by <<point>>.
    - verdict: reject
      why:
        ja: 利用世帯数 <<x>> は、棄却できる最小の数 <<c>> に<<"達しているので、棄却する" if reject else "届かないので、棄却しない">>。
        en: The count, <<x>>, <<"reaches" if reject else "falls short of">> <<c>>, the smallest that rejects, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    帰無仮説 $p = <<p0>>$ の下で、利用世帯数の平均は $<<n>> \times <<p0>> = <<mu>>$、標準偏差は $\sqrt{<<n>> \times <<p0>> \times <<1 - p0>>} = <<s>>$ である。片側検定なので上側 5% 点 <<point>> を使う。
    $$<<mu>> + <<point>> \times <<s>> = <<edge:.2f>>$$
    これを超える最小の整数は <<c>> である。<<x>> は棄却域に<<"入る" if reject else "入らない">>ので、帰無仮説を<<answer[2]>>。
  en: |
    Under $p = <<p0>>$ the count has mean $<<n>> \times <<p0>> = <<mu>>$ and SD $\sqrt{<<n>> \times <<p0>> \times <<1 - p0>>} = <<s>>$. The test is one-sided, so use the upper 5% point, <<point>>.
    $$<<mu>> + <<point>> \times <<s>> = <<edge:.2f>>$$
    The smallest whole number above this is <<c>>. As <<x>> is <<"in" if reject else "outside">> the rejection region, we <<answer[2]>> the null.
