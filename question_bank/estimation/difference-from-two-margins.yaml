topic: estimation.proportion-difference
level: 2
terms: [母比率の差の区間推定, 差の標準誤差]
draw:
  m: integer(400, 900, 50)
  n: integer(1000, 2000, 100)
given:
  a: decimal(30.0, 48.0, 0.1)
  b: a + choice([-1, 1]) * decimal(1.5, 8.0, 0.1)
  ha: round(1.96 * sqrt(a * (100 - a) / m), 1)
  hb: round(1.96 * sqrt(b * (100 - b) / n), 1)
steps:
  z: table_upper(normal(), 0.025)
  sa: ha / z
  sb: hb / z
  se: sqrt(sa^2 + sb^2)
  h: z * se
require:
  - abs(abs(b - a) - h) > 0.1
text:
  ja: 互いに独立な 2 回の無作為抽出調査で、ある制度の認知率（%）の 95% 信頼区間は、昨年が <<a>> ± <<ha>>、今年が <<b>> ± <<hb>> であった（架空のデータ）。どちらも正規近似による。母比率の差（今年 − 昨年、単位はポイント）の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: Two independent random-sample surveys gave normal-approximation 95% confidence intervals for awareness (%) of a scheme, <<a>> ± <<ha>> last year and <<b>> ± <<hb>> this year (fictitious data). Which is the 95% interval for the change (this year less last), in percentage points?
answer:
  interval: {centre: b - a, margin: h}
  digits: 1
mistakes:
  sds-added:
    margin: ha + hb
    why:
      ja: 半幅をそのまま足している。2乗して足し、平方根をとる。
      en: The margins were simply added. Add their squares and take the root.
  variances-subtracted: sqrt(abs(ha^2 - hb^2))
  one-variance-only:
    margin: ha
    why:
      ja: 昨年の誤差だけを見ている。今年の推定値にも誤差がある。
      en: This allows for last year's error only.
  critical-value-dropped: se
  division-forgotten:
    margin: 1.96 * h
    why:
      ja: 半幅を標準誤差とみなし、1.96 を二重に掛けている。
      en: The margins were taken as standard errors, so 1.96 is applied twice.
  half-width-for-width: 2 * h
  sqrt-forgotten: 1.96 * se^2
solution:
  ja: |
    標準誤差は昨年が $<<ha>>/1.96 = <<sa>>$、今年が $<<hb>>/1.96 = <<sb>>$ である。独立なので、差の標準誤差は $\sqrt{<<sa>>^2 + <<sb>>^2} = <<se>>$ である。
    $$(<<b>> - <<a>>) \pm 1.96 \times <<se>> = [<<answer>>]$$
    区間は 0 を<<"含まないので、有意水準 5% で変化したといえる" if abs(b - a) > h else "含むので、有意水準 5% で変化したとはいえない">>。
  en: |
    The standard errors are $<<ha>>/1.96 = <<sa>>$ and $<<hb>>/1.96 = <<sb>>$. By independence, that of the difference is $\sqrt{<<sa>>^2 + <<sb>>^2} = <<se>>$.
    $$(<<b>> - <<a>>) \pm 1.96 \times <<se>> = [<<answer>>]$$
    The interval <<"excludes 0, so the change is" if abs(b - a) > h else "includes 0, so the change is not">> significant at 5%.
