title: {ja: 期待値と分散の公式が成り立つ条件, en: When the rules for means and variances hold}
topic: randvar.linear-combination
level: 1
terms: [和の期待値・分散, 確率変数の和と差]
given:
  a: integer(3, 9)
text:
  ja: 確率変数 $X$、$Y$ は、どちらも分散が <<a>> である。2 つが独立かどうかは分からない。最も適切なものを一つ選べ。
  en: $X$ and $Y$ each have variance <<a>>. It is unknown whether they are independent. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: 相関があっても、和の期待値は期待値の和に等しい。, en: 'Even with correlation, the mean of the sum is the sum of the means.'}
      wrong: {ja: 相関があっても、和の分散は分散の和に等しい。, en: 'Even with correlation, the variance of the sum is the sum of the variances.'}
      mistake: covariance-dropped
      why: {ja: 期待値はいつでも足せるが、和の分散には共分散の 2 倍が加わる。, en: 'Means always add, but the variance of a sum gains twice the covariance.'}
      feedback: {ja: $Y = X$ で試す。和の期待値は 2 倍だが、分散は 4 倍になる。, en: 'Try $Y = X$. The mean doubles, but the variance is multiplied by 4.'}
    - right: {ja: 独立ならば、$X - Y$ の分散は <<2 * a>> になる。, en: 'If they are independent, then $X - Y$ has variance <<2 * a>>.'}
      wrong: {ja: 独立ならば、$X - Y$ の分散は 0 になる。, en: 'If they are independent, then $X - Y$ has variance 0.'}
      mistake: variances-subtracted
      why: {ja: 差でも分散は足すので、$<<a>> + <<a>> = <<2 * a>>$ である。, en: 'Variances add in a difference too, $<<a>> + <<a>> = <<2 * a>>$.'}
      feedback: {ja: 引くのは値であって、ばらつきではない。2 個のさいころの目の差も、ばらつく。, en: 'It is the values that are subtracted, not the spread. The difference of two dice still varies.'}
    - right: {ja: $2X$ の分散は <<4 * a>> である。, en: The variance of $2X$ is <<4 * a>>.}
      wrong: {ja: $2X$ の分散は <<2 * a>> である。, en: The variance of $2X$ is <<2 * a>>.}
      mistake: scale-not-squared
      why: {ja: 係数は2乗で効くので、$2^2 \times <<a>> = <<4 * a>>$ である。, en: 'The multiplier is squared, $2^2 \times <<a>> = <<4 * a>>$.'}
      feedback: {ja: 2 倍になるのは標準偏差である。分散が 2 倍になるのは、独立な 2 個の和の場合である。, en: It is the SD that doubles. The variance doubles for a sum of two independent values.}
    - right: {ja: $X$ に 5 を足しても、分散は変わらない。, en: Adding 5 to $X$ leaves its variance the same.}
      wrong: {ja: $X$ に 5 を足しても、期待値は変わらない。, en: Adding 5 to $X$ leaves its mean the same.}
      mistake: shift-changes-spread
      why: {ja: 期待値は 5 増え、分散は <<a>> のままである。, en: The mean rises by 5 and the variance stays at <<a>>.}
      feedback: {ja: グラフ全体が横に動くと考える。位置は動くが、広がりは同じである。, en: Picture the whole graph sliding sideways. Its position moves and its width does not.}
    - right: {ja: 独立であれば、必ず無相関である。, en: Independent variables are always uncorrelated.}
      wrong: {ja: 無相関であれば、必ず独立である。, en: Uncorrelated variables are always independent.}
      mistake: zero-correlation-as-unrelated
      why: {ja: 独立なら共分散は 0 だが、共分散が 0 でも曲線的な関係は残りうる。, en: 'Independence makes the covariance 0, but a covariance of 0 leaves room for a curved relation.'}
      feedback: {ja: 強い条件は独立のほうである。相関は直線的な関係しか測らない。, en: Independence is the stronger condition. Correlation measures straight-line relations alone.}
    - right: {ja: 正の相関があれば、$X + Y$ の分散は <<2 * a>> より大きい。, en: 'With positive correlation, $X + Y$ has variance above <<2 * a>>.'}
      wrong: {ja: 正の相関があれば、$X - Y$ の分散は <<2 * a>> より大きい。, en: 'With positive correlation, $X - Y$ has variance above <<2 * a>>.'}
      mistake: sign-reversed
      why: {ja: 分散の和 <<2 * a>> に、共分散の 2 倍を、和では足し、差では引く。, en: 'Twice the covariance is added to <<2 * a>> for the sum, and subtracted for the difference.'}
      feedback: {ja: 同じ向きに動く 2 つは、足すと変動が重なり、引くと打ち消し合う。, en: Two variables that move together reinforce each other in a sum and cancel in a difference.}
    - right: {ja: 独立ならば、$X + Y$ の標準偏差は約 <<sqrt(2 * a):.2f>> になる。, en: 'If they are independent, then $X + Y$ has an SD of about <<sqrt(2 * a):.2f>>.'}
      wrong: {ja: 独立ならば、$X + Y$ の標準偏差は約 <<2 * sqrt(a):.2f>> になる。, en: 'If they are independent, then $X + Y$ has an SD of about <<2 * sqrt(a):.2f>>.'}
      mistake: sds-added
      why: {ja: '分散を足してから平方根をとり、$\sqrt{<<a>> + <<a>>} = <<sqrt(2 * a):.2f>>$ である。', en: 'Add the variances and take the root, $\sqrt{<<a>> + <<a>>} = <<sqrt(2 * a):.2f>>$.'}
      feedback: {ja: 標準偏差をそのまま足せるのは、相関係数が 1 のときだけである。, en: SDs add directly only when the correlation is 1.}
solution:
  - ja: 期待値は位置を、分散は広がりを表す。各記述を、一次結合の次の 2 つの公式に当てはめて確かめる（$a$、$b$、$c$ は定数）。
    en: A mean gives position and a variance gives spread. Check each statement against these two rules, in which $a$, $b$ and $c$ are constants.
    work: |
      $$E[aX + bY + c] = aE[X] + bE[Y] + c$$
      $$V[aX + bY + c] = a^2 V[X] + b^2 V[Y] + 2ab\,\mathrm{Cov}(X, Y)$$
