words:
  classes: ['0–10', '10–20', '20–30', '30–40']
  minutes: {ja: 通学時間（分）, en: journey (minutes)}
  total: {ja: 累積度数（人）, en: running total (people)}
values:
  edges: '[0, 10, 20, 30, 40]'
  fs: '[2, 6, 8, 4]'
  tab: grouped(edges, fs)
question:
  ja: たくさんの値を眺めても、全体の様子はわからない。どのあたりの値がどれだけあるかを、どうまとめればよいだろうか。
  en: A long list of values tells us little. How can we show how many lie where?
idea:
  - ja: 20 人の通学時間を、10 分ごとの箱に仕分けるとしよう（架空のデータ）。この区間を階級、入った個数を度数、まとめた表を度数分布表という。「10–20」は 10 分以上 20 分未満を表す。階級の真ん中の値を階級値といい、その階級の代表として使う。
    en: Sort 20 pupils' journeys to school into boxes 10 minutes wide (the data are fictitious). Each interval is a class, its count is its frequency, and the list is a frequency table. "10–20" means from 10 to under 20. The class midpoint stands for all the values in the class.
  - |
    | [[階級|Class]] | [[階級値|Midpoint]] | [[度数|Frequency]] | [[相対度数|Relative]] | [[累積相対度数|Cumulative rel.]] |
    | <<classes>> | <<tab.midpoints>> | <<fs>> | <<tab.relative>> | <<tab.cumulative_relative>> |
  - ja: 度数を全体に対する割合に直したものが相対度数である。小さい階級から度数を足していったものが累積度数、相対度数を足していったものが累積相対度数である。各階級の上端に累積度数をとって結ぶと、累積度数グラフになる。
    en: A relative frequency is a frequency as a share of the whole. Running totals from the lowest class give the cumulative frequency and the cumulative relative frequency. Plotting the running total at the upper edge of each class gives a cumulative frequency graph.
  - <<cumulative(edges, fs, values=true, x_label=minutes, y_label=total)>>
  - ja: 30 分の所の高さ 16 は、30 分未満が 16 人という意味である。20 分から 30 分への増え方 $16 - 8 = 8$ が、その階級の度数である。傾きが急な所ほど、人が多い。階級ごとの度数を柱にして並べた図（ヒストグラム）では、そこの柱が高くなる。
    en: The height of 16 at 30 minutes says that 16 pupils take under 30. The rise from 20 to 30 minutes, $16 - 8 = 8$, is that class's frequency. The steeper the line, the fuller the class, and the taller its column in a histogram, which draws each frequency as a column.
formula:
  - |
    $$\text{[[相対度数|relative frequency]]} = \frac{f}{n}$$
    $$\text{[[平均値|mean]]} \approx \frac{m_1 f_1 + m_2 f_2 + \cdots}{n}$$
  - ja: |
      $f$ は度数、$n$ は総度数（全体の個数）、$m$ は階級値で、右下の番号は何番目の階級かを示す。元の値は表に残らないので、階級の全員が階級値をとるとみなして合計し、$n$ で割る。
      小さい順に並べて真ん中にくる値を中央値、下から 4 分の 1、4 分の 3 の位置の値を第1四分位数、第3四分位数という。これらは、累積相対度数がそれぞれ 0.5、0.25、0.75 を初めて超える階級にある。ちょうど等しくなるときは、その階級の最後の値と次の値の間にある。
    en: |
      Here $f$ is a frequency, $n$ the total count and $m$ a midpoint; the subscript numbers the class. The table has lost the original values, so we treat everyone as being at the midpoint, add up, and divide by $n$.
      In sorted data, the middle value is the median, and the values a quarter and three quarters of the way up are the first and third quartiles. They lie in the classes where the cumulative relative frequency first passes 0.5, 0.25 and 0.75. If it is exactly 0.5 at the end of a class, the median lies between that class's largest value and the next larger value. The same goes for the quartiles.
