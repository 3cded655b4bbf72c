title: {ja: 2 種類の件数の合計の確率, en: The total of two Poisson counts}
topic: distributions.poisson
level: 2
terms: [ポアソン分布, 再生性]
stories:
  - setup:
      ja: ある窓口には、1 時間あたり平均して電話が <<a>> 件、メールが <<b>> 件届く。
      en: A help desk receives on average <<a>> calls and <<b>> emails an hour.
  - setup:
      ja: ある店には、1 時間あたり平均して店頭の注文が <<a>> 件、配達の注文が <<b>> 件入る。
      en: A shop receives on average <<a>> counter orders and <<b>> delivery orders an hour.
given:
  a: integer(2, 9)
  b: integer(2, 9)
  mins: choice([6, 12, 15, 18, 24, 30])
  k: integer(2, 3)
  e: round(exp(-(a + b) * mins / 60), 4)
  ea: round(exp(-a * mins / 60), 4)
steps:
  lam: (a + b) * mins / 60
  la: a * mins / 60
  terms: '[lam^j / factorial(j) for j in range(k)]'
  low: e * sum(terms)
  at: e * lam^k / factorial(k)
require:
  - a != b and lam >= 1.2 and lam <= 3.2
text:
  ja: <<setup>>2 種類の件数は互いに独立で、それぞれ時間に比例する平均をもつポアソン分布に従う。<<mins>> 分間の合計が <<k>> 件以上となる確率はいくらか。必要なら $e^{-<<la>>} = <<ea>>$、$e^{-<<lam>>} = <<e>>$ を用いよ。最も適切なものを一つ選べ。
  en: <<setup>> The two counts are independent and Poisson, with means proportional to the time. What is the probability of <<k>> or more in total in <<mins>> minutes? If needed, use $e^{-<<la>>} = <<ea>>$ and $e^{-<<lam>>} = <<e>>$.
answer:
  number: 1 - low
  digits: 3
  range: [0, 1]
mistakes:
  complement-forgotten:
    value: low
    why:
      ja: $<<e>> \times (<<terms:sum>>) = <<this>>$ は <<k - 1>> 件以下の確率である。これを 1 から引く。
      en: $<<e>> \times (<<terms:sum>>) = <<this>>$ is the chance of at most <<k - 1>>. Take it from 1.
  boundary-miscounted:
    value: 1 - low - at
    why:
      ja: ちょうど <<k>> 件の確率まで引くと $1 - <<low:.4f>> - <<at:.4f>> = <<this>>$ になる。「以上」は <<k>> 件を含む。
      en: Subtracting the chance of exactly <<k>> too gives $1 - <<low:.4f>> - <<at:.4f>> = <<this>>$. "Or more" includes <<k>>.
  exactly-for-at-least:
    value: at
    why:
      ja: $<<e>> \times <<lam>>^{<<k>>} / <<k>>! = <<this>>$ はちょうど <<k>> 件の確率である。それより多い場合も含める。
      en: $<<e>> \times <<lam>>^{<<k>>} / <<k>>! = <<this>>$ is the chance of exactly <<k>>. Larger counts belong too.
  case-missed:
    value: 1 - low + e
    why:
      ja: $1 - <<e>> \times <<sum(terms) - 1>> = <<this>>$ では、0 件の確率を引き忘れている。
      en: $1 - <<e>> \times <<sum(terms) - 1>> = <<this>>$ forgets to subtract the chance of none.
  off-by-one:
    value: 1 - low + e * terms[k - 1]
    why:
      ja: $1 - <<e>> \times <<sum(terms) - terms[k - 1]>> = <<this>>$ は <<k - 1>> 件以上の確率である。ちょうど <<k - 1>> 件の確率も引く。
      en: $1 - <<e>> \times <<sum(terms) - terms[k - 1]>> = <<this>>$ is the chance of <<k - 1>> or more. Subtract that of exactly <<k - 1>> too.
  term-dropped:
    value: 1 - ea * sum(la^j / factorial(j) for j in range(k))
    why:
      ja: 1 種類目の平均 <<la>> だけを使っている。2 種類の平均を足す。
      en: This uses the first kind's mean, <<la>>, alone. Add both means.
      work: $$1 - <<ea>> \times (<<[la^j / factorial(j) for j in range(k)]:sum>>) = <<this>>$$
  case-missed#2:
    value: 1 - e
    when: k == 3
    why:
      ja: $1 - <<e>> = <<this>>$ では、0 件の確率しか引いていない。1 件と 2 件の確率も引く。
      en: $1 - <<e>> = <<this>>$ subtracts only the chance of none. Subtract those of 1 and 2 too.
  rate-not-rescaled:
    value: sf(poisson(a + b), k - 1)
    when: a + b < 9
    why:
      ja: 1 時間あたりの平均 <<a + b>> をそのまま使うと <<this>> になる。<<mins>> 分あたりに直す。
      en: Keeping the hourly mean, <<a + b>>, gives <<this>>. Rescale it to <<mins>> minutes.
  exactly-for-at-least#2:
    value: 1 - e * terms[k - 1]
    when: k == 3
    why:
      ja: $1 - <<e>> \times <<terms[k - 1]>> = <<this>>$ では、ちょうど 2 件の確率しか引いていない。0 件と 1 件の確率も引く。
      en: $1 - <<e>> \times <<terms[k - 1]>> = <<this>>$ subtracts only the chance of exactly 2. Subtract those of 0 and 1 too.
solution:
  - ja: 独立なポアソン変数の和は、平均の和を平均とするポアソン分布に従う（再生性）。「以上」の確率は項が限りなく続くので、余事象の確率を 1 から引く。
    en: A sum of independent Poisson counts is Poisson, with the sum of the means. "Or more" has endless terms, so take the complement from 1.
  - ask: {ja: '<<mins>> 分間の合計件数の平均はいくらか。', en: 'What is the mean total in <<mins>> minutes?'}
    ja: 1 時間あたりの平均を足し、時間の長さに比例させて、平均 $\lambda$ を求める。
    en: Add the hourly means and scale to the length of time, to get the mean $\lambda$.
    work: $$\lambda = (<<a>> + <<b>>) \times \frac{<<mins>>}{60} = <<lam>>$$
  - ask: {ja: '合計が <<k - 1>> 件以下の確率はいくらか。', en: 'What is the chance of at most <<k - 1>>?'}
    ja: $x$ 件の確率 $e^{-\lambda}\lambda^x / x!$ を、$x = 0$ から <<k - 1>> まで足す。図の左から <<k>> 本の合計である。
    en: Add the chance of $x$, $e^{-\lambda}\lambda^x / x!$, from $x = 0$ to <<k - 1>>. These are the first <<k>> lines in the figure.
    work: |
      $$<<e>> \times (<<terms:sum>>) = <<low:.4f>>$$
      <<spikes(range(10), [pmf(poisson(lam), x) for x in range(10)], x_label="x")>>
  - ja: 残りが、合計 <<k>> 件以上の確率である。
    en: The rest is the chance of <<k>> or more.
    work: $$1 - <<low:.4f>> = <<answer>>$$
