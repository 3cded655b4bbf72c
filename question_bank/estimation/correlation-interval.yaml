title: {ja: 母相関係数の区間, en: Interval for a correlation}
topic: estimation.correlation
level: 3
terms: [相関係数の区間推定, フィッシャーのz変換]
given:
  n: integer(12, 52)
  r: decimal(0.45, 0.82, 0.01)
  ez: round(exp(round(3.92 / sqrt(n - 3), 3)), 3)
  e1: round(exp(round(1.96 / sqrt(n - 3), 3)), 3)
steps:
  h: table_upper(normal(), 0.025) / sqrt(n - 3)
  k: (1 + r) / (1 - r)
  lo: k / ez
  hi: k * ez
text:
  ja: |
    2 変量正規母集団からの大きさ <<n>> の無作為標本で、相関係数は $r = <<r>>$ であった（架空のデータ）。$z = \frac{1}{2}\log\frac{1 + r}{1 - r}$ は、母相関係数を同じ式で変換した値を平均とし、分散 $1/(n - 3)$ の正規分布に近似的に従う。
    母相関係数の 95% 信頼区間として、最も適切なものを一つ選べ。対数は自然対数で、必要なら $e^{<<h:.3f>>} \approx <<e1>>$、$e^{<<2 * h:.3f>>} \approx <<ez>>$ を用いよ。
  en: |
    A random sample of <<n>> from a bivariate normal population has correlation $r = <<r>>$ (fictitious data). $z = \frac{1}{2}\log\frac{1 + r}{1 - r}$ is roughly normal with variance $1/(n - 3)$, about the population correlation transformed in the same way.
    Which is the 95% confidence interval for the population correlation? The log is natural; if needed, use $e^{<<h:.3f>>} \approx <<e1>>$ and $e^{<<2 * h:.3f>>} \approx <<ez>>$.
answer:
  interval: {lower: (lo - 1) / (lo + 1), upper: (hi - 1) / (hi + 1)}
  digits: 2
  range: [-1, 1]
mistakes:
  factor-of-two:
    lower: (k - e1) / (k + e1)
    why:
      ja: $e^{2z} = <<k>>$ を <<e1>> で割ってから戻している。指数は $2z$ なので、<<ez>> で割る。
      en: This divides $e^{2z} = <<k>>$ by <<e1>>. The exponent is $2z$, so divide by <<ez>>.
      work: $$(<<k / e1>> - 1)/(<<k / e1>> + 1) = <<this>>$$
  factor-of-two#2:
    upper: (k * e1 - 1) / (k * e1 + 1)
    why:
      ja: $e^{2z} = <<k>>$ に <<e1>> を掛けてから戻している。指数は $2z$ なので、<<ez>> を掛ける。
      en: This multiplies $e^{2z} = <<k>>$ by <<e1>>. The exponent is $2z$, so multiply by <<ez>>.
      work: $$(<<k * e1>> - 1)/(<<k * e1>> + 1) = <<this>>$$
  transform-forgotten:
    lower: r - h
    why:
      ja: 変換していない $r$ から、$z$ の尺度の <<h:.3f>> を引いている。$z$ に直してから引き、最後に戻す。
      en: This subtracts the margin for $z$ from $r$ itself. Transform, subtract, and transform back.
      work: $$<<r>> - <<h:.3f>> = <<this>>$$
  transform-forgotten#2:
    upper: r + h
    when: r + h < 0.99
    why:
      ja: 変換していない $r$ に、$z$ の尺度の <<h:.3f>> を足している。$z$ に直してから足し、最後に戻す。
      en: This adds the margin for $z$ to $r$ itself. Transform, add, and transform back.
      work: $$<<r>> + <<h:.3f>> = <<this>>$$
  symmetry-assumed:
    lower: 2 * r - (hi - 1) / (hi + 1)
    why:
      ja: $r$ を中心に上限を折り返している。対称なのは $z$ の区間なので、下限も別に戻す。
      en: This mirrors the upper limit about $r$. The symmetry is in $z$, so transform each limit back.
      work: $$2 \times <<r>> - <<(hi - 1) / (hi + 1)>> = <<this>>$$
  symmetry-assumed#2:
    upper: 2 * r - (lo - 1) / (lo + 1)
    when: 2 * r - (lo - 1) / (lo + 1) < 0.99
    why:
      ja: $r$ を中心に下限を折り返している。対称なのは $z$ の区間なので、上限も別に戻す。
      en: This mirrors the lower limit about $r$. The symmetry is in $z$, so transform each limit back.
      work: $$2 \times <<r>> - <<(lo - 1) / (lo + 1)>> = <<this>>$$
  transform-forgotten#3:
    upper: fisher_z_inverse(r + h)
    when: fisher_z_inverse(r + h) > r + 0.015
    why:
      ja: $r$ を $z$ とみなし、$<<r>> + <<h:.3f>>$ を逆変換すると <<this>> になる。先に $r$ を $z$ に変換する。
      en: Taking $r$ as $z$ and transforming $<<r>> + <<h:.3f>>$ back gives <<this>>. Transform $r$ to $z$ first.
  transform-forgotten#4:
    lower: fisher_z_inverse(r - h)
    why:
      ja: $r$ を $z$ とみなし、$<<r>> - <<h:.3f>>$ を逆変換すると <<this>> になる。先に $r$ を $z$ に変換する。
      en: Taking $r$ as $z$ and transforming $<<r>> - <<h:.3f>>$ back gives <<this>>. Transform $r$ to $z$ first.
  transform-forgotten#5:
    lower: fisher_z(r) - h
    when: fisher_z(r) - h < r
    why:
      ja: $<<fisher_z(r)>> - <<h:.3f>> = <<this>>$ は $z$ の下限である。これを相関係数に戻す。
      en: $<<fisher_z(r)>> - <<h:.3f>> = <<this>>$ is the lower limit for $z$. Transform it back to a correlation.
