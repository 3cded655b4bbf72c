title: {ja: 尺度水準と離散型・連続型, en: Levels of measurement}
topic: descriptive.data-types
level: 1
terms: [質的変数, 量的変数, 離散型, 連続型, 尺度水準]
words:
  variables:
    - ja: 学籍番号
      en: student ID number
    - ja: 出身地の都道府県コード
      en: code number of the home prefecture
    - ja: 満足度（1 不満、2 普通、3 満足）
      en: satisfaction (1 low, 2 medium, 3 high)
    - ja: 校内マラソンの順位
      en: place in the school race
    - ja: 生まれた年（西暦）
      en: calendar year of birth
    - ja: 起床時の体温（°C）
      en: body temperature on waking (°C)
    - ja: 1 か月の食費（円）
      en: monthly spending on food (yen)
    - ja: 通学距離（km）
      en: distance to school (km)
  amounts:
    - ja: 兄弟姉妹の人数
      en: number of siblings
    - ja: 1 年間の欠席回数
      en: number of absences in a year
    - ja: 1 日の歩数
      en: number of steps walked in a day
    - ja: 身長（cm 単位に丸めて記録）
      en: height (recorded to the nearest cm)
    - ja: 体重（kg 単位に丸めて記録）
      en: weight (recorded to the nearest kg)
    - ja: 睡眠時間（分単位に丸めて記録）
      en: time asleep (recorded to the nearest minute)
  reasons:
    - ja: 区別のためだけの符号なので名義尺度（質的変数）
      en: only a label, so nominal (qualitative)
    - ja: 順序に意味はあるが間隔は等しいといえないので順序尺度（質的変数）
      en: ordered without equal steps, so ordinal (qualitative)
    - ja: 差に意味はあるが原点が便宜的なので間隔尺度（量的変数）
      en: measured from a conventional zero, so interval (quantitative)
    - ja: 0 が「ない」ことを表し比に意味があるので比例尺度（量的変数）
      en: measured from a true zero, so ratio (quantitative)
  nature:
    - ja: 数えて得る値なので離散型
      en: counted, so it is discrete
    - ja: 記録は丸めてあっても本来は途切れなく変わるので連続型
      en: measured on an unbroken scale, so it is continuous however it is rounded
draw:
  pair: sample(range(8), 2)
given:
  first: variables[pair[0]]
  second: variables[pair[1]]
  third: choice(amounts)
steps:
  i: floor(index(variables, first) / 2)
  j: floor(index(variables, second) / 2)
  k: floor(index(amounts, third) / 3)
require:
  - i != j
text:
  ja: |
    ある学校の調査項目を分類する。「<<first>>」の尺度水準は（ア）、「<<second>>」の尺度水準は（イ）である。また、「<<third>>」は、量の本来の性質からみて（ウ）の量的変数である。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The items of a school survey are classified. The scale of "<<first>>" is (a), and that of "<<second>>" is (b). By its underlying nature, "<<third>>" is a (c) quantitative variable.
    Which combination fills the blanks?
answer:
  blanks:
    - pick:
        - {ja: 名義尺度, en: nominal, when: i == 0}
        - {ja: 順序尺度, en: ordinal, when: i == 1}
        - {ja: 間隔尺度, en: interval, when: i == 2}
        - {ja: 比例尺度, en: ratio, when: i == 3}
      mistake: scale-level-confused
      why:
        ja: 「<<first>>」は、<<reasons[i]>>である。
        en: The <<first>> is <<reasons[i]>>.
    - pick:
        - {ja: 名義尺度, en: nominal, when: j == 0}
        - {ja: 順序尺度, en: ordinal, when: j == 1}
        - {ja: 間隔尺度, en: interval, when: j == 2}
        - {ja: 比例尺度, en: ratio, when: j == 3}
      mistake: scale-level-confused
      why:
        ja: 「<<second>>」は、<<reasons[j]>>である。
        en: The <<second>> is <<reasons[j]>>.
    - pick:
        - {ja: 離散型, en: discrete, when: k == 0}
        - {ja: 連続型, en: continuous, when: k == 1}
      mistake: discrete-for-continuous
      why:
        ja: 「<<third>>」は、<<nature[k]>>である。
        en: The <<third>> is <<nature[k]>>.
solution:
  - ja: 尺度水準は、値のどこまでに意味があるかで決まる。区別だけなら名義尺度、順序までなら順序尺度、差までなら間隔尺度、比（何倍か）までなら比例尺度である。また、数える量は離散型、測る量は連続型である。
    en: The level depends on how much of a value has meaning. A mere label is nominal; with order it is ordinal; with differences, interval; with ratios, ratio. A counted amount is discrete, and a measured one continuous.
  - ask: {ja: 「<<first>>」では、順序、差、比のどこまでに意味があるか。, en: 'Which of order, differences and ratios have meaning for the <<first>>?'}
    ja: 「<<first>>」は、<<reasons[i]>>である。よって（ア）は<<answer[0]>>である。
    en: The <<first>> is <<reasons[i]>>. So (a) is <<answer[0]>>.
  - ask: {ja: 「<<second>>」ではどうか。, en: 'And for the <<second>>?'}
    ja: 「<<second>>」は、<<reasons[j]>>である。よって（イ）は<<answer[1]>>である。
    en: The <<second>> is <<reasons[j]>>. So (b) is <<answer[1]>>.
  - ja: 「<<third>>」は、<<nature[k]>>である。記録が整数かどうかではなく、量そのものの性質で決める。
    en: The <<third>> is <<nature[k]>>. What decides is the amount itself, not whether the record is a whole number.
