words:
  signs: ['[[積が正|product > 0]]', '[[積が負|product < 0]]', '[[積が 0|product = 0]]']
  dxw: {ja: x の偏差, en: deviation of x}
  dyw: {ja: y の偏差, en: deviation of y}
values:
  xs: '[1, 2, 4, 5, 3]'
  ys: '[2, 8, 4, 10, 6]'
  dx: deviations(xs)
  dy: deviations(ys)
  ps: '[a * b for a, b in zip(dx, dy)]'
  sxy: sum(ps)
  sxx: sum_squares(xs)
  syy: sum_squares(ys)
question:
  ja: 散布図の「右上がりの度合い」を、データからどう計算するのだろうか。単位を変えると、その値はどうなるのだろうか。
  en: How is the rise of a scatter plot calculated from the data? And what happens to it when the units change?
idea:
  - ja: 5 人の勉強時間 $x$ と小テストの得点 $y$ を考える（架空のデータ）。どちらも平均値を引いて偏差にすると、平均の点が図の中央 $(0, 0)$ に来る。
    en: Take five people's hours of study $x$ and quiz scores $y$ (the data are fictitious). Subtracting each mean puts the point of the means at the centre, $(0, 0)$.
  - <<scatter(dx, dy, groups=[signs[0] if p > 0 else signs[1] if p < 0 else signs[2] for p in ps], x_label=dxw, y_label=dyw, x_range=[-3, 3], y_range=[-6, 6])>>
  - ja: |
      右上の人は両方の偏差が正、左下の人は両方が負なので、偏差の積は正になる。左上と右下の人では負になる。積はいわば「右上がりか、右下がりか」への投票で、中央から遠い人ほど票が重い。その平均が共分散である。
      ところが、勉強時間を「分」で測るだけで、共分散は 60 倍になる。これでは強さの物差しにならない。そこで標準偏差で割って単位を消したものが、相関係数である。
    en: |
      At the upper right both deviations are positive, and at the lower left both negative, so their product is positive. In the other two corners it is negative. Each product is a vote for "rising" or "falling", and counts for more the farther it is from the centre. Their mean is the covariance.
      But merely measuring study in minutes makes the covariance 60 times as large, so it is no gauge of strength. Dividing by the SDs removes the units, and gives the correlation coefficient.
formula:
  - |
    $$S_{xy} = \sum (x - \bar{x})(y - \bar{y}), \quad s_{xy} = \frac{S_{xy}}{n}$$
    $$r = \frac{s_{xy}}{s_x \times s_y} = \frac{S_{xy}}{\sqrt{S_{xx} \times S_{yy}}}$$
  - ja: |
      $n$ は人数、$\bar{x}$、$\bar{y}$ は平均値である。大文字の $S_{xy}$ は偏差積和、$S_{xx}$、$S_{yy}$ は偏差平方和、小文字の $s_{xy}$ は共分散、$s_x$、$s_y$ は標準偏差である。割る数は約分されるので、分子と分母でそろえれば、$n$ でも $n - 1$ でも $r$ は同じになる。$r$ は標準化した $x$ と $y$ の共分散でもあり、必ず −1 から 1 の間にある。
      合計だけが与えられたときは、かっこを展開した次の形を使う。1 行目を $n$ で割ると、共分散は「積の平均 − 平均の積」と分かる。
    en: |
      There are $n$ cases, with means $\bar{x}$ and $\bar{y}$. Capital $S_{xy}$ is the sum of products of deviations, and $S_{xx}$ and $S_{yy}$ the sums of squared deviations. Small $s_{xy}$ is the covariance, and $s_x$ and $s_y$ the SDs. The divisor cancels, so $n$ and $n - 1$ give the same $r$ if used throughout. $r$ is also the covariance of the standardised $x$ and $y$, and always lies from −1 to 1.
      Given only totals, use the form with the brackets multiplied out. Divided by $n$, its first line says that the covariance is the mean of the products less the product of the means.
    work: |
      $$S_{xy} = \sum xy - n \times \bar{x} \times \bar{y}$$
      $$S_{xx} = \sum x^2 - n \times \bar{x}^2$$
  - ja: |
      - $ax + b$ と $cy + d$ に変換すると、偏差は $a$ 倍と $c$ 倍になるので、共分散は $ac$ 倍になる。足す数は効かない。$r$ は、$ac$ が正なら変わらず、負なら符号だけが変わる。2乗のような、一次変換でない変換では、$r$ はふつう変わる。
      - $x + y$ の分散は $s_x^2 + s_y^2 + 2s_{xy}$、$x - y$ の分散は $s_x^2 + s_y^2 - 2s_{xy}$ である。偏差の和や差を2乗すると、積の項が出るからである。
      - 分散共分散行列は、対角に分散、それ以外に共分散を並べた表である。
      - 群を合わせた偏差積和は、群ごとの偏差積和の合計に、各群の「人数 × $x$ の平均値のずれ × $y$ の平均値のずれ」を加える。ずれは、群の平均値 − 全体の平均値である。
    en: |
      - Converting to $ax + b$ and $cy + d$ multiplies the deviations by $a$ and $c$, and so the covariance by $ac$. Added constants do nothing. $r$ stays the same if $ac$ is positive, and changes sign if it is negative. A non-linear change, such as squaring, usually alters $r$.
      - The variance of $x + y$ is $s_x^2 + s_y^2 + 2s_{xy}$, and of $x - y$ it is $s_x^2 + s_y^2 - 2s_{xy}$. Squaring a sum or difference of deviations brings in their product.
      - A covariance matrix has variances on its diagonal and covariances elsewhere.
      - For merged groups, add up the groups' own $S_{xy}$, and then for each group add size × gap in $x$ × gap in $y$. A gap is the group's mean less the overall mean.
