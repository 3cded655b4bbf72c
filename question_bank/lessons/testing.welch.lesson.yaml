words:
  curves: ['[[窓口 A の平均|mean at A]]', '[[窓口 B の平均|mean at B]]']
  axis: {ja: 標本平均の誤差（分）, en: error of the mean (minutes)}
  kinds: ['[[ウェルチ|Welch]]', '[[プール|pooled]]']
values:
  nu: welch_df(18, 6, 11, 11)
question:
  ja: 2 つの群でばらつきが違いそうなとき、母平均の差はどう検定すればよいだろうか。
  en: How do we compare two means when the groups may not be equally variable?
idea:
  - ja: 2 つの窓口の待ち時間を比べるとしよう。A はばらつきが大きく 6 人分、B はばらつきが小さく 11 人分のデータがある。図のように、A の標本平均の方がずっと不確かである。
    en: Suppose that we compare waiting times at two counters. A varies more and has 6 observations; B varies less and has 11. As the figure shows, A's sample mean is much the less certain.
  - <<two_densities(normal(0, 3), normal(0, 1), curves, x_label=axis)>>
  - ja: ここで分散をプールすると、人数の多い B の小さな分散に引かれ、標準誤差を小さく見積もってしまう。ウェルチの検定は等分散を仮定せず、各群の標本平均の分散を別々に求めて足す。
    en: 'Pooling would lean towards the small variance of the larger group, B, and understate the standard error. Welch''s test does not assume equal variances: it finds the variance of each mean separately, and adds the two.'
slider:
  text:
    ja: B の不偏分散を 11 に固定し、A の不偏分散を変えてみよう。2 つの分散が等しいときだけ、2 つの方法の標準誤差は一致する。A の分散が大きくなると、ウェルチの検定の自由度（後で述べる）は、A だけの自由度 5 に近づく。
    en: Keep B's unbiased variance at 11 and change A's. The two standard errors agree only when the variances are equal. As A's grows, the degrees of freedom, explained below, approach A's own 5.
  name: va
  label: {ja: A の不偏分散, en: Unbiased variance of A}
  values: [2, 5, 11, 18, 30, 50, 80]
  start: 30
  show:
    - <<bars(kinds, [round(sqrt(va / 6 + 1), 2), round(pooled_test(1, va, 6, 11, 11).se, 2)], x_range=[0, 4])>>
    - '[[棒は標準誤差。ウェルチの自由度は|The bars are standard errors. Welch degrees of freedom:]] <<welch_df(va, 6, 11, 11):.1f>>'
formula:
  - ja: 正規母集団からの独立な 2 群で、標本平均を $\bar{x}$、$\bar{y}$、不偏分散を $s_1^2$、$s_2^2$、標本サイズを $n_1$、$n_2$ とする。$a$、$b$ は各標本平均の分散の推定値で、その和の平方根が差の標準誤差である。
    en: Two independent samples from normal populations have means $\bar{x}$, $\bar{y}$, unbiased variances $s_1^2$, $s_2^2$ and sizes $n_1$, $n_2$. Then $a$ and $b$ estimate the variances of the two means, and the root of their sum is the standard error of the difference.
    work: $$a = \frac{s_1^2}{n_1}, \quad b = \frac{s_2^2}{n_2}, \quad t = \frac{\bar{x} - \bar{y}}{\sqrt{a + b}}$$
  - ja: この $t$ は、次の近似自由度 $\nu$ の t 分布にほぼ従う。
    en: 'This roughly follows a t distribution with these approximate degrees of freedom $\nu$:'
    work: $$\nu = \frac{(a + b)^2}{a^2/(n_1 - 1) + b^2/(n_2 - 1)}$$
  - ja: |
      $a$ が $b$ よりずっと大きいと、誤差はほぼ第 1 群で決まるので、$\nu$ は $n_1 - 1$ に近づく。$\nu$ は必ず、$n_1 - 1$ と $n_2 - 1$ の小さい方以上、$n_1 + n_2 - 2$ 以下である。ふつう整数にならないので、問題の指示どおりに丸める。
      ソフトウェアの出力では、df が $\nu$、p-value が p 値である。not equal to 0 とあれば両側で、差が対立仮説の向きなら片側の p 値はその半分である。標準誤差は、平均の差 ÷ t で逆算できる。
    en: |
      If $a$ is far larger than $b$, nearly all the error is the first group's, and $\nu$ approaches $n_1 - 1$. It is at least the smaller of $n_1 - 1$ and $n_2 - 1$, and at most $n_1 + n_2 - 2$. It is seldom whole, so round it as the question says.
      A statistics program prints $\nu$ as df. If it words the alternative as "not equal to 0", its p-value is two-sided; halve it for a one-sided test if the difference points the way of the alternative. The standard error is the difference of the means over t.
