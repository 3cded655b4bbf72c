topic: probability.bayes
level: 2
terms: [ベイズの定理, 事前確率, 事後確率, 感度, 特異度]
given:
  rate: integer(2, 12)
  sens: integer(70, 95, 5)
  spec: integer(80, 96)
steps:
  p: rate / 100
  s: sens / 100
  c: spec / 100
  e: 1 - c
  hit: p * s
  alarm: (1 - p) * e
  pos: hit + alarm
  post: hit / pos
  hit2: hit * s
  alarm2: alarm * e
require:
  - abs(sens - spec) > 2
text:
  ja: |
    ある集団の <<rate>>% がある病気にかかっている。この病気の検査は、感度（病気の人が陽性となる確率）が <<sens>>%、特異度（病気でない人が陰性となる確率）が <<spec>>% である（架空のデータ）。この集団から無作為に選んだ 1 人が検査を受ける。
  en: |
    In a population, <<rate>>% have a disease. A test has sensitivity <<sens>>% (positive when ill) and specificity <<spec>>% (negative when not ill). The data are fictitious. One randomly chosen person is tested.
parts:
  - text:
      ja: 結果が陽性であったとき、この人が病気である確率はいくらか。最も適切なものを一つ選べ。
      en: Given a positive result, what is the probability that the person is ill?
    answer:
      number: post
      digits: 3
      range: [0, 1]
    mistakes:
      condition-reversed:
        value: s
        why:
          ja: これは病気の人が陽性となる確率で、条件の向きが逆である。
          en: That is the probability of a positive given illness, the reverse condition.
      base-rate-ignored:
        value: s / (s + e)
        why:
          ja: 病気の人とそうでない人を同数として計算している。
          en: This treats ill and healthy people as equally common.
      joint-for-conditional:
        value: hit
        why:
          ja: これは「病気かつ陽性」の確率である。陽性の確率で割る。
          en: That is ill and positive. Divide by the probability of a positive.
      complement-forgotten:
        value: 1 - post
        why:
          ja: これは陽性の人が病気でない確率である。
          en: That is the probability that a person who tests positive is not ill.
      sensitivity-for-specificity:
        value: hit / (hit + (1 - p) * c)
        why:
          ja: 病気でない人が陽性となる確率に、特異度そのものを使っている。
          en: This uses the specificity itself as the false positive rate.
      stopped-early:
        value: pos
        why:
          ja: これは分母の、陽性となる確率である。
          en: That is the denominator, the probability of a positive.
      odds-for-probability:
        value: hit / alarm
        why:
          ja: 分母に、病気で陽性の場合を足していない。
          en: The denominator lacks the true positives.
    solution:
      ja: |
        病気かつ陽性の確率は $<<p>> \times <<s>> = <<hit>>$、病気でなく陽性の確率は $<<1 - p>> \times (1 - <<c>>) = <<alarm>>$ である。ベイズの定理より
        $$\frac{<<hit>>}{<<hit>> + <<alarm>>} = <<answer>>$$
        陽性という結果により、事前確率 <<p>> がこの事後確率に更新される。
      en: |
        Ill and positive has probability $<<p>> \times <<s>> = <<hit>>$, and healthy and positive $<<1 - p>> \times (1 - <<c>>) = <<alarm>>$. By Bayes' theorem,
        $$\frac{<<hit>>}{<<hit>> + <<alarm>>} = <<answer>>$$
        The positive result updates the prior <<p>> to this posterior.
  - level: 3
    text:
      ja: 陽性であった人に同じ検査をもう一度行う。病気の有無を与えたとき 2 回の結果は独立とする。1 回目が陽性であったとき、2 回目も陽性となる確率はいくらか。最も適切なものを一つ選べ。
      en: A person who tests positive takes the same test again. The two results are independent given whether the person is ill. Given a first positive, what is the probability of a second?
    answer:
      number: (hit2 + alarm2) / pos
      digits: 3
      range: [0, 1]
    mistakes:
      independence-assumed:
        value: pos
        why:
          ja: 1 回目の陽性で病気の確率が上がったことを無視している。独立なのは病気の有無を与えたときだけである。
          en: This ignores that the first positive made illness likelier. The results are independent only given the person's state.
      joint-for-conditional:
        value: hit2 + alarm2
        why:
          ja: これは 2 回とも陽性の確率である。1 回目が陽性の確率で割る。
          en: That is two positives. Divide by the probability of the first.
      case-missed:
        value: post * s
        why:
          ja: 病気でない人が再び陽性となる場合を落としている。
          en: This leaves out a healthy person testing positive again.
      wrong-quantity:
        value: hit2 / (hit2 + alarm2)
        why:
          ja: これは 2 回とも陽性の人が病気である確率である。
          en: That is the probability of illness after two positives.
      base-rate-ignored:
        value: (s^2 + e^2) / (s + e)
        why:
          ja: 病気の事前確率を 0.5 として計算している。
          en: This takes the prior probability of illness as 0.5.
      complement-forgotten:
        value: 1 - (hit2 + alarm2) / pos
        why:
          ja: これは 2 回目が陰性となる確率である。
          en: That is the probability that the second is negative.
      overgeneralised:
        value: s
        why:
          ja: 陽性の人を全員病気とみなしている。
          en: This takes everyone who tests positive to be ill.
    solution:
      ja: |
        病気の有無で分けると、1 回目が陽性の確率と、2 回とも陽性の確率は順に
        $$<<p>> \times <<s>> + <<1 - p>> \times <<e>> = <<pos>>$$
        $$<<p>> \times <<s>>^2 + <<1 - p>> \times <<e>>^2 = <<hit2 + alarm2>>$$
        条件付き確率は $<<hit2 + alarm2>>/<<pos>> = <<answer>>$ である。1 回目の陽性で病気の確率が上がるため、1 回目より陽性になりやすい。
      en: |
        Splitting by the person's state, a first positive and two positives have probabilities
        $$<<p>> \times <<s>> + <<1 - p>> \times <<e>> = <<pos>>$$
        $$<<p>> \times <<s>>^2 + <<1 - p>> \times <<e>>^2 = <<hit2 + alarm2>>$$
        The conditional probability is $<<hit2 + alarm2>>/<<pos>> = <<answer>>$. The first positive makes illness, and so another positive, likelier.
