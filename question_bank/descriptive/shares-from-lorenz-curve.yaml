title: {ja: ローレンツ曲線から取り分を読む, en: Reading shares from a Lorenz curve}
topic: descriptive.lorenz-gini
level: 1
terms: [ローレンツ曲線, 完全平等線]
words:
  homes: {ja: 世帯の累積比率（%）, en: households (cumulative %)}
  income: {ja: 所得の累積比率（%）, en: income (cumulative %)}
given:
  ys: concat(cumsum([integer(4, 8), integer(9, 13), integer(14, 18), integer(21, 25)]), [100])
text:
  ja: |
    次の図は、ある町の世帯の所得のローレンツ曲線である（架空のデータ）。世帯を所得の低い順に並べ、20% ごとに点をとってある。
    <<lorenz([20, 40, 60, 80, 100], ys, values=true, x_label=homes, y_label=income)>>
    所得の低い 40% の世帯は所得全体の（ア）% を、所得の高い 20% の世帯は（イ）% を得ている。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    This is the Lorenz curve of household incomes in a town (fictitious data). Households are ranked from the poorest, with a point every 20%.
    <<lorenz([20, 40, 60, 80, 100], ys, values=true, x_label=homes, y_label=income)>>
    The poorest 40% have (a)% of all income, and the richest 20% have (b)%. Which combination fills the blanks?
answer:
  blanks:
    - number: ys[1]
      digits: 0
      range: [0, 40]
      mistakes:
        cumulative-confused:
          value: ys[0] + ys[1]
          why:
            ja: 2 つの点の高さを足すと $<<ys[0]>> + <<ys[1]>> = <<this>>$ になる。高さはすでに累積した値なので、足さない。
            en: Adding two heights gives $<<ys[0]>> + <<ys[1]>> = <<this>>$. They are already cumulative, so do not add.
        chart-misread:
          value: ys[0]
          why:
            ja: <<this>> は、横軸が 20 の点の高さである。低い 40% の取り分は、横軸が 40 の点で読む。
            en: <<this>> is the height at 20. Read the share of the poorest 40% at 40.
        chart-misread#2:
          value: ys[2]
          why:
            ja: <<this>> は、横軸が 60 の点の高さである。低い 40% の取り分は、横軸が 40 の点で読む。
            en: <<this>> is the height at 60. Read the share of the poorest 40% at 40.
        cumulative-confused#2:
          value: ys[1] - ys[0]
          why:
            ja: $<<ys[1]>> - <<ys[0]>> = <<this>>$ は、下から 20% と 40% の間の世帯だけの取り分である。最も低い 20% の分も含める。
            en: $<<ys[1]>> - <<ys[0]>> = <<this>>$ is the share of those between 20% and 40% alone. Include the poorest 20%.
    - number: 100 - ys[3]
      digits: 0
      range: [20, 100]
      mistakes:
        complement-forgotten:
          value: ys[3]
          why:
            ja: <<this>> は、所得の低い 80% の世帯の取り分である。残りの 20% の取り分は、100 から引いて求める。
            en: <<this>> is the share of the poorest 80%. For the other 20%, subtract it from 100.
        lorenz-misread:
          value: 80 - ys[3]
          why:
            ja: $80 - <<ys[3]>> = <<this>>$ は、対角線との縦の差である。引かれる数は、所得全体の 100 である。
            en: $80 - <<ys[3]>> = <<this>>$ is the gap to the diagonal. Subtract from the whole income, 100.
        chart-misread:
          value: ys[3] - ys[2]
          why:
            ja: $<<ys[3]>> - <<ys[2]>> = <<this>>$ は、横軸の 60 から 80 までの世帯の取り分である。高い 20% は、80 から 100 までである。
            en: $<<ys[3]>> - <<ys[2]>> = <<this>>$ is the share of those from 60 to 80. The richest 20% run from 80 to 100.
        lorenz-misread#2:
          value: 100 - ys[0]
          why:
            ja: 横軸の 20 の点を使うと $100 - <<ys[0]>> = <<this>>$ になるが、これは高い 80% の取り分である。高い 20% は、横軸の 80 より右である。
            en: The point at 20 gives $100 - <<ys[0]>> = <<this>>$, the share of the richest 80%. The richest 20% lie to the right of 80.
solution:
  - ja: ローレンツ曲線上の点は、「所得の低いほうから横軸の割合の世帯が、所得全体のうち縦軸の割合を得ている」と読む。高いほうの世帯の取り分は、その残りである。
    en: A point on a Lorenz curve says that this share of households (across), counted from the poorest, has that share of income (up). The richer households have the rest.
  - ask: {ja: 所得の低い 40% の取り分は、どの点で読めるか。, en: 'Which point gives the share of the poorest 40%?'}
    ja: 横軸が 40 の点の高さをそのまま読んで、<<answer[0]>>% である。
    en: Read the height at 40 directly. It is <<answer[0]>>%.
  - ja: 横軸が 80 の点から、低い 80% の取り分は <<ys[3]>>% である。残りの <<answer[1]>>% が高い 20% の取り分で、完全に平等な場合の 20% より多い。
    en: The height at 80 gives the poorest 80% a share of <<ys[3]>>%. The richest 20% have the other <<answer[1]>>%, against 20% under full equality.
    work: $$100 - <<ys[3]>> = <<answer[1]>>$$
