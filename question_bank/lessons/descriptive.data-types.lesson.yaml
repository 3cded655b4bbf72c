words:
  ways: ['[[1 徒歩|1 Walk]]', '[[2 自転車|2 Bicycle]]', '[[3 電車|3 Train]]']
  people: {ja: 人数, en: people}
values:
  cold: 10
  warm: 20
question:
  ja: 数字で書かれたデータなら、何でも足したり割ったりしてよいのだろうか。また、データはどこから手に入れるのだろうか。
  en: May we add and divide any data that are written in digits? And where do data come from?
idea:
  - ja: 通学方法や身長のように、人や物ごとに値が変わる項目を変数という。通学方法に 1、2、3 と番号を付けて数えてみよう（架空のデータ）。
    en: An item whose value changes from one person or thing to the next, such as height or the way to school, is a variable. Let us number the ways 1, 2 and 3, and count them (the data are fictitious).
  - <<bars(ways, [12, 8, 20], x_label=people)>>
  - ja: |
      人数を数えることには意味がある。しかし、番号が 1 + 2 = 3 でも、徒歩と自転車を足して電車にはならない。このように分類を表す変数を質的変数、身長のように数量を表す変数を量的変数という。
      量的変数はさらに分かれる。人数や回数のように、数えて得るとびとびの値は離散型である。長さや時間のように、いくらでも細かく測れる量は連続型である。身長は 1 cm 単位に丸めて記録しても、本来の性質は連続型である。
    en: |
      Counting people makes sense. But though 1 + 2 = 3, a walk and a bicycle do not make a train. A variable that classifies is a qualitative variable; one that gives an amount, such as height, is a quantitative variable.
      Amounts are of two kinds. Counts, which move in separate steps, are discrete. Lengths and times, which can be measured ever more finely, are continuous. Height is continuous by nature even if recorded to the nearest centimetre.
formula:
  - ja: どの計算に意味があるかで、変数を 4 つの尺度水準に分ける。下の行ほど、できることが増える。
    en: There are four levels of measurement, according to which operations make sense. Each row allows all that those above it do.
  - |
    | [[尺度|Scale]] | [[意味があるもの|Meaningful]] | [[例|Examples]] |
    | [[名義尺度|nominal]] | [[同じか違うか|same or not]] | [[血液型、郵便番号|blood group, postcode]] |
    | [[順序尺度|ordinal]] | [[大小|order]] | [[順位、満足度|rank, satisfaction]] |
    | [[間隔尺度|interval]] | [[差|difference]] $a - b$ | [[摂氏温度、西暦|Celsius, calendar year]] |
    | [[比例尺度|ratio]] | [[比|ratio]] $a / b$ | [[長さ、金額|length, money]] |
  - ja: |
      $a, b$ は 2 つの値である。上の 2 つが質的変数、下の 2 つが量的変数に当たる。比に意味があるのは、0 が「まったくない」を表すときだけである。
      最も多い値（最頻値）はどの尺度でも使える。順に並べた真ん中の値（中央値）には順序尺度以上、平均値には間隔尺度以上が必要である。金額を「低・中・高」に区切るように、情報の少ない尺度には直せるが、逆はできない。
      データの出どころをデータソースという。目的に合わせて自分で集めたものが 1 次データ、他の機関などが集めた既存のものが 2 次データである。国や自治体が作る公的統計は、2 次データの代表である。国内に住む人と世帯をすべて調べる国勢調査（全数調査）、一部を選んで調べる労働力調査（標本調査）、税関への申告という行政記録から作る貿易統計などがある。使う前に、対象、定義、調査方法を確かめる。
      1 時点で多くの対象を調べたものを横断面データ、1 つの対象を時間を追って調べたものを時系列データ、多くの対象を同じ顔ぶれのまま繰り返し調べたものをパネルデータという。
    en: |
      Here $a$ and $b$ are two values. The first two scales are qualitative, and the last two quantitative. A ratio makes sense only when 0 means "none at all".
      The commonest value (the mode) suits any scale. The middle value (the median) needs an order, and the mean needs differences. Money can be cut into low, middle and high, but we cannot go back from the poorer scale to the richer.
      A data source is where data come from. Primary data are those that you collect for your own purpose; secondary data were already collected by others. Official statistics, made by government, are the chief example. They include Japan's national census, which covers every resident and household; its labour force survey, a sample survey of only some; and trade statistics, made from administrative records of customs. Check coverage, definitions and method before use.
      Cross-sectional data cover many units (people, firms and so on) at one time; a time series follows one unit over time; panel data follow the same many units over time.