example:
  - ja: A（6 人）は平均 15 分、不偏分散 18、B（11 人）は平均 11 分、不偏分散 11 だったとする。5% で両側検定する。$a = 18/6 = <<18 / 6>>$、$b = 11/11 = <<11 / 11>>$ である。
    en: Suppose that A (6 people) has mean 15 minutes and unbiased variance 18, and B (11 people) has mean 11 and variance 11. Test at 5%, two-sided. Here $a = 18/6 = <<18 / 6>>$ and $b = 11/11 = <<11 / 11>>$.
    work: |
      $$t = \frac{15 - 11}{\sqrt{3 + 1}} = <<unpooled_test(4, 18, 6, 11, 11).statistic>>$$
      $$\nu = \frac{(3 + 1)^2}{3^2/5 + 1^2/10} = <<nu:.2f>>$$
  - ja: 自由度は切り捨てて <<floor(nu)>> とする。<<read_point(t(floor(nu)), 0.025)>>t はこれに届かないので棄却しない。差の 95% 信頼区間 $4 \pm <<table_upper(t(floor(nu)), 0.025)>> \times 2$ も 0 を含む。
    en: Round down to <<floor(nu)>>. <<read_point(t(floor(nu)), 0.025)>> As t falls short of it, we do not reject. The 95% interval for the difference, $4 \pm <<table_upper(t(floor(nu)), 0.025)>> \times 2$, likewise contains 0.
trap:
  ja: 自由度の式に入れるのは、分散を標本サイズで割った $a$、$b$ である。また、標本サイズが等しいと t の値はプールした場合と一致するが、自由度は一般に異なる。
  en: The formula for $\nu$ takes $a$ and $b$, the variances over the sample sizes. With equal sizes t is the same as with pooling, but the degrees of freedom generally are not.
summary:
  ja: |
    - 等分散を仮定しないときは、分散をプールしない。
    - 標準誤差は $\sqrt{s_1^2/n_1 + s_2^2/n_2}$ である。
    - 近似自由度は $n_1 + n_2 - 2$ を超えない。
  en: |
    - If equal variances are not assumed, do not pool.
    - The standard error is $\sqrt{s_1^2/n_1 + s_2^2/n_2}$.
    - The approximate degrees of freedom never exceed $n_1 + n_2 - 2$.
terms:
  - ja: ウェルチの検定
    en: Welch's test
    reading: うぇるちのけんてい
    also: [ウェルチのt検定, Welchの検定]
    covers: [分散未知で等しいとは限らない場合]
    means:
      ja: 独立な 2 群の母平均を、等分散を仮定せずに比べる検定。
      en: A test of two independent means that does not assume equal variances.
  - ja: 近似自由度
    en: approximate degrees of freedom
    reading: きんじじゆうど
    also: [サタスウェイトの近似, Welch–Satterthwaite]
    means:
      ja: ウェルチの検定で使う自由度。2 群の不偏分散と標本サイズから計算する。
      en: The degrees of freedom of Welch's test, worked out from the two variances and sample sizes.
