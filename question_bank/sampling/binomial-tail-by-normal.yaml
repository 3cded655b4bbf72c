title: {ja: 二項分布の裾を正規分布で近似する, en: A binomial tail by the normal approximation}
topic: sampling.normal-approximation
level: 1
terms: [二項分布の正規近似]
draw:
  pair: choice([[100, 0.5], [144, 0.5], [400, 0.5], [100, 0.2], [225, 0.2], [400, 0.2], [400, 0.1], [150, 0.4], [600, 0.4], [192, 0.25]])
given:
  n: pair[0]
  p: pair[1]
  k: n * p + round(decimal(0.5, 2.2, 0.1) * sqrt(n * p * (1 - p)))
steps:
  m: n * p
  v: m * (1 - p)
  spread: sqrt(v)
  d: k - m
  score: d / spread
  z: round(score, 2)
  tail: table_sf(normal(), score)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
text:
  ja: 当たる確率が <<p>> のくじを、独立に <<n>> 回引く。当たりの回数を $X$ とする。$P(X \ge <<k>>)$ を正規近似で求めるとき、$X$ の標準偏差は（ア）であり、確率は（イ）となる。連続修正は行わない。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: A lottery with a chance of <<p>> of winning is played <<n>> times independently, and $X$ is the number of wins. The SD of $X$ is (a), and the normal approximation to $P(X \ge <<k>>)$, with no continuity correction, is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: spread
      digits: 1
      range: [0, n / 2]
      mistakes:
        sqrt-forgotten:
          value: v
          why: {ja: $<<m>> \times <<1 - p>> = <<this>>$ は分散である。平方根をとる。, en: '$<<m>> \times <<1 - p>> = <<this>>$ is the variance. Take its root.'}
        mean-for-variance:
          value: sqrt(m)
          why: {ja: '期待値の平方根は $\sqrt{<<m>>} = <<this>>$ である。分散には、はずれる確率 <<1 - p>> も掛ける。', en: 'The root of the mean is $\sqrt{<<m>>} = <<this>>$. The variance also has the chance of losing, <<1 - p>>, as a factor.'}
        factor-dropped:
          value: sqrt(p * (1 - p))
          why: {ja: '$\sqrt{<<p>> \times <<1 - p>>} = <<this>>$ は 1 回分の標準偏差である。根号の中に回数 <<n>> を掛ける。', en: '$\sqrt{<<p>> \times <<1 - p>>} = <<this>>$ is the SD for one play. Multiply by <<n>> under the root.'}
    - number: tail
      digits: 3
      range: [0, 1]
      mistakes:
        variance-for-sd:
          value: table_sf(normal(), d / v)
          why: {ja: 分散で割ると $P(Z \ge <<d>>/<<v>>) = <<this>>$ になる。標準偏差で割る。, en: 'Dividing by the variance gives $P(Z \ge <<d>>/<<v>>) = <<this>>$. Divide by the SD.'}
        mean-for-variance:
          value: table_sf(normal(), d / sqrt(m))
          why: {ja: '期待値を分散とみると $P(Z \ge <<d>>/\sqrt{<<m>>}) = <<this>>$ になる。分散は <<v>> である。', en: 'Taking the mean as the variance gives $P(Z \ge <<d>>/\sqrt{<<m>>}) = <<this>>$. The variance is <<v>>.'}
        factor-of-two:
          value: tail / 2
          why: {ja: 表の値を半分にすると $<<tail>>/2 = <<this>>$ になる。表の値はすでに片側の確率である。, en: 'Halving the area gives $<<tail>>/2 = <<this>>$. The table is already one-sided.'}
        two-tails-for-one:
          value: 2 * tail
          why: {ja: $2 \times <<tail>> = <<this>>$ は両側の裾である。「以上」なので上側だけを使う。, en: '$2 \times <<tail>> = <<this>>$ is both tails. Only the upper one is wanted.'}
solution:
  - ja: 当たりの回数は二項分布に従う。回数が多いので、同じ期待値と標準偏差をもつ正規分布で置き換え、正規分布表を引く。
    en: The number of wins is binomial. With many plays, replace it by a normal with the same mean and SD, and use the normal table.
  - ask: {ja: 期待値と分散はいくらか。, en: 'What are the mean and variance?'}
    ja: 期待値は「回数 × 当たる確率」で $<<n>> \times <<p>> = <<m>>$ である。分散は、これにはずれる確率を掛けて $<<m>> \times <<1 - p>> = <<v>>$ である。
    en: The mean is plays times the chance of winning, $<<n>> \times <<p>> = <<m>>$. The variance is that times the chance of losing, $<<m>> \times <<1 - p>> = <<v>>$.
  - ask: {ja: <<k>> 回を標準化するといくらか。, en: 'What is <<k>>, standardised?'}
    ja: 標準偏差は $\sqrt{<<v>>} = <<spread>>$ である。期待値を引いて標準偏差で割り、標準正規分布に従う $Z$ の目盛りに直す。
    en: The SD is $\sqrt{<<v>>} = <<spread>>$. Subtract the mean and divide by the SD, to reach the scale of the standard normal $Z$.
    work: |
      $$\frac{<<k>> - <<m>>}{<<spread>>} = <<score:.2f>>$$
      <<shaded_density(normal(), [z], "right")>>
  - ja: <<read_area(z)>><<k>> 回以上当たる確率は約 <<answer[1]>> である。
    en: <<read_area(z)>> The chance of <<k>> or more wins is about <<answer[1]>>.
