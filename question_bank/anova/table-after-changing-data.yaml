title: {ja: データを変えたときの分散分析表, en: The ANOVA table after changing the data}
topic: anova.table
level: 3
terms: [水準間平方和, 残差平方和, F比, 自由度]
given:
  r: integer(4, 8)
  m: integer(30, 60)
  d: integer(2, 5)
  se: 3 * (r - 1) * integer(6, 20)
  c: integer(2, 5)
steps:
  sa: 2 * r * d^2
  df: 3 * (r - 1)
  ve: se / df
  ratio: sa / 2 / ve
text:
  ja: |
    水準 A、B、C で <<r>> 個ずつ観測値を得た一元配置実験で、平均値は順に <<m - d>>、<<m>>、<<m + d>>、残差平方和は <<se>> であった（架空のデータ）。このデータに変更を加えて分散分析表を作り直す。各記述の変更は、それぞれ元のデータに対して行う。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A one-way experiment has <<r>> observations in each of groups A, B and C, with means <<m - d>>, <<m>> and <<m + d>> and a residual sum of squares of <<se>> (fictitious data). The data are changed and the ANOVA table is worked out again. Each change starts from the original data.
    Which of the statements are correct?
answer:
  statements:
    - right: {ja: すべての観測値を <<c>> 倍すると、F 比は約 <<ratio:.2f>> になる。, en: Multiplying the observations by <<c>> gives an F of about <<ratio:.2f>>.}
      wrong: {ja: すべての観測値を <<c>> 倍すると、F 比は約 <<c^2 * ratio:.2f>> になる。, en: Multiplying the observations by <<c>> gives an F of about <<c^2 * ratio:.2f>>.}
      group: scale
      mistake: invariance-overlooked
      feedback: {ja: 倍率は分子と分母の両方に掛かる。F 比は測定の単位によらない。, en: The factor reaches both top and bottom. F does not depend on the units.}
      why:
        ja: 2 つの平均平方がともに <<c^2>> 倍になるので、F 比は元の $<<sa / 2>> / <<ve>> = <<ratio:.2f>>$ のままである。
        en: Both mean squares are multiplied by <<c^2>>, so F stays at $<<sa / 2>> / <<ve>> = <<ratio:.2f>>$.
    - right: {ja: すべての観測値を <<c>> 倍すると、残差の平均平方は <<c^2 * ve>> になる。, en: Multiplying the observations by <<c>> gives a residual mean square of <<c^2 * ve>>.}
      wrong: {ja: すべての観測値を <<c>> 倍すると、残差の平均平方は <<c * ve>> になる。, en: Multiplying the observations by <<c>> gives a residual mean square of <<c * ve>>.}
      group: scale
      mistake: scale-not-squared
      feedback: {ja: 残差が <<c>> 倍になり、平均平方はその2乗から作られる。, en: The residuals grow <<c>> times and a mean square is made of their squares.}
      why:
        ja: 元の値 $<<se>> / <<df>> = <<ve>>$ が $<<c>>^2$ 倍されて <<c^2 * ve>> になる。
        en: The original $<<se>> / <<df>> = <<ve>>$ is multiplied by $<<c>>^2$, giving <<c^2 * ve>>.
    - right: {ja: C の観測値にだけ <<c>> を足すと、残差平方和は <<se>> になる。, en: Adding <<c>> to the values of C alone gives a residual sum of squares of <<se>>.}
      wrong: {ja: C の観測値にだけ <<c>> を足すと、残差平方和は <<se + r * c^2>> になる。, en: Adding <<c>> to the values of C alone gives a residual sum of squares of <<se + r * c^2>>.}
      mistake: shift-changes-spread
      feedback: {ja: 残差は、その水準の新しい平均値から測る。水準ごと動かしても、中の散らばりは同じである。, en: Residuals are measured from the new group mean. Moving a whole group keeps its spread.}
      why:
        ja: C の平均値も <<c>> 増えるので、残差は変わらない。
        en: The mean of C also rises by <<c>>, so no residual changes.
    - right: {ja: B の観測値にだけ <<3 * c>> を足すと、水準間平方和は <<sa + 6 * r * c^2>> になる。, en: Adding <<3 * c>> to the values of B alone gives a between-groups sum of squares of <<sa + 6 * r * c^2>>.}
      wrong: {ja: B の観測値にだけ <<3 * c>> を足すと、水準間平方和は <<sa + 9 * r * c^2>> になる。, en: Adding <<3 * c>> to the values of B alone gives a between-groups sum of squares of <<sa + 9 * r * c^2>>.}
      mistake: wrong-centre
      feedback: {ja: 元の全体の平均 <<m>> から測ると大きくなりすぎる。先に全体の平均を求め直す。, en: Measuring from the old grand mean <<m>> gives too much. Find the new one first.}
      why:
        ja: 全体の平均も <<m + c>> に動くので、$<<r>> \times (<<-d - c>>^2 + <<2 * c>>^2 + <<d - c>>^2) = <<sa + 6 * r * c^2>>$ である。
        en: The grand mean moves too, to <<m + c>>, giving $<<r>> \times (<<-d - c>>^2 + <<2 * c>>^2 + <<d - c>>^2) = <<sa + 6 * r * c^2>>$.
    - right: {ja: 各観測値からその水準の平均値を引くと、総平方和は <<se>> になる。, en: Subtracting from each value its group mean gives a total sum of squares of <<se>>.}
      wrong: {ja: 各観測値からその水準の平均値を引くと、総平方和は <<se + sa>> になる。, en: Subtracting from each value its group mean gives a total sum of squares of <<se + sa>>.}
      mistake: dependence-overlooked
      feedback: {ja: 全員から同じ数を引くのとは違う。水準ごとに違う数を引くので、水準間の差がなくなる。, en: This is not one constant taken from all. Each group loses its own mean and the gaps go.}
      why:
        ja: 平均値がどれも 0 になって水準間平方和 <<sa>> が消え、残差平方和 <<se>> だけが残る。
        en: Every mean becomes 0, so the between-groups <<sa>> vanishes and only the residual <<se>> is left.
    - right: {ja: 各観測値をその水準の平均値で置き換えると、総平方和は <<sa>> になる。, en: Replacing each value by its group mean gives a total sum of squares of <<sa>>.}
      wrong: {ja: 各観測値をその水準の平均値で置き換えると、総平方和は <<2 * d^2>> になる。, en: Replacing each value by its group mean gives a total sum of squares of <<2 * d^2>>.}
      mistake: weights-ignored
      feedback: {ja: 置き換えた後も、各水準には同じ値が <<r>> 個ずつある。, en: Each group still holds <<r>> values afterwards.}
      why:
        ja: 残差が 0 になり、水準間平方和 $<<r>> \times (<<-d>>^2 + 0^2 + <<d>>^2) = <<sa>>$ だけが残る。
        en: The residuals become 0, leaving the between-groups sum $<<r>> \times (<<-d>>^2 + 0^2 + <<d>>^2) = <<sa>>$.
    - right: {ja: A と C を 1 つの水準にまとめると、残差平方和は <<se + sa>> になる。, en: Merging A and C into one group gives a residual sum of squares of <<se + sa>>.}
      wrong: {ja: A と C を 1 つの水準にまとめると、残差平方和は <<se>> になる。, en: Merging A and C into one group gives a residual sum of squares of <<se>>.}
      mistake: between-spread-dropped
      feedback: {ja: A と C の平均値の違いは、まとめると水準の中のばらつきに数えられる。, en: 'Once A and C are merged, the gap between them counts as spread within a group.'}
      why:
        ja: まとめた水準の平均値は B と同じ <<m>> なので水準間平方和は 0 になり、総平方和 $<<sa>> + <<se>> = <<sa + se>>$ がすべて残差になる。
        en: The merged group has B's mean, <<m>>, so nothing lies between groups and the whole total, $<<sa>> + <<se>> = <<sa + se>>$, is residual.
    - right: {ja: B の観測値を除いて 2 水準にすると、水準間の平均平方は <<sa>> になる。, en: Leaving out group B gives a between-groups mean square of <<sa>>.}
      wrong: {ja: B の観測値を除いて 2 水準にすると、水準間の平均平方は <<sa / 2>> になる。, en: Leaving out group B gives a between-groups mean square of <<sa / 2>>.}
      mistake: df-off
      feedback: {ja: 平方和が同じでも、水準が減れば割る自由度が変わる。, en: The sum of squares stays but fewer groups give fewer degrees of freedom.}
      why:
        ja: 全体の平均は <<m>>、水準間平方和は $2 \times <<r>> \times <<d>>^2 = <<sa>>$ のままで、自由度が 1 になる。
        en: The grand mean stays at <<m>> and the sum of squares at $2 \times <<r>> \times <<d>>^2 = <<sa>>$, now on 1 degree of freedom.
solution:
  - ja: 水準間平方和は「水準の平均値 − 全体の平均値」から、残差平方和は「観測値 − 水準の平均値」から作られる。変更によって、どちらの差が動くかを考える。
    en: The between-groups sum of squares is made of (group mean − grand mean), and the residual one of (value − group mean). Ask which of these each change moves.
  - ask: {ja: 元のデータの分散分析表はどうなるか。, en: 'What is the table for the original data?'}
    ja: 全体の平均値は <<m>> で、水準間平方和は $<<r>> \times (<<d>>^2 + 0^2 + <<d>>^2) = <<sa>>$ である。
    en: The grand mean is <<m>>, so the between-groups sum is $<<r>> \times (<<d>>^2 + 0^2 + <<d>>^2) = <<sa>>$.
    work: |
      | [[要因|Source]] | [[平方和|Sum of squares]] | [[自由度|df]] | [[平均平方|Mean square]] |
      | [[水準間|Between]] | <<sa>> | 2 | <<sa / 2>> |
      | [[残差|Residual]] | <<se>> | <<df>> | <<ve>> |
