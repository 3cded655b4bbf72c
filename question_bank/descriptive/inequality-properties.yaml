topic: descriptive.lorenz-gini
level: 2
terms: [ローレンツ曲線, ジニ係数, 完全平等線]
text:
  ja: 所得はすべて正で、全員が同額ではないとする。所得のローレンツ曲線とジニ係数について、最も適切なものを一つ選べ。
  en: All incomes are positive, and they are not all equal. Which statement about their Lorenz curve and Gini coefficient is the most appropriate?
answer:
  sentence:
    - right:
        ja: 全員の所得が 2 倍になっても、ジニ係数は変わらない。
        en: Doubling every income leaves the Gini coefficient unchanged.
      wrong:
        ja: 全員の所得が 2 倍になると、ジニ係数は大きくなる。
        en: Doubling every income raises the Gini coefficient.
      mistake: invariance-overlooked
      why:
        ja: 各人の所得の比率が変わらないので、曲線もジニ係数も変わらない。
        en: Each person's share is unchanged, and so are the curve and the coefficient.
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
    - right:
        ja: ジニ係数が等しくても、ローレンツ曲線は異なることがある。
        en: Different Lorenz curves can have the same Gini coefficient.
      wrong:
        ja: ジニ係数が等しければ、ローレンツ曲線は必ず一致する。
        en: Equal Gini coefficients always mean equal Lorenz curves.
      mistake: overgeneralised
      why:
        ja: ジニ係数は面積だけで決まるので、交差する 2 本の曲線でも等しくなりうる。
        en: It depends on area alone, so two curves that cross can share it.
    - right:
        ja: ローレンツ曲線は、常に完全平等線上かその下側にある。
        en: A Lorenz curve never rises above the line of equality.
      wrong:
        ja: ローレンツ曲線は、完全平等線より上に出ることがある。
        en: A Lorenz curve can rise above the line of equality.
      mistake: lorenz-misread
      why:
        ja: 低い順に累積するので、所得の累積比率は人数の累積比率を超えない。
        en: Counting from the poorest, the share of income cannot exceed the share of people.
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
    - right:
        ja: 順位を変えずに高所得者から低所得者へ所得を移すと、ジニ係数は必ず下がる。
        en: A transfer from richer to poorer that keeps the ranking always lowers the Gini coefficient.
      wrong:
        ja: 順位を変えずに高所得者から低所得者へ所得を移すと、ジニ係数は上がることがある。
        en: A transfer from richer to poorer that keeps the ranking can raise the Gini coefficient.
      mistake: direction-reversed
      why:
        ja: 2 人の間で所得の累積比率が上がり、曲線が完全平等線に近づく。
        en: Cumulative shares rise between the two, moving the curve towards the diagonal.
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
