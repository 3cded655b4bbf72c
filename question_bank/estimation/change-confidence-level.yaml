topic: estimation.mean
level: 2
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
given:
  n: integer(6, 20)
  lo: decimal(40.0, 70.0, 0.1)
  hi: round(lo + decimal(4.0, 12.0, 0.2), 1)
  old: choice([90, 95, 99])
  new: choice([c for c in [90, 95, 99] if c != old])
steps:
  m: (lo + hi) / 2
  h: (hi - lo) / 2
  a: (100 - old) / 200
  b: (100 - new) / 200
  ta: table_upper(t(n - 1), a)
  tb: table_upper(t(n - 1), b)
  se: h / ta
text:
  ja: 母分散が未知の正規母集団から大きさ <<n>> の無作為標本をとり、母平均の <<old>>% 信頼区間 [<<lo>>, <<hi>>] を得た（架空のデータ）。同じ標本から求めた <<new>>% 信頼区間として、最も適切なものを一つ選べ。
  en: A random sample of <<n>> from a normal population of unknown variance gave the <<old>>% confidence interval [<<lo>>, <<hi>>] for the mean (fictitious data). Which is the <<new>>% interval from the same sample?
answer:
  interval: {centre: m, margin: tb * se}
  digits: 2
mistakes:
  z-for-t: h * table_upper(normal(), b) / table_upper(normal(), a)
  ratio-inverted:
    margin: h * ta / tb
    why:
      ja: パーセント点の比が逆である。信頼係数が高いほど区間は広い。
      en: The ratio of the points is upside down. A higher level gives a wider interval.
  ci-width-misjudged:
    margin: h * new / old
    why:
      ja: 幅は信頼係数ではなく、パーセント点に比例する。
      en: The width is proportional to the percentage point, not to the level.
  half-width-for-width: 2 * tb * se
  division-forgotten:
    margin: h * tb
    why:
      ja: 半幅 <<h>> を標準誤差とみなしている。まず <<ta>> で割る。
      en: This takes the half-width <<h>> as the standard error. Divide it by <<ta>> first.
  critical-value-dropped: se
  one-tail-for-two: h * table_upper(t(n - 1), 2 * b) / table_upper(t(n - 1), 2 * a)
  extra-division:
    margin: tb * se / sqrt(n)
    why:
      ja: 逆算した値はすでに標準誤差なので、$\sqrt{n}$ で割らない。
      en: The recovered value is already a standard error; do not divide by $\sqrt{n}$.
solution:
  ja: |
    区間の中心 <<m>> が標本平均で、半幅は <<h>> である。t 分布表より $t_{<<a>>}(<<n - 1>>) = <<ta>>$ だから、標準誤差は $<<h>>/<<ta>> = <<se>>$ である。
    パーセント点だけを $t_{<<b>>}(<<n - 1>>) = <<tb>>$ に取り替える。
    $$<<m>> \pm <<tb>> \times <<se>> = [<<answer>>]$$
  en: |
    The centre, <<m>>, is the sample mean and the half-width is <<h>>. The t table gives $t_{<<a>>}(<<n - 1>>) = <<ta>>$, so the standard error is $<<h>>/<<ta>> = <<se>>$.
    Only the point changes, to $t_{<<b>>}(<<n - 1>>) = <<tb>>$.
    $$<<m>> \pm <<tb>> \times <<se>> = [<<answer>>]$$
