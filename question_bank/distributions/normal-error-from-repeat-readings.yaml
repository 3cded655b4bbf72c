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
    このとき $\sigma$ は（ア）であり、この差の絶対値は確率 <<pct>>% で（イ）mg 以下になる。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A balance's errors (mg) are independent $N(0, \sigma^2)$. When one object is weighed twice, the first reading less the second has SD <<d>> mg (a fictitious setting).
    Then $\sigma$ is (a), and with probability <<pct>>% the two readings differ by at most (b) mg.
    Which combination fills the blanks?
answer:
  blanks:
    - number: s
      digits: 1
      mistakes:
        sds-added:
          value: d / 2
          why:
            ja: 差の標準偏差を $2\sigma$ としている。足せるのは分散である。
            en: This takes the difference's SD as $2\sigma$. It is the variances that add.
        multiplied-for-divided:
          value: d * sqrt(2)
          why:
            ja: 差の標準偏差が $\sqrt{2}\sigma$ なので、$\sqrt{2}$ で割る。
            en: The difference has SD $\sqrt{2}\sigma$, so divide by $\sqrt{2}$.
        one-variance-only:
          value: d
          why:
            ja: 差には 2 回分の誤差が入っている。
            en: The difference holds the errors of both readings.
    - number: z * d
      digits: 1
      mistakes:
        one-tail-for-two: table_upper(normal(), 2 * tail) * d
        one-variance-only:
          value: z * s
          why:
            ja: これは 1 回の誤差の限界である。差には、差の標準偏差 <<d>> を使う。
            en: That is the limit for one error. For the difference use its own SD, <<d>>.
        half-width-for-width:
          value: 2 * z * d
          why:
            ja: これは差が入る範囲の全幅である。絶対値の限界はその半分である。
            en: That is the whole width of the difference's range. The limit on its size is half of it.
solution:
  ja: |
    差をとると真の重さは消え、独立な 2 つの誤差の差が残る。再生性により、これは $N(0, 2\sigma^2)$ に従うので
    $$\sigma = \frac{<<d>>}{\sqrt{2}} = <<answer[0]>>$$
    標準正規分布の上側 <<100 * tail>>% 点は <<z>> だから、差の絶対値の限界は $<<z>> \times <<d>> = <<answer[1]>>$ mg である。
  en: |
    The true weight cancels, leaving the difference of two independent normal errors, which is $N(0, 2\sigma^2)$. So
    $$\sigma = \frac{<<d>>}{\sqrt{2}} = <<answer[0]>>$$
    The standard normal's upper <<100 * tail>>% point is <<z>>, so the limit on the size of the difference is $<<z>> \times <<d>> = <<answer[1]>>$ mg.
