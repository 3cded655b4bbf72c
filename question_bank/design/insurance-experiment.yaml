title: {ja: 医療保険の実験を読む, en: Reading a health insurance experiment}
topic: design.study-types
level: 2
terms: [実験研究, 無作為割付け, 交絡]
reading: true
data: {plans: health-insurance.csv}
given:
  rates: column(plans, "coinsurance")
  persons: column(plans, "persons")
  saw: column(plans, "saw_doctor")
  visits: column(plans, "visits_mean")
  low: choice([0, 25, 50])
  high: choice([25, 50, 95])
  level: choice([90, 95, 99])
  size: integer(600, 3000, 200)
steps:
  i: index(rates, low)
  j: index(rates, high)
  p: saw[i] / persons[i]
  q: saw[j] / persons[j]
  vp: p * (1 - p) / persons[i]
  vq: q * (1 - q) / persons[j]
  se: sqrt(vp + vq)
  z: table_upper(normal(), (100 - level) / 200)
  gap: visits[i] - visits[j]
require:
  - low < high and not (low == 25 and high == 50)
text:
  - ja: 1970 年代にアメリカの 6 地域で始まった研究では、参加した家族を、医療費の自己負担割合が異なる保険に研究者が無作為に割り付けた（年間の負担額には上限がある）。次の表は、そのデータの一部から 1 年間の外来受診を集計したものである。以下では、自己負担 <<low>>% の群と <<high>>% の群を比べる。
    en: In a study begun in the 1970s at six US sites, researchers assigned the families taking part at random to insurance plans under which they paid different shares of their medical bills, up to a yearly cap. The table counts a year's outpatient visits in part of its data. Compare the groups paying <<low>>% and <<high>>%.
  - |
    | [[自己負担割合（%）|Share paid (%)]] | <<rates>> |
    | [[人数|People]] | <<persons>> |
    | [[1 回以上受診した人数|People with a visit]] | <<saw>> |
    | [[平均受診回数（0 回を含む）|Mean visits (zeros included)]] | <<visits>> |
