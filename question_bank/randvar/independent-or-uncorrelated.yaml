title: {ja: 独立と無相関を表で見分ける, en: Independent or merely uncorrelated}
topic: randvar.joint
level: 2
terms: [独立と無相関, 同時分布, 周辺分布]
words:
  data: |
    | | $Y = <<ys[0]>>$ | $Y = <<ys[1]>>$ | $Y = <<ys[2]>>$ |
    | $X = 0$ | <<top:.2f>> |
    | $X = 1$ | <<bottom:.2f>> |
  moments: $E[XY] - E[X]E[Y] = <<j.mean_product>> - <<j.x.mean>> \times <<j.y.mean>> = <<j.cov>>$
draw:
  share: choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8])
  base: partition(10, 3, 1)
  tilt: choice([[0, 0, 0], [0, 0, 0], [1, -2, 1], [-1, 2, -1], [1, -2, 1], [1, 0, -1], [-1, 0, 1], [2, -1, -1], [-1, -1, 2]])
given:
  ys: choice([[-1, 0, 1], [0, 1, 2], [1, 2, 3]])
  top: '[(1 - share) * k / 10 for k in base]'
  bottom: '[share * (k + e) / 10 for k, e in zip(base, tilt)]'
steps:
  j: joint([0, 1], ys, [top, bottom])
  p: sum(bottom)
  qs: column_totals([top, bottom])
require:
  - min(bottom) > 0
text:
  ja: |
    確率変数 $X$、$Y$ の同時分布は次の表のとおりである。
    <<data>>
    記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The table gives the joint distribution of $X$ and $Y$.
    <<data>>
    Which of the statements are correct?
