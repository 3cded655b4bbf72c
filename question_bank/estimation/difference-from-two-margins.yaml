title: {ja: 2 つの区間から差の区間を作る, en: Interval for a change from two reported intervals}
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
  range: [-100, 100]
mistakes:
  sds-added:
    margin: ha + hb
    why:
      ja: ± の値をそのまま足している。足せるのは分散なので、2乗して足し、平方根をとる。
      en: This adds the margins. It is variances that add, so add the squares and take the root.
      work: $$<<ha>> + <<hb>> = <<this>>$$
  variances-subtracted:
    margin: sqrt(abs(ha^2 - hb^2))
    why:
      ja: 2乗どうしを引いている。差をとっても誤差は重なるので、足す。
      en: This subtracts the squares. Errors pile up in a difference too, so add them.
      work: $$\sqrt{<<max(ha, hb)>>^2 - <<min(ha, hb)>>^2} = <<this>>$$
  one-variance-only:
    margin: ha
    why:
      ja: ± <<this>> は昨年だけの誤差である。今年の推定値の誤差も合わせる。
      en: ± <<this>> is last year's error alone. Combine it with this year's.
  critical-value-dropped:
    margin: se
    why:
      ja: ± <<this>> は差の標準誤差そのものである。これに 1.96 を掛ける。
      en: ± <<this>> is the standard error of the change. Multiply it by 1.96.
  division-forgotten:
    margin: 1.96 * h
    why:
      ja: ± の値を標準誤差とみなしている。すでに 1.96 倍されているので、先に割る。
      en: This takes the margins as standard errors. They already hold 1.96, so divide first.
      work: $$1.96 \times \sqrt{<<ha>>^2 + <<hb>>^2} = <<this>>$$
  sqrt-forgotten:
    margin: 1.96 * se^2
    why:
      ja: 差の分散に 1.96 を掛けている。先に平方根をとる。
      en: This multiplies the variance by 1.96. Take its root first.
      work: $$1.96 \times (<<sa>>^2 + <<sb>>^2) = <<this>>$$
solution:
  - ja: 独立な推定値の差の分散は、それぞれの分散の和である。報告された ± の値から標準誤差を逆算し、差の標準誤差にまとめる。
    en: The variance of a difference of independent estimates is the sum of their variances. Recover each standard error from its margin, and combine them.
  - ask: {ja: 各年の標準誤差はいくらか。, en: 'What is each year''s standard error?'}
    ja: <<read_point(normal(), 0.025)>>± の値は標準誤差の 1.96 倍なので、昨年は $<<ha>>/1.96 = <<sa>>$、今年は $<<hb>>/1.96 = <<sb>>$ である。
    en: <<read_point(normal(), 0.025)>> Each margin is 1.96 standard errors, giving $<<ha>>/1.96 = <<sa>>$ and $<<hb>>/1.96 = <<sb>>$.
  - ask: {ja: 差の標準誤差はいくらか。, en: 'What is the standard error of the change?'}
    ja: 2乗して分散に直してから足し、平方根をとる。
    en: Square them to get variances, add, and take the root.
    work: $$\sqrt{<<sa>>^2 + <<sb>>^2} = <<se>>$$
  - ja: 差の両側に標準誤差の 1.96 倍をとる。区間は 0 を<<"含まないので、有意水準 5% で変化したといえる" if abs(b - a) > h else "含むので、有意水準 5% で変化したとはいえない">>。
    en: Go 1.96 standard errors each side of the change. The interval <<"excludes 0, so the change is" if abs(b - a) > h else "includes 0, so the change is not">> significant at 5%.
    work: $$(<<b>> - <<a>>) \pm 1.96 \times <<se>> = [<<answer>>]$$