parts:
  - text:
      ja: この研究に関する記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
      en: Which of the statements about this study are correct?
    answer:
      statements:
        - right: {ja: この研究は、実験研究である。, en: This is an experimental study.}
          wrong: {ja: この研究は、観察研究である。, en: This is an observational study.}
          mistake: observation-for-experiment
          why: {ja: 研究者が保険を割り付けているので、実験研究である。, en: 'The researchers assigned the plans, so it is an experiment.'}
          feedback: {ja: 日常生活での受診を記録していても、分類の決め手は、保険を誰が決めたかである。, en: 'Visits were recorded in daily life, but what settles it is who chose the plan.'}
        - right: {ja: 無作為割付けの単位は、家族である。, en: The unit of random assignment is the family.}
          wrong: {ja: 無作為割付けの単位は、個人である。, en: The unit of random assignment is the person.}
          mistake: wrong-n
          why: {ja: 保険は家族ごとに割り付けられており、同じ家族の人は同じ群に入る。, en: 'Plans were assigned to families, whose members share a group.'}
          feedback: {ja: 表は個人を数えているが、集計の単位と割付けの単位は別である。文章のほうで確かめる。, en: 'The table counts people, but the unit counted need not be the unit assigned. Check the passage.'}
        - right: {ja: この割付けの目的は、もともとの健康状態による交絡を防ぐことにある。, en: The assignment serves to prevent confounding by prior health.}
          wrong: {ja: この割付けの目的は、参加者と国民全体との違いを防ぐことにある。, en: The assignment serves to prevent differences between participants and the nation.}
          mistake: sampling-for-assignment
          why: {ja: 無作為割付けは群どうしを比べられるようにする。国民全体を代表するかどうかは、参加者の集め方で決まる。, en: Random assignment makes the groups comparable. Whether they represent the nation depends on recruitment.}
          feedback: {ja: 無作為抽出と混同しやすい。割付けは、参加者が決まった後の手続きである。, en: It is easily confused with random sampling. Assignment comes after the participants are fixed.}
        - right: {ja: 病気がちな家族ほど負担の軽い保険を選ぶ調査だったなら、自己負担の効果は過大に見えやすい。, en: 'If sicker families had chosen the more generous plans, the effect of paying would tend to look too large.'}
          wrong: {ja: 病気がちな家族ほど負担の軽い保険を選ぶ調査だったなら、自己負担の効果は過小に見えやすい。, en: 'If sicker families had chosen the more generous plans, the effect of paying would tend to look too small.'}
          mistake: confounder-ignored
          why: {ja: もともと受診の多い人が負担の軽い群に集まるので、群の差は実際の効果より大きく出やすい。, en: 'Frequent visitors would gather in the generous plans, so the gap would tend to exceed the true effect.'}
          feedback: {ja: 負担の軽さと病気の多さが、受診を同じ向きに動かすか、逆向きに動かすかを考える。, en: Ask whether low cost and poor health push visits the same way or opposite ways.}
        - right: {ja: 2 群の人数が違っても、受診した人の割合の差で効果を推定できる。, en: 'Even with unequal groups, the effect can be estimated by the difference in the share of people with a visit.'}
          wrong: {ja: 2 群の人数が違っても、受診した人の数の差で効果を推定できる。, en: 'Even with unequal groups, the effect can be estimated by the difference in the number of people with a visit.'}
          mistake: count-for-proportion
          why: {ja: 人数は群の大きさに左右される。割合は <<p:.1%>> と <<q:.1%>> である。, en: 'Counts depend on group size. The shares are <<p:.1%>> and <<q:.1%>>.'}
          feedback: {ja: 効果がまったくなくても、大きい群のほうが受診した人数は多くなる。, en: 'With no effect at all, the larger group would still have more people with a visit.'}
    solution:
      - ja: 文章から、処理（保険）を誰が、どの単位に、どうやって決めたかを読み取る。そのうえで、本人が保険を選んだ場合と何が違うかを考える。
        en: Find in the passage who decided the treatment (the plan), for what unit, and how. Then ask what would differ had people chosen their own.
  - topic: estimation.proportion-difference
    text:
      ja: 各人の受診は互いに独立であると仮定する。1 回以上受診する確率の差（自己負担 <<low>>% − <<high>>%）の近似的な <<level>>% 信頼区間として、最も適切なものを一つ選べ。
      en: Assume that people's visits are independent. Which is the approximate <<level>>% confidence interval for the difference in the chance of at least one visit (<<low>>% plan minus <<high>>% plan)?
    answer:
      interval: {centre: p - q, margin: z * se}
      digits: 3
      plus-minus: true
      range: [-1, 1]
    mistakes:
      wrong-denominator:
        centre: (p - q) / p
        why:
          ja: $(<<p:.4f>> - <<q:.4f>>) / <<p:.4f>> = <<this>>$ は相対的な減少率である。確率の差は、引くだけでよい。
          en: $(<<p:.4f>> - <<q:.4f>>) / <<p:.4f>> = <<this>>$ is the relative fall. For a difference, just subtract.
      count-for-proportion:
        centre: (saw[i] - saw[j]) / (persons[i] + persons[j])
        why:
          ja: $(<<saw[i]>> - <<saw[j]>>) / <<persons[i] + persons[j]>> = <<this>>$ は人数の差から作っている。群ごとに割合を求めてから引く。
          en: $(<<saw[i]>> - <<saw[j]>>) / <<persons[i] + persons[j]>> = <<this>>$ comes from a difference of counts. Find each group's share, then subtract.
      sds-added:
        margin: z * (sqrt(vp) + sqrt(vq))
        why:
          ja: $<<z>> \times (<<sqrt(vp):.4f>> + <<sqrt(vq):.4f>>) = <<this>>$ は、標準誤差を足している。分散を足してから平方根をとる。
          en: $<<z>> \times (<<sqrt(vp):.4f>> + <<sqrt(vq):.4f>>) = <<this>>$ adds standard errors. Add variances, then take the root.
      one-variance-only:
        margin: z * sqrt(vp)
        why:
          ja: $<<z>> \times <<sqrt(vp):.4f>> = <<this>>$ は、自己負担 <<low>>% の群の誤差だけである。両群の分散を足す。
          en: $<<z>> \times <<sqrt(vp):.4f>> = <<this>>$ has the error of the <<low>>% group alone. Add both variances.
      critical-value-dropped:
        margin: se
        why:
          ja: <<this>> は標準誤差そのものである。<<z>> を掛ける。
          en: <<this>> is the standard error itself. Multiply by <<z>>.
    solution:
      - ja: どちらの群も人数が多いので、標本比率の差は近似的に正規分布に従う。区間は「差 ± 正規分布の点 × 標準誤差」で求める。
        en: Both groups are large, so the difference of sample proportions is about normal. The interval is the difference ± a normal point × its standard error.
      - ask: {ja: 2 つの標本比率はいくらか。, en: 'What are the two sample proportions?'}
        ja: 受診した人数を、その群の人数で割る。
        en: Divide the people with a visit by the people in the group.
        work: $$\frac{<<saw[i]>>}{<<persons[i]>>} = <<p:.4f>>, \quad \frac{<<saw[j]>>}{<<persons[j]>>} = <<q:.4f>>$$
      - ask: {ja: 差の標準誤差はいくらか。, en: 'What is the standard error of the difference?'}
        ja: 各群の分散「比率 × (1 − 比率) ÷ 人数」を足して、平方根をとる。
        en: Add each group's variance, proportion × (1 − proportion) ÷ size, and take the root.
        work: $$\sqrt{\frac{<<p:.4f>> \times <<1 - p:.4f>>}{<<persons[i]>>} + \frac{<<q:.4f>> \times <<1 - q:.4f>>}{<<persons[j]>>}} = <<se:.4f>>$$
      - ja: <<read_point(normal(), (100 - level) / 200)>>区間は <<p - q:.3f>> ± <<z * se:.3f>> で、0 を含まない。無作為割付けなので、負担が重いと受診する人が減ると解釈できる。
        en: <<read_point(normal(), (100 - level) / 200)>> The interval is <<p - q:.3f>> ± <<z * se:.3f>>, which excludes 0. With random assignment, this can be read as paying more causing fewer people to visit.
        work: $$<<p:.4f>> - <<q:.4f>> = <<p - q:.3f>>, \quad <<z>> \times <<se:.4f>> = <<z * se:.3f>>$$
  - text:
      ja: 参加者と同様の <<size>> 人について、自己負担を <<high>>% から <<low>>% に下げるとする。1 年間の延べ受診回数の増加の推定値を求める式として、最も適切なものを一つ選べ。
      en: For <<size>> people like the participants, the share paid is cut from <<high>>% to <<low>>%. Which estimates the rise in their total visits in a year?
    answer:
      formula: <<people>> \times <<effect>>
      equals: size * gap
      pieces:
        people:
          right: <<size>>
          mistakes:
            extra-term:
              value: <<size>> \times \frac{<<saw[i]>>}{<<persons[i]>>}
              why:
                ja: $<<this>>$ は、受診する人だけに絞った人数である。表の平均は 0 回の人も含むので、全員の人数を掛ける。
                en: $<<this>>$ counts only those who visit. The table's means include people with none, so multiply by everyone.
            wrong-n:
              value: <<persons[j]>>
              why:
                ja: <<this>> は実験の群の人数である。推定したいのは <<size>> 人についての回数である。
                en: <<this>> is the size of a group in the experiment. The estimate is for <<size>> people.
        effect:
          right: (<<visits[i]>> - <<visits[j]>>)
          mistakes:
            control-overlooked:
              value: <<visits[i]>>
              why:
                ja: <<this>> は、負担を下げた後の回数そのものである。下げなくても受診する <<visits[j]>> 回を引く。
                en: <<this>> is the whole number of visits after the cut. Subtract the <<visits[j]>> that would be made anyway.
            difference-for-ratio:
              value: (<<visits[i]>> / <<visits[j]>> - 1)
              why:
                ja: $<<this>>$ は回数の増加率である。人数に掛けるのは、1 人あたりの増加回数である。
                en: $<<this>>$ is the rate of increase. Multiply people by the extra visits per person.
    solution:
      - ja: 無作為割付けでは、一方の群の結果を、他方の群が同じ保険だった場合の結果の推定に使える。したがって、群の平均の差が 1 人あたりの効果の推定値になる。
        en: With random assignment, one group's result estimates what the other would have done on that plan. So the difference of the means estimates the effect per person.
      - ask: {ja: 1 人あたり何回増えると推定されるか。, en: 'How many more visits per person are expected?'}
        ja: 平均受診回数の行で 2 群の差をとると、<<gap>> 回である。
        en: In the row of mean visits, the two groups differ by <<gap>>.
      - ja: 平均は受診しなかった人も含むので、全員の人数を掛ける。延べ約 <<size * gap:.0f>> 回の増加と推定される。
        en: The means include people with no visit, so multiply by everyone. The estimated rise is about <<size * gap:.0f>> visits.
        work: $$<<answer>> = <<size * gap>>$$
