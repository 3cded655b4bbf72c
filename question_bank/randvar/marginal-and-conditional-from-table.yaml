title: {ja: 同時分布から周辺確率と条件付き確率を読む, en: Marginal and conditional probability from a joint table}
topic: randvar.joint
level: 1
terms: [同時分布, 周辺分布]
draw:
  cells: '[k / 20 for k in partition(20, 6, 1)]'
given:
  top: cells[:3]
  bottom: cells[3:]
  y: integer(0, 2)
steps:
  q: top[y] + bottom[y]
  p: sum(bottom)
  given_y: bottom[y] / q
require:
  - p != q and top[y] != bottom[y]
text:
  - {ja: 確率変数 $X$、$Y$ の同時分布は次の表のとおりである。, en: The table gives the joint distribution of $X$ and $Y$.}
  - |
    | | $Y = 0$ | $Y = 1$ | $Y = 2$ |
    | $X = 0$ | <<top:.2f>> |
    | $X = 1$ | <<bottom:.2f>> |
  - ja: $P(Y = <<y>>)$ は（ア）、$P(X = 1 \mid Y = <<y>>)$ は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: $P(Y = <<y>>)$ is (a), and $P(X = 1 \mid Y = <<y>>)$ is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: q
      digits: 2
      range: [0, 1]
      mistakes:
        marginal-for-joint:
          value: bottom[y]
          why: {ja: <<this>> は $X = 1$ かつ $Y = <<y>>$ の確率である。$X = 0$ のセルも足す。, en: <<this>> is the probability of both $X = 1$ and $Y = <<y>>$. Add the cell for $X = 0$.}
        wrong-cell:
          value: p
          why: {ja: 行の合計 $<<bottom:sum>> = <<this>>$ は $P(X = 1)$ である。$Y$ の確率は列を足す。, en: 'The row total $<<bottom:sum>> = <<this>>$ is $P(X = 1)$. For $Y$, add down the column.'}
        equally-likely-assumed:
          value: 1 / 3
          why: {ja: $Y$ の 3 つの値を等確率とすると $1/3 = <<this>>$ になる。表の列を足す。, en: Taking the three values of $Y$ as equally likely gives $1/3 = <<this>>$. Add down the column.}
        complement-forgotten:
          value: 1 - q
          why: {ja: 他の 2 列の合計 $1 - <<q>> = <<this>>$ は、$Y$ が <<y>> でない確率である。, en: 'The other two columns, $1 - <<q>> = <<this>>$, give the probability that $Y$ is not <<y>>.'}
    - number: given_y
      digits: 2
      range: [0, 1]
      mistakes:
        joint-for-conditional:
          value: bottom[y]
          why: {ja: セルの値 <<this>> は同時確率である。条件の確率 <<q>> で割る。, en: 'The cell, <<this>>, is the joint probability. Divide it by that of the condition, <<q>>.'}
        condition-reversed:
          value: bottom[y] / p
          why:
            ja: 行の合計で割った $<<bottom[y]>>/<<p>> = <<this>>$ は $P(Y = <<y>> \mid X = 1)$ である。列の合計で割る。
            en: $<<bottom[y]>>/<<p>> = <<this>>$, over the row total, is $P(Y = <<y>> \mid X = 1)$. Divide by the column total.
        conditioning-ignored:
          value: p
          why: {ja: '行の合計 $<<bottom:sum>> = <<this>>$ は、条件のない $P(X = 1)$ である。$Y = <<y>>$ の列に限る。', en: 'The row total $<<bottom:sum>> = <<this>>$ is $P(X = 1)$ with no condition. Keep to the column $Y = <<y>>$.'}
        wrong-cell#2:
          value: top[y] / q
          why:
            ja: $<<top[y]>>/<<q>> = <<this>>$ は $X = 0$ となる条件付き確率である。下のセルを使う。
            en: $<<top[y]>>/<<q>> = <<this>>$ is the conditional probability of $X = 0$. Use the lower cell.
solution:
  - ja: 各セルは、$X$ と $Y$ が同時にその値になる確率である。一方だけの確率（周辺確率）は行や列の合計で、条件付き確率は、条件に合う部分の中での割合である。
    en: Each cell is the probability that $X$ and $Y$ take those values together. The probability for one alone (a marginal) is a row or column total, and a conditional probability is a share of the part that fits the condition.
  - ask: {ja: どのセルを足せばよいか。, en: 'Which cells are added?'}
    ja: $X$ はどちらの値でもよいので、$Y = <<y>>$ の列を縦に足す。
    en: $X$ may take either value, so add down the column $Y = <<y>>$.
    work: $$P(Y = <<y>>) = <<top[y]>> + <<bottom[y]>> = <<answer[0]>>$$
  - ja: その列の中で $X = 1$ のセルが占める割合が、$Y = <<y>>$ と分かったときの $X = 1$ の確率である。
    en: The share of that column in the cell $X = 1$ is the probability of $X = 1$ once $Y = <<y>>$ is known.
    work: $$P(X = 1 \mid Y = <<y>>) = \frac{<<bottom[y]>>}{<<q>>} = <<answer[1]>>$$