answer:
  statements:
    - claim: {ja: $X$ と $Y$ は独立である。, en: $X$ and $Y$ are independent.}
      opposite: {ja: $X$ と $Y$ は独立でない。, en: $X$ and $Y$ are not independent.}
      holds: j.independent
      mistake: zero-correlation-as-unrelated
      why:
        ja: $X = 1$ の行で周辺確率の積は <<[p * q for q in qs]>> となり、表と<<"一致する。X = 0 の行も同様である" if j.independent else "一致しない">>。
        en: In the row $X = 1$ the products of the marginals are <<[p * q for q in qs]>>, which <<"match the table, as do those of the other row" if j.independent else "do not match the table">>.
      feedback: {ja: 共分散が 0 かどうかや、1 つのセルの一致だけでは独立といえない。上下の行の比がどの列でも同じかを見る。, en: Neither a zero covariance nor one matching cell shows independence. See whether the two rows are in the same ratio in every column.}
    - claim: {ja: $X$ と $Y$ は無相関である。, en: $X$ and $Y$ are uncorrelated.}
      opposite: {ja: $X$ と $Y$ には相関がある。, en: $X$ and $Y$ are correlated.}
      holds: j.cov == 0
      group: covariance
      mistake: zero-correlation-as-unrelated
      why:
        ja: 無相関かどうかは共分散で決まり、<<moments>> である。
        en: The covariance decides this, and it is <<moments>>.
      feedback: {ja: 独立でなくても、正と負の寄与が打ち消し合えば無相関になる。見た目で決めず、共分散を計算する。, en: Dependent variables are uncorrelated when the positive and negative parts cancel. Work out the covariance.}
    - claim: {ja: '$V[X + Y]$ と $V[X - Y]$ は等しい。', en: '$V[X + Y]$ equals $V[X - Y]$.'}
      opposite: {ja: '$V[X + Y]$ と $V[X - Y]$ は異なる。', en: '$V[X + Y]$ differs from $V[X - Y]$.'}
      holds: j.cov == 0
      group: covariance
      mistake: covariance-dropped
      why:
        ja: 両者の差は共分散の 4 倍で、共分散は <<moments>> である。
        en: They differ by 4 times the covariance, which is <<moments>>.
      feedback: {ja: 和でも差でも 2 つの分散は足す。違うのは共分散の項の符号だけなので、共分散が 0 かを調べる。, en: 'The two variances add in a sum and in a difference alike. Only the covariance term changes sign, so see whether it is 0.'}
    - right:
        ja: $P(X = 1 \mid Y = <<ys[2]>>)$ は $<<bottom[2] / qs[2]:frac>>$ である。
        en: $P(X = 1 \mid Y = <<ys[2]>>)$ is $<<bottom[2] / qs[2]:frac>>$.
      wrong:
        ja: $P(X = 1 \mid Y = <<ys[2]>>)$ は $<<bottom[2] / p:frac>>$ である。
        en: $P(X = 1 \mid Y = <<ys[2]>>)$ is $<<bottom[2] / p:frac>>$.
      when: p != qs[2]
      mistake: condition-reversed
      why:
        ja: 条件 $Y = <<ys[2]>>$ の列の合計で割って、$<<bottom[2]>>/<<qs[2]>> = <<bottom[2] / qs[2]:frac>>$ である。
        en: Divide by the total of the column $Y = <<ys[2]>>$ to get $<<bottom[2]>>/<<qs[2]>> = <<bottom[2] / qs[2]:frac>>$.
      feedback: {ja: 行の合計 <<p>> で割ると、条件が逆になる。縦線の右側の確率で割る。, en: 'Dividing by the row total, <<p>>, reverses the condition. Divide by the probability of what follows the bar.'}
    - right:
        ja: $P(X + Y \le <<ys[1]>>)$ は <<qs[0] + top[1]:.2f>> である。
        en: $P(X + Y \le <<ys[1]>>)$ is <<qs[0] + top[1]:.2f>>.
      wrong:
        ja: $P(X + Y \le <<ys[1]>>)$ は <<bottom[0] + top[1]:.2f>> である。
        en: $P(X + Y \le <<ys[1]>>)$ is <<bottom[0] + top[1]:.2f>>.
      mistake: exactly-for-at-least
      why:
        ja: 和が <<ys[1]>> 以下のセルは 3 つで、$<<top[0]>> + <<top[1]>> + <<bottom[0]>> = <<qs[0] + top[1]>>$ である。
        en: Three cells have a sum of at most <<ys[1]>>, giving $<<top[0]>> + <<top[1]>> + <<bottom[0]>> = <<qs[0] + top[1]>>$.
      feedback: {ja: 和がちょうど等しい 2 セルだけを数えやすい。和がより小さい左上のセルも含める。, en: 'It is easy to count just the two cells with exactly that sum. The top left cell, with a smaller sum, counts too.'}
solution:
  - ja: 独立とは、すべてのセルが「行の合計 × 列の合計」に等しいことである。無相関とは、共分散 $E[XY] - E[X]E[Y]$ が 0 であることで、独立より弱い条件である。
    en: Independent means that every cell is its row total times its column total. Uncorrelated means that the covariance $E[XY] - E[X]E[Y]$ is 0, which is a weaker condition.
  - ask: {ja: 周辺分布はどうなるか。, en: 'What are the marginal distributions?'}
    ja: 行の合計から $P(X = 1) = <<p>>$、列の合計から $Y$ の確率は順に <<qs>> である。
    en: The row total gives $P(X = 1) = <<p>>$, and the column totals give $Y$ the probabilities <<qs>>.
  - ja: 値に確率を掛けて足す。$E[XY]$ には $X = 1$ の行だけが寄与する。
    en: Multiply values by probabilities and add. Only the row $X = 1$ adds to $E[XY]$.
    work: |
      $$E[X] = <<p>>, \quad E[Y] = <<[y * q for y, q in zip(ys, qs)]:sum>> = <<j.y.mean>>$$
      $$E[XY] = <<[y * q for y, q in zip(ys, bottom)]:sum>> = <<j.mean_product>>$$