solution:
  - ja: $r$ の分布は歪んでいるので、正規分布に近い $z$ で区間を作り、両端を相関係数に戻す。$e^{2z} = (1 + r)/(1 - r)$ の形で計算すれば、対数は要らない。
    en: The distribution of $r$ is skewed, so make the interval for the nearly normal $z$ and transform back. Working with $e^{2z} = (1 + r)/(1 - r)$ avoids logs.
  - ask: {ja: z の区間の幅の半分はいくらか。, en: 'What is the half-width for z?'}
    ja: <<read_point(normal(), 0.025)>>これに標準誤差 $1/\sqrt{n - 3}$ を掛ける。
    en: <<read_point(normal(), 0.025)>> Multiply it by the standard error $1/\sqrt{n - 3}$.
    work: $$1.96/\sqrt{<<n - 3>>} = <<h:.3f>>$$
  - ask: {ja: '区間の両端で $e^{2z}$ はいくらか。', en: 'What is $e^{2z}$ at the limits?'}
    ja: 中心では $<<1 + r>>/<<1 - r>> = <<k>>$ である。$z$ に <<h:.3f>> を足し引きすることは、これに $e^{<<2 * h:.3f>>}$ を掛けたり割ったりすることにあたる。
    en: At the centre it is $<<1 + r>>/<<1 - r>> = <<k>>$. Moving $z$ by <<h:.3f>> multiplies or divides that by $e^{<<2 * h:.3f>>}$.
    work: $$[<<k>>/<<ez>>, <<k>> \times <<ez>>] = [<<lo:.3f>>, <<hi:.2f>>]$$
  - ja: 変換の式を $r$ について解いた $r = (e^{2z} - 1)/(e^{2z} + 1)$ で戻す。区間は $r$ の下側に長い。
    en: Transform back with the formula solved for $r$, $r = (e^{2z} - 1)/(e^{2z} + 1)$. The interval is longer below $r$.
    work: $$[<<lo - 1:.3f>>/<<lo + 1:.3f>>, <<hi - 1:.2f>>/<<hi + 1:.2f>>] = [<<answer>>]$$
