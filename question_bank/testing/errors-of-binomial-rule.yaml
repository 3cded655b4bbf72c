topic: testing.errors-power
level: 2
terms: [第1種の過誤, 第2種の過誤, 棄却域からの確率計算]
given:
  n: choice([4, 5])
  p0: decimal(0.20, 0.44, 0.02)
  p1: decimal(0.60, 0.90, 0.05)
steps:
  c: n - 1
  a1: n * p0^c * (1 - p0)
  a2: p0^n
  b1: n * p1^c * (1 - p1)
  b2: p1^n
text:
  ja: ある種子の発芽率は、従来 <<p0>> であった。新しい処理を施した種子の発芽率を $p$ とし、帰無仮説 $p = <<p0>>$ を対立仮説 $p = <<p1>>$ に対して検定する。<<n>> 粒をまき、<<c>> 粒以上が発芽したら帰無仮説を棄却する。各粒の発芽は互いに独立とする。
  en: Seeds of one variety have had a germination rate of <<p0>>. With $p$ the rate after a new treatment, we test the null hypothesis $p = <<p0>>$ against $p = <<p1>>$ by sowing <<n>> seeds and rejecting if <<c>> or more germinate. The seeds germinate independently.
parts:
  - text:
      ja: 第1種の過誤の確率はいくらか。最も適切なものを一つ選べ。
      en: What is the probability of a Type I error?
    answer:
      number: a1 + a2
      digits: 4
      range: [0, 1]
    mistakes:
      boundary-miscounted: a2
      exactly-for-at-least: a1
      binomial-coefficient-dropped: a1 / n + a2
      errors-swapped: 1 - b1 - b2
      complement-forgotten: 1 - a1 - a2
      wrong-hypothesis-assumed:
        value: b1 + b2
        why:
          ja: これは対立仮説の下で棄却する確率（検出力）である。
          en: That is the chance of rejecting under the alternative, the power.
      two-tails-for-one: 2 * (a1 + a2)
    solution:
      ja: |
        帰無仮説 $p = <<p0>>$ が正しいのに棄却する確率である。発芽数が <<c>> と <<n>> の二項確率を足す。
        $$\alpha = <<n>> \times <<p0>>^{<<c>>} \times <<1 - p0>> + <<p0>>^{<<n>>} = <<a1:.5f>> + <<a2:.5f>> = <<answer>>$$
      en: |
        This is the chance of rejecting when $p = <<p0>>$ is true. Add the binomial probabilities of <<c>> and <<n>> seeds.
        $$\alpha = <<n>> \times <<p0>>^{<<c>>} \times <<1 - p0>> + <<p0>>^{<<n>>} = <<a1:.5f>> + <<a2:.5f>> = <<answer>>$$
  - text:
      ja: 第2種の過誤の確率はいくらか。最も適切なものを一つ選べ。
      en: What is the probability of a Type II error?
    answer:
      number: 1 - b1 - b2
      digits: 3
      range: [0, 1]
    mistakes:
      beta-for-power: b1 + b2
      errors-swapped: a1 + a2
      boundary-miscounted: 1 - b2
      exactly-for-at-least: 1 - b1
      wrong-hypothesis-assumed:
        value: 1 - a1 - a2
        why:
          ja: これは帰無仮説の下で棄却しない確率である。$p = <<p1>>$ で計算する。
          en: That is the chance of not rejecting under the null. Use $p = <<p1>>$.
      case-missed:
        value: pmf(binomial(n, p1), n - 2)
        why:
          ja: 発芽数 <<n - 2>> の場合しか数えていない。それより少ないときも棄却しない。
          en: This counts only <<n - 2>> seeds. Fewer also fail to reject.
      off-by-one:
        value: cdf(binomial(n, p1), n - 3)
        why:
          ja: 発芽数が <<n - 2>> のときも棄却しないので、その確率も含める。
          en: With <<n - 2>> seeds we also fail to reject, so that case counts too.
    solution:
      ja: |
        対立仮説 $p = <<p1>>$ が正しいのに棄却しない確率である。棄却する確率（検出力）は
        $$<<n>> \times <<p1>>^{<<c>>} \times <<1 - p1>> + <<p1>>^{<<n>>} = <<b1:.4f>> + <<b2:.4f>> = <<b1 + b2:.4f>>$$
        これを 1 から引いて、$\beta = 1 - <<b1 + b2:.4f>> = <<answer>>$ である。
      en: |
        This is the chance of not rejecting when $p = <<p1>>$ is true. The chance of rejecting (the power) is
        $$<<n>> \times <<p1>>^{<<c>>} \times <<1 - p1>> + <<p1>>^{<<n>>} = <<b1:.4f>> + <<b2:.4f>> = <<b1 + b2:.4f>>$$
        Taking it from 1 gives $\beta = 1 - <<b1 + b2:.4f>> = <<answer>>$.
