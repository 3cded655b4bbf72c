title: {ja: 不良品の出どころを表す式, en: A formula for the source of a defect}
topic: probability.bayes
level: 1
terms: [ベイズの定理, 事前確率, 事後確率]
words:
  marks: [{ja: 不良品, en: Defective}, {ja: 良品, en: Good}]
given:
  share: '[5 * x for x in partition(20, 3, 3)]'
  rate: sample([1, 2, 3, 4, 5, 6, 8], 3)
  name: choice(["A", "B", "C"])
steps:
  i: index(["A", "B", "C"], name)
  p: '[x / 100 for x in share]'
  d: '[x / 100 for x in rate]'
  post: bayes(p, d)[i]
require:
  - len(unique(share)) == 3 and abs(post - p[i]) > 0.01
text:
  ja: |
    ある製品は 3 つの工場だけで作られており、生産量の割合と、各工場の製品の不良率は次のとおりである（架空のデータ）。
    | 工場 | A | B | C |
    | 生産量の割合（%） | <<share>> |
    | 不良率（%） | <<rate>> |
    全製品から無作為に選んだ 1 個が不良品であった。それが工場 <<name>> の製品である確率を表す式として、最も適切なものを一つ選べ。
  en: |
    A product is made in just three factories, with these shares of output and defect rates (fictitious data).
    | Factory | A | B | C |
    | Share of output (%) | <<share>> |
    | Defect rate (%) | <<rate>> |
    An item chosen at random from all output is defective. Which is the probability that it came from factory <<name>>?
answer:
  formula: \frac{<<top>>}{<<bottom>>}
  equals: post
  pieces:
    top:
      right: <<p[i]>> \times <<d[i]>>
      mistakes:
        base-rate-ignored:
          value: <<d[i]>>
          why:
            ja: 分子には、不良率に生産量の割合（事前確率）を掛けた同時確率を置く。
            en: The numerator should be a joint probability, the defect rate times the share of output (the prior).
        complement-forgotten:
          value: <<p[i]>> \times (1 - <<d[i]>>)
          why:
            ja: この分子は、工場 <<name>> の良品である確率である。
            en: This numerator is the probability of a good item from factory <<name>>.
    bottom:
      right: <<p[0]>> \times <<d[0]>> + <<p[1]>> \times <<d[1]>> + <<p[2]>> \times <<d[2]>>
      mistakes:
        weights-ignored:
          value: <<d[0]>> + <<d[1]>> + <<d[2]>>
          why:
            ja: 全体の不良率は、各工場の不良率に生産量の割合を掛けて足す。
            en: The overall defect rate weights each factory's rate by its share.
        wrong-denominator:
          value: <<p[0]>> \times (1 - <<d[0]>>) + <<p[1]>> \times (1 - <<d[1]>>) + <<p[2]>> \times (1 - <<d[2]>>)
          why:
            ja: この分母は良品である確率である。分母には、条件である不良品の確率を置く。
            en: This denominator is the probability of a good item, but the condition is a defective one.
solution:
  - ja: 結果（不良品）から原因（工場）の確率を求めるので、ベイズの定理を使う。不良品全体のうち、その工場の不良品が占める割合を式にする。
    en: Going from a result (a defect) back to its cause (a factory) calls for Bayes' theorem. Write that factory's defectives as a share of all defectives.
  - ask: {ja: 各工場の製品で、かつ不良品である確率はいくらか。, en: 'What is the chance of a defective from each factory?'}
    ja: 生産量の割合（事前確率）に、その工場の不良率を掛けると、「その工場の製品で、かつ不良品」の確率になる。
    en: Multiply each share of output, the prior, by that factory's defect rate. That is the chance of a defective from that factory.
    work: <<tree(["A", "B", "C"], p, marks, [[x, 1 - x] for x in d], products=true, highlight=[0, 2, 4])>>
  - ask: {ja: 不良品である確率はいくらか。, en: 'What is the chance of a defective?'}
    ja: 3 本の不良品の枝を足す。これが分母になる。
    en: Add the three defective branches. This is the denominator.
    work: $$<<p[0] * d[0]>> + <<p[1] * d[1]>> + <<p[2] * d[2]>> = <<dot(p, d)>>$$
  - ja: 分子には工場 <<name>> の枝を置く。不良品と分かったことで、この工場の確率は <<p[i]>> から約 <<post:.3f>>（事後確率）に変わる。
    en: Factory <<name>>'s branch goes on top. The defect changes its chance from <<p[i]>> to a posterior of about <<post:.3f>>.
    work: $$<<answer>> = <<post>>$$
