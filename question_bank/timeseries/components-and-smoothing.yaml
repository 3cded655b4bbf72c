topic: timeseries.moving-average
level: 1
terms: [トレンド, 平滑化, 移動平均, 季節変動, 不規則変動, 中心化移動平均]
text:
  ja: 時系列を傾向変動（トレンド）、季節変動、不規則変動の和と考える。変動の成分と移動平均について、最も適切なものを一つ選べ。
  en: A time series is regarded as the sum of trend, seasonal and irregular components. Which statement about components and moving averages is the most appropriate?
answer:
  sentence:
    - right:
        ja: 毎年 12 月に売上が増える動きは、季節変動に含まれる。
        en: A rise in sales every December belongs to the seasonal component.
      wrong:
        ja: 毎年 12 月に売上が増える動きは、傾向変動に含まれる。
        en: A rise in sales every December belongs to the trend.
      mistake: components-confused
      why:
        ja: 1 年を周期として繰り返す動きは、原因が慣習であっても季節変動である。
        en: A movement that repeats each year is seasonal, even if custom causes it.
    - right:
        ja: 突発的な停電による 1 か月だけの生産の減少は、不規則変動に含まれる。
        en: A one-month fall in output from a sudden power cut belongs to the irregular component.
      wrong:
        ja: 突発的な停電による 1 か月だけの生産の減少は、季節変動に含まれる。
        en: A one-month fall in output from a sudden power cut belongs to the seasonal component.
      mistake: components-confused
      why:
        ja: 繰り返さず、長くも続かない動きは不規則変動である。
        en: A movement that neither repeats nor lasts is irregular.
    - right:
        ja: 傾向変動は長期的な動きを表し、曲線になることもある。
        en: The trend is the long-run movement, and may be a curve.
      wrong:
        ja: 傾向変動は長期的な動きを表し、必ず直線になる。
        en: The trend is the long-run movement, and is always a straight line.
      mistake: overgeneralised
      why:
        ja: 一定の率での成長や、増加から減少への転換も傾向変動である。
        en: Growth at a constant rate, or a rise that turns into a fall, is also a trend.
    - right:
        ja: 月次データに中心化 12 項移動平均をとると、毎年同じ形の季節変動が除かれる。
        en: A centred 12-term moving average of monthly data removes a fixed seasonal pattern.
      wrong:
        ja: 月次データに中心化 12 項移動平均をとると、傾向変動が除かれて季節変動が残る。
        en: A centred 12-term moving average of monthly data removes the trend and leaves the seasonal pattern.
      mistake: smoothing-misread
      why:
        ja: 各月が同じ重みで入るので季節変動は打ち消され、傾向変動が残る。
        en: Each month gets equal weight, so the seasons cancel and the trend remains.
    - right:
        ja: 移動平均の項数を増やすと、不規則変動はより強く平滑化されやすい。
        en: A longer moving average tends to smooth the irregular component more.
      wrong:
        ja: 移動平均の項数を増やすと、短期の細かな動きがより残りやすい。
        en: A longer moving average tends to keep more of the short-run detail.
      mistake: smoothing-misread
      why:
        ja: 多くの値を平均するほど、1 期ごとの動きの影響は小さくなる。
        en: The more values are averaged, the less any one period matters.
    - right:
        ja: 連続する 20 期の値から計算できる 5 項移動平均は、16 個である。
        en: Twenty consecutive values give 16 five-term moving averages.
      wrong:
        ja: 連続する 20 期の値から計算できる 5 項移動平均は、15 個である。
        en: Twenty consecutive values give 15 five-term moving averages.
      mistake: off-by-one
      why:
        ja: 両端で 2 期ずつ計算できないので、$20 - 4 = 16$ 個である。
        en: Two periods are lost at each end, leaving $20 - 4 = 16$.
    - right:
        ja: 中心化 4 項移動平均は、5 期の値を、両端の重みを他の半分にして平均する。
        en: A centred four-term moving average uses five values, with half weight on the two ends.
      wrong:
        ja: 中心化 4 項移動平均は、5 期の値を、両端も他と同じ重みにして平均する。
        en: A centred four-term moving average uses five values, with equal weight on each of them.
      mistake: window-misplaced
      why:
        ja: 隣り合う 2 つの 4 項平均の平均なので、重みは 1/8、1/4、1/4、1/4、1/8 である。
        en: It averages two neighbouring four-term means, so the weights are 1/8, 1/4, 1/4, 1/4, 1/8.
    - right:
        ja: 直線的に増える系列では、当期までの 3 期の平均は必ず当期の値より小さい。
        en: In a series rising in a straight line, the mean of the latest three values is always below the latest value.
      wrong:
        ja: 直線的に増える系列では、当期までの 3 期の平均は必ず当期の値に等しい。
        en: In a series rising in a straight line, the mean of the latest three values always equals the latest value.
      mistake: window-misplaced
      why:
        ja: その平均は、真ん中にある 1 期前の値に等しい。
        en: That mean equals the middle value, which is one period old.
    - right:
        ja: 原系列が前月より増えていても、季節調整値は前月より減ることがある。
        en: The seasonally adjusted value can fall in a month when the original series rises.
      wrong:
        ja: 原系列が前月より増えていれば、季節調整値も必ず前月より増える。
        en: The seasonally adjusted value always rises in a month when the original series rises.
      mistake: components-confused
      why:
        ja: 増加が季節変動による分より小さければ、季節調整値は減る。
        en: It falls when the rise is smaller than the season alone would bring.
    - right:
        ja: 季節調整値には、傾向変動と不規則変動の両方が残る。
        en: A seasonally adjusted series keeps both the trend and the irregular component.
      wrong:
        ja: 季節調整値では、季節変動と不規則変動の両方が除かれている。
        en: A seasonally adjusted series has lost both the seasonal and the irregular component.
      mistake: components-confused
      why:
        ja: 季節調整で除くのは季節変動だけである。
        en: Seasonal adjustment removes the seasonal component alone.