example:
  - ja: 上の 5 人の平均値は、$x$ が <<mean(xs)>>、$y$ が <<mean(ys)>> である。偏差とその積を表にする。
    en: The five people have means of <<mean(xs)>> for $x$ and <<mean(ys)>> for $y$. Tabulate the deviations and their products.
    work: |
      | $x$ | <<xs>> |
      | $y$ | <<ys>> |
      | <<dxw>> | <<dx>> |
      | <<dyw>> | <<dy>> |
      | [[積|product]] | <<ps>> |
  - ja: 積の和は <<sxy>> なので、共分散は $<<sxy>> / 5 = <<sxy / 5>>$ である。偏差を2乗して足すと、$x$ は <<sxx>>、$y$ は <<syy>> だから、相関係数は次のようになる。
    en: The products add up to <<sxy>>, so the covariance is $<<sxy>> / 5 = <<sxy / 5>>$. The squared deviations add up to <<sxx>> for $x$ and <<syy>> for $y$, so
    work: $$r = \frac{<<sxy>>}{\sqrt{<<sxx>> \times <<syy>>}} = <<cor(xs, ys)>>$$
  - ja: 時間を分に直すと、共分散は $60 \times <<sxy / 5>> = <<12 * sxy>>$ になるが、$r$ は <<cor(xs, ys)>> のままである。
    en: In minutes the covariance becomes $60 \times <<sxy / 5>> = <<12 * sxy>>$, while $r$ is still <<cor(xs, ys)>>.
trap:
  ja: 共分散を割るのは、分散の積ではなく標準偏差の積である。分散が与えられたら、平方根をとるのを忘れない。また、共分散が 100 を超えていても、標準偏差が大きければ相関は弱い。
  en: Divide the covariance by the product of the SDs, not of the variances. Given variances, remember the square root. And a covariance above 100 can still be a weak correlation if the SDs are large.
summary:
  ja: |
    - 共分散は偏差の積の平均で、相関係数はそれを標準偏差の積で割ったものである。
    - 単位を変えると共分散は変わるが、相関係数は変わらない。
    - 和や差の分散には、共分散の 2 倍が足され、または引かれる。
  en: |
    - The covariance is the mean product of deviations; the correlation divides it by the product of the SDs.
    - A change of units alters the covariance but not the correlation.
    - The variance of a sum gains twice the covariance, and that of a difference loses it.
terms:
  - ja: 偏差積和
    en: sum of products of deviations
    reading: へんさせきわ
    also: [積和]
    covers: [単位変換の影響]
    means:
      ja: $x$ と $y$ の偏差の積の合計 $S_{xy}$。単位を変えて $x$ を $a$ 倍、$y$ を $c$ 倍すると、共分散と同じく $ac$ 倍になる。相関係数の絶対値は変わらない。
      en: The total $S_{xy}$ of the products of deviations. Scaling $x$ by $a$ and $y$ by $c$ multiplies it and the covariance by $ac$, and leaves the size of the correlation alone.
  - ja: 分散共分散行列
    en: covariance matrix
    reading: ぶんさんきょうぶんさんぎょうれつ
    also: [共分散行列]
    means:
      ja: 対角に各変数の分散、それ以外に共分散を並べた表。
      en: A table with variances on its diagonal and covariances elsewhere.
