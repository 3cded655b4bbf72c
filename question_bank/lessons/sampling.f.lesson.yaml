words:
  axis: {ja: 不偏分散の比, en: ratio of unbiased variances}
values:
  xs: '[i / 16 for i in range(0, 81)]'
  up: table_upper(f(5, 10), 0.05)
  swap: table_upper(f(10, 5), 0.05)
question:
  ja: 2 つの標本の分散が 2 倍違った。母分散が同じでも、このくらいの違いは偶然に起こるのだろうか。
  en: One sample's variance is twice another's. Could that happen by chance, even if the population variances are equal?
idea:
  - ja: |
      袋詰めの機械 A、B のばらつきを比べたい。重さはどちらも正規分布に従うとする。A から 6 袋、B から 11 袋をとり、A の不偏分散を B の不偏分散で割る。差でなく比にするのは、単位や母分散の大きさが約分で消えるからである。
      母分散が同じなら比は 1 の近くになるはずだが、分子も分母も標本ごとに揺れる。この比の分布が F 分布である。形は、分子と分母の自由度（標本サイズ − 1）で決まり、ここでは 5 と 10 である。
    en: |
      To compare two filling machines whose weights are normal, take 6 bags from A and 11 from B, and divide A's unbiased variance by B's. We use a ratio, not a difference, because the units and the common variance cancel.
      With equal population variances the ratio should be near 1, but its top and bottom both wobble. Its distribution is the F distribution, whose shape is set by the degrees of freedom (sample size less 1) of the top and the bottom: here 5 and 10.
  - <<shaded_density(f(5, 10), [up], "right", x_label=axis, x_range=[0, 6])>>
  - ja: 比は負にならず、分母がたまたま小さいと大きく跳ねるので、右に裾が長い。影は上側 5% である。この大きさの標本では、比が 2 を超える確率は約 <<sf(f(5, 10), 2):.2f>> で、珍しくない。
    en: The ratio is never negative, and leaps when the bottom happens to be small, so it is right-skewed. The upper 5% is shaded. With samples this small, a ratio above 2 has probability about <<sf(f(5, 10), 2):.2f>>, and is nothing unusual.
slider:
  text:
    ja: 両方の自由度をそろえて増やそう。比は 1 の近くに集まり、2 を超える確率（影）は小さくなる。自由度が等しいときは、どちらの分散が大きくなるかは五分五分なので、1 を超える確率はいつも 0.5 である。
    en: Raise both degrees of freedom together, and the ratio gathers near 1, so the shaded chance of exceeding 2 falls. When the degrees of freedom are equal, either variance is as likely to be the larger, so the chance of exceeding 1 is always 0.5.
  name: k
  label: {ja: 両方の自由度, en: Both degrees of freedom}
  values: [3, 5, 10, 15, 20, 40, 60]
  start: 10
  show:
    - <<density(xs, [pdf(f(k, k), x) for x in xs], shade=[2, 5], x_label=axis, x_range=[0, 5], y_range=[0, 1.6])>>
    - $P(F > 2) = <<sf(f(k, k), 2):.3f>>$
