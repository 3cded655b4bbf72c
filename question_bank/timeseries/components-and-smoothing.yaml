title: {ja: 変動の成分と移動平均の性質, en: Components of a series and moving averages}
topic: timeseries.moving-average
level: 1
terms: [トレンド, 平滑化, 移動平均, 季節変動, 不規則変動, 中心化移動平均]
text:
  ja: 時系列を傾向変動（トレンド）、季節変動、不規則変動の和と考える。変動の成分と移動平均について、最も適切なものを一つ選べ。
  en: A time series is regarded as the sum of trend, seasonal and irregular components. Which statement about components and moving averages is the most appropriate?
answer:
  sentence:
    - right: {ja: 毎年 12 月に売上が増える動きは、季節変動に含まれる。, en: A rise in sales every December belongs to the seasonal component.}
      wrong: {ja: 毎年 12 月に売上が増える動きは、傾向変動に含まれる。, en: A rise in sales every December belongs to the trend component.}
      mistake: components-confused
      why: {ja: 1 年を周期として繰り返す動きは、原因が慣習であっても季節変動である。, en: 'A movement that repeats each year is seasonal, even if custom causes it.'}
      feedback: {ja: 「増える」という言葉ではなく、1 年ごとに元へ戻って繰り返すかどうかで見分ける。, en: 'Go by whether it comes and goes each year, not by the word "rise".'}
    - right: {ja: 突発的な停電による 1 か月だけの生産の減少は、不規則変動に含まれる。, en: A one-month fall in output from a sudden power cut belongs to the irregular component.}
      wrong: {ja: 突発的な停電による 1 か月だけの生産の減少は、季節変動に含まれる。, en: A one-month fall in output from a sudden power cut belongs to the seasonal component.}
      mistake: components-confused
      why: {ja: 繰り返さず、長くも続かない動きは不規則変動である。, en: A movement that neither repeats nor lasts is irregular.}
      feedback: {ja: 特定の月に起きたというだけでは季節変動にならない。翌年の同じ月にも起きるかを考える。, en: Falling in one month does not make it seasonal. Ask whether it returns in that month next year.}
    - right: {ja: 20 年にわたって増加が次第に鈍る曲線状の動きは、傾向変動に含まれる。, en: A curved rise that slows over 20 years belongs to the trend component.}
      wrong: {ja: 20 年にわたって増加が次第に鈍る曲線状の動きは、不規則変動に含まれる。, en: A curved rise that slows over 20 years belongs to the irregular component.}
      mistake: components-confused
      why: {ja: 長期にわたる滑らかな動きは、直線でも曲線でも傾向変動である。, en: 'A smooth long-run movement is trend, whether straight or curved.'}
      feedback: {ja: トレンドというと直線を思い浮かべやすいが、決め手は形ではなく、続く長さである。, en: '"Trend" suggests a straight line, but what counts is how long the movement lasts.'}
    - right: {ja: 月次データに中心化 12 項移動平均をとると、毎年同じ形の季節変動が除かれて傾向変動が残る。, en: A centred 12-term moving average of monthly data removes a fixed seasonal pattern and leaves the trend.}
      wrong: {ja: 月次データに中心化 12 項移動平均をとると、傾向変動が除かれて毎年同じ形の季節変動が残る。, en: A centred 12-term moving average of monthly data removes the trend and leaves a fixed seasonal pattern.}
      mistake: smoothing-misread
      why: {ja: 各月が同じ重みで入るので季節変動は打ち消され、傾向変動が残る。, en: 'Each month gets equal weight, so the seasons cancel and the trend remains.'}
      feedback: {ja: 移動平均そのものと、原系列から移動平均を引いた残りとを区別する。季節変動が現れるのは残りのほうである。, en: Tell the average from what is left after subtracting it. The seasons show in what is left.}
    - right: {ja: 移動平均の項数を増やせば、不規則変動の影響は小さくなりやすい。, en: 'If a moving average is made longer, the irregular component tends to have less effect.'}
      wrong: {ja: 移動平均の項数を増やせば、不規則変動の影響は大きくなりやすい。, en: 'If a moving average is made longer, the irregular component tends to have more effect.'}
      mistake: smoothing-misread
      why: {ja: 多くの値を平均するほど、1 期ごとの動きの影響は小さくなる。, en: 'The more values are averaged, the less any one period matters.'}
      feedback: {ja: 項数が多いと細かな情報も多く残るように思えるが、1 期の重みは 3 項なら 1/3、9 項なら 1/9 である。, en: 'More terms sound like more detail, but one period weighs 1/3 among three terms and 1/9 among nine.'}
    - right: {ja: 連続する 20 期の値から計算できる 5 項移動平均は、16 個である。, en: Twenty consecutive values give 16 five-term moving averages.}
      wrong: {ja: 連続する 20 期の値から計算できる 5 項移動平均は、15 個である。, en: Twenty consecutive values give 15 five-term moving averages.}
      mistake: off-by-one
      why: {ja: 両端で 2 期ずつ計算できないので、$20 - 4 = 16$ 個である。, en: 'Two periods are lost at each end, leaving $20 - 4 = 16$.'}
      feedback: {ja: 項数の 5 をそのまま引くと 1 個足りない。中心にできる第 3 期から第 18 期までを数える。, en: 'Subtracting all 5 leaves one too few. Count the possible centres, periods 3 to 18.'}
    - right: {ja: 中心化 4 項移動平均は、5 期の値を、両端の重みを他の半分にして平均する。, en: 'A centred four-term moving average uses five values, with half weight on the two ends.'}
      wrong: {ja: 中心化 4 項移動平均は、5 期の値を、両端の重みを他の 2 倍にして平均する。, en: 'A centred four-term moving average uses five values, with double weight on the two ends.'}
      mistake: window-misplaced
      why: {ja: 隣り合う 2 つの 4 項平均の平均なので、重みは 1/8、1/4、1/4、1/4、1/8 である。, en: 'It averages two neighbouring four-term means, so the weights are 1/8, 1/4, 1/4, 1/4, 1/8.'}
      feedback: {ja: 四半期データなら両端は同じ四半期である。2 つ合わせて 1 期分になる重みを考える。, en: In quarterly data the two ends are the same quarter. Together they should count once.}
    - right: {ja: 直線的に増える系列では、当期までの 3 期の平均は必ず当期の値より小さい。, en: 'In a series rising in a straight line, the mean of the latest three values is always below the latest value.'}
      wrong: {ja: 直線的に増える系列では、当期までの 3 期の平均は必ず当期の値に等しい。, en: 'In a series rising in a straight line, the mean of the latest three values is always equal to the latest value.'}
      mistake: window-misplaced
      why: {ja: その平均は、真ん中にある 1 期前の値に等しく、当期の値より小さい。, en: 'That mean equals the middle value, which is one period old and so smaller.'}
      feedback: {ja: 当期を中心とする平均と混同しやすい。10、20、30 で試すと、平均は 20、当期は 30 である。, en: 'It is easily confused with a centred average. Try 10, 20, 30, where the mean is 20 and the latest 30.'}
    - right: {ja: 原系列の前月からの増加が季節変動の増加より小さければ、季節調整値は前月より減る。, en: 'If the series rises by less than its seasonal component does, the seasonally adjusted value falls.'}
      wrong: {ja: 原系列の前月からの増加が季節変動の増加より小さければ、季節調整値は前月より増える。, en: 'If the series rises by less than its seasonal component does, the seasonally adjusted value rises.'}
      mistake: components-confused
      why: {ja: 季節調整値の変化は、原系列の変化から季節変動の変化を引いたものなので、この場合は負になる。, en: 'The adjusted change is the original change less the seasonal change, which here is negative.'}
      feedback: {ja: 原系列と同じ向きに動くとは限らない。例年 10 増える月に 4 しか増えなければ、実勢は 6 の減少である。, en: The two need not move together. A rise of 4 in a month that usually brings 10 is an underlying fall of 6.}
    - right: {ja: 季節調整値は、傾向変動と不規則変動の和に当たる。, en: A seasonally adjusted series is the trend plus the irregular component.}
      wrong: {ja: 季節調整値は、傾向変動と季節変動の和に当たる。, en: A seasonally adjusted series is the trend plus the seasonal component.}
      mistake: components-confused
      why: {ja: 季節調整では季節変動を除くので、傾向変動と不規則変動が残る。, en: 'Adjustment removes the seasonal component, leaving trend and irregular.'}
      feedback: {ja: 「季節調整」は、季節の分を加えることではなく、取り除くことである。, en: 'To "adjust for" the season is to take it out, not to put it in.'}
solution:
  - ja: 傾向変動は長期の滑らかな動き、季節変動は 1 年ごとに繰り返す動き、不規則変動はその残りである。移動平均は、連続する何期かの平均を 1 期ずつずらして求めたものである。迷ったら、短い数列を作って試すとよい。
    en: The trend is the smooth long-run movement, the seasonal component repeats each year, and the irregular component is the rest. A moving average is the mean of a few consecutive periods, slid along one at a time. If in doubt, try a short made-up series.
