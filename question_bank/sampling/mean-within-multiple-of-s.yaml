topic: sampling.t
level: 2
terms: [t分布, 自由度, 分布表の活用]
stories:
  - both: true
    event:
      ja: $P(|\bar{X} - <<mu>>| \le cS) = <<level>>$
      en: $P(|\bar{X} - <<mu>>| \le cS) = <<level>>$
  - both: false
    event:
      ja: $P(\bar{X} \le <<mu>> + cS) = <<level>>$
      en: $P(\bar{X} \le <<mu>> + cS) = <<level>>$
given:
  mu: integer(20, 80, 5)
  n: integer(5, 18)
  level: choice([0.90, 0.95, 0.99])
steps:
  df: n - 1
  area: (1 - level) / (2 if both else 1)
  point: table_upper(t(df), area)
text:
  ja: 母平均 <<mu>> の正規母集団からサイズ <<n>> の無作為標本をとり、標本平均を $\bar{X}$、不偏分散の正の平方根を $S$ とする。<<event>> となる定数 $c$ はいくらか。最も適切なものを一つ選べ。
  en: A random sample of <<n>> from a normal population with mean <<mu>> has mean $\bar{X}$, and $S$ is the positive square root of its unbiased variance. For what constant $c$ is <<event>>?
answer:
  number: point / sqrt(n)
  digits: 3
  range: [0, inf]
mistakes:
  z-for-t:
    value: table_upper(normal(), area) / sqrt(n)
    why:
      ja: 正規分布の点を使っている。$S$ も標本ごとに変動するので、t 分布を使う。
      en: This uses the normal point. $S$ also varies between samples, so t is needed.
  sd-for-se:
    value: point
    why:
      ja: これは t 分布の点そのものである。標準誤差は $S/\sqrt{n}$ なので、$\sqrt{n}$ で割る。
      en: That is the t point itself. The standard error is $S/\sqrt{n}$, so divide by $\sqrt{n}$.
  n-for-sqrt-n:
    value: point / n
    why:
      ja: $\sqrt{n}$ ではなく $n$ で割っている。
      en: This divides by $n$, not by $\sqrt{n}$.
  n-minus-1-for-n:
    value: point / sqrt(df)
    why:
      ja: $\sqrt{n - 1}$ で割っている。不偏分散を使う標準誤差は $S/\sqrt{n}$ である。
      en: This divides by $\sqrt{n - 1}$. With the unbiased variance the standard error is $S/\sqrt{n}$.
  one-tail-for-two:
    value: upper(t(df), 2 * area) / sqrt(n)
    when: both
    why:
      ja: 外れる確率 <<1 - level>> は両側の合計なので、半分にして表を引く。
      en: The <<1 - level>> outside is shared by two tails, so halve it for the table.
  two-tails-for-one:
    value: table_upper(t(df), area / 2) / sqrt(n)
    when: not both
    why:
      ja: 外れるのは上側だけなので、<<area>> を半分にしない。
      en: Only the upper tail is outside, so <<area>> is not halved.
  half-width-for-width:
    value: 2 * point / sqrt(n)
    when: both
    why:
      ja: これは区間の全幅に当たる。$cS$ は母平均から片側の端までの距離である。
      en: That gives the full width. $cS$ is the distance from the mean to one end.
  n-for-n-minus-1:
    value: table_upper(t(n), area) / sqrt(n)
    when: n <= 9
    why:
      ja: 自由度 <<n>> の行を引いている。自由度は $n - 1 = <<df>>$ である。
      en: This reads the row for <<n>> degrees of freedom. There are $n - 1 = <<df>>$.
solution:
  ja: |
    $T = (\bar{X} - \mu)/(S/\sqrt{n})$ は自由度 $n - 1 = <<df>>$ の t 分布に従う。条件は $P(<<"|T|" if both else "T">> \le c\sqrt{<<n>>}) = <<level>>$ と書き直せる。
    上側の裾の確率は <<area>> で、t 分布表より $t_{<<area>>}(<<df>>) = <<point>>$ だから
    $$c = \frac{<<point>>}{\sqrt{<<n>>}} = <<answer>>$$
    この値は、母分散が分からなくても決まる。
  en: |
    $T = (\bar{X} - \mu)/(S/\sqrt{n})$ is t on $n - 1 = <<df>>$ degrees of freedom, and the condition is $P(<<"|T|" if both else "T">> \le c\sqrt{<<n>>}) = <<level>>$.
    The upper tail holds <<area>>, and the t table gives $t_{<<area>>}(<<df>>) = <<point>>$, so
    $$c = \frac{<<point>>}{\sqrt{<<n>>}} = <<answer>>$$
    It does not depend on the unknown population variance.
