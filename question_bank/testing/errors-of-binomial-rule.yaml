title: {ja: 二項分布による検定の 2 種類の過誤, en: The two errors of a binomial rule}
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
    answer: {number: a1 + a2, digits: 4, range: [0, 1]}
    mistakes:
      boundary-miscounted:
        value: a2
        why: '[[<<n>> 粒の場合だけを数えている。「<<c>> 粒以上」は <<c>> 粒も含む。|This counts only <<n>> seeds. "<<c>> or more" includes <<c>>.]] $<<p0>>^{<<n>>} = <<this>>$'
      exactly-for-at-least:
        value: a1
        why: '[[ちょうど <<c>> 粒の確率である。<<n>> 粒の場合も足す。|This is exactly <<c>> seeds. Add the case of <<n>>.]] $<<n>> \times <<p0>>^{<<c>>} \times <<1 - p0>> = <<this>>$'
      binomial-coefficient-dropped:
        value: a1 / n + a2
        why: '[[発芽しない 1 粒の選び方 <<n>> 通りを掛け忘れている。|This omits the <<n>> ways to choose the seed that fails.]] $<<p0>>^{<<c>>} \times <<1 - p0>> + <<p0>>^{<<n>>} = <<this>>$'
      failure-factor-dropped:
        value: n * p0^c + a2
        why: '[[残る 1 粒が発芽しない確率 <<1 - p0>> を掛け忘れている。|This omits the chance <<1 - p0>> that the other seed fails.]] $<<n>> \times <<p0>>^{<<c>>} + <<p0>>^{<<n>>} = <<this>>$'
      errors-swapped:
        value: 1 - b1 - b2
        why: '[[$p = <<p1>>$ で棄却しない確率、つまり第2種の過誤の確率である。$p = <<p0>>$ で棄却する確率を求める。|This is the Type II rate, not rejecting at $p = <<p1>>$. Find the chance of rejecting at $p = <<p0>>$.]] $1 - <<b1 + b2:.5f>> = <<this>>$'
      complement-forgotten:
        value: 1 - a1 - a2
        why: '[[正しい帰無仮説を棄却しない確率である。1 から引く必要はない。|This is the chance of keeping a true null. Do not subtract from 1.]] $1 - <<a1 + a2:.5f>> = <<this>>$'
      wrong-hypothesis-assumed:
        value: b1 + b2
        why: '[[対立仮説の下で棄却する確率（検出力）である。$p = <<p0>>$ で計算する。|This is the power, under the alternative. Use $p = <<p0>>$.]] $<<n>> \times <<p1>>^{<<c>>} \times <<1 - p1>> + <<p1>>^{<<n>>} = <<this>>$'
      two-tails-for-one:
        value: 2 * (a1 + a2)
        why: '[[棄却域は上側だけなので、2 倍しない。|The region has only one tail, so do not double.]] $2 \times <<a1 + a2:.5f>> = <<this>>$'
    solution:
      - ja: 第1種の過誤は、帰無仮説が正しいのに棄却する誤りである。$p = <<p0>>$ として、発芽数が棄却域に入る確率を二項分布で求める。
        en: A Type I error rejects a true null. Take $p = <<p0>>$ and find the binomial probability that the count lands in the rejection region.
      - ask: '[[ちょうど <<c>> 粒が発芽する確率はいくらか。|What is the chance that exactly <<c>> germinate?]]'
        ja: 発芽しない 1 粒の選び方が <<n>> 通りある。
        en: There are <<n>> ways to choose the one seed that fails.
        work: $$<<n>> \times <<p0>>^{<<c>>} \times <<1 - p0>> = <<a1:.5f>>$$
      - ja: 全部が発芽する確率を足す。処理に効果がなくても、この確率で「効果がある」と誤る。
        en: Add the chance that all germinate. A useless treatment is declared effective this often.
        work: $$<<a1:.5f>> + <<p0>>^{<<n>>} \approx <<answer>>$$
  - text:
      ja: 第2種の過誤の確率はいくらか。最も適切なものを一つ選べ。
      en: What is the probability of a Type II error?
    answer: {number: 1 - b1 - b2, digits: 3, range: [0, 1]}
    mistakes:
      beta-for-power:
        value: b1 + b2
        why: '[[棄却する確率（検出力）である。これを 1 から引く。|This is the chance of rejecting, the power. Subtract it from 1.]] $<<b1:.4f>> + <<b2:.4f>> = <<this>>$'
      errors-swapped:
        value: a1 + a2
        why: '[[第1種の過誤の確率である。$p = <<p1>>$ で棄却しない確率を求める。|This is the Type I rate. Find the chance of not rejecting at $p = <<p1>>$.]] $<<n>> \times <<p0>>^{<<c>>} \times <<1 - p0>> + <<p0>>^{<<n>>} = <<this>>$'
      boundary-miscounted:
        value: 1 - b2
        why: '[[<<c>> 粒でも棄却するので、その確率も引く。|<<c>> seeds also reject, so subtract that case too.]] $1 - <<p1>>^{<<n>>} = <<this>>$'
      exactly-for-at-least:
        value: 1 - b1
        why: '[[ちょうど <<c>> 粒の確率しか引いていない。<<n>> 粒の確率も引く。|Only exactly <<c>> was subtracted. Subtract <<n>> too.]] $1 - <<b1:.4f>> = <<this>>$'
      wrong-hypothesis-assumed:
        value: 1 - a1 - a2
        why: '[[帰無仮説の下で棄却しない確率である。$p = <<p1>>$ で計算する。|This is the chance of not rejecting under the null. Use $p = <<p1>>$.]] $1 - <<a1 + a2:.4f>> = <<this>>$'
      case-missed:
        value: pmf(binomial(n, p1), n - 2)
        why: '[[ちょうど <<n - 2>> 粒の確率である。それより少ないときも棄却しない。|This is exactly <<n - 2>> seeds. Fewer also fail to reject.]] $<<comb(n, 2)>> \times <<p1>>^{<<n - 2>>} \times <<1 - p1>>^2 = <<this>>$'
      off-by-one:
        value: cdf(binomial(n, p1), n - 3)
        why: '[[<<n - 3>> 粒以下の確率である。<<n - 2>> 粒でも棄却しないので、その確率も足す。|This is <<n - 3>> or fewer. <<n - 2>> seeds also fail to reject.]] $<<[pmf(binomial(n, p1), j) for j in range(n - 2)]:.5f sum>> = <<this>>$'
    solution:
      - ja: 第2種の過誤は、対立仮説が正しいのに棄却しない誤りである。$p = <<p1>>$ として棄却する確率を求め、余事象をとる。
        en: A Type II error fails to reject when the alternative is true. Take $p = <<p1>>$, find the chance of rejecting, and take the complement.
      - ask: '[[対立仮説の下で棄却する確率はいくらか。|What is the chance of rejecting under the alternative?]]'
        ja: 発芽数が <<c>> と <<n>> の二項確率を足す。これが検出力である。
        en: Add the binomial probabilities of <<c>> and <<n>> seeds. This is the power.
        work: $$<<n>> \times <<p1>>^{<<c>>} \times <<1 - p1>> + <<p1>>^{<<n>>} = <<b1 + b2:.4f>>$$
      - ja: 1 から引く。処理に効果があっても、この確率で見逃す。
        en: Subtract from 1. An effective treatment is missed this often.
        work: $$1 - <<b1 + b2:.4f>> = <<answer>>$$
