# {statements style}
# {languages}
# {markup}
title: {ja: 代表値と範囲, en: Centre and range}    # {title}
topic: descriptive.center       # {topic}
level: 1                        # {level}
given:                          # {given}
  xs: sample(range(10, 60), 5)
require:
  - abs(mean(xs) - median(xs)) >= 1 and xs[2] != median(xs)
text:
  ja: 5 個の値 <<xs>> について、記述Ⅰ〜Ⅲの正誤として最も適切なものを一つ選べ。
  en: Which statements about the five values <<xs>> are correct?
answer:
  options: 5                    # {options}
  statements:                   # {statement pool}
    - claim: {ja: 平均値は中央値より大きい。, en: The mean is above the median.}
      opposite: {ja: 平均値は中央値より小さい。, en: The mean is below the median.}
      holds: mean(xs) > median(xs)             # {holds}
      mistake: centres-confused
      why:
        ja: 平均値は <<mean(xs)>>、中央値は <<median(xs)>> である。
        en: The mean is <<mean(xs)>> and the median is <<median(xs)>>.
    - right: {ja: 中央値は <<median(xs)>> である。, en: The median is <<median(xs)>>.}
      wrong: {ja: '中央値は <<xs[2]>> である。', en: 'The median is <<xs[2]>>.'}    # {twin}
      mistake: not-sorted
      why:                      # {why}
        ja: 小さい順に並べると <<sorted(xs)>> である。
        en: In order the values are <<sorted(xs)>>.
    - right: {ja: 全員に 5 を足しても範囲は変わらない。, en: Adding 5 to each value leaves the range as it is.}
      wrong: {ja: 全員に 5 を足すと範囲も 5 増える。, en: Adding 5 to each value adds 5 to the range too.}
      mistake: shift-changes-spread
      why: {ja: 最大値も最小値も 5 ずつ増える。, en: The largest and the smallest both rise by 5.}
solution:                       # {solution}
  - {ja: まず値を小さい順に並べる。, en: Begin by putting the values in order.}
