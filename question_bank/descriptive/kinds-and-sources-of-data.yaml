title: {ja: データの種類と出どころ, en: Kinds and sources of data}
topic: descriptive.data-types
level: 1
terms: [データソース, 公的統計, 質的変数, 量的変数, 尺度水準]
text:
  ja: データの種類と出どころについて、最も適切なものを一つ選べ。
  en: Which statement about kinds and sources of data is the most appropriate?
answer:
  sentence:
    - right:
        ja: 数字で表された郵便番号は、質的変数である。
        en: A postcode written in digits is qualitative.
      wrong:
        ja: 数字で表された郵便番号は、量的変数である。
        en: A postcode written in digits is quantitative.
      mistake: scale-level-confused
      why:
        ja: 郵便番号は地域を区別する符号で、和や差に意味がない。
        en: A postcode only labels an area; sums and differences mean nothing.
      feedback:
        ja: 数字で書かれているかどうかでは決まらない。2 つの郵便番号の平均に意味があるかを考える。
        en: Digits do not decide it. Ask whether the mean of two postcodes means anything.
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
      feedback:
        ja: 血液型で考えるとよい。最も多い型は決まるが、小さい順に並べることはできない。
        en: Think of blood groups. There is a commonest one, but no order to sort them in.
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
      feedback:
        ja: 20 °C は 10 °C より 10 度高いが、2 倍暑いわけではない。華氏に直すと 68 と 50 で、比が変わってしまう。
        en: 20 °C is 10 degrees above 10 °C but not twice as hot. In Fahrenheit they are 68 and 50.
    - right:
        ja: 順序尺度の変数では、値の大小の比較に意味がある。
        en: On an ordinal scale it is meaningful to compare values.
      wrong:
        ja: 順序尺度の変数では、値の比の計算に意味がある。
        en: On an ordinal scale it is meaningful to compare ratios of values.
      mistake: scale-level-confused
      why:
        ja: 順序尺度が表すのは順序だけである。1 位が 2 位より速いとはいえるが、2 倍速いとはいえない。
        en: It records order alone. First place is faster than second, but not twice as fast.
      feedback:
        ja: 段階に付けた 1、2、3 は、順序さえ保てば 1、5、6 でもよい。付け替えても残る性質だけに意味がある。
        en: Levels coded 1, 2, 3 could as well be 1, 5, 6. What survives such recoding is what has meaning.
    - right:
        ja: 比例尺度の変数では、値の差と比の両方に意味がある。
        en: On a ratio scale both differences and ratios have meaning.
      wrong:
        ja: 間隔尺度の変数では、値の差と比の両方に意味がある。
        en: On an interval scale both differences and ratios have meaning.
      mistake: scale-level-confused
      why:
        ja: 間隔尺度で意味があるのは差までである。比例尺度は絶対的な原点をもつので、比にも意味がある。
        en: An interval scale gives meaning to differences. A ratio scale adds a true zero, and so ratios.
      feedback:
        ja: 0 が「ない」ことを表すかどうかで見分ける。身長のように、10 cm 高いとも 1.1 倍ともいえるのが比例尺度である。
        en: Ask whether 0 means none. If so, as with height, a value can be 10 cm more, or 1.1 times as much.
    - right:
        ja: 国勢調査は、国内に住む人と世帯の全数調査である。
        en: Japan's Population Census is a full count of residents and households.
      wrong:
        ja: 国勢調査は、国内に住む人と世帯の標本調査である。
        en: Japan's Population Census is a sample survey of residents and households.
      mistake: population-for-sample
      why:
        ja: 国勢調査は、5 年ごとに行われる全数調査である。
        en: It is a complete count, taken every five years.
      feedback:
        ja: 公的な調査の多くは一部を選んで調べるが、国勢調査は、その抽出の土台となる調査である。
        en: Most official surveys take a sample; the census is what gives them a frame to draw from.
    - right:
        ja: 貿易統計は、税関への申告などの行政記録から作られる公的統計である。
        en: Japanese trade statistics are compiled from administrative records.
      wrong:
        ja: 貿易統計は、無作為に選んだ企業への調査から作られる公的統計である。
        en: Japanese trade statistics are compiled from a random sample of firms.
      mistake: terms-confused
      why:
        ja: 公的統計には、標本調査によるもの（労働力調査など）や、行政記録によるもの（貿易統計など）もある。
        en: Some official statistics come from samples, as labour force figures do, and some from records, as trade figures do.
      feedback:
        ja: 公的統計は、調査票を配って作るものばかりではない。輸出入には申告が必要なので、その記録を集計できる。
        en: Official statistics do not all come from questionnaires. Imports and exports are declared, so those records can be totalled.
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
      feedback:
        ja: 1 次、2 次は、集めた時期の順や信頼性ではなく、使う人が自分の目的で集めたかどうかの区別である。
        en: The words do not rank age or reliability. They say whether the user collected the data for this purpose.
    - right:
        ja: 比例尺度の変数は、階級に分けて順序尺度の変数に直すことができる。
        en: A ratio variable can be made ordinal by grouping it into classes.
      wrong:
        ja: 名義尺度の変数は、分類に番号を付けて間隔尺度の変数に直すことができる。
        en: A nominal variable can be made interval by numbering its categories.
      mistake: scale-level-confused
      why:
        ja: 尺度水準は、情報を捨てて下げることはできるが、表し方を変えて上げることはできない。
        en: A level of measurement can be lowered by discarding information, but no recoding raises it.
      feedback:
        ja: 年齢は年代にまとめられるが、血液型に番号を付けても、番号の差に意味は生まれない。
        en: Ages can be grouped into bands, but numbering blood groups gives their differences no meaning.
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
      feedback:
        ja: 対象の多さではなく、同じ対象を時間を追って調べているかどうかで見分ける。
        en: What matters is not how many units there are but whether they are followed over time.
solution:
  - ja: 変数の種類は、数字で書かれているかどうかではなく、順序、差、比のどこまでに意味があるかで決まる。出どころについては、誰が何のために集めたか、対象は全部か一部か、いくつの時点で調べたかを考える。
    en: A variable's kind depends on which of order, differences and ratios have meaning, not on whether it is written in digits. For a source, ask who collected it and why, whether it covers all units or some, and at how many times.
