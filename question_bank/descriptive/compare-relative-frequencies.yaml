topic: descriptive.frequency-table
level: 2
terms: [相対度数, 累積相対度数, 中央値を含む階級]
words:
  names: [A, B]
  classes:
    - ja: 30 歳未満
      en: under 30
    - ja: 30 歳代
      en: 30–39
    - ja: 40 歳代
      en: 40–49
    - ja: 50 歳以上
      en: 50 and over
given:
  sizes: sample([200, 300, 400, 500], 2)
  rows: '[partition(100, 4, 12), partition(100, 4, 12)]'
steps:
  cum: '[cumsum(r) for r in rows]'
  mid: '[sum(c < 50 for c in r) for r in cum]'
  heads: '[[n * p / 100 for p in r] for n, r in zip(sizes, rows)]'
  young: (sizes[0] * cum[0][1] + sizes[1] * cum[1][1]) / sum(sizes)
require:
  - all(abs(c - 50) > 1 for c in concat(cum[0], cum[1]))
text:
  ja: |
    次の帯グラフは、A 社の社員 <<sizes[0]>> 人と B 社の社員 <<sizes[1]>> 人の年齢の相対度数を示す（架空のデータ）。
    <<stacked_bars(names, rows, classes, percent=true)>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The chart shows the age distributions of the <<sizes[0]>> staff of firm A and the <<sizes[1]>> of firm B (fictitious data).
    <<stacked_bars(names, rows, classes, percent=true)>>
    Which of the statements are correct?
answer:
  statements:
    - each: k in range(4)
      group: heads
      when: heads[0][k] != heads[1][k]
      claim:
        ja: <<classes[k]>>の社員の人数は、A 社のほうが多い。
        en: Firm A has more staff aged <<classes[k]>> than firm B.
      opposite:
        ja: <<classes[k]>>の社員の人数は、B 社のほうが多い。
        en: Firm B has more staff aged <<classes[k]>> than firm A.
      holds: heads[0][k] > heads[1][k]
      mistake: count-for-proportion
      why:
        ja: 社員数に相対度数を掛けると、A 社は <<heads[0][k]>> 人、B 社は <<heads[1][k]>> 人である。
        en: Total times share gives <<heads[0][k]>> at A and <<heads[1][k]>> at B.
    - each: k in [1, 2]
      group: median
      claim:
        ja: A 社の年齢の中央値を含む階級は、<<classes[k]>>である。
        en: Firm A's median age lies in the class <<classes[k]>>.
      holds: mid[0] == k
      mistake: cumulative-confused
      why:
        ja: 累積相対度数（%）は <<cum[0]>> で、<<classes[mid[0]]>>で初めて 50% を超える。
        en: The cumulative percentages, <<cum[0]>>, first pass 50 in the class <<classes[mid[0]]>>.
    - each: k in [0, 1]
      group: quartile
      when: cum[1][0] != 25 and cum[1][1] != 25
      claim:
        ja: B 社の年齢の第1四分位数を含む階級は、<<classes[k]>>である。
        en: Firm B's first quartile of age lies in the class <<classes[k]>>.
      holds: sum(c < 25 for c in cum[1]) == k
      mistake: wrong-quantile
      why:
        ja: 累積相対度数（%）は <<cum[1]>> で、<<classes[sum(c < 25 for c in cum[1])]>>で初めて 25% を超える。
        en: The cumulative percentages, <<cum[1]>>, first pass 25 in the class <<classes[sum(c < 25 for c in cum[1])]>>.
    - right:
        ja: 2 社を合わせると、40 歳未満の社員の割合は約 <<young:.1f>>% である。
        en: In the two firms together, about <<young:.1f>>% are under 40.
      wrong:
        ja: 2 社を合わせると、40 歳未満の社員の割合は約 <<(cum[0][1] + cum[1][1]) / 2:.1f>>% である。
        en: In the two firms together, about <<(cum[0][1] + cum[1][1]) / 2:.1f>>% are under 40.
      when: abs(young - (cum[0][1] + cum[1][1]) / 2) > 1
      mistake: weights-ignored
      why:
        ja: 社員数で重みを付けて $(<<sizes[0]>> \times <<cum[0][1]>> + <<sizes[1]>> \times <<cum[1][1]>>) / <<sum(sizes)>> = <<young:.1f>>$（%）である。
        en: Weighted by size, the percentage is $(<<sizes[0]>> \times <<cum[0][1]>> + <<sizes[1]>> \times <<cum[1][1]>>) / <<sum(sizes)>> = <<young:.1f>>$.
    - right:
        ja: B 社の 50 歳未満の社員は <<sum(heads[1][:3])>> 人である。
        en: Firm B has <<sum(heads[1][:3])>> staff under 50.
      wrong:
        ja: B 社の 50 歳未満の社員は <<sum(heads[1][:2])>> 人である。
        en: Firm B has <<sum(heads[1][:2])>> staff under 50.
      mistake: cumulative-confused
      why:
        ja: 40 歳代までの 3 階級を累積して $<<sizes[1]>> \times <<cum[1][2] / 100>> = <<sum(heads[1][:3])>>$ 人である。
        en: The first three classes hold $<<sizes[1]>> \times <<cum[1][2] / 100>> = <<sum(heads[1][:3])>>$ people.
