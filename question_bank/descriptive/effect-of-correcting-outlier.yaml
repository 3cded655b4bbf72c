title: {ja: 外れ値の訂正と代表値, en: Correcting an outlier}
topic: descriptive.center
level: 2
terms: [平均値, 中央値, 最頻値, 外れ値の影響]
draw:
  values: sample(range(12, 40), 7)
given:
  fixed: integer(12, 39)
  xs: shuffle(concat(values, [values[0], 10 * fixed]))
steps:
  ys: '[fixed if x > 100 else x for x in xs]'
  below: sum(x < mean(xs) for x in xs)
require:
  - fixed not in values
text:
  ja: |
    9 人の通話時間（分）を次のように入力した（架空のデータ）。
    <<xs>>
    その後、<<10 * fixed>> は <<fixed>> の誤りとわかり、訂正した。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The call times (minutes) of 9 people were entered as follows (fictitious data).
    <<xs>>
    The <<10 * fixed>> turned out to be a slip for <<fixed>>, and was corrected. Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: 訂正の前後で、中央値は変わらない。
        en: The correction leaves the median unchanged.
      opposite:
        ja: 訂正により、中央値は小さくなる。
        en: The correction lowers the median.
      holds: median(xs) == median(ys)
      mistake: outlier-effect-misjudged
      why:
        ja: 小さいほうから 5 番目の値は、訂正前が <<median(xs)>>、訂正後が <<median(ys)>> である。
        en: The fifth smallest value is <<median(xs)>> before and <<median(ys)>> after.
      feedback:
        ja: 値がどれだけ大きく動いたかは関係しない。訂正した値が、元の中央値より下の順位に移るかどうかを見る。
        en: How far the value moved does not matter. See whether it now ranks below the old median.
    - right:
        ja: 訂正により、平均値は <<fixed>> 分小さくなる。
        en: The correction lowers the mean by <<fixed>> minutes.
      wrong:
        ja: 訂正により、平均値は <<10 * fixed / 9:.0f>> 分小さくなる。
        en: The correction lowers the mean by <<10 * fixed / 9:.0f>> minutes.
      when: fixed > 17
      mistake: term-dropped
      why:
        ja: 合計の減少を人数で割って $(<<10 * fixed>> - <<fixed>>) / 9 = <<fixed>>$ 分である。
        en: The fall in the total, over 9, is $(<<10 * fixed>> - <<fixed>>) / 9 = <<fixed>>$.
      feedback:
        ja: 誤った値は取り除かれるのではなく、<<fixed>> に置き換わる。<<10 * fixed>> をそのまま 9 で割ると、減り方を大きく見積もる。
        en: The wrong value is replaced by <<fixed>>, not removed. Dividing the whole <<10 * fixed>> by 9 overstates the fall.
    - claim:
        ja: 訂正後は、平均値が中央値より大きい。
        en: After the correction the mean is above the median.
      opposite:
        ja: 訂正後は、平均値が中央値より小さい。
        en: After the correction the mean is below the median.
      holds: mean(ys) > median(ys)
      when: abs(mean(ys) - median(ys)) > 0.2
      mistake: centres-confused
      why:
        ja: 訂正後の平均値は $<<sum(ys)>> / 9 = <<mean(ys):.1f>>$、中央値は <<median(ys)>> である。
        en: The mean is then $<<sum(ys)>> / 9 = <<mean(ys):.1f>>$ and the median <<median(ys)>>.
      feedback:
        ja: 訂正前は外れ値が平均値を引き上げていたが、訂正後の大小は計算し直さないとわからない。
        en: The outlier held the mean up before. Afterwards, both must be worked out afresh.
    - claim:
        ja: 訂正後は、最頻値が中央値より大きい。
        en: After the correction the mode is above the median.
      opposite:
        ja: 訂正後は、最頻値が中央値より小さい。
        en: After the correction the mode is below the median.
      holds: mode(ys) > median(ys)
      when: mode(ys) != median(ys)
      mistake: centres-confused
      why:
        ja: 最頻値は 2 回現れる <<mode(ys)>>、中央値は <<median(ys)>> である。
        en: The mode is <<mode(ys)>>, which occurs twice, and the median is <<median(ys)>>.
      feedback:
        ja: 最頻値は最も多く現れる値で、真ん中にあるとは限らない。並べ直して、重なる値と 5 番目の値を比べる。
        en: The commonest value need not be central. Sort, and compare the repeated value with the fifth.
    - right:
        ja: 訂正前のデータで、平均値を下回る値は <<below>> 個ある。
        en: Before the correction, <<below>> values are below the mean.
      wrong:
        ja: 訂正前のデータで、平均値を下回る値は 4 個ある。
        en: Before the correction, 4 values are below the mean.
      when: below > 4
      mistake: centres-confused
      why:
        ja: 平均値は外れ値に引かれて <<mean(xs):.1f>> となり、<<below>> 個がこれを下回る。
        en: The outlier pulls the mean up to <<mean(xs):.1f>>, above <<below>> of the values.
      feedback:
        ja: データを上下同数に分けるのは中央値である。平均値の上下の個数は、平均値を求めて数える。
        en: It is the median that splits the data evenly. For the mean, work it out and count.
solution:
  - ja: 平均値は合計から決まるので、1 つの値の大きさがそのまま効く。中央値は順位から、最頻値は現れる回数から決まる。訂正の前後のデータを並べ直して確かめる。
    en: The mean comes from the total, so the size of each value counts. The median comes from ranks, and the mode from how often values occur. Sort the data before and after.
  - ask: {ja: 訂正の前後のデータを小さい順に並べると、どうなるか。, en: 'What are the data in order, before and after?'}
    ja: 9 個なので、5 番目が中央値である。
    en: Of 9 values, the fifth is the median.
    work: |
      | [[順位|Rank]] | <<range(1, 10)>> |
      | [[訂正前|Before]] | <<sorted(xs)>> |
      | [[訂正後|After]] | <<sorted(ys)>> |
