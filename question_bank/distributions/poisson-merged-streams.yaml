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
      ja: これは <<k - 1>> 件以下の確率である。
      en: That is the chance of at most <<k - 1>>.
  boundary-miscounted:
    value: 1 - low - at
    why:
      ja: ちょうど <<k>> 件の確率まで引いている。
      en: The chance of exactly <<k>> has been subtracted too.
  exactly-for-at-least:
    value: at
    why:
      ja: これはちょうど <<k>> 件の確率である。
      en: That is the chance of exactly <<k>>.
  case-missed:
    value: 1 - low + e
    why:
      ja: 0 件の確率を引き忘れている。
      en: The chance of none has not been subtracted.
  off-by-one:
    value: 1 - low + e * terms[k - 1]
    why:
      ja: これは <<k - 1>> 件以上の確率である。
      en: That is the chance of <<k - 1>> or more.
  term-dropped:
    value: 1 - ea * sum(la^j / factorial(j) for j in range(k))
    why:
      ja: 1 種類目の件数だけを数えている。
      en: This counts the first kind alone.
  case-missed#2:
    value: 1 - e
    when: k == 3
    why:
      ja: 0 件の確率だけを引いている。
      en: Only the chance of none has been subtracted.
  rate-not-rescaled:
    value: sf(poisson(a + b), k - 1)
    when: a + b < 9
    why:
      ja: 1 時間あたりの平均 <<a + b>> をそのまま使っている。
      en: This keeps the hourly mean, <<a + b>>.
solution:
  ja: |
    独立なポアソン変数の和はポアソン分布に従う（再生性）。<<mins>> 分間の合計 $X$ の平均は
    $$\lambda = (<<a>> + <<b>>) \times \frac{<<mins>>}{60} = <<lam>>$$
    $P(X = x) = e^{-\lambda}\lambda^x / x!$ を <<k - 1>> 件以下について足し、1 から引く。
    $$1 - <<e>> \times (<<terms:sum>>) = 1 - <<low:.4f>> = <<answer>>$$
  en: |
    A sum of independent Poisson counts is Poisson. The total $X$ in <<mins>> minutes has mean
    $$\lambda = (<<a>> + <<b>>) \times \frac{<<mins>>}{60} = <<lam>>$$
    Add $P(X = x) = e^{-\lambda}\lambda^x / x!$ for counts up to <<k - 1>>, and subtract from 1.
    $$1 - <<e>> \times (<<terms:sum>>) = 1 - <<low:.4f>> = <<answer>>$$
