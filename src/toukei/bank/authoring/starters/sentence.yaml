# {sentence style}
# {languages}
# {markup}
title: {ja: データの変換と平均・標準偏差, en: Mean and SD after a change of scale}    # {title}
topic: descriptive.standardization    # {topic}
level: 1                              # {level}
given:                                # {given}
  m: integer(41, 69)
  s: integer(11, 19)
  c: integer(3, 8)
text:
  ja: 平均 <<m>>、標準偏差 <<s>> のデータについて、最も適切なものを一つ選べ。
  en: Some data have mean <<m>> and standard deviation <<s>>. Which statement is correct?
answer:
  options: 5                    # {options}
  ask: right                          # {ask}
  sentence:                           # {sentence pool}
    - right: {ja: 各値に <<c>> を足すと標準偏差は <<s>> である。, en: Adding <<c>> to each gives an SD of <<s>>.}
      wrong: {ja: 各値に <<c>> を足すと標準偏差は <<s + c>> である。, en: Adding <<c>> to each gives an SD of <<s + c>>.}
      mistake: shift-changes-spread   # {mistake id}
      why: {ja: 足し算では散らばりは変わらない。, en: A shift does not change the spread.}
    - right: {ja: 各値に <<c>> を足すと平均は <<m + c>> である。, en: Adding <<c>> to each gives a mean of <<m + c>>.}
      wrong: {ja: 各値に <<c>> を足すと平均は <<m>> である。, en: Adding <<c>> to each gives a mean of <<m>>.}
      mistake: rescaling-ignored
      why: {ja: 平均も <<c>> 増える。, en: The mean rises by <<c>> too.}
    - right: {ja: 各値を 2 倍すると標準偏差は <<2 * s>> である。, en: Doubling each gives an SD of <<2 * s>>.}
      wrong: {ja: 各値を 2 倍すると標準偏差は <<4 * s>> である。, en: Doubling each gives an SD of <<4 * s>>.}
      mistake: variance-for-sd
      why: {ja: 標準偏差は 2 倍になる。, en: The SD doubles.}
    - right: {ja: 各値を 2 倍すると分散は <<4 * s^2>> である。, en: Doubling each gives a variance of <<4 * s^2>>.}
      wrong: {ja: 各値を 2 倍すると分散は <<2 * s^2>> である。, en: Doubling each gives a variance of <<2 * s^2>>.}
      mistake: scale-not-squared
      why: {ja: 分散は 4 倍になる。, en: The variance is multiplied by 4.}
    - right: {ja: 値 <<m + 2 * s>> の z 得点は 2 である。, en: The z-score of <<m + 2 * s>> is 2.}
      wrong: {ja: 値 <<m - 2 * s>> の z 得点は 2 である。, en: The z-score of <<m - 2 * s>> is 2.}
      mistake: sign-ignored
      why: {ja: z 得点は平均より上で正、下で負である。, en: A z-score is positive above the mean and negative below.}
solution:                       # {solution}
  - ja: 足し算は位置だけを動かし、掛け算は位置と散らばりの両方を変える。
    en: Adding moves only the centre, while multiplying changes the centre and the spread.
