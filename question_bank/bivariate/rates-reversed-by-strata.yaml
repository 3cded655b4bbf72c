title: {ja: 層別したクロス表と全体の割合, en: Overall and standardised rates from a layered table}
topic: bivariate.crosstab
level: 3
terms: [2元クロス表, 行比率, 周辺度数]
reading: true
draw:
  easy: integer(80, 90, 5)
  hard: integer(30, 50, 5)
given:
  na: choice([[40, 160], [60, 240], [60, 140], [80, 220]])
  nb: choice([[160, 40], [240, 60], [140, 60], [220, 80]])
  ya: '[na[0] * (easy + choice([0, 5])) / 100, na[1] * (hard + choice([-10, -5, 5, 10])) / 100]'
  yb: '[nb[0] * (easy - choice([0, 5])) / 100, nb[1] * hard / 100]'
steps:
  pa: '[ya[0] / na[0], ya[1] / na[1]]'
  pb: '[yb[0] / nb[0], yb[1] / nb[1]]'
  w: '[nb[0] / sum(nb), nb[1] / sum(nb)]'
  crude: 100 * sum(ya) / sum(na)
  adjusted: 100 * dot(w, pa)
  target: 100 * sum(yb) / sum(nb)
require:
  - abs(adjusted - target) > 0.9
text:
  - ja: ある修理会社の 2 つの窓口 A、B が受けた依頼を、故障の程度と、当日中に修理を終えたかどうかで分けた（架空のデータ）。窓口によって重い故障の割合が違うため、当日完了率をそのまま比べるのは公平でないという意見が出た。
    en: A repair firm classified the jobs at its counters A and B by severity and by whether they were finished the same day (fictitious data). The counters get different shares of major faults, so comparing their same-day rates directly was thought unfair.
  - |
    | [[窓口|Counter]] | [[故障|Fault]] | [[当日完了|Same day]] | [[翌日以降|Later]] | [[計|Total]] |
    | A | [[軽い|Minor]] | <<ya[0]>> | <<na[0] - ya[0]>> | <<na[0]>> |
    | A | [[重い|Major]] | <<ya[1]>> | <<na[1] - ya[1]>> | <<na[1]>> |
    | B | [[軽い|Minor]] | <<yb[0]>> | <<nb[0] - yb[0]>> | <<nb[0]>> |
    | B | [[重い|Major]] | <<yb[1]>> | <<nb[1] - yb[1]>> | <<nb[1]>> |
  - ja: A の程度別の当日完了率はそのままで、軽い故障と重い故障の構成比が B と同じだったとすると、A 全体の当日完了率は何 % になるか。最も適切なものを一つ選べ。
    en: If A kept its same-day rate for each severity but had B's mix of minor and major faults, what would its overall same-day rate be, in per cent?
