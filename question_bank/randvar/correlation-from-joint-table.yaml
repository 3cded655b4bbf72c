title: {ja: 同時分布の条件付き期待値と相関, en: Conditional mean and correlation from a joint table}
topic: randvar.joint
level: 2
terms: [同時分布, 周辺分布, 2変数の共分散・相関]
words:
  data: |
    | | $Y = <<ys[0]>>$ | $Y = <<ys[1]>>$ | $Y = <<ys[2]>>$ |
    | $X = 0$ | <<top:.2f>> |
    | $X = <<h>>$ | <<bottom:.2f>> |
draw:
  cells: '[k / 20 for k in partition(20, 6, 1)]'
given:
  h: integer(1, 3)
  ys: choice([[0, 1, 2], [1, 2, 3], [0, 2, 4], [0, 1, 3], [1, 2, 4]])
  top: cells[:3]
  bottom: cells[3:]
steps:
  p: sum(bottom)
  qs: column_totals([top, bottom])
  part: dot(ys, bottom)
  mx: h * p
  my: dot(ys, qs)
  mxy: h * part
  c: mxy - mx * my
  vx: h^2 * p - mx^2
  y2: dot([y^2 for y in ys], qs)
  vy: y2 - my^2
  r: c / sqrt(vx * vy)
require:
  - 0.3 <= p <= 0.7 and abs(r) > 0.2
text:
  ja: |
    確率変数 $X$、$Y$ の同時分布は次の表のとおりである。
    <<data>>
  en: |
    The table gives the joint distribution of $X$ and $Y$.
    <<data>>