example:
  - ja: 上の表で、10–20 の階級の相対度数と累積相対度数は次のとおりである。
    en: In the table above, the class 10–20 has these relative and cumulative relative frequencies.
    work: $$\frac{6}{20} = <<tab.relative[1]>>, \quad \frac{2 + 6}{20} = <<tab.cumulative_relative[1]>>$$
  - ja: 累積相対度数は次の階級で <<tab.cumulative_relative[2]>> となり、初めて 0.5 を超える。よって中央値を含む階級は 20–30 である。平均値は、およそ次の値（分）になる。
    en: The next class takes it to <<tab.cumulative_relative[2]>>, past 0.5, so the median is in the class 20–30. The mean, in minutes, is about
    work: $$\frac{5 \times 2 + 15 \times 6 + 25 \times 8 + 35 \times 4}{20} = <<tab.mean>>$$
  - ja: 表に空欄があれば逆算する。度数と相対度数がそろった行から総度数がわかり、累積相対度数の差に総度数を掛ければ度数が戻る。
    en: If cells are missing, work backwards. A row with both a frequency and its share gives the total, and a difference of running shares times the total gives a frequency.
    work: $$\frac{2}{0.1} = <<tab.n>>, \quad (0.8 - 0.4) \times <<tab.n>> = <<fs[2]>>$$
trap:
  ja: 総度数の違う集団では、割合が大きくても人数が多いとは限らない。20 人の 40% は <<20 * 0.4>> 人、100 人の 20% は <<100 * 0.2>> 人である。集団を合わせた割合も、人数に戻してから求める。
  en: |
    When totals differ, a larger share need not be a larger count: 40% of 20 is <<20 * 0.4>>, and 20% of 100 is <<100 * 0.2>>. To merge groups, too, go back to counts first.
summary:
  ja: |
    - 相対度数は度数 ÷ 総度数で、足していくと最後は 1 になる。
    - 平均値は「階級値 × 相対度数」の合計で近似する。
    - 中央値は、累積相対度数が初めて 0.5 を超える階級にある。
    - 累積度数グラフでは、増えた分が度数である。
  en: |
    - Relative frequency is frequency over the total, and its running sum ends at 1.
    - The mean is about the sum of midpoint × relative frequency.
    - The median is in the class where the running share first passes 0.5.
    - On a cumulative graph, each rise is a frequency.
terms:
  - ja: 度数分布表
    en: frequency table
    reading: どすうぶんぷひょう
    also: [度数分布, frequency distribution]
    means:
      ja: 値を階級に分け、階級ごとの個数を並べた表。
      en: A table of how many values fall in each class.
  - ja: 度数
    en: frequency
    reading: どすう
    also: [頻度]
    everyday: true
    means:
      ja: ある階級や分類に入る値の個数。
      en: The number of values in a class or category.
  - ja: 階級
    en: class
    reading: かいきゅう
    also: [bin]
    everyday: true
    means:
      ja: 値を仕分けるための区間。ふつう下端を含み、上端を含まない。
      en: An interval into which values are sorted. It usually includes its lower edge but not its upper.
  - ja: 階級値
    en: class midpoint
    reading: かいきゅうち
    also: [class mark]
    means:
      ja: 階級の下端と上端の真ん中の値。
      en: The value halfway between the edges of a class.
  - ja: 相対度数
    en: relative frequency
    reading: そうたいどすう
    also: [相対頻度]
    everyday: true
    means:
      ja: 度数を総度数で割った割合。
      en: A frequency divided by the total count.
  - ja: 累積相対度数
    en: cumulative relative frequency
    reading: るいせきそうたいどすう
    covers: [中央値を含む階級]
    means:
      ja: その階級までの相対度数の合計。これが初めて 0.5 を超える階級に中央値がある。
      en: The sum of the relative frequencies up to a class. The median is in the class where it first passes 0.5.
  - ja: 累積度数グラフ
    en: cumulative frequency graph
    reading: るいせきどすうぐらふ
    also: [累積度数, 累積度数折れ線, ogive]
    means:
      ja: 各階級の上端に、そこまでの度数の合計をとって結んだグラフ。
      en: A line through the running total of frequencies at the upper edge of each class.
  - ja: 四分位数
    en: quartile
    reading: しぶんいすう
    also: [第1四分位数, 第3四分位数, 四分位点]
    means:
      ja: 小さい順に並べたデータを 4 等分する値。下半分の中央値が $Q_1$、上半分の中央値が $Q_3$ である。
      en: A value that cuts sorted data into quarters. $Q_1$ is the median of the lower half, and $Q_3$ of the upper.