formula:
  - ja: $U$、$V$ が独立に $\chi^2(\nu_1)$、$\chi^2(\nu_2)$ に従うとき、次の比の分布を $F(\nu_1, \nu_2)$ と書く。自由度は分子が先である。
    en: If $U$ and $V$ are independent $\chi^2(\nu_1)$ and $\chi^2(\nu_2)$, this ratio follows $F(\nu_1, \nu_2)$. The numerator's degrees of freedom come first.
    work: $$F = \frac{U/\nu_1}{V/\nu_2}$$
  - ja: 自由度で割るのは、分子と分母の期待値を 1 にそろえるためである。正規母集団では「不偏分散 $S^2$ ÷ 母分散 $\sigma^2$」がちょうどこの形なので、サイズ $n_1$、$n_2$ の独立な標本では、次の比が $F(n_1 - 1, n_2 - 1)$ に従う。
    en: 'Dividing by the degrees of freedom gives top and bottom a mean of 1. For a normal sample, the unbiased variance $S^2$ over the population variance $\sigma^2$ has just that form. So for independent samples of sizes $n_1$ and $n_2$, this is $F(n_1 - 1, n_2 - 1)$:'
    work: $$\frac{S_1^2/\sigma_1^2}{S_2^2/\sigma_2^2}$$
  - ja: 表には上側 $\alpha$ 点 $F_{\alpha}(\nu_1, \nu_2)$ しかない。しかし「A ÷ B が小さい」とは「B ÷ A が大きい」ことで、$1/F$ は $F(\nu_2, \nu_1)$ に従う。だから下側の点も求められる。
    en: The table has only upper $\alpha$ points, $F_{\alpha}(\nu_1, \nu_2)$. But A over B is small just when B over A is large, and $1/F$ follows $F(\nu_2, \nu_1)$. That gives the lower points.
    work: $$\text{[[下側|lower]] } \alpha \text{ [[点|point]]} = \frac{1}{F_{\alpha}(\nu_2, \nu_1)}$$
  - ja: |
      - $t(\nu)$ に従う $T = Z/\sqrt{W/\nu}$ を2乗すると、分子の $Z^2$ は $\chi^2(1)$ に従うので、$T^2$ は $F(1, \nu)$ に従う。t の両裾が F の右裾に重なるので、$F(1, \nu)$ の上側 5% 点は $t(\nu)$ の上側 2.5% 点の2乗である。
      - $\nu_2$ を大きくすると分母が 1 に落ち着くので、上側 5% 点は小さくなり、$\nu_1 F$ の分布は $\chi^2(\nu_1)$ に近づく。
    en: |
      - Square the $t(\nu)$ variable $T = Z/\sqrt{W/\nu}$. Its top, $Z^2$, is $\chi^2(1)$, so $T^2$ is $F(1, \nu)$. Both tails of t fold into F's right tail, so the upper 5% point of $F(1, \nu)$ is the square of the upper 2.5% point of $t(\nu)$.
      - As $\nu_2$ grows the denominator settles at 1, so the upper 5% point falls and $\nu_1 F$ approaches $\chi^2(\nu_1)$.
example:
  - ja: 母分散が等しいとき、A（6 袋）と B（11 袋）の不偏分散の比は $F(5, 10)$ に従う。確率 0.90 で入る範囲を求めよう。<<read_point(f(5, 10), 0.05)>>下側の点には、自由度を入れ替えた点を使う。<<read_point(f(10, 5), 0.05)>>その逆数をとる。
    en: With equal population variances, the ratio of A's unbiased variance (6 bags) to B's (11 bags) is $F(5, 10)$. Which range holds it with probability 0.90? <<read_point(f(5, 10), 0.05)>> For the lower point, swap the degrees of freedom. <<read_point(f(10, 5), 0.05)>> Take its reciprocal.
    work: $$\frac{1}{<<swap>>} = <<1 / swap:.3f>>$$
  - ja: 比は、確率 0.90 で <<1 / swap:.3f>> から <<up>> の間に入る。
    en: The ratio lies between <<1 / swap:.3f>> and <<up>> with probability 0.90.
trap:
  ja: 下側の点には、逆数をとることと自由度を入れ替えることの両方が要る。入れ替えを忘れると、$1/<<up>> = <<1 / up:.3f>>$ という別の値になる。
  en: A lower point needs both the reciprocal and the swap. Forgetting the swap gives $1/<<up>> = <<1 / up:.3f>>$, which is wrong.
summary:
  ja: |
    - 母分散の等しい正規母集団からの独立な標本では、不偏分散の比は $F(n_1 - 1, n_2 - 1)$ に従う。
    - 下側の点は、自由度を入れ替えた上側の点の逆数である。
    - $t(\nu)$ に従う変数の2乗は、$F(1, \nu)$ に従う。
  en: |
    - For independent normal samples with equal variances, the ratio of unbiased variances is $F(n_1 - 1, n_2 - 1)$.
    - A lower point is the reciprocal of the upper point with the degrees of freedom swapped.
    - The square of $t(\nu)$ is $F(1, \nu)$.
terms:
  - ja: F 分布
    en: F distribution
    reading: えふぶんぷ
    also: [F分布, スネデカーのF分布]
    covers: [自由度の順序, 下側点と逆数, t分布との関係]
    means:
      ja: 独立な 2 つのカイ二乗変数を、それぞれの自由度で割った比の分布。自由度は分子を先に書き、逆数をとると入れ替わる。$t(\nu)$ の2乗は $F(1, \nu)$ に従う。
      en: The distribution of the ratio of two independent chi-squares, each over its degrees of freedom. The numerator's come first, and a reciprocal swaps them. The square of $t(\nu)$ is $F(1, \nu)$.
