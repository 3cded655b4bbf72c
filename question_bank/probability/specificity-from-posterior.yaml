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
    why:
      ja: これは良品を陽性と判定する確率である。特異度は 1 からこれを引く。
      en: That is the false positive rate. Specificity is 1 minus it.
  joint-for-conditional:
    value: 1 - alarm
    why:
      ja: 「良品かつ陽性」の確率を、良品の割合で割らずに 1 から引いている。
      en: The probability of good and positive was not divided by the share of good items.
  base-rate-ignored:
    value: 1 - s * (1 - v) / v
    why:
      ja: 不良品と良品を同数として計算している。
      en: This treats good and defective items as equally common.
  factor-dropped:
    value: 1 - e / s
    why:
      ja: 感度を掛けず、不良品がすべて陽性になるとしている。
      en: This leaves out the sensitivity, as if every defective were positive.
  ratio-inverted:
    value: 1 - hit * v / (1 - v) / (1 - p)
    why:
      ja: 陽性の中の不良品と良品の比を逆にしている。
      en: The ratio of defective to good among the positives is upside down.
  division-forgotten:
    value: 1 - e * v
    why:
      ja: 「不良品かつ陽性」の確率を、<<v>> で割らずに陽性全体の確率としている。
      en: The probability of defective and positive was taken for all positives, without dividing by <<v>>.
  condition-reversed:
    value: (1 - p - alarm) / (1 - hit - alarm)
    why:
      ja: これは陰性の製品が良品である確率で、条件の向きが逆である。
      en: That is the probability that a negative item is good, the reverse condition.
  joint-for-conditional#2:
    value: 1 - p - alarm
    why:
      ja: これは「良品かつ陰性」の確率である。良品の割合で割る。
      en: That is good and negative. Divide by the share of good items.
solution:
  ja: |
    不良品かつ陽性の確率は $<<p>> \times <<s>> = <<hit>>$ である。ベイズの定理より、これを陽性の確率で割ると <<v>> になるので、陽性の確率は $<<hit>>/<<v>> = <<hit / v>>$ である。
    良品かつ陽性の確率は $<<hit>>/<<v>> - <<hit>> = <<alarm>>$ で、良品の割合で割ると、良品を陽性と判定する確率は
    $$\frac{<<alarm>>}{<<1 - p>>} = <<e>>$$
    特異度は $1 - <<e>> = <<answer>>$ である。
  en: |
    Defective and positive has probability $<<p>> \times <<s>> = <<hit>>$. By Bayes' theorem this over the probability of a positive is <<v>>, so a positive has probability $<<hit>>/<<v>> = <<hit / v>>$.
    Good and positive has probability $<<hit>>/<<v>> - <<hit>> = <<alarm>>$. Dividing by the share of good items gives the false positive rate,
    $$\frac{<<alarm>>}{<<1 - p>>} = <<e>>$$
    The specificity is $1 - <<e>> = <<answer>>$.
