title: {ja: 2 回の測定の差から誤差を求める, en: Measurement error from repeat readings}
topic: distributions.normal-sums
level: 1
terms: [正規分布, 再生性, 一次式の分布]
given:
  d: decimal(2.0, 12.0, 0.1)
  pct: choice([90, 95, 99])
steps:
  s: d / sqrt(2)
  tail: (100 - pct) / 200
  z: table_upper(normal(), tail)
text:
  ja: |
    あるはかりの誤差（mg）は、測定ごとに独立に $N(0, \sigma^2)$ に従う。同じ物を 2 回量ったときの差（1 回目 − 2 回目）の標準偏差は <<d>> mg である（架空の設定）。
    このとき $\sigma$ は（ア）mg であり、この差の絶対値は確率 <<pct>>% で（イ）mg 以下になる。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A balance's errors (mg) are independent $N(0, \sigma^2)$. When one object is weighed twice, the first reading less the second has SD <<d>> mg (a fictitious setting).
    Then $\sigma$ is (a) mg, and with probability <<pct>>% the two readings differ by at most (b) mg.
    Which combination fills the blanks?
answer:
  blanks:
    - number: s
      digits: 1
      range: [0, inf]
      mistakes:
        sds-added:
          value: d / 2
          why:
            ja: 差の標準偏差を $2\sigma$ とすると $<<d>> / 2 = <<this>>$ になる。足せるのは標準偏差ではなく分散である。
            en: Taking the difference's SD as $2\sigma$ gives $<<d>> / 2 = <<this>>$. It is the variances that add.
        multiplied-for-divided:
          value: d * sqrt(2)
          why:
            ja: $<<d>> \times \sqrt{2} = <<this>>$ と掛けている。差の標準偏差が $\sqrt{2}\sigma$ なので、$\sqrt{2}$ で割る。
            en: This multiplies, $<<d>> \times \sqrt{2} = <<this>>$. The difference has SD $\sqrt{2}\sigma$, so divide.
        one-variance-only:
          value: d
          why:
            ja: <<this>> は差の標準偏差そのもので、2 回分の誤差を含む。1 回分にするには $\sqrt{2}$ で割る。
            en: <<this>> is the SD of the difference, which holds both errors. For one, divide by $\sqrt{2}$.
    - number: z * d
      digits: 1
      range: [0, inf]
      mistakes:
        one-tail-for-two:
          value: table_upper(normal(), 2 * tail) * d
          why:
            ja: 上側 <<100 - pct>>% 点を使うと $<<table_upper(normal(), 2 * tail)>> \times <<d>> = <<this>>$ になる。絶対値なので、<<100 - pct>>% を両側に分ける。
            en: The upper <<100 - pct>>% point gives $<<table_upper(normal(), 2 * tail)>> \times <<d>> = <<this>>$. For an absolute value, split the <<100 - pct>>% between two tails.
        one-variance-only:
          value: z * s
          why:
            ja: $<<z>> \times <<s>> = <<this>>$ は 1 回の誤差の限界である。差には、差の標準偏差 <<d>> を使う。
            en: $<<z>> \times <<s>> = <<this>>$ is the limit for one error. For the difference use its own SD, <<d>>.
        half-width-for-width:
          value: 2 * z * d
          why:
            ja: $2 \times <<z>> \times <<d>> = <<this>>$ は差が入る範囲全体の幅である。絶対値の限界はその半分である。
            en: $2 \times <<z>> \times <<d>> = <<this>>$ is the whole width of the range. The limit on the size is half of it.
solution:
  - ja: 差をとると真の重さは消え、2 つの誤差の差が残る。独立な正規変数の差は正規分布に従い、その分散は 2 つの分散の和である。
    en: In the difference the true weight cancels, leaving two errors. A difference of independent normals is normal, and its variance is the sum of theirs.
  - ask: {ja: 差の標準偏差を $\sigma$ で表すとどうなるか。, en: 'What is the SD of the difference, in terms of $\sigma$?'}
    ja: 差の分散は $\sigma^2 + \sigma^2 = 2\sigma^2$ なので、標準偏差は $\sqrt{2}\sigma$ である。
    en: The variance of the difference is $\sigma^2 + \sigma^2 = 2\sigma^2$, so its SD is $\sqrt{2}\sigma$.
  - ja: これが <<d>> に等しいことから（ア）が求まる。
    en: Setting this equal to <<d>> gives (a).
    work: $$\sigma = \frac{<<d>>}{\sqrt{2}} = <<answer[0]>>$$
  - ask: {ja: '中央の <<pct>>% は、平均から標準偏差の何倍までか。', en: 'How many SDs from the mean does the central <<pct>>% reach?'}
    ja: （イ）では、中央の <<pct>>% を除いた残りを、両側に <<100 * tail>>% ずつ分ける。<<read_point(normal(), tail)>>
    en: For (b), the central <<pct>>% leaves <<100 * tail>>% in each tail. <<read_point(normal(), tail)>>
    work: <<shaded_density(normal(), [-z, z], "between")>>
  - ja: 差の平均は 0 なので、差の標準偏差を掛ければ（イ）になる。2 回の測定値の食い違いは、確率 <<pct>>% でこの値以内に収まる。
    en: The difference has mean 0, so multiplying by its SD gives (b). Two readings agree to within this with probability <<pct>>%.
    work: $$<<z>> \times <<d>> = <<answer[1]>>$$
