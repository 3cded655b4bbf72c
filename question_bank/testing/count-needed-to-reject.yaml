title: {ja: 母比率の検定で棄却に必要な度数, en: The count needed to reject a proportion}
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
      range: [0, n]
      mistakes:
        mean-for-variance:
          value: sqrt(mu)
          why: '[[平均をそのまま分散としている。分散は、平均に $1 - p_0$ を掛けた値である。|This takes the mean as the variance, which is the mean times $1 - p_0$.]] $\sqrt{<<mu>>} = <<this>>$'
        factor-dropped:
          value: sqrt(n * (1 - p0))
          why: '[[分散 $np_0(1 - p_0)$ のうち、$p_0$ を掛け忘れている。|The factor $p_0$ of the variance $np_0(1 - p_0)$ is missing.]] $\sqrt{<<n>> \times <<1 - p0>>} = <<this>>$'
        variance-for-sd:
          value: sqrt(n) * p0 * (1 - p0)
          why: '[[根号を $n$ にしか付けていない。根号は $np_0(1 - p_0)$ の全体にかかる。|Only $n$ is under the root, which should cover all of $np_0(1 - p_0)$.]] $\sqrt{<<n>>} \times <<p0>> \times <<1 - p0>> = <<this>>$'
    - number: c
      digits: 0
      range: [0, n]
      mistakes:
        two-tails-for-one:
          value: ceil(mu + 1.96 * s)
          why: '[[両側検定の 1.96 を使い、$<<mu>> + 1.96 \times <<s>>$ を切り上げると <<this>> になる。片側 5% では <<point>> を使う。|Rounding up $<<mu>> + 1.96 \times <<s>>$, with the two-sided 1.96, gives <<this>>. One-sided at 5%, use <<point>>.]]'
        n-rounded-down:
          value: c - 1
          why: '[[境界の <<edge:.2f>> を切り捨てた <<this>> は境界に届かない。切り上げる。|Rounding the boundary <<edge:.2f>> down gives <<this>>, which falls short of it. Round up.]]'
        critical-value-dropped:
          value: ceil(mu + s)
          why: '[[$<<mu>> + <<s>>$ を切り上げると <<this>> になる。標準偏差に <<point>> を掛けてから足す。|Rounding up $<<mu>> + <<s>>$ gives <<this>>. Multiply the SD by <<point>> before adding.]]'
    - verdict: x >= c
      why: '[[利用世帯数 <<x>> は、棄却できる最小の数 <<c>> に<<"達している" if reject else "届かない">>。|The count, <<x>>, <<"reaches" if reject else "falls short of">> <<c>>, the smallest that rejects.]]'
solution:
  - ja: 帰無仮説「利用率は $p_0 = <<p0>>$」の下で、$n$ 世帯のうちの利用世帯数は二項分布に従う。これを同じ平均と分散の正規分布で近似し、上側 5% に入る世帯数を求める。
    en: Under the null rate $p_0 = <<p0>>$, the number of users among $n$ households is binomial. Approximate it by a normal with the same mean and variance, and find the counts in its upper 5%.
  - ask: '[[帰無仮説の下での平均と標準偏差はいくらか。|What are the mean and SD under the null?]]'
    ja: 二項分布の平均は $np_0$、分散は $np_0(1 - p_0)$ である。標準偏差は分散の平方根である。
    en: A binomial has mean $np_0$ and variance $np_0(1 - p_0)$, whose root is the SD.
    work: $$np_0 = <<n>> \times <<p0>> = <<mu>>, \quad \sqrt{<<mu>> \times <<1 - p0>>} = <<s>>$$
  - ask: '[[上側 5% の境界はどこか。|Where does the upper 5% begin?]]'
    ja: 「超える」かを調べるので片側検定である。<<read_point(normal(), 0.05)>>境界は、平均より標準偏差の <<point>> 倍だけ上にある。
    en: '"More than" makes the test one-sided. <<read_point(normal(), 0.05)>> The boundary is that many SDs above the mean.'
    work: |
      $$<<mu>> + <<point>> \times <<s>> = <<edge:.2f>>$$
      <<shaded_density(normal(mu, mu * (1 - p0)), [round(edge, 2)], "right")>>
  - ja: 世帯数は整数なので、切り上げた <<c>> 以上で棄却できる。<<x>> 世帯では帰無仮説を<<answer[2]>>。利用率が <<pct>>% を超えると<<"いえる" if reject else "はいえない">>。
    en: Counts are whole, so round up; <<c>> or more rejects. With <<x>> we <<answer[2]>> the null, and a rate above <<pct>>% is <<"shown" if reject else "not shown">>.
