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
