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
mistakes:
  factor-of-two:
    lower: (k - e1) / (k + e1)
    upper: (k * e1 - 1) / (k * e1 + 1)
    why:
      ja: $(1 + r)/(1 - r) = e^{2z}$ なので、半幅も 2 倍して指数に入れる。
      en: As $(1 + r)/(1 - r) = e^{2z}$, the margin too is doubled in the exponent.
  transform-forgotten:
    lower: fisher_z(r) - h
    upper: fisher_z(r) + h
    when: fisher_z(r) + h < 0.99
    why:
      ja: $z$ の区間の端のままである。相関係数に戻す。
      en: That limit is still on the $z$ scale. Transform it back.
  transform-forgotten#2:
    lower: r - h
    upper: r + h
    when: r + h < 0.99
    why:
      ja: $z$ の半幅を、変換していない $r$ に足し引きしている。
      en: The margin for $z$ was applied to the untransformed $r$.
  transform-forgotten#3:
    lower: fisher_z_inverse(r - h)
    upper: fisher_z_inverse(r + h)
    why:
      ja: $r$ を $z$ に変換せずに半幅を足し引きし、逆変換だけしている。
      en: The limits were transformed back, but $r$ was never transformed.
  n-for-sqrt-n:
    lower: fisher_z_inverse(fisher_z(r) - 1.96 / (n - 3))
    upper: fisher_z_inverse(fisher_z(r) + 1.96 / (n - 3))
    why:
      ja: 分散 $1/(n - 3)$ をそのまま標準誤差としている。
      en: The variance $1/(n - 3)$ was used as the standard error.
solution:
  ja: |
    $z$ の区間の半幅は $1.96/\sqrt{<<n - 3>>} = <<h:.3f>>$ である。$e^{2z} = (1 + r)/(1 - r) = <<1 + r>>/<<1 - r>> = <<k>>$ なので、区間の両端での $e^{2z}$ は $<<k>>/<<ez>> = <<lo:.3f>>$ と $<<k>> \times <<ez>> = <<hi:.2f>>$ である。
    $r = (e^{2z} - 1)/(e^{2z} + 1)$ で戻すと
    $$[<<lo - 1:.3f>>/<<lo + 1:.3f>>, <<hi - 1:.2f>>/<<hi + 1:.2f>>] = [<<answer>>]$$
    区間は $r$ に関して対称ではなく、0 の側に長い。
  en: |
    The margin for $z$ is $1.96/\sqrt{<<n - 3>>} = <<h:.3f>>$. As $e^{2z} = (1 + r)/(1 - r) = <<1 + r>>/<<1 - r>> = <<k>>$, at the limits $e^{2z}$ is $<<k>>/<<ez>> = <<lo:.3f>>$ and $<<k>> \times <<ez>> = <<hi:.2f>>$.
    Transform back by $r = (e^{2z} - 1)/(e^{2z} + 1)$.
    $$[<<lo - 1:.3f>>/<<lo + 1:.3f>>, <<hi - 1:.2f>>/<<hi + 1:.2f>>] = [<<answer>>]$$
    The interval is not symmetric about $r$; it is longer towards 0.
