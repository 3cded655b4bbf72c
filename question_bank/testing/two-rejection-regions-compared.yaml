title: {ja: 2 つの棄却域の過誤の比較, en: Comparing the errors of two rejection regions}
topic: testing.errors-power
level: 2
terms: [第1種の過誤, 第2種の過誤, 検出力, 棄却域からの確率計算]
draw:
  tail0: '[integer(6, 15), integer(2, 5), integer(1, 2)]'
  head0: integer(22, 35)
  head1: '[integer(2, 8), integer(9, 15), integer(16, 24)]'
  mid1: integer(22, 30)
given:
  h0: '[round(x / 100, 2) for x in concat([100 - head0 - sum(tail0), head0], tail0)]'
  h1: '[round(x / 100, 2) for x in concat(head1, [mid1, 100 - mid1 - sum(head1)])]'
steps:
  alpha: '[sum(h0[2:]), sum(h0[3:])]'
  beta: '[sum(h1[:2]), sum(h1[:3])]'
words:
  name: [A, B]
require:
  - all(a != b for a, b in zip(alpha, beta))
  - alpha[1] != 0.05
text:
  - ja: 確率変数 $X$ を 1 回観測して、帰無仮説 $H_0$ を対立仮説 $H_1$ に対して検定する。各仮説の下での $X$ の分布は表のとおりである。検定 A の棄却域は $X \ge 2$、検定 B の棄却域は $X \ge 3$ とする。
    en: One observation of $X$ is used to test $H_0$ against $H_1$. The table gives its distribution under each. Test A rejects when $X \ge 2$, and test B when $X \ge 3$.
  - |
    | $x$ | <<range(5)>> |
    | $H_0$ | <<h0>> |
    | $H_1$ | <<h1>> |
  - ja: 次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Which of the statements are correct?
answer:
  statements:
    - each: i in range(2)
      group: alpha
      right:
        ja: 検定 <<name[i]>> の第1種の過誤の確率は <<alpha[i]:.2f>> である。
        en: Test <<name[i]>> has a Type I error rate of <<alpha[i]:.2f>>.
      wrong:
        ja: 検定 <<name[i]>> の第1種の過誤の確率は <<beta[i]:.2f>> である。
        en: Test <<name[i]>> has a Type I error rate of <<beta[i]:.2f>>.
      mistake: errors-swapped
      why:
        ja: $H_0$ の行を棄却域で足して $<<h0[2 + i:]:sum>> = <<alpha[i]>>$ である。
        en: Add the $H_0$ row over the rejection region, $<<h0[2 + i:]:sum>> = <<alpha[i]>>$.
      feedback: "[[第1種の過誤は帰無仮説が正しいときの誤りなので、対立仮説の行は使わない。|A Type I error happens under the null, so the row for the alternative plays no part.]]"
    - right:
        ja: 検定 A の検出力は <<1 - beta[0]:.2f>> である。
        en: Test A has power <<1 - beta[0]:.2f>>.
      wrong:
        ja: 検定 A の検出力は <<1 - alpha[0]:.2f>> である。
        en: Test A has power <<1 - alpha[0]:.2f>>.
      mistake: wrong-hypothesis-assumed
      why:
        ja: $H_1$ の行を棄却域で足して $<<h1[2:]:sum>> = <<1 - beta[0]>>$ である。
        en: Add the $H_1$ row over the rejection region, $<<h1[2:]:sum>> = <<1 - beta[0]>>$.
      feedback: "[[1 から第1種の過誤の確率を引いても検出力にはならない。見る行が違う。|One minus the Type I rate is not the power. It comes from the other row.]]"
    - right:
        ja: 検定 B の第2種の過誤の確率は <<beta[1]:.2f>> である。
        en: Test B has a Type II error rate of <<beta[1]:.2f>>.
      wrong:
        ja: 検定 B の第2種の過誤の確率は <<1 - beta[1]:.2f>> である。
        en: Test B has a Type II error rate of <<1 - beta[1]:.2f>>.
      mistake: beta-for-power
      why:
        ja: $H_1$ の行を棄却域の外で足して $<<h1[:3]:sum>> = <<beta[1]>>$ である。
        en: Add the $H_1$ row outside the rejection region, $<<h1[:3]:sum>> = <<beta[1]>>$.
      feedback: "[[同じ行でも、棄却域の中を足すと検出力、外を足すと見逃す確率になる。|In the same row, the cells inside the region give the power and those outside give the misses.]]"
    - right:
        ja: 検定 A は検定 B より、第2種の過誤の確率が小さい。
        en: Test A has a lower Type II error rate than test B.
      wrong:
        ja: 検定 A は検定 B より、第2種の過誤の確率が大きい。
        en: Test A has a higher Type II error rate than test B.
      mistake: power-factors-misjudged
      why:
        ja: 棄却域の広い A の方が見逃しは少なく、A は <<beta[0]:.2f>>、B は <<beta[1]:.2f>> である。
        en: A's larger region misses less often, <<beta[0]:.2f>> against <<beta[1]:.2f>>.
      feedback: "[[棄却域を広げると、第1種の過誤と第2種の過誤の確率は逆の向きに動く。|Widening the region moves the two error rates in opposite directions.]]"
    - claim:
        ja: 検定 B の第1種の過誤の確率は、有意水準 5% 以下に収まる。
        en: Test B has a Type I error rate within the significance level of 5%.
      opposite:
        ja: 検定 B の第1種の過誤の確率は、有意水準 5% を超える。
        en: Test B has a Type I error rate that exceeds the significance level of 5%.
      holds: alpha[1] < 0.05
      group: alpha
      mistake: exactly-for-at-least
      why:
        ja: $H_0$ の下で $X \ge 3$ となる確率は $<<h0[3:]:sum>> = <<alpha[1]>>$ である。
        en: Under $H_0$ the probability of $X \ge 3$ is $<<h0[3:]:sum>> = <<alpha[1]>>$.
      feedback: "[[3 の欄だけでなく、4 の欄も足してから 0.05 と比べる。|Add the cell for 4 to the cell for 3 before comparing with 0.05.]]"
solution:
  - ja: 確率ごとに、どちらの仮説の行を見るか、棄却域の中と外のどちらを足すかを決める。第1種の過誤は正しい帰無仮説を棄却すること、第2種の過誤は対立仮説が正しいのに棄却しないことで、後者を避けられる確率が検出力である。
    en: For each probability, decide which row to read and whether to add inside or outside the region. A Type I error rejects a true null; a Type II error fails to reject when the alternative is true, and power is the chance of avoiding that.