answer: {number: adjusted, digits: 1, unit: '%', range: '[100 * min(pa), 100 * max(pa)]'}
mistakes:
  wrong-weights#3:
    value: 100 * ((na[0] + nb[0]) * pa[0] + (na[1] + nb[1]) * pa[1]) / (sum(na) + sum(nb))
    why: {ja: '$(<<na[0] + nb[0]>> \times <<100 * pa[0]>> + <<na[1] + nb[1]>> \times <<100 * pa[1]>>) / <<sum(na) + sum(nb)>> = <<this>>$ は、2 つの窓口の合計を重みにしている。B の件数だけを使う。', en: '$(<<na[0] + nb[0]>> \times <<100 * pa[0]>> + <<na[1] + nb[1]>> \times <<100 * pa[1]>>) / <<sum(na) + sum(nb)>> = <<this>>$ weights by both counters together. Use the jobs of B alone.'}
  wrong-cell:
    value: 100 * pb[0]
    why: {ja: '$100 \times <<yb[0]>> / <<nb[0]>> = <<this>>$ は B の軽い故障の完了率である。A の 2 つの完了率を加重平均する。', en: '$100 \times <<yb[0]>> / <<nb[0]>> = <<this>>$ is the rate of B for minor faults. Take a weighted mean of the two rates of A.'}
  confounder-ignored:
    value: crude
    why: {ja: '$100 \times <<sum(ya)>> / <<sum(na)>> = <<this>>$ は A の実際の完了率で、A の構成比のままである。B の構成比で重みを付け直す。', en: '$100 \times <<sum(ya)>> / <<sum(na)>> = <<this>>$ is the actual rate of A, with its own mix. Weight by the mix of B.'}
  weights-ignored:
    value: 50 * sum(pa)
    why: {ja: '$(<<100 * pa[0]>> + <<100 * pa[1]>>) / 2 = <<this>>$ は単純平均である。B の構成比で重みを付ける。', en: '$(<<100 * pa[0]>> + <<100 * pa[1]>>) / 2 = <<this>>$ is a plain mean. Weight by the mix of B.'}
  wrong-weights:
    value: 100 * dot(reversed(w), pa)
    why: {ja: '$<<w[1]>> \times <<100 * pa[0]>> + <<w[0]>> \times <<100 * pa[1]>> = <<this>>$ は、軽い故障と重い故障の重みが逆である。', en: 'In $<<w[1]>> \times <<100 * pa[0]>> + <<w[0]>> \times <<100 * pa[1]>> = <<this>>$ the weights of minor and major faults are swapped.'}
  roles-swapped:
    value: target
    why: {ja: '$100 \times <<sum(yb)>> / <<sum(nb)>> = <<this>>$ は B の実際の完了率である。完了率は A のものを使う。', en: '$100 \times <<sum(yb)>> / <<sum(nb)>> = <<this>>$ is the actual rate of B. Use the rates of A.'}
  wrong-weights#2:
    value: 100 * dot(yb, pa) / sum(yb)
    why: {ja: '$(<<yb[0]>> \times <<100 * pa[0]>> + <<yb[1]>> \times <<100 * pa[1]>>) / <<sum(yb)>> = <<this>>$ は、B の完了件数を重みにしている。重みは依頼の件数である。', en: '$(<<yb[0]>> \times <<100 * pa[0]>> + <<yb[1]>> \times <<100 * pa[1]>>) / <<sum(yb)>> = <<this>>$ weights by the jobs that B finished. Weight by all its jobs.'}
  stopped-early:
    value: 100 * pa[0]
    why: {ja: '$100 \times <<ya[0]>> / <<na[0]>> = <<this>>$ は軽い故障だけの完了率である。重い故障も合わせる。', en: '$100 \times <<ya[0]>> / <<na[0]>> = <<this>>$ is for minor faults alone. Bring in the major ones.'}
  term-dropped:
    value: 100 * w[0] * pa[0]
    why: {ja: '$<<w[0]>> \times <<100 * pa[0]>> = <<this>>$ は軽い故障の分だけである。重い故障の分も足す。', en: '$<<w[0]>> \times <<100 * pa[0]>> = <<this>>$ is the minor faults'' part alone. Add that of the major ones.'}
solution:
  - ja: 全体の完了率は、程度別の完了率を、依頼の構成比で加重平均したものである。完了率は A から、重みは B からとる。
    en: An overall rate is the mean of the rates for each severity, weighted by the mix of jobs. Take the rates from A and the weights from B.
  - ask: {ja: A の程度別の完了率はいくらか。, en: 'What are the rates of A for each severity?'}
    ja: A の完了率は、当日完了の件数をその行の合計で割って求める。軽い故障は $<<ya[0]>> / <<na[0]>> = <<pa[0]>>$、重い故障は $<<ya[1]>> / <<na[1]>> = <<pa[1]>>$ である。
    en: For the rates of A, divide the same-day jobs by each row's total. Minor faults give $<<ya[0]>> / <<na[0]>> = <<pa[0]>>$ and major ones $<<ya[1]>> / <<na[1]>> = <<pa[1]>>$.
  - ask: {ja: B の構成比はいくらか。, en: 'What is the mix of B?'}
    ja: B の構成比は、軽い故障が $<<nb[0]>> / <<sum(nb)>> = <<w[0]>>$、重い故障が $<<nb[1]>> / <<sum(nb)>> = <<w[1]>>$ である。
    en: Of the <<sum(nb)>> jobs at B, minor faults make up $<<nb[0]>> / <<sum(nb)>> = <<w[0]>>$ and major ones $<<nb[1]>> / <<sum(nb)>> = <<w[1]>>$.
  - ja: 加重平均する。A の実際の完了率 <<crude:.1f>>% は B の <<target:.1f>>% より低いが、構成比をそろえると<<"逆転して B を上回る" if adjusted > target else "差は縮まる">>。
    en: Take the weighted mean. The actual rate of A, <<crude:.1f>>%, is below the <<target:.1f>>% of B; with the same mix <<"A comes out ahead" if adjusted > target else "the gap narrows">>.
    work: $$<<w[0]>> \times <<100 * pa[0]>> + <<w[1]>> \times <<100 * pa[1]>> = <<adjusted:.1f>>$$
