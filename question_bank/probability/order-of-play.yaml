title: {ja: 対戦の順序と 2 連勝の確率, en: The order of play and two wins running}
topic: probability.independence
level: 2
terms: [独立試行, 排反]
given:
  p: decimal(0.15, 0.90, 0.05)
  q: decimal(0.15, 0.85, 0.05)
steps:
  first: p * q * (2 - p)
  second: p * q * (2 - q)
require:
  - abs(p - q) > 0.17
words:
  one: [{ja: A に勝つ, en: Beat A}, {ja: A に負け, en: Lose}]
  two: [{ja: B に勝つ, en: Beat B}, {ja: B に負け, en: Lose}]
text:
  ja: ある選手が A、B と交互に 3 試合を行い、どこかで 2 試合続けて勝てば予選を通過する。A に勝つ確率は <<p>>、B に勝つ確率は <<q>> で、引き分けはなく、各試合は独立である。通過する確率は、A、B、A の順に対戦すると（ア）であり、B、A、B の順に対戦すると、それより（イ）。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: A player has three games against A and B alternately, and qualifies by winning any two in a row. The chance of beating A is <<p>> and of beating B <<q>>; there are no draws, and games are independent. In the order A, B, A, the chance of qualifying is (a). In the order B, A, B, it is (b) than that. Which combination fills the blanks?
answer:
  blanks:
    - number: first
      digits: 3
      range: [0, 1]
      mistakes:
        overlap-not-subtracted:
          value: 2 * p * q
          why: {ja: 前半の連勝と後半の連勝を足すと $2 \times <<p>> \times <<q>> = <<this>>$ になる。3 連勝を 2 回数えているので、1 回引く。, en: 'Adding the early and late pairs of wins gives $2 \times <<p>> \times <<q>> = <<this>>$. That counts three wins twice.'}
        exactly-for-at-least:
          value: 2 * p * q * (1 - p)
          why: {ja: $2 \times <<p>> \times <<q>> \times <<1 - p>> = <<this>>$ は 3 連勝を除いている。3 連勝でも通過する。, en: '$2 \times <<p>> \times <<q>> \times <<1 - p>> = <<this>>$ leaves out three wins, which also qualify.'}
        case-missed:
          value: p * q
          why: {ja: $<<p>> \times <<q>> = <<this>>$ は最初の 2 試合に勝つ場合だけである。初戦に負けてから連勝する場合も足す。, en: '$<<p>> \times <<q>> = <<this>>$ is only winning the first two. Add a loss followed by two wins.'}
        condition-overlooked:
          value: first + p^2 * (1 - q)
          why: {ja: 勝ち、負け、勝ちも含めると $<<first>> + <<p>>^2 \times <<1 - q>> = <<this>>$ になる。これは 2 勝でも連勝ではない。, en: 'Including win, loss, win gives $<<first>> + <<p>>^2 \times <<1 - q>> = <<this>>$. Those two wins are not in a row.'}
    - pick:
        - {ja: 高い, en: higher, when: p > q}
        - {ja: 低い, en: lower, when: p < q}
      mistake: direction-reversed
      why: {ja: 勝ちやすい相手と 2 回当たるほうが有利に見えるが、連勝には 2 試合目の勝ちが欠かせない。B、A、B の順では $<<p>> \times (1 - <<1 - q>>^2) = <<second>>$ である。, en: 'Meeting the easier opponent twice looks better, but a run needs the middle game. The order B, A, B gives $<<p>> \times (1 - <<1 - q>>^2) = <<second>>$.'}
solution:
  - ja: 3 試合で 2 連勝するのは、2 試合目に勝ち、しかも 1 試合目と 3 試合目の少なくとも一方に勝つときである。それぞれの順序でこの確率を求めて比べる。
    en: Two wins running in three games means winning the middle one and at least one of the other two. Work this out for each order and compare.
  - ask: {ja: A、B、A の順で通過する確率はいくらか。, en: 'What is the chance in the order A, B, A?'}
    ja: A、B、A の順では、B に勝つ確率に、A に少なくとも 1 回勝つ確率（1 − 2 回とも負ける確率）を掛ける。樹形図の 3 本の枝の和と同じである。
    en: Multiply the chance of beating B by that of not losing twice to A. This is the sum of three branches of the tree.
    work: |
      $$<<q>> \times (1 - <<1 - p>>^2) = <<first>>$$
      <<tree(one, [p, 1 - p], two, [[q, 1 - q], [q, 1 - q]], one, [[p, 1 - p] for j in range(4)], products=true, highlight=[0, 1, 4])>>
  - ja: B、A、B の順では役割が入れ替わり、確率は先ほどより<<"高い" if p > q else "低い">>。欠かせない 2 試合目に、勝ちやすい相手と当たる順序が有利である。
    en: In the order B, A, B the roles swap, and the chance is <<"higher" if p > q else "lower">>. It pays to meet the easier opponent in the middle game, which must be won.
    work: $$<<p>> \times (1 - <<1 - q>>^2) = <<second>>$$
