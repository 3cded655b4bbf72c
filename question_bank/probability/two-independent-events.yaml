title: {ja: 独立な 2 つの事象の確率, en: Probabilities for two independent events}
topic: probability.independence
level: 1
terms: [事象の独立, 排反]
given:
  p: decimal(0.1, 0.8, 0.1)
  q: decimal(0.12, 0.60, 0.02)
steps:
  both: p * q
  either: p + q - both
require:
  - p != q and p + q < 1
text:
  ja: 事象 $A$ と $B$ は独立で、$P(A) = <<p>>$、$P(B) = <<q>>$ である。両方が起こる確率は（ア）、少なくとも一方が起こる確率は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: Events $A$ and $B$ are independent, with $P(A) = <<p>>$ and $P(B) = <<q>>$. Both occur with probability (a), and at least one with probability (b). Which combination fills the blanks?
answer:
  blanks:
    - number: both
      digits: 3
      range: [0, 1]
      mistakes:
        independent-for-exclusive:
          value: 0
          why: {ja: 両方が起こる確率が <<this>> になるのは排反の場合である。独立なら確率を掛ける。, en: 'The chance of both is <<this>> for exclusive events. For independent ones, multiply.'}
        factor-dropped:
          value: min(p, q)
          why: {ja: 小さいほうの確率 <<this>> になるのは、一方が他方に含まれる場合である。独立なら確率を掛ける。, en: 'The smaller probability, <<this>>, is right when one event lies inside the other. For independent ones, multiply.'}
        complement-forgotten:
          value: p * (1 - q)
          why: {ja: '$<<p>> \times <<1 - q>> = <<this>>$ は、$A$ だけが起こる確率である。$B$ が起こる確率 <<q>> を掛ける。', en: '$<<p>> \times <<1 - q>> = <<this>>$ is the chance of $A$ alone. Multiply by the chance that $B$ occurs, <<q>>.'}
        factor-of-two:
          value: both / 2
          why: {ja: '積を 2 で割ると $<<both>>/2 = <<this>>$ になる。起こる順序は関係しないので、積のままでよい。', en: 'Halving the product gives $<<both>>/2 = <<this>>$. Order plays no part, so the product stands.'}
    - number: either
      digits: 3
      range: [0, 1]
      mistakes:
        overlap-not-subtracted:
          value: p + q
          why: {ja: $<<p>> + <<q>> = <<this>>$ は、両方が起こる場合を 2 回数えている。足すだけでよいのは排反の場合である。, en: '$<<p>> + <<q>> = <<this>>$ counts "both" twice. Plain adding is for exclusive events.'}
        exactly-for-at-least:
          value: either - both
          why: {ja: $<<p>> + <<q>> - 2 \times <<both>> = <<this>>$ は、ちょうど一方が起こる確率である。両方が起こる場合も含める。, en: '$<<p>> + <<q>> - 2 \times <<both>> = <<this>>$ is exactly one. Include the case of both.'}
        complement-forgotten:
          value: 1 - either
          why: {ja: $<<1 - p>> \times <<1 - q>> = <<this>>$ は、どちらも起こらない確率である。1 から引く。, en: '$<<1 - p>> \times <<1 - q>> = <<this>>$ is the chance of neither. Subtract it from 1.'}
        and-for-or:
          value: 1 - both
          why: {ja: $1 - <<both>> = <<this>>$ は、少なくとも一方が起こらない確率である。1 から引くのは、どちらも起こらない確率である。, en: '$1 - <<both>> = <<this>>$ is the chance that at least one fails. What comes off 1 is the chance of neither.'}
solution:
  - ja: 独立とは、一方が起こっても他方の確率が変わらないことである。このとき両方が起こる確率は積になる。少なくとも一方の確率は、和から重なりを引いて求める。
    en: Independence means that one event does not change the other's chance, so the chance of both is the product. For at least one, add and take off the overlap.
  - ask: {ja: 両方が起こる確率はいくらか。, en: 'What is the chance of both?'}
    ja: $A$ が起こる場合のうち、割合 <<q>> で $B$ も起こる。
    en: Of the times that $A$ occurs, $B$ occurs too in a share <<q>>.
    work: $$P(A \cap B) = <<p>> \times <<q>> = <<both>>$$
  - ja: 2 つの確率の和には重なりが 2 回入るので、1 回引く。図の影の部分が「少なくとも一方」である。
    en: The sum of the two holds the overlap twice, so take it off once. The shaded part is "at least one".
    work: |
      $$P(A \cup B) = <<p>> + <<q>> - <<both>> = <<answer[1]>>$$
      <<venn(["A", "B"], [p - both, q - both, both, 1 - either], [0, 1, 2])>>
