title: {ja: 事後確率から特異度を逆算する, en: Specificity worked back from a posterior}
topic: probability.bayes
level: 3
terms: [ベイズの定理, 感度, 特異度, 事後確率]
given:
  rate: integer(4, 20)
  sens: integer(70, 95, 5)
  target: choice([30, 40, 60, 70, 75, 80])
steps:
  p: rate / 100
  s: sens / 100
  v: target / 100
  hit: p * s
  alarm: hit * (1 - v) / v
  e: alarm / (1 - p)
require:
  - e > 0.025 and e < 0.25
text:
  ja: |
    ある工程の製品の <<rate>>% は不良品である。検査装置は、不良品の <<sens>>% を陽性と判定する（感度）。また、陽性と判定された製品のうち、実際に不良品であるものは <<target>>% である（架空のデータ）。この装置の特異度（良品を陰性と判定する確率）はいくらか。最も適切なものを一つ選べ。
  en: |
    Of the items from a process, <<rate>>% are defective. A tester marks <<sens>>% of defectives as positive (its sensitivity), and <<target>>% of the items marked positive really are defective (fictitious data). What is its specificity, the probability that a good item is marked negative?
answer:
  number: 1 - e
  digits: 3
  range: [0, 1]
mistakes:
  sensitivity-for-specificity:
    value: e
    why: {ja: $<<alarm>>/<<1 - p>> = <<this>>$ は、良品を陽性と判定する確率である。特異度は 1 からこれを引く。, en: '$<<alarm>>/<<1 - p>> = <<this>>$ is the false positive rate. Specificity is 1 minus it.'}
  joint-for-conditional:
    value: 1 - alarm
    why: {ja: $1 - <<alarm>> = <<this>>$ は「良品かつ陽性」の確率をそのまま引いている。先に良品の割合 <<1 - p>> で割る。, en: '$1 - <<alarm>> = <<this>>$ subtracts the chance of good and positive. First divide it by the share of good items, <<1 - p>>.'}
  base-rate-ignored:
    value: 1 - s * (1 - v) / v
    why: {ja: $1 - <<s>> \times <<1 - v>>/<<v>> = <<this>>$ は、不良品と良品を同数とみた値である。不良品は <<rate>>% である。, en: '$1 - <<s>> \times <<1 - v>>/<<v>> = <<this>>$ treats good and defective items as equally common. Only <<rate>>% are defective.'}
  factor-dropped:
    value: 1 - e / s
    why: {ja: 感度を掛け忘れると $1 - (<<p>>/<<v>> - <<p>>)/<<1 - p>> = <<this>>$ になる。不良品で陽性の確率は <<hit>> である。, en: 'Without the sensitivity, $1 - (<<p>>/<<v>> - <<p>>)/<<1 - p>> = <<this>>$. Defective and positive has probability <<hit>>.'}
  ratio-inverted:
    value: 1 - hit * v / (1 - v) / (1 - p)
    why: {ja: 陽性の中の不良品と良品の比を逆にすると $1 - (<<hit>> \times <<v>>/<<1 - v>>)/<<1 - p>> = <<this>>$ になる。<<v>> は不良品の側である。, en: 'Swapping good and defective among the positives gives $1 - (<<hit>> \times <<v>>/<<1 - v>>)/<<1 - p>> = <<this>>$. Of the positives, <<v>> is the share that are defective.'}
  division-forgotten:
    value: 1 - e * v
    why: {ja: <<hit>> を陽性全体の確率とみると $1 - <<hit>> \times <<1 - v>>/<<1 - p>> = <<this>>$ になる。陽性全体は、これを <<v>> で割った値である。, en: 'Taking <<hit>> as all positives gives $1 - <<hit>> \times <<1 - v>>/<<1 - p>> = <<this>>$. For all positives, divide it by <<v>>.'}
  condition-reversed:
    value: (1 - p - alarm) / (1 - hit - alarm)
    why: {ja: $<<1 - p - alarm>>/<<1 - hit - alarm>> = <<this>>$ は陰性の製品が良品である確率である。分母は陰性ではなく良品の割合にする。, en: '$<<1 - p - alarm>>/<<1 - hit - alarm>> = <<this>>$ is the chance that a negative item is good. Divide by the good items, not the negatives.'}
  joint-for-conditional#2:
    value: 1 - p - alarm
    why: {ja: $<<1 - p>> - <<alarm>> = <<this>>$ は「良品かつ陰性」の確率である。良品の割合で割る。, en: '$<<1 - p>> - <<alarm>> = <<this>>$ is good and negative. Divide by the share of good items.'}
  term-dropped:
    value: 1 - hit / v / (1 - p)
    why: {ja: 陽性をすべて良品とみると $1 - <<hit / v>>/<<1 - p>> = <<this>>$ になる。陽性から不良品の分 <<hit>> を引く。, en: 'Taking all positives as good gives $1 - <<hit / v>>/<<1 - p>> = <<this>>$. Take off the defective ones, <<hit>>.'}
words:
  states: [{ja: 不良品, en: Defective}, {ja: 良品, en: Good}]
  marks: [{ja: 陽性, en: Positive}, {ja: 陰性, en: Negative}]
solution:
  - ja: ベイズの定理を逆向きにたどる。「陽性のうち不良品の割合」から陽性全体の確率を求め、不良品の分を除けば、良品が陽性となる確率が分かる。
    en: Run Bayes' theorem backwards. The share of positives that are defective gives the chance of a positive; removing the defectives then shows how often a good item is positive.
  - ask: {ja: 不良品で、かつ陽性の確率はいくらか。, en: 'What is the chance of defective and positive?'}
    ja: 「不良品で、かつ陽性」の確率は、不良品の割合に感度を掛けて $<<p>> \times <<s>> = <<hit>>$ である。良品の枝の確率はまだ分からない。
    en: Defective and positive is the share of defectives times the sensitivity, $<<p>> \times <<s>> = <<hit>>$. The branches for good items are still unknown.
    work: <<tree(states, [p, 1 - p], marks, [[s, 1 - s], ["?", "?"]], products=true, highlight=[0, 2])>>
  - ask: {ja: 良品で、かつ陽性の確率はいくらか。, en: 'What is the chance of good and positive?'}
    ja: <<hit>> が陽性全体の <<target>>% に当たるので、<<v>> で割れば陽性全体になる。そこから不良品の分を引くと、「良品で、かつ陽性」の確率が残る。
    en: That <<hit>> is <<target>>% of all positives, so dividing by <<v>> gives them all. Taking off the defectives leaves good and positive.
    work: $$\frac{<<hit>>}{<<v>>} - <<hit>> = <<alarm>>$$
  - ask: {ja: 良品を陽性と判定する確率はいくらか。, en: 'How often is a good item marked positive?'}
    ja: これを良品の割合で割ると、良品を誤って陽性と判定する確率になる。
    en: Divide by the share of good items, for the chance that a good item is wrongly marked positive.
    work: $$\frac{<<alarm>>}{<<1 - p>>} = <<e>>$$
  - ja: 残りの良品は正しく陰性と判定される。その割合が特異度である。
    en: The other good items are rightly marked negative. Their share is the specificity.
    work: $$1 - <<e>> = <<answer>>$$
