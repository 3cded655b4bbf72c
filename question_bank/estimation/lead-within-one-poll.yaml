topic: estimation.proportion-difference
level: 3
terms: [母比率の差の区間推定, 差の標準誤差]
given:
  n: integer(300, 1200, 100)
  a: integer(34, 48)
  b: a - integer(3, 12)
steps:
  z: table_upper(normal(), 0.025)
  p: a / 100
  q: b / 100
  va: p * (1 - p) / n
  vb: q * (1 - q) / n
  c: p * q / n
  se: sqrt(va + vb + 2 * c)
text:
  ja: 多数の有権者から無作為に選んだ <<n>> 人に、支持する候補を 1 人だけ尋ねると、候補 A が <<a>>%、候補 B が <<b>>%、残りはその他であった（架空のデータ）。支持率の差（A − B）の 95% 信頼区間を正規近似で <<a - b>> ± $d$（ポイント）と表すとき、$d$ はいくらか。最も適切なものを一つ選べ。
  en: A random sample of <<n>> from a large electorate each named one candidate; <<a>>% chose A, <<b>>% chose B and the rest chose others (fictitious data). The normal-approximation 95% confidence interval for A's lead over B is <<a - b>> ± $d$ percentage points. What is $d$?
answer:
  number: 100 * z * se
  digits: 1
  range: [0, inf]
mistakes:
  covariance-dropped:
    value: 196 * sqrt(va + vb)
    why:
      ja: 独立な 2 標本の式である。同じ標本の 2 つの比率には負の共分散がある。
      en: That is for independent samples. Two shares of one sample have a negative covariance.
  sign-reversed:
    value: 196 * sqrt(va + vb - 2 * c)
    why:
      ja: 共分散は負なので、その 2 倍を引くと分散は増える。
      en: The covariance is negative, so subtracting twice it increases the variance.
  one-variance-only:
    value: 196 * sqrt(va)
    why:
      ja: これは A の支持率だけの半幅である。
      en: That is the margin for A's share alone.
  sds-added:
    value: 196 * (sqrt(va) + sqrt(vb))
    why:
      ja: 2 つの半幅を足している。これが正しいのは相関係数が −1 のときだけである。
      en: Adding the two margins is right only if the correlation is −1.
  half-width-for-width: 392 * se
  wrong-table-column:
    value: 258 * se
    why:
      ja: 上側 0.5% 点を使っている。使うのは上側 2.5% 点である。
      en: This uses the upper 0.5% point in place of the upper 2.5% point.
  wrong-n:
    value: 196 * sqrt((1 - p) / n + (1 - q) / n)
    why:
      ja: 各候補の支持者数を標本サイズとする、独立な 2 標本とみなしている。
      en: This treats each candidate's supporters as an independent sample.
solution:
  ja: |
    同じ標本の比率は独立でない。1 人ごとに A なら 1、B なら −1、その他なら 0 とおくと、その平均が支持率の差で、分散の推定値は
    $$(<<p>> + <<q>>) - (<<p>> - <<q>>)^2 = <<p + q - (p - q)^2>>$$
    差の標準誤差は $\sqrt{<<p + q - (p - q)^2>>/<<n>>} = <<se>>$ だから
    $$d = 100 \times 1.96 \times <<se>> = <<answer>>$$
    共分散 $-p_A p_B/n$ が負なので、独立な 2 標本の場合より区間は広い。
  en: |
    Shares of one sample are not independent. Score each person 1 for A, −1 for B and 0 otherwise. The mean score is the lead, and the scores' estimated variance is
    $$(<<p>> + <<q>>) - (<<p>> - <<q>>)^2 = <<p + q - (p - q)^2>>$$
    The lead's standard error is $\sqrt{<<p + q - (p - q)^2>>/<<n>>} = <<se>>$, so
    $$d = 100 \times 1.96 \times <<se>> = <<answer>>$$
    The negative covariance, $-p_A p_B/n$, makes this wider than for independent samples.
