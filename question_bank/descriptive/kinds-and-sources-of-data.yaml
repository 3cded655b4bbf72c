topic: descriptive.data-types
level: 1
terms: [データソース, 公的統計, 質的変数, 量的変数, 尺度水準]
text:
  ja: データの種類と出どころについて、最も適切なものを一つ選べ。
  en: Which statement about kinds and sources of data is the most appropriate?
answer:
  sentence:
    - right:
        ja: 郵便番号は、数字で表されていても質的変数である。
        en: A postcode is qualitative, though written in digits.
      wrong:
        ja: 郵便番号は、数字で表されているので量的変数である。
        en: A postcode is quantitative, being written in digits.
      mistake: scale-level-confused
      why:
        ja: 郵便番号は地域を区別する符号で、和や差に意味がない。
        en: A postcode only labels an area; sums and differences mean nothing.
    - right:
        ja: 名義尺度の変数では、中央値に意味はないが最頻値は使える。
        en: A nominal variable has a meaningful mode but no meaningful median.
      wrong:
        ja: 名義尺度の変数では、平均値に意味はないが中央値は使える。
        en: A nominal variable has a meaningful median but no meaningful mean.
      mistake: scale-level-confused
      why:
        ja: 中央値には順序が必要である。名義尺度では度数を数えることしかできない。
        en: A median needs an order. Nominal values can only be counted.
    - right:
        ja: 摂氏温度は間隔尺度で、値の差には意味がある。
        en: Celsius temperature is on an interval scale, so differences are meaningful.
      wrong:
        ja: 摂氏温度は比例尺度で、値の比には意味がある。
        en: Celsius temperature is on a ratio scale, so ratios are meaningful.
      mistake: scale-level-confused
      why:
        ja: 0 °C は便宜上の原点なので、差には意味があるが比には意味がない。
        en: The zero is a convention, so differences have meaning and ratios do not.
    - right:
        ja: 順序尺度では、隣り合う段階の間隔が等しいとは限らない。
        en: Steps on an ordinal scale need not be equally far apart.
      wrong:
        ja: 順序尺度では、隣り合う段階の間隔は必ず等しい。
        en: Steps on an ordinal scale are always equally far apart.
      mistake: scale-level-confused
      why:
        ja: 順序尺度が表すのは順序だけである。1 位と 2 位の差が 2 位と 3 位の差に等しいとは限らない。
        en: It records order alone. First and second place need not be as far apart as second and third.
    - right:
        ja: 比例尺度の変数では、値の差と比のどちらにも必ず意味がある。
        en: On a ratio scale both differences and ratios always have meaning.
      wrong:
        ja: 比例尺度の変数では、値の差に意味があるとは限らない。
        en: On a ratio scale differences need not have meaning.
      mistake: scale-level-confused
      why:
        ja: 比例尺度は、間隔尺度の性質に加えて絶対的な原点をもつ。
        en: A ratio scale is an interval scale that also has a true zero.
    - right:
        ja: 国勢調査は、国内に住む人と世帯の全数調査である。
        en: Japan's Population Census is a full count of residents and households.
      wrong:
        ja: 国勢調査は、無作為に選ばれた一部の世帯だけを対象とする。
        en: Japan's Population Census covers only a random sample of households.
      mistake: population-for-sample
      why:
        ja: 国勢調査は、5 年ごとに行われる全数調査である。
        en: It is a complete count, taken every five years.
    - right:
        ja: 公的統計には、届出などの行政記録から作られるものもある。
        en: Some official statistics are compiled from administrative records.
      wrong:
        ja: 公的統計は、すべて全数調査の結果から作られている。
        en: All official statistics are compiled from complete censuses.
      mistake: overgeneralised
      why:
        ja: 公的統計には、標本調査によるもの（労働力調査など）や、行政記録によるもの（貿易統計など）もある。
        en: Some come from samples, as labour force figures do, and some from records, as trade figures do.
    - right:
        ja: 他の機関が別の目的で集めた既存のデータは、2 次データである。
        en: Existing data that others collected for another purpose are secondary data.
      wrong:
        ja: 他の機関が別の目的で集めた既存のデータは、1 次データである。
        en: Existing data that others collected for another purpose are primary data.
      mistake: terms-confused
      why:
        ja: 自分の目的のために新たに集めたものが 1 次データ、既存のものが 2 次データである。
        en: Primary data are newly collected for one's own purpose; existing data are secondary.
    - right:
        ja: 量的変数は、階級に分けて順序尺度の変数として扱うことができる。
        en: A quantitative variable can be grouped into classes and treated as ordinal.
      wrong:
        ja: 質的変数は、各分類に番号を付けることで間隔尺度の変数になる。
        en: Numbering its categories puts a qualitative variable on an interval scale.
      mistake: scale-level-confused
      why:
        ja: 尺度水準は、情報を捨てて下げることはできるが、表し方を変えて上げることはできない。
        en: A level of measurement can be lowered by discarding information, but no recoding raises it.
    - right:
        ja: 同じ対象を複数の時点で繰り返し調べたものを、パネルデータという。
        en: Data on the same units at several times are called panel data.
      wrong:
        ja: 多くの対象を 1 つの時点でまとめて調べたものを、パネルデータという。
        en: Data on many units at a single time are called panel data.
      mistake: terms-confused
      why:
        ja: パネルデータは同じ対象を追跡する。1 時点のものはクロスセクションデータである。
        en: A panel follows the same units. Data from one time are cross-sectional.
