values:
  up: table_upper(f(10, 5), 0.025)
  swap: table_upper(f(5, 10), 0.025)
  r: 6^2 / 3^2
  a: round(r / up, 2)
  b: round(r * swap, 1)
question:
  ja: 機械 A の不偏分散は、機械 B の 4 倍だった。母分散では何倍くらいだと言えるだろうか。
  en: Machine A's unbiased variance is four times machine B's. What might the ratio of their population variances be?
idea:
  - ja: ばらつきは、差ではなく「何倍か」で比べる。A から 11 個、B から 6 個をとったとしよう。観測した比は、本当の比に「偶然の倍率」が掛かったものである。2 つの正規母集団から独立にとった標本なら、この倍率は F 分布に従い、確率 95% で図の影の範囲に入る。
    en: We compare spreads by a ratio, not a difference. Take 11 items from A and 6 from B. The observed ratio is the true ratio times a chance factor. For independent normal samples that factor follows an F distribution, and with probability 95% it falls in the shaded range.
  - <<shaded_density(f(10, 5), [round(1 / swap, 3), up], "between", "95%", x_label="F(10, 5)", x_range=[0, 8])>>
  - ja: 偶然の倍率が右端の <<up>> だったなら、本当の比は観測した比よりずっと小さい。左端の <<1 / swap:.3f>> だったなら、ずっと大きい。観測した比を両端の倍率で割り戻すと、本当の比の信頼区間になる。
    en: If the factor was <<up>>, at the right end, the true ratio is far smaller than the one observed. If it was <<1 / swap:.3f>>, at the left, it is far larger. Dividing the observed ratio by each end gives the confidence interval.
formula:
  - ja: 標本サイズを $m$、$n$、不偏分散の比を $R = s_1^2/s_2^2$、母分散の比を $\theta = \sigma_1^2/\sigma_2^2$ とする。偶然の倍率 $R/\theta$ は $F(m - 1, n - 1)$ に従う。先に書くのは、分子に置いた標本の自由度である。信頼係数を $1 - \alpha$ とすると、下限は $R$ を上側の点で割った値である。
    en: Let the sample sizes be $m$ and $n$, the ratio of unbiased variances $R = s_1^2/s_2^2$, and the population ratio $\theta = \sigma_1^2/\sigma_2^2$. The chance factor $R/\theta$ is $F(m - 1, n - 1)$, with the top sample's degrees of freedom first. At level $1 - \alpha$, the lower limit is $R$ over the upper point.
    work: $$\text{[[下限|lower]]} = \frac{R}{F_{\alpha/2}(m - 1, n - 1)}$$
  - ja: 上限は、$R$ を下側の点で割る。下側の点は「自由度を入れ替えた上側の点の逆数」なので、割り算が掛け算に変わる。
    en: The upper limit is $R$ over the lower point. That point is the reciprocal of the upper point with the degrees of freedom swapped, so the division becomes a product.
    work: $$\text{[[上限|upper]]} = R \times F_{\alpha/2}(n - 1, m - 1)$$
  - ja: |
      区間を $[a, b]$ とすると、次のことが読み取れる。
      - 母分散が等しいとは、比が 1 ということである。95% 区間が 1 を含まなければ、母分散は違うと判断する。含めば、違うとはいえない。
      - 母標準偏差の比の区間は $[\sqrt{a}, \sqrt{b}]$ である。
      - 分子と分母を逆にした比の区間は $[1/b, 1/a]$ である。
      - $R$ は、$a$ に $F_{\alpha/2}(m - 1, n - 1)$ を掛ければ戻る。
    en: |
      From an interval $[a, b]$ we can read more.
      - Equal variances mean a ratio of 1. If a 95% interval excludes 1, we judge that they differ; if it holds 1, we cannot say so.
      - The ratio of the SDs has the interval $[\sqrt{a}, \sqrt{b}]$.
      - The ratio the other way up has the interval $[1/b, 1/a]$.
      - To recover $R$, multiply $a$ by $F_{\alpha/2}(m - 1, n - 1)$.
example:
  - ja: A の 11 個の標準偏差（不偏分散の平方根）は 6、B の 6 個の標準偏差は 3 であった（架空のデータ）。2乗して $R = 6^2/3^2 = <<r>>$ である。<<read_point(f(10, 5), 0.025)>><<read_point(f(5, 10), 0.025)>>
    en: A's 11 items have SD 6 (the root of the unbiased variance), and B's 6 have SD 3 (fictitious data). Squaring, $R = 6^2/3^2 = <<r>>$. <<read_point(f(10, 5), 0.025)>> <<read_point(f(5, 10), 0.025)>>
    work: $$\frac{<<r>>}{<<up>>} \approx <<a>>, \quad <<r>> \times <<swap>> \approx <<b>>$$
  - ja: 95% 信頼区間は <<a>> から <<b>> である。1 を含むので、4 倍の違いがあっても、この小さな標本では母分散が違うとは言い切れない。
    en: The 95% interval is <<a>> to <<b>>. It contains 1, so with samples this small even a fourfold ratio does not show that the population variances differ.
trap:
  ja: 標準偏差の比をそのまま $R$ にしてはいけない。また、下限と上限では自由度の順序が逆になる。区間は左右対称でないので、中点は $R$ ではない。
  en: '$R$ is not the ratio of the SDs: square them. The two limits take the degrees of freedom in opposite orders. And the interval is not symmetric, so its midpoint is not $R$.'
summary:
  ja: |
    - 不偏分散の比を、$F(m - 1, n - 1)$ の上下の点で割る。
    - 下側の点は、自由度を入れ替えた上側の点の逆数である。
    - 違いがあるかどうかは、区間が 0 ではなく 1 を含むかで見る。
  en: |
    - Divide the ratio of unbiased variances by the upper and lower points of $F(m - 1, n - 1)$.
    - The lower point is the reciprocal of the upper point with the degrees of freedom swapped.
    - To judge a difference, look for 1 in the interval, not 0.
terms:
  - ja: 母分散の比の区間推定
    en: interval estimation of a variance ratio
    reading: ぼぶんさんのひのくかんすいてい
    covers: [F分布の上下の点]
    means:
      ja: 独立な正規標本の不偏分散の比を、F 分布の上側の点と下側の点で割って区間を作ること。
      en: Dividing the ratio of two independent normal samples' unbiased variances by the upper and lower points of F.
