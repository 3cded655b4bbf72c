words:
  fruit: ['[[いちご|Strawberry]]', '[[すいか|Watermelon]]']
  heads: ['[[標準偏差（g）|SD (g)]]', '[[変動係数|CV]]']
  pay: {ja: 月給（万円）, en: pay (10 thousand yen)}
  labels: ['[[平均値|Mean]]', '[[標準偏差|SD]]']
values:
  ms: '[20, 2000]'
  ss: '[5, 100]'
  cs: '[s / m for s, m in zip(ss, ms)]'
question:
  ja: いちごとすいかでは、どちらの重さが不ぞろいだろうか。大きさや単位がまるで違うデータのばらつきを、どう比べればよいだろうか。
  en: Which vary more in weight, strawberries or watermelons? How can we compare the spread of data with very different sizes or units?
idea:
  - ja: |
      5 g の違いは、20 g のいちごなら見てわかるが、2000 g のすいかでは誰も気づかない。大きいものは、ばらつきも大きくなりやすい。そこで、標準偏差が平均値の何割に当たるかを見る。この相対的なばらつきを変動係数という。
      いちごは平均値 20 g、標準偏差 5 g、すいかは平均値 2000 g、標準偏差 100 g とする（架空のデータ）。
    en: |
      A difference of 5 g is plain in a 20 g strawberry, and unnoticed in a 2,000 g watermelon. Large things tend to vary by large amounts. So we ask what fraction of the mean the SD is. This relative spread is the coefficient of variation (CV).
      Let strawberries have mean 20 g and SD 5 g, and watermelons mean 2,000 g and SD 100 g (the data are fictitious).
  - <<side_by_side(bars(fruit, ss), bars(fruit, cs), titles=heads)>>
  - ja: 標準偏差はすいかのほうが大きいが、平均値に対する割合で見ると逆転する。大きさの割に不ぞろいなのは、いちごである。
    en: Watermelons have the larger SD, but as a fraction of the mean the order is reversed. For their size, strawberries vary more.
slider:
  text:
    ja: 全員の月給に同じ額を加えてみよう。標準偏差はそのままで平均値だけが増えるので、変動係数は小さくなる。
    en: Add the same amount to everyone's pay. The mean grows and the SD does not, so the CV falls.
  name: extra
  label: {ja: 加える額（万円）, en: Amount added}
  values: range(0, 31, 5)
  start: 0
  show:
    - <<bars(labels, [30 + extra, 6], x_label=pay, x_range=[0, 60])>>
    - $\mathrm{CV} = 6 / <<30 + extra>> = <<6 / (30 + extra):.3f>>$
formula:
  - $$\mathrm{CV} = \frac{s}{\bar{x}}$$
  - ja: |
      CV は変動係数、$s$ は標準偏差、$\bar{x}$ は平均値である。100 倍して % で表すこともある。分子と分母の単位が同じなので、割ると単位が消える。だから、重さと長さのばらつきも比べられる。逆に、標準偏差は CV × 平均値で求められる。
      すべての値を $a$ 倍（$a > 0$）して $b$ を加えると、次のようになる。$b$ は全員を同じだけ動かし、偏差を変えないので、分母にだけ現れる。
    en: |
      Here $s$ is the SD and $\bar{x}$ the mean; the CV may also be given as a percentage. Top and bottom have the same unit, which cancels, so we can even compare weights with lengths. Conversely, the SD is CV × mean.
      Multiply every value by $a > 0$ and add $b$. Since $b$ moves all values alike and changes no deviation, it appears only below the line.
    work: $$\mathrm{CV} = \frac{a s}{a \bar{x} + b}$$
  - ja: |
      - 単位の換算や全品 1 割の値上げ（$b = 0$）では、$a$ が約分されて変わらない。
      - 一律に加えると小さくなり、一律に引くと（平均値が正である限り）大きくなる。
    en: |
      - With a change of unit or a 10% rise all round ($b = 0$), $a$ cancels and the CV stays the same.
      - Adding a flat amount lowers it. Subtracting one raises it, while the mean stays positive.
example:
  - ja: いちごとすいかの変動係数は、次のとおりである。
    en: The CVs of the strawberries and the watermelons are
    work: $$\frac{5}{20} = <<cs[0]>>, \quad \frac{100}{2000} = <<cs[1]>>$$
  - ja: 月給の平均値が 30 万円、変動係数が 0.2 の会社で、全員を 10% 引き上げ、さらに 3 万円を加える。まず標準偏差に戻すと $0.2 \times 30 = <<0.2 * 30>>$ 万円である。改定後の変動係数は、少し小さくなる。
    en: A firm's pay has mean 30 (in units of 10,000 yen) and CV 0.2. Everyone gets 10% more, and then 3 on top. First recover the SD, $0.2 \times 30 = <<0.2 * 30>>$. The new CV is a little lower.
    work: $$\frac{1.1 \times 6}{1.1 \times 30 + 3} = <<1.1 * 6 / (1.1 * 30 + 3):.3f>>$$
trap:
  ja: 分散が与えられたら、平方根をとってから平均値で割る。また、変動係数は正の値をとる比例尺度のデータに使う。摂氏温度のような間隔尺度では、0 の決め方で値が変わるので意味がない。
  en: Given a variance, take its root before dividing by the mean. Use the CV only for positive data on a ratio scale. On an interval scale such as Celsius it depends on where 0 was put, and means nothing.
summary:
  ja: |
    - 変動係数は標準偏差 ÷ 平均値で、単位がない。
    - 平均値や単位が大きく違うデータの、相対的なばらつきを比べる。
    - 正の定数を掛けても変わらず、正の定数を加えると小さくなる。
  en: |
    - The CV is SD over mean, and has no unit.
    - It compares the relative spread of data with very different means or units.
    - A positive factor leaves it unchanged; adding a positive constant lowers it.
terms:
  - ja: 変動係数
    en: coefficient of variation
    reading: へんどうけいすう
    also: [CV, 相対標準偏差]
    covers: [相対的なばらつき]
    means:
      ja: 標準偏差を平均値で割った値。単位によらない相対的なばらつきを表す。
      en: The SD divided by the mean, a measure of relative spread that has no unit.