parts:
  - text:
      ja: $X = <<h>>$ という条件の下での $Y$ の期待値はいくらか。最も適切なものを一つ選べ。
      en: What is the mean of $Y$ given $X = <<h>>$?
    answer: {number: part / p, digits: 2, range: [min(ys), max(ys)]}
    mistakes:
      equally-likely-assumed:
        value: 2 * part
        why:
          ja: $X$ の 2 つの値を等確率とみて 0.5 で割ると $<<part>>/0.5 = <<this>>$ になる。行の合計 <<p>> で割る。
          en: Taking the two values of $X$ as equally likely gives $<<part>>/0.5 = <<this>>$. Divide by the row total, <<p>>.
      centres-confused:
        value: ys[index(bottom, max(bottom))]
        why: {ja: <<this>> は、この行で確率が最大の値（最頻値）である。期待値は、値に確率を掛けて足す。, en: '<<this>> is the likeliest value in the row, a mode. For the mean, add value times probability.'}
      midrange-for-centre:
        value: (ys[0] + ys[2]) / 2
        when: 2 * ys[1] != ys[0] + ys[2]
        why:
          ja: $(<<ys[0]>> + <<ys[2]>>)/2 = <<this>>$ は範囲の中点である。条件付き確率で重みを付ける。
          en: $(<<ys[0]>> + <<ys[2]>>)/2 = <<this>>$ is the middle of the range. Weight the values by their conditional probabilities.
      term-dropped:
        value: ys[2] * bottom[2] / p
        why:
          ja: 最後の列だけでは $<<ys[2]>> \times <<bottom[2]>>/<<p>> = <<this>>$ になる。行のすべての項を足す。
          en: The last column alone gives $<<ys[2]>> \times <<bottom[2]>>/<<p>> = <<this>>$. Add every term of the row.
      joint-for-conditional:
        value: part
        why:
          ja: 同時確率のまま掛けて足すと $<<[y * q for y, q in zip(ys, bottom)]:sum>> = <<this>>$ になる。行の合計 <<p>> で割る。
          en: Using the joint probabilities as they are gives $<<[y * q for y, q in zip(ys, bottom)]:sum>> = <<this>>$. Divide by the row total, <<p>>.
      conditioning-ignored:
        value: my
        why:
          ja: 列の合計を使った $<<[y * q for y, q in zip(ys, qs)]:sum>> = <<this>>$ は、条件のない $E[Y]$ である。$X = <<h>>$ の行だけを使う。
          en: The column totals give $<<[y * q for y, q in zip(ys, qs)]:sum>> = <<this>>$, the unconditional $E[Y]$. Use only the row $X = <<h>>$.
      wrong-cell:
        value: dot(ys, top) / (1 - p)
        why:
          ja: $<<dot(ys, top)>>/<<1 - p>> = <<this>>$ は $X = 0$ の行の値である。下の行を使う。
          en: $<<dot(ys, top)>>/<<1 - p>> = <<this>>$ comes from the row $X = 0$. Use the lower row.
      weights-ignored:
        value: mean(ys)
        why:
          ja: $(<<ys:sum>>)/3 = <<this>>$ は値の単純平均である。条件付き確率で重みを付ける。
          en: $(<<ys:sum>>)/3 = <<this>>$ is the plain average. Weight the values by their conditional probabilities.
      condition-reversed:
        value: sum(y * b / q for y, b, q in zip(ys, bottom, qs))
        why:
          ja: 各セルを列の合計で割って重みにすると $<<[y * b / q for y, b, q in zip(ys, bottom, qs)]:.3f sum>> = <<this>>$ になる。割るのは行の合計である。
          en: Dividing each cell by its column total gives $<<[y * b / q for y, b, q in zip(ys, bottom, qs)]:.3f sum>> = <<this>>$. Divide by the row total.
      marginal-for-joint:
        value: my / p
        why:
          ja: $E[Y]$ を行の合計で割ると $<<my>>/<<p>> = <<this>>$ になる。分子にも $X = <<h>>$ の行だけを使う。
          en: $E[Y]$ over the row total is $<<my>>/<<p>> = <<this>>$. The numerator too must use only the row $X = <<h>>$.
      wrong-denominator:
        value: part / (1 - p)
        why:
          ja: $P(X = 0)$ で割ると $<<part>>/<<1 - p>> = <<this>>$ になる。条件の確率 <<p>> で割る。
          en: Dividing by $P(X = 0)$ gives $<<part>>/<<1 - p>> = <<this>>$. Divide by the condition's probability, <<p>>.
    solution:
      - ja: 条件に合う行だけを見る。その行の確率を、合計が 1 になるように割り直したものが条件付き分布である。
        en: Look only at the row that fits the condition. Rescaled to add up to 1, it is the conditional distribution.
      - ask: {ja: 条件の確率はいくらか。, en: 'What is the probability of the condition?'}
        ja: $X = <<h>>$ の行を合計する。
        en: Add up the row $X = <<h>>$.
        work: $$P(X = <<h>>) = <<bottom:sum>> = <<p>>$$
      - ja: $Y$ の値にこの行の確率を掛けて足し、行の合計で割る。$X = <<h>>$ の場合だけを集めたときの $Y$ の平均である。
        en: Multiply each value of $Y$ by its cell in this row, add, and divide by the row total. This is the average of $Y$ over the cases with $X = <<h>>$.
        work: $$E[Y \mid X = <<h>>] = \frac{<<[y * q for y, q in zip(ys, bottom)]:sum>>}{<<p>>} = <<answer>>$$
  - text:
      ja: $X$ と $Y$ の共分散はいくらか。最も適切なものを一つ選べ。
      en: What is the covariance of $X$ and $Y$?
    answer: {number: c, digits: 3, range: [-h * data_range(ys), h * data_range(ys)]}
    mistakes:
      not-centred:
        value: mxy
        why:
          ja: $<<h>> \times <<part>> = <<this>>$ は $E[XY]$ である。ここから $E[X]E[Y]$ を引く。
          en: $<<h>> \times <<part>> = <<this>>$ is $E[XY]$. Subtract $E[X]E[Y]$ from it.
      sign-reversed:
        value: '-c'
        why:
          ja: 逆に引くと $<<mx * my>> - <<mxy>> = <<this>>$ になる。$E[XY]$ から $E[X]E[Y]$ を引く。
          en: Subtracting backwards gives $<<mx * my>> - <<mxy>> = <<this>>$. Take $E[X]E[Y]$ from $E[XY]$.
      independence-assumed:
        value: 0
        why:
          ja: $E[XY] = E[X]E[Y]$ とすると <<this>> になる。独立とは限らないので、$E[XY]$ は表から求める。
          en: Taking $E[XY] = E[X]E[Y]$ gives <<this>>. Independence is not given, so find $E[XY]$ from the table.
      covariance-for-correlation:
        value: r
        why:
          ja: $<<c>>/\sqrt{<<vx>> \times <<vy>>} = <<this>>$ は相関係数である。共分散は標準偏差で割らない。
          en: $<<c>>/\sqrt{<<vx>> \times <<vy>>} = <<this>>$ is the correlation. A covariance is not divided by the SDs.
      weights-ignored:
        value: mxy - h / 2 * mean(ys)
        why:
          ja: 期待値を値の単純平均とすると $<<mxy>> - <<h / 2>> \times <<sum(ys)>>/3 = <<this>>$ になる。周辺確率で重みを付ける。
          en: Plain averages for the means give $<<mxy>> - <<h / 2>> \times <<sum(ys)>>/3 = <<this>>$. Weight by the marginals.
      added-for-multiplied:
        value: mxy - mx - my
        why:
          ja: 期待値の和を引くと $<<mxy>> - <<mx>> - <<my>> = <<this>>$ になる。引くのは積である。
          en: Subtracting the sum of the means gives $<<mxy>> - <<mx>> - <<my>> = <<this>>$. Subtract their product.
      factor-dropped:
        value: part - mx * my
        why:
          ja: $E[XY]$ で $X$ の値 <<h>> を掛け忘れると $<<part>> - <<mx * my>> = <<this>>$ になる。
          en: Leaving the value <<h>> of $X$ out of $E[XY]$ gives $<<part>> - <<mx * my>> = <<this>>$.
      factor-dropped#2:
        value: mxy - my
        why:
          ja: $E[Y]$ だけを引くと $<<mxy>> - <<my>> = <<this>>$ になる。$E[X]$ を掛けてから引く。
          en: Subtracting $E[Y]$ alone gives $<<mxy>> - <<my>> = <<this>>$. Multiply it by $E[X]$ first.
    solution:
      - ja: 共分散は「積の期待値 − 期待値の積」、つまり $E[XY] - E[X]E[Y]$ で求める。
        en: The covariance is the mean of the product less the product of the means, $E[XY] - E[X]E[Y]$.
      - ask: {ja: それぞれの期待値はいくらか。, en: 'What are the two means?'}
        ja: 行の合計から $P(X = <<h>>) = <<p>>$、列の合計から $Y$ の確率は順に <<qs>> である。値を掛けて足す。
        en: The row total gives $P(X = <<h>>) = <<p>>$, and the column totals give $Y$ the probabilities <<qs>>. Multiply by the values and add.
        work: $$E[X] = <<h>> \times <<p>> = <<mx>>, \quad E[Y] = <<[y * q for y, q in zip(ys, qs)]:sum>> = <<my>>$$
      - ask: {ja: 積の期待値はいくらか。, en: 'What is the mean of the product?'}
        ja: セルごとに $xy$ と確率を掛けて足す。$X = 0$ の行は 0 になる。
        en: Add $xy$ times the probability over the cells. The row $X = 0$ gives 0.
        work: $$E[XY] = <<h>> \times (<<[y * q for y, q in zip(ys, bottom)]:sum>>) = <<mxy>>$$
      - ja: 期待値の積を引く。$X$ が大きいとき $Y$ は<<"大きく" if c > 0 else "小さく">>なる傾向がある。
        en: Subtract the product of the means. When $X$ is large, $Y$ tends to be <<"large" if c > 0 else "small">>.
        work: $$\mathrm{Cov}(X, Y) = <<mxy>> - <<mx>> \times <<my>> = <<answer>>$$
  - text:
      ja: $X$ と $Y$ の相関係数はいくらか。最も適切なものを一つ選べ。
      en: What is the correlation of $X$ and $Y$?
    answer: {number: r, digits: 2, range: [-1, 1]}
    mistakes:
      covariance-for-correlation:
        value: c
        why:
          ja: $<<mxy>> - <<mx * my>> = <<this>>$ は共分散である。2 つの標準偏差で割る。
          en: $<<mxy>> - <<mx * my>> = <<this>>$ is the covariance. Divide it by both SDs.
      variance-for-sd:
        value: c / (vx * vy)
        when: abs(c / (vx * vy)) < 0.99
        why:
          ja: 分散の積で割ると $<<c>>/(<<vx>> \times <<vy>>) = <<this>>$ になる。分母は平方根をとる。
          en: Dividing by the variances gives $<<c>>/(<<vx>> \times <<vy>>) = <<this>>$. Take the root of the denominator.
      sign-reversed:
        value: '-r'
        why:
          ja: 共分散を逆向きに引くと $<<-c>>/<<sqrt(vx * vy)>> = <<this>>$ になる。$E[XY]$ から $E[X]E[Y]$ を引く。
          en: Subtracting backwards in the covariance gives $<<-c>>/<<sqrt(vx * vy)>> = <<this>>$. Take $E[X]E[Y]$ from $E[XY]$.
      not-centred:
        value: c / sqrt(h^2 * p * y2)
        why:
          ja: 分散の代わりに $E[X^2]$、$E[Y^2]$ を使うと $<<c>>/\sqrt{<<h^2 * p>> \times <<y2>>} = <<this>>$ になる。期待値の2乗を引く。
          en: $E[X^2]$ and $E[Y^2]$ in place of the variances give $<<c>>/\sqrt{<<h^2 * p>> \times <<y2>>} = <<this>>$. Subtract the squared means.
      not-centred#2:
        value: mxy / sqrt(h^2 * p * y2)
        why:
          ja: 分子でも分母でも期待値の分を引かないと $<<mxy>>/\sqrt{<<h^2 * p>> \times <<y2>>} = <<this>>$ になる。共分散と分散を使う。
          en: With no means subtracted, above or below, $<<mxy>>/\sqrt{<<h^2 * p>> \times <<y2>>} = <<this>>$. Use the covariance and variances.
      factor-dropped:
        value: c / sqrt(vx)
        when: abs(c / sqrt(vx)) < 0.99
        why:
          ja: $X$ の標準偏差だけで割ると $<<c>>/\sqrt{<<vx>>} = <<this>>$ になる。$Y$ の標準偏差でも割る。
          en: Dividing by the SD of $X$ alone gives $<<c>>/\sqrt{<<vx>>} = <<this>>$. Divide by that of $Y$ too.
      factor-dropped#2:
        value: c / sqrt(vy)
        when: abs(c / sqrt(vy)) < 0.99
        why:
          ja: $Y$ の標準偏差だけで割ると $<<c>>/\sqrt{<<vy>>} = <<this>>$ になる。$X$ の標準偏差でも割る。
          en: Dividing by the SD of $Y$ alone gives $<<c>>/\sqrt{<<vy>>} = <<this>>$. Divide by that of $X$ too.
      slope-for-correlation:
        value: c / vx
        when: abs(c / vx) < 0.99
        why:
          ja: $X$ の分散で割った $<<c>>/<<vx>> = <<this>>$ は回帰直線の傾きである。2 つの標準偏差で割る。
          en: $<<c>>/<<vx>> = <<this>>$, over the variance of $X$, is a regression slope. Divide by both SDs.
    solution:
      - ja: 相関係数 $\rho$ は、共分散を 2 つの標準偏差で割って、単位によらない値にしたものである。
        en: The correlation $\rho$ is the covariance over both SDs, which frees it from the units.
      - ask: {ja: 共分散はいくらか。, en: 'What is the covariance?'}
        ja: 前問のとおり、$E[XY]$ から $E[X]E[Y]$ を引く。
        en: As in the last part, subtract $E[X]E[Y]$ from $E[XY]$.
        work: $$\mathrm{Cov}(X, Y) = <<mxy>> - <<mx>> \times <<my>> = <<c>>$$
      - ask: {ja: それぞれの分散はいくらか。, en: 'What are the two variances?'}
        ja: 値の2乗に周辺確率（行や列の合計）を掛けて足し、期待値の2乗を引く。
        en: Add each squared value times its marginal probability (row or column total), and subtract the squared mean.
        work: |
          $$V[X] = <<h>>^2 \times <<p>> - <<mx>>^2 = <<vx>>$$
          $$V[Y] = <<[y^2 * q for y, q in zip(ys, qs)]:sum>> - <<my>>^2 = <<vy>>$$
      - ja: 分散の積の平方根で割る。$X$ と $Y$ には<<"正" if r > 0 else "負">>の相関がある。
        en: Divide by the root of their product. $X$ and $Y$ are <<"positively" if r > 0 else "negatively">> correlated.
        work: $$\rho = \frac{<<c>>}{\sqrt{<<vx>> \times <<vy>>}} = <<answer>>$$
