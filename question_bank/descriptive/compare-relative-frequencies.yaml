title: {ja: 帯グラフの割合と人数, en: Shares and counts in a stacked bar chart}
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
      feedback:
        ja: 2 社は社員数が違うので、帯の長さ（割合）の大小が人数の大小と一致するとは限らない。
        en: The firms differ in size, so the longer segment need not hold more people.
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
      feedback:
        ja: 最も長い区画は最頻値の階級である。中央値は、帯の真ん中（50% の位置）がどの区画に入るかで決まる。
        en: The longest segment is the modal class. The median is in the segment that covers the middle of the bar.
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
      feedback:
        ja: 階級が 4 つあっても、最初の階級が第1四分位数を含むとは限らない。帯の左から 25% の位置を見る。
        en: The first of four classes need not hold the first quartile. Look 25% of the way along the bar.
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
      feedback:
        ja: 2 社の割合を足して 2 で割ると、社員数の違いが無視される。人数に直してから合わせる。
        en: Halving the sum of the two shares ignores the sizes of the firms. Combine the counts.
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
      feedback:
        ja: 40 歳代も「50 歳未満」に入る。最初の 2 階級で止めると、40 歳未満の人数になる。
        en: Those aged 40–49 are under 50 too. Stopping after two classes counts those under 40.
solution:
  - ja: 帯グラフが示すのは割合（相対度数）である。人数を比べるには社員数を掛ける。中央値や四分位数の階級は、若いほうから割合を足した累積相対度数で探す。
    en: The chart shows shares, or relative frequencies. To compare numbers of people, multiply by the firm's size. To place a median or quartile, add up the shares from the youngest.
  - ask: {ja: 各階級の人数はいくらか。, en: 'How many people are in each class?'}
    ja: 社員数に割合を掛けて、人数に直しておく。
    en: Multiply each share by the firm's size.
    work: |
      | [[人数|Staff]] | <<classes>> |
      | A | <<heads[0]>> |
      | B | <<heads[1]>> |
