title: {ja: ローレンツ曲線とジニ係数の性質, en: Properties of the Lorenz curve and Gini coefficient}
topic: descriptive.lorenz-gini
level: 2
terms: [ローレンツ曲線, ジニ係数, 完全平等線]
text:
  ja: 所得はすべて正で、全員が同額ではないとする。所得のローレンツ曲線とジニ係数について、最も適切なものを一つ選べ。
  en: All incomes are positive, and they are not all equal. Which statement about their Lorenz curve and Gini coefficient is the most appropriate?
answer:
  sentence:
    - right:
        ja: 全員の所得が 2 倍になると、ジニ係数は元の値と等しくなる。
        en: Doubling every income gives a Gini coefficient equal to the old one.
      wrong:
        ja: 全員の所得が 2 倍になると、ジニ係数は元の値より大きくなる。
        en: Doubling every income gives a Gini coefficient above the old one.
      mistake: invariance-overlooked
      why:
        ja: 各人の所得の比率が変わらないので、曲線もジニ係数も変わらない。
        en: Each person's share is unchanged, and so are the curve and the coefficient.
      feedback:
        ja: 金額の差は 2 倍に広がるが、ジニ係数が測るのは取り分である。所得 1 と 3 でも 2 と 6 でも、低いほうの取り分は 25% である。
        en: The gaps in money double, but the coefficient measures shares. With 1 and 3, or 2 and 6, the poorer has 25%.
    - right:
        ja: 全員に同額を給付すると、ジニ係数は小さくなる。
        en: Paying everyone the same sum lowers the Gini coefficient.
      wrong:
        ja: 全員に同額を給付しても、ジニ係数は変わらない。
        en: Paying everyone the same sum leaves the Gini coefficient unchanged.
      mistake: dependence-overlooked
      why:
        ja: 所得の差は変わらず平均値が増えるので、相対的な格差は縮む。
        en: The gaps stay while the mean grows, so relative inequality falls.
      feedback:
        ja: 金額の差が同じでも取り分は動く。所得 1 と 3 に 1 ずつ給付すると、低いほうの取り分は 25% から約 33% に上がる。
        en: Shares move though the gaps do not. Add 1 to incomes of 1 and 3, and the poorer goes from 25% to about 33%.
    - right:
        ja: ローレンツ曲線が一致すれば、ジニ係数は必ず一致する。
        en: Equal Lorenz curves always mean equal Gini coefficients.
      wrong:
        ja: ジニ係数が一致すれば、ローレンツ曲線は必ず一致する。
        en: Equal Gini coefficients always mean equal Lorenz curves.
      mistake: overgeneralised
      why:
        ja: 曲線が決まれば面積が決まり、ジニ係数も決まる。逆に、交差する別々の曲線が同じ面積をもつことはある。
        en: The curve fixes the area and so the coefficient, but two different curves that cross can have equal areas.
      feedback:
        ja: ジニ係数は曲線を 1 つの数に要約したものである。どちらからどちらが決まるのか、向きに注意する。
        en: The coefficient reduces a curve to one number. Mind which determines which.
    - right:
        ja: ローレンツ曲線は、両端を除いて完全平等線の下側を通る。
        en: Between its ends a Lorenz curve runs below the line of equality.
      wrong:
        ja: ローレンツ曲線は、両端を除いて完全平等線の上側を通る。
        en: Between its ends a Lorenz curve runs above the line of equality.
      mistake: lorenz-misread
      why:
        ja: 低い順に累積するので、所得の累積比率は人数の累積比率を超えない。
        en: Counting from the poorest, the share of income cannot exceed the share of people.
      feedback:
        ja: 上にふくらむ曲線になるのは、高い順に累積したときである。下位半数の人が所得の半分より多くを得ることはできない。
        en: A curve bulges upwards when cumulated from the richest. The poorer half cannot hold more than half.
    - right:
        ja: ジニ係数は、完全平等線と曲線の間の面積の 2 倍である。
        en: The Gini coefficient is twice the area between the diagonal and the curve.
      wrong:
        ja: ジニ係数は、完全平等線と曲線の間の面積に等しい。
        en: The Gini coefficient equals the area between the diagonal and the curve.
      mistake: gini-not-doubled
      why:
        ja: 間の面積を、完全平等線の下の三角形の面積 0.5 で割った値である。
        en: It is that area over the area of the triangle under the diagonal, 0.5.
      feedback:
        ja: 間の面積は 0.5 を超えない。ジニ係数が 0 から 1 の間の値になるように作られていることを思い出す。
        en: The area between cannot exceed 0.5, and the coefficient is made to run from 0 to 1.
    - right:
        ja: 曲線が点 (0.8, 0.55) を通るなら、上位 20% の人が所得の 45% を得ている。
        en: If the curve passes through (0.8, 0.55), the richest 20% have 45% of the income.
      wrong:
        ja: 曲線が点 (0.8, 0.55) を通るなら、上位 20% の人が所得の 55% を得ている。
        en: If the curve passes through (0.8, 0.55), the richest 20% have 55% of the income.
      mistake: lorenz-misread
      why:
        ja: 下位 80% の人が 55% を得ているので、残りは 45% である。
        en: The poorest 80% have 55%, which leaves 45%.
      feedback:
        ja: 縦軸の 0.55 は、下から累積した取り分である。上位の取り分は 1 から引いて求める。
        en: The 0.55 is cumulated from the bottom. For the top, subtract from 1.
    - right:
        ja: 順位を変えずに高所得者から低所得者へ所得を移すと、ジニ係数は下がる。
        en: A transfer from richer to poorer that keeps the ranking lowers the Gini coefficient.
      wrong:
        ja: 順位を変えずに高所得者から低所得者へ所得を移すと、ジニ係数は上がる。
        en: A transfer from richer to poorer that keeps the ranking raises the Gini coefficient.
      mistake: direction-reversed
      why:
        ja: 2 人の間で所得の累積比率が上がり、曲線が完全平等線に近づく。
        en: Cumulative shares rise between the two, moving the curve towards the diagonal.
      feedback:
        ja: 合計は変わらず、下位の人の取り分が増える。ジニ係数は、平等に近いほど小さい。
        en: The total stays and the poorer gain. The nearer to equality, the smaller the coefficient.
    - right:
        ja: 五分位階級にまとめて折れ線で求めたジニ係数は、個人別に求めた値以下になる。
        en: Worked from quintile groups by straight segments, the Gini coefficient is at most that from individuals.
      wrong:
        ja: 五分位階級にまとめて折れ線で求めたジニ係数は、個人別に求めた値以上になる。
        en: Worked from quintile groups by straight segments, the Gini coefficient is at least that from individuals.
      mistake: direction-reversed
      why:
        ja: 折れ線は階級内の格差を無視するので、元の曲線より完全平等線の側を通る。
        en: Straight segments ignore inequality within groups, so they run nearer the diagonal.
      feedback:
        ja: 階級にまとめるのは、同じ階級の人の所得をそろえるのと同じである。それで格差が増えることはない。
        en: Grouping is like levelling the incomes within each group, which cannot add inequality.
    - right:
        ja: 所得が平均値を上回る人の区間では、曲線の傾きは 1 より大きい。
        en: The curve's slope is above 1 for people with more than the mean income.
      wrong:
        ja: 所得が平均値を上回る人の区間では、曲線の傾きは 1 より小さい。
        en: The curve's slope is below 1 for people with more than the mean income.
      mistake: lorenz-misread
      why:
        ja: 曲線の傾きは、その人の所得を平均値で割った値である。
        en: The slope is that person's income over the mean.
      feedback:
        ja: 曲線の高さと傾きは別である。対角線より下にあっても、右端で追いつくために後半は対角線より急になる。
        en: Height is not slope. The curve is below the diagonal, so it must get steeper to meet it at the end.
solution:
  - ja: ローレンツ曲線は、所得の低い順に並べて「下から何割の人が、所得全体の何割を得ているか」を描いたものである。ジニ係数は、曲線が完全平等線（対角線）からどれだけ離れているかを表す。迷ったら、所得が 1 と 3 の 2 人のような小さな例で、取り分の変化を調べる。
    en: A Lorenz curve ranks people from the poorest and plots what share of all income each bottom share of them has. The Gini coefficient measures how far it lies from the diagonal of equality. In doubt, try a small case, such as two people with incomes 1 and 3.