example:
  - ja: 気温の尺度水準を決めよう。<<warm>> °C は <<cold>> °C より高いので、大小に意味がある。差の <<warm - cold>> °C にも意味がある。では「2 倍暑い」といえるか。同じ気温を華氏（摂氏 × 1.8 + 32）に直して、比を比べる。
    en: Which scale is temperature on? <<warm>> °C is above <<cold>> °C, so order makes sense, and so does the difference of <<warm - cold>> °C. Is it twice as hot? Compare the ratio with that of the same temperatures in Fahrenheit (Celsius × 1.8 + 32).
    work: $$\frac{<<warm>>}{<<cold>>} = <<warm / cold>>, \quad \frac{<<1.8 * warm + 32>>}{<<1.8 * cold + 32>>} = <<(1.8 * warm + 32) / (1.8 * cold + 32)>>$$
  - ja: 目盛りの 0 の決め方で比が変わるので、摂氏や華氏の気温は間隔尺度である。長さなら、2 m と 1 m を cm に直しても比は 2 のままなので、比例尺度である。
    en: The ratio depends on where 0 was put, so this is an interval scale. Lengths of 2 m and 1 m keep their ratio in centimetres, so length is on a ratio scale.
trap:
  ja: 数字で書かれていても、量的変数とは限らない。郵便番号は名義尺度である。順位は、1 位と 2 位の差が 2 位と 3 位の差と同じとはいえないので、順序尺度である。
  en: Digits do not make a variable quantitative. A postcode is nominal. A rank is ordinal, since the gap from first to second need not equal that from second to third.
summary:
  ja: |
    - 質的変数は分類、量的変数は数量を表す。数えれば離散型、測れば連続型である。
    - 大小、差、比に意味があるかを順に問えば、尺度水準が決まる。
    - 公的統計などの 2 次データは、対象と定義を確かめて使う。
  en: |
    - Qualitative variables classify. Quantitative ones are discrete if counted and continuous if measured.
    - To find the scale, ask in turn whether order, differences and ratios make sense.
    - Check the coverage and definitions of secondary data, such as official statistics.
terms:
  - ja: 質的変数
    en: qualitative variable
    reading: しつてきへんすう
    also: [カテゴリカル変数, 質的データ, categorical variable]
    means:
      ja: 血液型や満足度のように、分類を表す変数。
      en: A variable that classifies, such as blood group or satisfaction.
  - ja: 量的変数
    en: quantitative variable
    reading: りょうてきへんすう
    also: [量的データ]
    means:
      ja: 身長や人数のように、数量を表す変数。
      en: A variable that gives an amount, such as a height or a count.
  - ja: 離散型
    en: discrete
    reading: りさんがた
    also: [離散変数]
    everyday: true
    means:
      ja: 回数のように、とびとびの値をとること。
      en: Taking separate values, as a count does.
  - ja: 連続型
    en: continuous
    reading: れんぞくがた
    also: [連続変数]
    everyday: true
    means:
      ja: 長さのように、切れ目のない値をとること。
      en: Taking values with no gaps between them, as a length does.
  - ja: 尺度水準
    en: level of measurement
    reading: しゃくどすいじゅん
    also: [名義尺度, 順序尺度, 間隔尺度, 比例尺度, 比尺度, 比率尺度, nominal scale, ordinal scale, interval scale, ratio scale]
    means:
      ja: 意味のある計算による変数の分類。名義尺度は区別、順序尺度は大小、間隔尺度は差、比例尺度は比まで意味をもつ。
      en: Which operations make sense for a variable. Nominal scales have labels only; ordinal ones add order, interval ones differences, and ratio ones ratios.
  - ja: データソース
    en: data source
    reading: でーたそーす
    also: [1次データ, 2次データ, primary data, secondary data]
    everyday: true
    means:
      ja: データの出どころ。自分で集めたものを 1 次データ、既存のものを 2 次データという。
      en: Where data come from. Primary data are your own; secondary data already exist.
  - ja: 公的統計
    en: official statistics
    reading: こうてきとうけい
    also: [政府統計, 国勢調査]
    everyday: true
    means:
      ja: 国や自治体が、調査や行政記録から作る統計。
      en: Statistics that government makes from surveys or administrative records.
  - ja: パネルデータ
    en: panel data
    reading: ぱねるでーた
    also: [縦断データ]
    means:
      ja: 多くの対象を、同じ顔ぶれのまま複数の時点で繰り返し調べたデータ。
      en: Data on the same many units at several times.
