title: {ja: 信頼係数を変えた区間, en: The same sample at another confidence level}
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
  range: [-inf, inf]
mistakes:
  z-for-t:
    margin: h * table_upper(normal(), b) / table_upper(normal(), a)
    why:
      ja: 正規分布の点で換算している。母分散が未知なので、t 分布の点を使う。
      en: This converts with normal points. The variance is unknown, so use t points.
      work: $$<<h>> \times <<table_upper(normal(), b)>>/<<table_upper(normal(), a)>> = <<this>>$$
  ratio-inverted:
    margin: h * ta / tb
    why:
      ja: 点の比が逆である。元の点 <<ta>> で割り、新しい点 <<tb>> を掛ける。
      en: The ratio is upside down. Divide by the old point, <<ta>>, and multiply by the new, <<tb>>.
      work: $$<<h>> \times <<ta>>/<<tb>> = <<this>>$$
  ci-width-misjudged:
    margin: h * new / old
    why:
      ja: 幅を信頼係数に比例させている。幅が比例するのは t 分布の点である。
      en: This scales the width by the level. It scales with the t point.
      work: $$<<h>> \times <<new>>/<<old>> = <<this>>$$
  half-width-for-width:
    margin: 2 * tb * se
    why:
      ja: 元の区間の幅全体から換算している。中心の両側にとるのは、その半分である。
      en: This converts the old full width. Only half of it goes on each side.
      work: $$<<2 * h>> \times <<tb>>/<<ta>> = <<this>>$$
  division-forgotten:
    margin: h * tb
    why:
      ja: 幅の半分 <<h>> を標準誤差とみなしている。先に <<ta>> で割る。
      en: This takes the half-width as the standard error. Divide it by <<ta>> first.
      work: $$<<h>> \times <<tb>> = <<this>>$$
  critical-value-dropped:
    margin: se
    why:
      ja: 標準誤差をそのまま両側にとっている。これに <<tb>> を掛ける。
      en: This puts one standard error on each side. Multiply it by <<tb>>.
      work: $$<<h>>/<<ta>> = <<this>>$$
  extra-division:
    margin: tb * se / sqrt(n)
    why:
      ja: 逆算した <<se>> はすでに標準誤差なので、$\sqrt{n}$ で割る必要はない。
      en: The recovered <<se>> is already a standard error; do not divide by $\sqrt{n}$.
      work: $$<<tb>> \times <<se>>/\sqrt{<<n>>} = <<this>>$$
solution:
  - ja: 区間は「標本平均 ± t 分布の点 × 標準誤差」である。同じ標本では平均も標準誤差も共通なので、この 2 つを逆算し、点だけを取り替える。
    en: The interval is the sample mean ± a t point × the standard error. The sample is unchanged, so recover its mean and standard error, and replace the point.
  - ask: {ja: 元の区間の幅の半分はいくらか。, en: 'What is the old half-width?'}
    ja: 上限と下限の差を 2 で割る。
    en: Halve the distance between the limits.
    work: $$(<<hi>> - <<lo>>)/2 = <<h>>$$
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 自由度は <<n - 1>> で、<<old>>% 区間は片側に <<100 * a>>% を残す。<<read_point(t(n - 1), a)>>幅の半分をこれで割る。
    en: There are <<n - 1>> degrees of freedom, and a <<old>>% interval leaves <<100 * a>>% in each tail. <<read_point(t(n - 1), a)>> Divide the half-width by it.
    work: $$<<h>>/<<ta>> = <<se>>$$
  - ja: <<read_point(t(n - 1), b)>>標本平均は元の区間の中点 <<m>> である。信頼係数が高いほど区間は広くなる。
    en: <<read_point(t(n - 1), b)>> The sample mean is the old midpoint, <<m>>. The higher level has the wider interval.
    work: $$<<m>> \pm <<tb>> \times <<se>> = [<<answer>>]$$
