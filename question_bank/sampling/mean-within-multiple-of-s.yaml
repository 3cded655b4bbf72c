title: {ja: 標本平均のずれを t 分布で測る, en: The error of a mean in units of S}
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
method: both
mistakes:
  z-for-t:
    value: table_upper(normal(), area) / sqrt(n)
    why:
      ja: 正規分布の点を使うと $<<table_upper(normal(), area)>>/\sqrt{<<n>>} = <<this>>$ になる。$S$ も標本ごとに変動するので、t 分布を使う。
      en: The normal point gives $<<table_upper(normal(), area)>>/\sqrt{<<n>>} = <<this>>$. $S$ also varies between samples, so use t.
  sd-for-se:
    value: point
    why:
      ja: <<this>> は t 分布の点そのものである。標準誤差は $S/\sqrt{<<n>>}$ なので、$\sqrt{<<n>>}$ で割る。
      en: <<this>> is the t point itself. The standard error is $S/\sqrt{<<n>>}$, so divide by $\sqrt{<<n>>}$.
  n-for-sqrt-n:
    value: point / n
    why: {ja: 標本サイズで割ると $<<point>>/<<n>> = <<this>>$ になる。その平方根で割る。, en: 'Dividing by the sample size gives $<<point>>/<<n>> = <<this>>$. Divide by its root.'}
  n-minus-1-for-n:
    value: point / sqrt(df)
    why:
      ja: 自由度の平方根で割ると $<<point>>/\sqrt{<<df>>} = <<this>>$ になる。標準誤差には標本サイズ <<n>> を使う。
      en: The root of the degrees of freedom gives $<<point>>/\sqrt{<<df>>} = <<this>>$. The standard error uses the sample size, <<n>>.
  one-tail-for-two:
    value: upper(t(df), 2 * area) / sqrt(n)
    when: both
    why:
      ja: 上側 <<200 * area>>% 点を使うと $<<upper(t(df), 2 * area)>>/\sqrt{<<n>>} = <<this>>$ になる。外れる確率は両側の合計なので、半分にして引く。
      en: The upper <<200 * area>>% point gives $<<upper(t(df), 2 * area)>>/\sqrt{<<n>>} = <<this>>$. Two tails share the chance of missing, so halve it.
  two-tails-for-one:
    value: table_upper(t(df), area / 2) / sqrt(n)
    when: not both
    why:
      ja: 上側 <<50 * area>>% 点を使うと $<<table_upper(t(df), area / 2)>>/\sqrt{<<n>>} = <<this>>$ になる。外れるのは上側だけなので、半分にしない。
      en: The upper <<50 * area>>% point gives $<<table_upper(t(df), area / 2)>>/\sqrt{<<n>>} = <<this>>$. Only the upper tail is outside, so do not halve.
  half-width-for-width:
    value: 2 * point / sqrt(n)
    when: both
    why:
      ja: $2 \times <<point>>/\sqrt{<<n>>} = <<this>>$ は区間の全幅に当たる。$cS$ は母平均から片側の端までの距離である。
      en: $2 \times <<point>>/\sqrt{<<n>>} = <<this>>$ gives the full width. $cS$ is the distance from the mean to one end.
  multiplied-for-divided:
    value: point * sqrt(n)
    why:
      ja: 平方根を掛けると $<<point>> \times \sqrt{<<n>>} = <<this>>$ になる。t 分布の点に等しいのは $c\sqrt{<<n>>}$ なので、割る。
      en: Multiplying by the root gives $<<point>> \times \sqrt{<<n>>} = <<this>>$. It is $c\sqrt{<<n>>}$ that equals the t point, so divide.
  critical-value-dropped:
    value: 1 / sqrt(n)
    why:
      ja: $1/\sqrt{<<n>>} = <<this>>$ は標準誤差 1 つ分である。t 分布の点を掛ける。
      en: $1/\sqrt{<<n>>} = <<this>>$ is just one standard error. Multiply by the t point.
solution:
  - ja: 標本平均のずれを、母標準偏差ではなく標本から求めた $S$ で測っているので、t 分布を使う。条件を t 分布に従う量の式に書き直し、表の点と比べる。
    en: The error of the mean is measured by $S$ from the sample, not by the population SD, so t is needed. Rewrite the condition in terms of a t variable and compare with the table.
  - ask: {ja: 条件を t 分布に従う量で書くとどうなるか。, en: 'What is the condition in terms of a t variable?'}
    ja: $T = (\bar{X} - <<mu>>)/(S/\sqrt{<<n>>})$ は、自由度 $<<n>> - 1 = <<df>>$ の t 分布に従う。ずれと $cS$ をともに $S/\sqrt{<<n>>}$ で割る。
    en: $T = (\bar{X} - <<mu>>)/(S/\sqrt{<<n>>})$ is t on $<<n>> - 1 = <<df>>$ degrees of freedom. Divide both the error and $cS$ by $S/\sqrt{<<n>>}$.
    work: $$P(<<"|T|" if both else "T">> \le c\sqrt{<<n>>}) = <<level>>$$
  - ask: {ja: 表のどの点を使うか。, en: 'Which point of the table is needed?'}
    ja: 外れる確率 <<1 - level>> は<<"両側に半分ずつ分かれる" if both else "すべて上側にある">>ので、上側確率は <<area>> である。<<read_point(t(df), area)>>
    en: The <<1 - level>> outside <<"is shared by two tails" if both else "is all in the upper tail">>, so the upper area is <<area>>. <<read_point(t(df), area)>>
    work: <<shaded_density(t(df), [-point, point] if both else [point], "between" if both else "left")>>
  - ja: $c\sqrt{<<n>>}$ がこの点に等しい。$c$ は、母分散が分からなくても決まる。
    en: $c\sqrt{<<n>>}$ equals that point. So $c$ is found without knowing the population variance.
    work: $$c = \frac{<<point>>}{\sqrt{<<n>>}} = <<answer>>$$
