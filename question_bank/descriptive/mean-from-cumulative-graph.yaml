title: {ja: 累積度数グラフから平均値, en: Mean from a cumulative frequency graph}
topic: descriptive.frequency-table
level: 2
terms: [累積度数グラフ, 階級値, 度数分布表]
words:
  minutes:
    ja: 待ち時間（分）
    en: wait (minutes)
  total:
    ja: 累積度数
    en: cumulative frequency
given:
  edges: choice([range(0, 51, 10), range(0, 101, 20), range(10, 61, 10)])
  counts: '[3 + c for c in multinomial(choice([25, 35, 65]), choice([[5, 8, 4, 2, 1], [1, 2, 4, 8, 5], [2, 8, 5, 2, 1], [1, 2, 5, 8, 2]]))]'
steps:
  tab: grouped(edges, counts)
  w: edges[1] - edges[0]
  total_wait: dot(tab.midpoints, counts)
  m: total_wait / tab.n
text:
  ja: |
    次の図は、ある病院の患者 <<tab.n>> 人の待ち時間を幅 <<w>> 分の階級に分けて描いた累積度数グラフである（架空のデータ）。
    <<cumulative(edges, counts, values=true, x_label=minutes, y_label=total)>>
    階級値を用いて求めた平均値はいくらか。最も適切なものを一つ選べ。
  en: |
    This cumulative frequency graph shows the waits of <<tab.n>> patients, in classes <<w>> minutes wide (fictitious data).
    <<cumulative(edges, counts, values=true, x_label=minutes, y_label=total)>>
    What is the mean, worked from the class midpoints?
answer: {number: m, digits: 1, range: '[edges[0], edges[5]]'}
mistakes:
  class-limit-for-midpoint:
    value: m + w / 2
    why:
      ja: 各階級の上端に度数を掛けると $<<dot(edges[1:], counts)>> / <<tab.n>> = <<this>>$ になる。階級値は階級の中央の値である。
      en: Upper limits times frequencies give $<<dot(edges[1:], counts)>> / <<tab.n>> = <<this>>$. Use the midpoints.
  class-limit-for-midpoint#2:
    value: m - w / 2
    why:
      ja: 各階級の下端に度数を掛けると $<<dot(edges[:5], counts)>> / <<tab.n>> = <<this>>$ になる。階級値は階級の中央の値である。
      en: Lower limits times frequencies give $<<dot(edges[:5], counts)>> / <<tab.n>> = <<this>>$. Use the midpoints.
  cumulative-confused:
    value: weighted_mean(tab.midpoints, tab.cumulative)
    why:
      ja: 累積度数をそのまま重みにすると $<<dot(tab.midpoints, tab.cumulative)>> / <<sum(tab.cumulative)>> = <<this>>$ になる。差をとって度数に戻す。
      en: The running totals as weights give $<<dot(tab.midpoints, tab.cumulative)>> / <<sum(tab.cumulative)>> = <<this>>$. Take differences to get the frequencies.
  cumulative-confused#2:
    value: weighted_mean(edges[1:], tab.cumulative)
    why:
      ja: 点の横の値（階級の上端）を、縦の値（累積度数）の重みで平均すると $<<dot(edges[1:], tab.cumulative)>> / <<sum(tab.cumulative)>> = <<this>>$ になる。階級値と度数に直してから平均する。
      en: Weighting the plotted upper limits by the running totals gives $<<dot(edges[1:], tab.cumulative)>> / <<sum(tab.cumulative)>> = <<this>>$. Turn them into midpoints and frequencies first.
  weights-ignored:
    value: mean(tab.midpoints)
    why:
      ja: 階級値を単純に平均すると $<<sum(tab.midpoints)>> / 5 = <<this>>$ になる。度数で重みを付ける。
      en: The plain mean of the midpoints is $<<sum(tab.midpoints)>> / 5 = <<this>>$. Weight them by frequency.
  centres-confused:
    value: grouped_quantile(tab, 0.5)
    why:
      ja: <<this>> は、グラフが総度数の半分の <<tab.n / 2>> に達する点で、中央値の近似値である。平均値は合計から求める。
      en: <<this>> is where the graph reaches half the total, <<tab.n / 2>>, which estimates the median. The mean comes from a sum.
  centres-confused#2:
    value: tab.midpoints[index(counts, max(counts))]
    why:
      ja: <<this>> は度数が最大の階級の階級値（最頻値）である。平均値にはすべての階級を使う。
      en: <<this>> is the midpoint of the fullest class, the mode. The mean uses every class.
  term-dropped:
    value: (total_wait - tab.midpoints[4] * counts[4]) / tab.n
    why:
      ja: 最後の階級を落とすと $<<total_wait - tab.midpoints[4] * counts[4]>> / <<tab.n>> = <<this>>$ になる。5 つの階級をすべて足す。
      en: Dropping the last class gives $<<total_wait - tab.midpoints[4] * counts[4]>> / <<tab.n>> = <<this>>$. Add all five.
  term-dropped#2:
    value: (total_wait - tab.midpoints[0] * counts[0]) / tab.n
    why:
      ja: 最初の階級を落とすと $<<total_wait - tab.midpoints[0] * counts[0]>> / <<tab.n>> = <<this>>$ になる。最初の累積度数は、そのまま最初の階級の度数である。
      en: Dropping the first class gives $<<total_wait - tab.midpoints[0] * counts[0]>> / <<tab.n>> = <<this>>$. The first running total is that class's frequency.
solution:
  - ja: 一人ひとりの待ち時間はわからないので、同じ階級の人は全員が階級値（階級の中央の値）だけ待ったとみなして平均する。そのために、累積度数を階級ごとの度数に戻す。
    en: The single waits are unknown, so treat everyone in a class as having waited its midpoint. For that, turn the running totals back into frequencies.
  - ask: {ja: 各階級の階級値と度数はいくらか。, en: 'What are each class''s midpoint and frequency?'}
    ja: 隣り合う累積度数の差が、その階級の度数である。
    en: The difference of neighbouring running totals is the frequency.
    work: |
      | [[階級値|Midpoint]] | <<tab.midpoints>> |
      | [[累積度数|Running total]] | <<tab.cumulative>> |
      | [[度数|Frequency]] | <<counts>> |
  - ask: {ja: 待ち時間の合計はいくらか。, en: 'What is the total wait?'}
    ja: 階級値に度数を掛けて足す。
    en: Add up midpoint × frequency.
    work: $$<<[x * c for x, c in zip(tab.midpoints, counts)]:sum>> = <<total_wait>>$$
  - ja: 人数で割ると、平均の待ち時間は約 <<answer>> 分である。階級値で代用したので、これは近似値である。
    en: The mean wait is about <<answer>> minutes. It is approximate, since midpoints stood in for the waits.
    work: $$<<total_wait>> / <<tab.n>> = <<answer>>$$
