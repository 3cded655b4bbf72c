topic: distributions.bivariate-normal
level: 3
terms: [2変量正規分布, 条件付き分布]
given:
  mx: integer(50, 62)
  my: integer(50, 62)
  sx: choice([8, 10, 12])
  sy: choice([8, 10, 12])
  r: choice([0.5, 0.6, 0.7, 0.8])
  x: mx + sx * choice([-1.5, -1, 1, 1.5, 2])
  c: integer(45, 80, 5)
steps:
  zx: (x - mx) / sx
  m: my + r * sy * zx
  s: sy * sqrt(1 - r^2)
  z: (c - m) / s
  prob: table_sf(normal(), z)
require:
  - abs(z) > 0.35 and abs(z) < 1.5
text:
  ja: 中間試験の得点 $X$ と期末試験の得点 $Y$ は2変量正規分布に従い、$X$ は平均 <<mx>>、標準偏差 <<sx>>、$Y$ は平均 <<my>>、標準偏差 <<sy>>、相関係数は <<r>> である（架空の設定）。$X = <<x>>$ のとき、$Y \ge <<c>>$ となる条件付き確率はいくらか。連続修正は行わない。最も適切なものを一つ選べ。
  en: Fictitious midterm scores $X$ and final scores $Y$ are bivariate normal with correlation <<r>>. $X$ has mean <<mx>> and SD <<sx>>, and $Y$ has mean <<my>> and SD <<sy>>. Given $X = <<x>>$, what is the probability that $Y \ge <<c>>$? Use no continuity correction.
answer:
  number: prob
  digits: 2
  range: [0, 1]
mistakes:
  wrong-tail: 1 - prob
  conditioning-ignored:
    value: table_sf(normal(), (c - my) / sy)
    when: abs((c - my) / sy) < 2.5
    why:
      ja: $Y$ の周辺分布で計算しており、$X$ の情報を使っていない。
      en: This uses the marginal distribution of $Y$ and ignores $X$.
  dependence-overlooked:
    value: table_sf(normal(), (c - m) / sy)
    why:
      ja: 標準偏差を <<sy>> のままにしている。条件付きでは $\sqrt{1 - \rho^2}$ 倍になる。
      en: This keeps the SD at <<sy>>. Conditioning multiplies it by $\sqrt{1 - \rho^2}$.
  regression-to-mean-ignored:
    value: table_sf(normal(), (c - my - sy * zx) / s)
    when: abs((c - my - sy * zx) / s) < 2.5
    why:
      ja: 条件付き平均で相関係数を掛けていない。
      en: The conditional mean leaves out the correlation.
  sqrt-forgotten:
    value: table_sf(normal(), (c - m) / (sy * (1 - r^2)))
    why:
      ja: 標準偏差に $1 - \rho^2$ をそのまま掛けている。
      en: The SD is multiplied by $1 - \rho^2$, not its root.
  wrong-centre:
    value: table_sf(normal(), (c - my) / s)
    when: abs((c - my) / s) < 2.5
    why:
      ja: 平均を <<my>> のままにしている。
      en: This keeps the mean at <<my>>.
  variance-for-sd:
    value: table_sf(normal(), (c - m) / s^2)
    why:
      ja: 条件付き分散で割っている。
      en: This divides by the conditional variance.
solution:
  ja: |
    $X = x$ のもとで $Y$ は正規分布に従い、その平均と標準偏差は
    $$\mu_Y + \rho\sigma_Y\frac{x - \mu_X}{\sigma_X} = <<my>> + <<r>> \times <<sy>> \times \frac{<<x>> - <<mx>>}{<<sx>>} = <<m>>$$
    $$\sigma_Y\sqrt{1 - \rho^2} = <<sy>>\sqrt{1 - <<r>>^2} = <<s>>$$
    標準化すると $z = (<<c>> - <<m>>) / <<s>> = <<z:.2f>>$ である。表より <<abs(z):.2f>> の上側確率は <<table_sf(normal(), abs(z))>> で、求める確率は<<"これを 1 から引いた" if z < 0 else "">>約 <<answer>> である。
  en: |
    Given $X = x$, $Y$ is normal with mean and standard deviation
    $$\mu_Y + \rho\sigma_Y\frac{x - \mu_X}{\sigma_X} = <<my>> + <<r>> \times <<sy>> \times \frac{<<x>> - <<mx>>}{<<sx>>} = <<m>>$$
    $$\sigma_Y\sqrt{1 - \rho^2} = <<sy>>\sqrt{1 - <<r>>^2} = <<s>>$$
    So $z = (<<c>> - <<m>>) / <<s>> = <<z:.2f>>$. The table's upper tail at <<abs(z):.2f>> is <<table_sf(normal(), abs(z))>>, and the probability is <<"1 minus this, " if z < 0 else "">>about <<answer>>.
