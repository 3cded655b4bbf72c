title: {ja: 予備のある設備が動く確率の式, en: A formula for a system with a spare}
topic: probability.independence
level: 2
terms: [事象の独立, 余事象, 少なくとも1回]
reading: true
given:
  fails: sample([2, 3, 4, 5, 6, 8, 10, 12, 15], 4)
  hours: sample([1, 2, 3, 4, 6, 8], 4)
steps:
  g: fails[0] / 100
  a: fails[1] / 100
  b: fails[2] / 100
  works: (1 - g) * (1 - a * b)
words:
  power: [{ja: 電源 正常, en: Power up}, {ja: 電源 故障, en: Power down}]
  pumps: [{ja: 1 台以上 正常, en: A pump up}, {ja: 2 台とも故障, en: Both down}]
text:
  - ja: ある給水設備は、電源、ポンプ A、ポンプ B、記録計からなる。電源が故障すると、どちらのポンプも動かせない。ポンプは 1 台が動けば必要な量を送れる。記録計は水量を記録する装置で、故障しても給水は続く。次の表は、各装置がある時点で故障している確率と、修理にかかる平均時間である（架空のデータ）。各装置の故障は互いに独立である。
    en: A water plant has a power unit, pumps A and B, and a recorder. If the power fails, neither pump can run. One pump is enough to deliver the water. The recorder logs the flow, and supply continues without it. The table gives the chance that each is out of order at a given moment, and its mean repair time (fictitious data). Failures are independent.
  - |
    | [[装置|Unit]] | [[電源|Power]] | [[ポンプ A|Pump A]] | [[ポンプ B|Pump B]] | [[記録計|Recorder]] |
    | [[故障の確率（%）|Out of order (%)]] | <<fails>> |
    | [[修理時間（時間）|Repair (hours)]] | <<hours>> |
  - ja: その時点で給水できる確率を表す式として、最も適切なものを一つ選べ。
    en: Which is the probability that water can be supplied at that moment?
answer:
  formula: <<head>> \times (<<pair>>)
  equals: works
  pieces:
    head:
      right: <<1 - g>>
      mistakes:
        unneeded-condition:
          value: <<1 - g>> \times <<1 - fails[3] / 100>>
          why: {ja: 記録計が正常である確率も掛けている。記録計は故障しても給水に影響しない。, en: 'This also requires the recorder to work, but supply continues without it.'}
        complement-forgotten:
          value: <<g>>
          why: {ja: <<g>> は電源が故障している確率である。1 から引いて、正常である確率にする。, en: '<<g>> is the chance that the power is down. Subtract it from 1.'}
    pair:
      right: 1 - <<a>> \times <<b>>
      mistakes:
        and-for-or:
          value: <<1 - a>> \times <<1 - b>>
          why: {ja: かっこの中は、2 台とも正常である確率である。1 台が動けば足りる。, en: 'The bracket is the chance that both pumps work. One is enough.'}
        complement-forgotten#2:
          value: 1 - <<1 - a>> \times <<1 - b>>
          why: {ja: かっこの中は、少なくとも 1 台が故障している確率である。1 から引くのは、2 台とも故障の確率である。, en: 'The bracket is the chance that at least one pump is down. What comes off 1 is the chance that both are.'}
        added-for-multiplied:
          value: 1 - <<a>> - <<b>>
          why: {ja: 故障の確率を 1 台ずつ引いている。給水が止まるのは 2 台とも故障したときで、その確率は積である。, en: 'This subtracts the failure of each pump. Supply stops only when both fail, and that chance is a product.'}
solution:
  - ja: まず、給水できる条件を「かつ」と「または」で書く。電源が正常で、かつポンプの少なくとも 1 台が正常であればよい。記録計と修理時間は関係しない。
    en: First put the condition in terms of "and" and "or". The power must work, and so must at least one pump. The recorder and the repair times play no part.
  - ask: {ja: ポンプの少なくとも 1 台が正常である確率はいくらか。, en: 'What is the chance that at least one pump works?'}
    ja: 独立なので、2 台とも故障の確率は積である。それを 1 から引くと、ポンプの少なくとも 1 台が正常である確率になる。
    en: By independence, both fail with the product of their chances. Subtract that from 1 for the chance that at least one pump works.
    work: $$1 - <<a>> \times <<b>> = <<1 - a * b>>$$
  - ja: 電源の故障もポンプと独立なので、電源が正常である確率を掛ける。予備のあるポンプより、1 つしかない電源のほうが止まる原因になりやすい。
    en: The power is independent of the pumps, so multiply by the chance that it works. The single power unit stops the supply more often than the pair of pumps.
    work: |
      <<tree(power, [1 - g, g], pumps, [[1 - a * b, a * b], [1 - a * b, a * b]], products=true, highlight=[0])>>
      $$<<answer>> = <<works>>$$
