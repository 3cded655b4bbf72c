topic: sampling.sample-mean
level: 1
terms: [標本比率, 標準誤差]
given:
  p: decimal(0.20, 0.42, 0.01)
  n: integer(200, 600, 50)
  c: round(p + decimal(0.02, 0.05, 0.01), 2)
steps:
  se: sqrt(p * (1 - p) / n)
  z: (c - p) / se
text:
  ja: ある大都市で、ある政策に賛成する有権者の割合は <<p>> である（架空の設定）。<<n>> 人を無作為抽出するとき、賛成する人の標本比率が <<c>> 以上となる確率を、標準正規分布に従う $Z$ を用いて $P(Z \ge z)$ と近似する。連続修正は行わない。$z$ を求める式として、最も適切なものを一つ選べ。
  en: In a large fictitious city, the proportion of voters who support a policy is <<p>>. For a random sample of <<n>>, the probability that the sample proportion is <<c>> or more is approximated by $P(Z \ge z)$, where $Z$ is standard normal, with no continuity correction. Which is $z$?
answer:
  formula: \frac{<<top>>}{\sqrt{<<spread>><<size>>}}
  equals: z
  pieces:
    top:
      right: <<c>> - <<p>>
      mistakes:
        sign-reversed:
          value: <<p>> - <<c>>
          why:
            ja: 標準化では、境界の値 <<c>> から期待値 <<p>> を引く。
            en: To standardise, take the expectation <<p>> from the limit <<c>>.
    spread:
      right: <<p>> \times <<1 - p:.2f>>
      mistakes:
        wrong-proportion-in-se:
          value: <<c>> \times <<1 - c:.2f>>
          why:
            ja: 標本比率の分散は母比率 <<p>> で決まる。<<c>> は境界の値にすぎない。
            en: The variance depends on the population proportion, <<p>>. The value <<c>> is only a limit.
        factor-dropped:
          value: <<p>>
          why:
            ja: $1 - p$ を掛けていない。分散は $p(1 - p)/n$ である。
            en: The factor $1 - p$ is missing. The variance is $p(1 - p)/n$.
    size:
      right: ' / <<n>>'
      mistakes:
        sum-for-mean:
          value: \times <<n>>
          why:
            ja: $np(1 - p)$ は賛成する人数の分散である。比率の分散は $p(1 - p)/n$ である。
            en: $np(1 - p)$ is the variance of the count. The proportion's is $p(1 - p)/n$.
solution:
  ja: |
    標本比率の期待値は母比率 $p = <<p>>$、標準誤差は $\sqrt{p(1 - p)/n} = <<se>>$ である。境界の値を標準化すると
    $$z = <<answer>> = <<z>>$$
    正規分布表より、確率は約 <<table_sf(normal(), z):.3f>> である。
  en: |
    The sample proportion has expectation $p = <<p>>$ and standard error $\sqrt{p(1 - p)/n} = <<se>>$. Standardising the limit gives
    $$z = <<answer>> = <<z>>$$
    By the normal table the probability is about <<table_sf(normal(), z):.3f>>.
