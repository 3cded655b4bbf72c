title: {ja: 期待度数の帯グラフを選ぶ, en: The chart of the expected counts}
topic: chisq.independence
level: 1
terms: [分割表, 期待度数]
words:
  groups: [{ja: 朝, en: Morning}, {ja: 夜, en: Evening}]
  kinds: [{ja: 店内, en: Eat in}, {ja: 持ち帰り, en: Take away}]
draw:
  sizes: choice([[50, 150], [150, 50], [60, 140], [140, 60], [40, 160], [160, 40], [100, 300], [300, 100]])
  rates: sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9], 2)
given:
  top: '[sizes[0] * rates[0], sizes[0] * (1 - rates[0])]'
  bottom: '[sizes[1] * rates[1], sizes[1] * (1 - rates[1])]'
steps:
  n: sum(top) + sum(bottom)
  inside: top[0] + bottom[0]
  p: inside / n
  p1: top[0] / sum(top)
  p2: bottom[0] / sum(bottom)
  plain: (p1 + p2) / 2
require:
  - abs(p1 - p2) >= 0.3 and abs(p - 0.5) > 0.06
text:
  - {ja: ある喫茶店の客を無作為に選び、時間帯と利用方法で分類した（架空のデータ）。, en: Randomly chosen customers of a café were classified by time of day and type of order (fictitious data).}
  - |
    | | <<kinds>> |
    | <<groups[0]>> | <<top>> |
    | <<groups[1]>> | <<bottom>> |
  - {ja: 独立性の検定で用いる期待度数を、時間帯ごとの帯グラフにしたものとして、最も適切なものを一つ選べ。, en: 'Which chart shows the expected counts of the test of independence, as percentages of each time of day?'}
answer:
  chart: stacked_bars(groups, [[p, 1 - p], [p, 1 - p]], kinds, percent=true)
mistakes:
  stopped-early:
    value: stacked_bars(groups, [top, bottom], kinds, percent=true)
    why: {ja: これは観測度数の帯グラフである。期待度数では、2 本の帯の割合がそろう。, en: These are the observed counts. Expected counts give both bars the same shares.}
  equally-likely-assumed:
    value: stacked_bars(groups, [[1, 1], [1, 1]], kinds, percent=true)
    why: {ja: 独立とは半々のことではない。どちらの帯も、全体での割合になる。, en: Independence does not mean half and half. Both bars take the overall shares.}
  weights-ignored:
    value: stacked_bars(groups, [[plain, 1 - plain], [plain, 1 - plain]], kinds, percent=true)
    when: plain != 0.5
    why: {ja: 店内の割合 <<p1:%>> と <<p2:%>> を単純に平均している。人数が違うので、列の合計を総数で割る。, en: 'This averages the eat-in shares <<p1:%>> and <<p2:%>>. The groups differ in size, so divide the column total by the grand total.'}
  wrong-weights:
    value: stacked_bars(groups, [top, top], kinds, percent=true)
    why: {ja: 朝の割合を夜にも当てはめている。2 つの時間帯を合わせた割合を使う。, en: This gives the evening the morning's shares. Use those of both together.}
  wrong-weights#2:
    value: stacked_bars(groups, [bottom, bottom], kinds, percent=true)
    why: {ja: 夜の割合を朝にも当てはめている。2 つの時間帯を合わせた割合を使う。, en: This gives the morning the evening's shares. Use those of both together.}
solution:
  - {ja: 期待度数は、「利用方法の割合は時間帯によらない」と仮定したときの人数である。その共通の割合は、表全体から見積もる。, en: Expected counts assume that the shares of the order types do not depend on the time. Those common shares are estimated from the whole table.}
  - ask: {ja: 全体では、店内の客は何人中何人か。, en: 'Overall, how many eat in, out of how many?'}
    ja: 時間帯を区別せずに足すと、店内の客は <<n>> 人中 <<inside>> 人である。
    en: Ignoring the time of day, <<inside>> of the <<n>> eat in.
  - ja: どちらの帯も、店内が次の割合になる。観測された帯がこれから離れるほど、カイ二乗値は大きくなる。
    en: Both bars have this share eating in. The further the observed bars are from it, the larger chi-square is.
    work: $$\frac{<<inside>>}{<<n>>} = <<p>>$$
