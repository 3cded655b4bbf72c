topic: testing.proportion
level: 1
terms: [母比率の検定, 帰無仮説の下の標準誤差]
given:
  n: integer(500, 900, 100)
  pct: integer(20, 40, 5)
  x: n * (pct + integer(2, 7)) / 100
steps:
  p0: pct / 100
  p: x / n
  z: (p - p0) / sqrt(p0 * (1 - p0) / n)
text:
  ja: ある商品の認知率は従来 <<pct>>% であった。広告の後に無作為に選んだ <<n>> 人では、<<x>> 人が商品を知っていた（架空のデータ）。認知率が変わったかを検定する。帰無仮説の下での平均と分散で標本比率を標準化した検定統計量の式（連続修正なし）として、最も適切なものを一つ選べ。
  en: Awareness of a product used to be <<pct>>%. After a campaign, <<x>> of <<n>> people chosen at random knew it (fictitious data). To test for a change, the sample proportion is standardised by its mean and variance under the null, with no continuity correction. Which is the statistic?
answer:
  formula: \frac{<<p:.2f>> - <<p0:.2f>>}{\sqrt{<<spread>> / <<size>>}}
  equals: z
  pieces:
    spread:
      right: <<p0:.2f>> \times <<1 - p0:.2f>>
      mistakes:
        wrong-proportion-in-se:
          value: <<p:.2f>> \times <<1 - p:.2f>>
          why:
            ja: 標準誤差に標本比率を使っている。検定では帰無仮説の比率を使う。
            en: This puts the sample proportion in the standard error. A test uses the null hypothesis's.
        wrong-proportion-in-se#2:
          value: 0.50 \times 0.50
          why:
            ja: 標準誤差に比率 0.5 を使っている。検定では帰無仮説の比率を使う。
            en: This puts 0.5 in the standard error. A test uses the null hypothesis's proportion.
    size:
      right: <<n>>
      mistakes:
        wrong-n:
          value: <<x>>
          why:
            ja: 割るのは知っていた人数ではなく、標本サイズである。
            en: Divide by the sample size, not by the number who knew it.
solution:
  ja: |
    標本比率は $\hat{p} = <<x>>/<<n>> = <<p>>$ である。帰無仮説 $p = <<p0>>$ の下で、その平均は $p_0$、分散は $p_0(1 - p_0)/n$ である。
    $$z = <<answer>> = <<z>>$$
    これを標準正規分布と比べる。分散に $\hat{p}$ を使うのは信頼区間の場合である。
  en: |
    The sample proportion is $\hat{p} = <<x>>/<<n>> = <<p>>$. Under the null $p = <<p0>>$ it has mean $p_0$ and variance $p_0(1 - p_0)/n$.
    $$z = <<answer>> = <<z>>$$
    This is compared with the standard normal. It is the confidence interval that puts $\hat{p}$ in the variance.
