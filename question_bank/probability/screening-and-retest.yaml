title: {ja: 検査の陽性と再検査, en: A positive test and a retest}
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
words:
  states: [{ja: 病気, en: Ill}, {ja: 病気でない, en: Not ill}]
  marks: [{ja: 陽性, en: Positive}, {ja: 陰性, en: Negative}]
parts:
  - topic: probability.conditional
    level: 1
    text:
      ja: 検査の結果が正しい（病気で陽性、または病気でなく陰性となる）確率はいくらか。最も適切なものを一つ選べ。
      en: What is the probability that the result is correct (ill and positive, or not ill and negative)?
    answer: {number: hit + (1 - p) * c, digits: 3, range: [0, 1]}
    mistakes:
      weights-ignored:
        value: (s + c) / 2
        why: {ja: 単純な平均は $(<<s>> + <<c>>)/2 = <<this>>$ である。病気の人とそうでない人の割合で重みを付ける。, en: 'The plain mean is $(<<s>> + <<c>>)/2 = <<this>>$. Weight by the shares who are ill and not ill.'}
      wrong-weights:
        value: p * c + (1 - p) * s
        why: {ja: 感度と特異度を逆に掛けると $<<p>> \times <<c>> + <<1 - p>> \times <<s>> = <<this>>$ になる。病気の人には感度を使う。, en: 'Swapping the two rates gives $<<p>> \times <<c>> + <<1 - p>> \times <<s>> = <<this>>$. Sensitivity belongs to the ill.'}
      case-missed:
        value: (1 - p) * c
        why: {ja: $<<1 - p>> \times <<c>> = <<this>>$ は、病気でなく陰性の場合だけである。病気で陽性の場合も足す。, en: '$<<1 - p>> \times <<c>> = <<this>>$ is only the true negatives. Add the true positives.'}
      multiplied-for-added:
        value: s * c
        why: {ja: $<<s>> \times <<c>> = <<this>>$ は、病気の人とそうでない人を 1 人ずつ調べて両方正しい確率である。ここでは 1 人について場合を分けて足す。, en: '$<<s>> \times <<c>> = <<this>>$ is the chance of being right about both an ill and a healthy person. For one person, add the two cases.'}
      factor-dropped:
        value: p + (1 - p) * c
        why: {ja: 感度を掛け忘れると $<<p>> + <<1 - p>> \times <<c>> = <<this>>$ になる。病気の人も陰性になることがある。, en: 'Without the sensitivity, $<<p>> + <<1 - p>> \times <<c>> = <<this>>$. Some ill people test negative.'}
      term-dropped:
        value: 1 - p * (1 - s)
        why: {ja: 見逃しだけを引くと $1 - <<p>> \times <<1 - s>> = <<this>>$ になる。病気でないのに陽性となる誤りも引く。, en: 'Removing only the missed cases gives $1 - <<p>> \times <<1 - s>> = <<this>>$. Remove the false positives too.'}
      overlap-not-subtracted:
        value: s + c - s * c
        why: {ja: $<<s>> + <<c>> - <<s>> \times <<c>> = <<this>>$ は、感度と特異度を独立な 2 つの事象の確率とみた値である。どちらも条件付き確率なので、条件の確率を掛けて足す。, en: '$<<s>> + <<c>> - <<s>> \times <<c>> = <<this>>$ treats the two rates as independent events. They are conditional, so weight each by its condition.'}
    solution:
      - ja: 結果が正しい確率は、病気かどうかで違う。場合を分け、それぞれの確率を掛けてから足す（全確率の公式）。
        en: The chance of a correct result depends on whether the person is ill. Split into the two cases, multiply within each, and add (the law of total probability).
      - ask: {ja: 「病気で陽性」と「病気でなく陰性」の確率はいくらか。, en: 'What are the chances of ill and positive, and of not ill and negative?'}
        ja: 枝に沿って掛けると、「病気で陽性」は $<<p>> \times <<s>> = <<hit>>$、「病気でなく陰性」は $<<1 - p>> \times <<c>> = <<(1 - p) * c>>$ である。
        en: Along the branches, ill and positive is $<<p>> \times <<s>> = <<hit>>$, and not ill and negative is $<<1 - p>> \times <<c>> = <<(1 - p) * c>>$.
        work: <<tree(states, [p, 1 - p], marks, [[s, 1 - s], [e, c]], products=true, highlight=[0, 3])>>
      - ja: 2 つを足す。大半の人は病気でないので、特異度に近い値になる。
        en: Add the two. Most people are not ill, so the result is near the specificity.
        work: $$<<hit>> + <<(1 - p) * c>> = <<answer>>$$
  - text:
      ja: 結果が陽性であったとき、この人が病気である確率はいくらか。最も適切なものを一つ選べ。
      en: Given a positive result, what is the probability that the person is ill?
    answer: {number: post, digits: 3, range: [0, 1]}
    mistakes:
      condition-reversed:
        value: s
        why: {ja: <<this>> は病気の人が陽性となる確率である。問われているのは逆向きの、陽性の人が病気である確率である。, en: '<<this>> is the chance of a positive given illness. The question asks the reverse.'}
      base-rate-ignored:
        value: s / (s + e)
        why: {ja: $<<s>>/(<<s>> + <<e>>) = <<this>>$ は、病気の人が半数いる場合の値である。<<p>> と <<1 - p>> を掛ける。, en: '$<<s>>/(<<s>> + <<e>>) = <<this>>$ assumes that half are ill. Weight by <<p>> and <<1 - p>>.'}
      joint-for-conditional:
        value: hit
        why: {ja: $<<p>> \times <<s>> = <<this>>$ は「病気かつ陽性」の確率である。陽性の確率で割る。, en: '$<<p>> \times <<s>> = <<this>>$ is ill and positive. Divide by the chance of a positive.'}
      complement-forgotten:
        value: 1 - post
        why: {ja: $<<alarm>>/<<pos>> = <<this>>$ は、陽性の人が病気でない確率である。, en: '$<<alarm>>/<<pos>> = <<this>>$ is the chance that a person who tests positive is not ill.'}
      sensitivity-for-specificity:
        value: hit / (hit + (1 - p) * c)
        why: {ja: 特異度をそのまま使うと $<<hit>>/(<<hit>> + <<1 - p>> \times <<c>>) = <<this>>$ になる。病気でない人が陽性となる確率は <<e>> である。, en: 'Using the specificity itself gives $<<hit>>/(<<hit>> + <<1 - p>> \times <<c>>) = <<this>>$. A healthy person is positive with probability <<e>>.'}
      stopped-early:
        value: pos
        why: {ja: $<<hit>> + <<alarm>> = <<this>>$ は、分母に当たる陽性の確率である。, en: '$<<hit>> + <<alarm>> = <<this>>$ is only the denominator, the chance of a positive.'}
      odds-for-probability:
        value: hit / alarm
        why: {ja: $<<hit>>/<<alarm>> = <<this>>$ は、分母に「病気かつ陽性」を足していない。, en: '$<<hit>>/<<alarm>> = <<this>>$ leaves the true positives out of the denominator.'}
      factor-dropped:
        value: p / (p + alarm)
        why: {ja: 感度を掛け忘れると $<<p>>/(<<p>> + <<alarm>>) = <<this>>$ になる。病気で陽性の確率は <<hit>> である。, en: 'Without the sensitivity, $<<p>>/(<<p>> + <<alarm>>) = <<this>>$. Ill and positive has probability <<hit>>.'}
    solution:
      - ja: 結果から原因の確率を求めるので、ベイズの定理を使う。陽性の人全体のうち、病気の人が占める割合を求めればよい。
        en: Going from a result back to its cause calls for Bayes' theorem. Find the share of all positives who are ill.
      - ask: {ja: 陽性となる確率はいくらか。, en: 'What is the chance of a positive?'}
        ja: 病気でない人も、確率 $1 - <<c>> = <<e>>$ で陽性になる。陽性に至る 2 本の枝を足す。
        en: A healthy person also tests positive, with probability $1 - <<c>> = <<e>>$. Add the two branches that end in a positive.
        work: |
          <<tree(states, [p, 1 - p], marks, [[s, 1 - s], [e, c]], products=true, highlight=[0, 2])>>
          $$<<hit>> + <<alarm>> = <<pos>>$$
      - ja: そのうち病気の枝が占める割合が答えである。陽性という結果で、病気の確率は <<p>>（事前確率）からこの値（事後確率）に上がる。
        en: The answer is the ill branch's share of that. A positive raises the chance of illness from the prior, <<p>>, to this posterior.
        work: $$\frac{<<hit>>}{<<pos>>} = <<answer>>$$
  - level: 3
    text:
      ja: 陽性であった人に同じ検査をもう一度行う。病気の有無を与えたとき 2 回の結果は独立とする。1 回目が陽性であったとき、2 回目も陽性となる確率はいくらか。最も適切なものを一つ選べ。
      en: A person who tests positive takes the same test again. The two results are independent given whether the person is ill. Given a first positive, what is the probability of a second?
    answer: {number: (hit2 + alarm2) / pos, digits: 3, range: [0, 1]}
    mistakes:
      independence-assumed:
        value: pos
        why: {ja: $<<hit>> + <<alarm>> = <<this>>$ は 1 回目が陽性の確率である。1 回目の陽性で病気の確率が上がるので、2 回目は同じ値にならない。, en: '$<<hit>> + <<alarm>> = <<this>>$ is the chance of a first positive. That result makes illness likelier, so the second differs.'}
      joint-for-conditional:
        value: hit2 + alarm2
        why: {ja: $<<hit2>> + <<alarm2>> = <<this>>$ は 2 回とも陽性の確率である。1 回目が陽性の確率で割る。, en: '$<<hit2>> + <<alarm2>> = <<this>>$ is two positives. Divide by the chance of the first.'}
      case-missed:
        value: post * s
        why: {ja: $<<hit2>>/<<pos>> = <<this>>$ は、病気でない人が再び陽性となる場合を落としている。, en: '$<<hit2>>/<<pos>> = <<this>>$ leaves out a healthy person testing positive again.'}
      wrong-quantity:
        value: hit2 / (hit2 + alarm2)
        why: {ja: $<<hit2>>/<<hit2 + alarm2>> = <<this>>$ は、2 回とも陽性の人が病気である確率である。, en: '$<<hit2>>/<<hit2 + alarm2>> = <<this>>$ is the chance of illness after two positives.'}
      base-rate-ignored:
        value: (s^2 + e^2) / (s + e)
        why: {ja: $(<<s>>^2 + <<e>>^2)/(<<s>> + <<e>>) = <<this>>$ は、病気の人が半数いる場合の値である。<<p>> と <<1 - p>> を掛ける。, en: '$(<<s>>^2 + <<e>>^2)/(<<s>> + <<e>>) = <<this>>$ assumes that half are ill. Weight by <<p>> and <<1 - p>>.'}
      complement-forgotten:
        value: 1 - (hit2 + alarm2) / pos
        why: {ja: $1 - <<hit2 + alarm2>>/<<pos>> = <<this>>$ は、2 回目が陰性となる確率である。, en: '$1 - <<hit2 + alarm2>>/<<pos>> = <<this>>$ is the chance that the second is negative.'}
      overgeneralised:
        value: s
        why: {ja: <<this>> は感度で、陽性の人を全員病気とみなした値である。病気でない人も混じっている。, en: '<<this>> is the sensitivity, as if everyone who tests positive were ill. Some are not.'}
      stopped-early:
        value: post
        why: {ja: $<<hit>>/<<pos>> = <<this>>$ は、1 回目が陽性の人が病気である確率である。これを重みにして、2 回目が陽性となる確率を求める。, en: '$<<hit>>/<<pos>> = <<this>>$ is the chance of illness after one positive. Use it as a weight to find the chance of a second.'}
      factor-dropped:
        value: post + (1 - post) * e
        why: {ja: 病気の人は 2 回目に必ず陽性になるとすると $(<<hit>> + <<alarm2>>)/<<pos>> = <<this>>$ になる。2 回目にも感度を掛ける。, en: 'If the ill were sure to be positive again, $(<<hit>> + <<alarm2>>)/<<pos>> = <<this>>$. The second test needs the sensitivity too.'}
      independence-assumed#2:
        value: pos^2
        why: {ja: $<<pos>>^2 = <<this>>$ は、2 回を独立とみて両方が陽性となる確率である。独立なのは病気の有無を決めたときで、1 回目の陽性はすでに分かっている。, en: '$<<pos>>^2 = <<this>>$ is two independent positives. They are independent only given the state, and the first is already known.'}
    solution:
      - ja: 求めるのは「2 回とも陽性」の確率を「1 回目が陽性」の確率で割った条件付き確率である。2 回の結果を掛けてよいのは病気の有無を決めたときなので、場合を分ける。
        en: We want the chance of two positives over the chance of a first positive. The results can be multiplied only once the person's state is fixed, so split by that.
      - ask: {ja: 1 回目が陽性の確率はいくらか。, en: 'What is the chance of a first positive?'}
        ja: 病気でない人が陽性となる確率は $1 - <<c>> = <<e>>$ である。「病気で陽性」と「病気でなく陽性」を足すと、1 回目が陽性の確率になる。
        en: A healthy person is positive with probability $1 - <<c>> = <<e>>$. Add the ill and the healthy positives for the chance of a first positive.
        work: $$<<p>> \times <<s>> + <<1 - p>> \times <<e>> = <<pos>>$$
      - ask: {ja: 2 回とも陽性の確率はいくらか。, en: 'What is the chance of two positives?'}
        ja: 2 回とも陽性の確率は、病気の場合とそうでない場合のそれぞれで陽性の確率を 2 回掛け、それらを足して求める。
        en: For two positives, multiply by the chance of a positive twice, for the ill and for the healthy, and add.
        work: |
          <<tree(states, [p, 1 - p], marks, [[s, 1 - s], [e, c]], marks, [[s, 1 - s], [s, 1 - s], [e, c], [e, c]], products=true, highlight=[0, 4])>>
          $$<<p>> \times <<s>>^2 + <<1 - p>> \times <<e>>^2 = <<hit2 + alarm2>>$$
      - ja: 比をとる。1 回目の陽性で病気の確率が上がるため、2 回目は 1 回目より陽性になりやすい。
        en: Take the ratio. The first positive makes illness, and so another positive, likelier.
        work: $$\frac{<<hit2 + alarm2>>}{<<pos>>} = <<answer>>$$
