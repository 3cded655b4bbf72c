words:
  axis: {ja: 中心からのずれ（ポイント）, en: error (points)}
  curves: ['[[A 市の比率|city A alone]]', '[[A と B の差|A less B]]']
values:
  va: 0.5 * 0.5 / 400
  vb: 0.4 * 0.6 / 300
  se: round(sqrt(va + vb), 4)
  h: round(1.96 * se, 3)
  ha: round(196 * sqrt(va), 1)
  hb: round(196 * sqrt(vb), 1)
question:
  ja: 自転車を使う人の割合が、A 市の調査では 50%、B 市では 40% だった。本当の差は、どの範囲にあると言えるだろうか。
  en: Surveys find that 50% cycle in city A and 40% in city B. In what range is the true difference likely to be?
idea:
  - ja: どちらの調査にも誤差がある。A がたまたま高く、B がたまたま低く出れば、差は二重にずれる。だから差の誤差は、片方だけの誤差より大きい。図は、A 市で 400 人、B 市で 300 人に聞いた場合である（架空の設定）。
    en: Both surveys have errors. If A happens to come out high and B low, the difference is off twice over. So it has a larger error than either survey alone. The figure is for a fictitious 400 people in A and 300 in B.
  - <<two_densities(normal(0, 10000 * va), normal(0, 10000 * (va + vb)), curves, x_label=axis, x_range=[-10, 10])>>
  - ja: ただし、2 つの誤差は打ち消し合うこともあるので、単純な足し算ほどには増えない。足されるのは標準誤差ではなく、その2乗、つまり分散である。直角三角形の直角をはさむ 2 辺を 2 つの標準誤差とすると、斜辺が差の標準誤差にあたる。
    en: The two errors can also cancel, so they do not simply add. What adds is their squares, the variances. If the two standard errors are the short sides of a right-angled triangle, that of the difference is the hypotenuse.
formula:
  - ja: 独立な 2 つの標本のサイズを $n_1$、$n_2$、標本比率を $\hat{p}_1$、$\hat{p}_2$ とする。それぞれの分散を足して平方根をとったものが、差の標準誤差 SE である。
    en: Let two independent samples have sizes $n_1$ and $n_2$, and proportions $\hat{p}_1$ and $\hat{p}_2$. Add their variances and take the root, to get the standard error SE of the difference.
    work: $$\mathrm{SE} = \sqrt{\frac{\hat{p}_1(1 - \hat{p}_1)}{n_1} + \frac{\hat{p}_2(1 - \hat{p}_2)}{n_2}}$$
  - ja: 標本が大きければ各比率は正規分布に近く、その差も正規分布に近い。よって信頼係数 $1 - \alpha$ の区間は、次のようになる。
    en: In large samples each proportion is nearly normal, and so is their difference. At level $1 - \alpha$ the interval is
    work: $$\hat{p}_1 - \hat{p}_2 \pm z_{\alpha/2} \times \mathrm{SE}$$
  - ja: |
      同じ信頼係数の 2 つの区間の半幅 $h_1$、$h_2$ だけが分かっているときは、どちらも標準誤差の同じ倍数なので、差の半幅は $\sqrt{h_1^2 + h_2^2}$ である。
      1 つの調査（$n$ 人）の中で 2 人の候補の支持率 $p_1$、$p_2$ を比べるときは、2 つの標本比率は独立でない。一方が増えれば他方が減りやすいので、差はより大きく揺れ、その分散は次の式になる。
    en: |
      If you know only the half-widths $h_1$ and $h_2$ of two intervals at one level, each is the same multiple of its standard error, so the difference has half-width $\sqrt{h_1^2 + h_2^2}$.
      If two candidates have support $p_1$ and $p_2$, their shares within one poll of $n$ people are not independent. One tends to fall as the other rises, so the lead wobbles more, with variance
    work: $$\frac{p_1 + p_2 - (p_1 - p_2)^2}{n}$$
example:
  - ja: 上の 2 市で 95% 信頼区間を作る。まず、それぞれの分散を求める。
    en: Make the 95% interval for the two cities. First find each variance.
    work: $$\frac{0.5 \times 0.5}{400} = <<va:.6f>>, \quad \frac{0.4 \times 0.6}{300} = <<vb>>$$
  - ja: 足して平方根をとり、1.96 を掛ける。
    en: Add them, take the root, and multiply by 1.96.
    work: |
      $$\sqrt{<<va + vb:.6f>>} \approx <<se>>$$
      $$1.96 \times <<se>> \approx <<h>>$$
  - ja: 区間は $0.10 \pm <<h>>$、つまり <<100 * (0.1 - h):.1f>> ポイントから <<100 * (0.1 + h):.1f>> ポイントである。0 を含まないので、A 市のほうが高いと考えられる。
    en: The interval is $0.10 \pm <<h>>$, from <<100 * (0.1 - h):.1f>> to <<100 * (0.1 + h):.1f>> points. It excludes 0, so A does seem to be higher.
trap:
  ja: 2 つの区間が重なっても、差の区間が 0 を含むとは限らない。上の例では、A の 50% ± <<ha>> と B の 40% ± <<hb>> は重なる。重なりで判断するのは、半幅をそのまま足した <<ha + hb>> ポイントを使うのと同じで、正しい半幅 <<100 * h:.1f>> ポイントより広くなってしまう。
  en: Two intervals can overlap while that for the difference excludes 0. Above, A's 50% ± <<ha>> overlaps B's 40% ± <<hb>>. Judging by overlap amounts to adding the half-widths, <<ha + hb>> points, when the right figure is <<100 * h:.1f>>.
summary:
  ja: |
    - 独立な 2 つの比率の差の分散は、それぞれの分散の和である。
    - 区間は「標本比率の差 ± $z_{\alpha/2}$ × 差の標準誤差」である。
    - 標準誤差や半幅は、2乗して足してから平方根をとる。
  en: |
    - The difference of two independent proportions has the sum of their variances.
    - The interval is the observed difference ± $z_{\alpha/2}$ × its standard error.
    - To combine standard errors or half-widths, square, add, and take the root.
terms:
  - ja: 母比率の差の区間推定
    en: interval estimation of a difference of proportions
    reading: ぼひりつのさのくかんすいてい
    covers: [差の標準誤差]
    means:
      ja: 標本比率の差 ± $z_{\alpha/2}$ × 差の標準誤差で区間を作ること。独立な標本では、差の標準誤差は分散の和の平方根である。
      en: The observed difference ± $z_{\alpha/2}$ × its standard error, which for independent samples is the root of the sum of the variances.
