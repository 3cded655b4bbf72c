topic: distributions.exponential
level: 2
terms: [指数分布, 待ち時間, 率と平均, 無記憶性]
given:
  rate: choice([2, 3, 4, 6, 12])
  unit: choice([3, 4, 5, 6, 10])
  s: unit * integer(1, 3)
  a: s + unit * integer(1, 2)
  b: a + unit * integer(1, 3)
  e: round(exp(-rate * unit / 60), 4)
steps:
  m: 60 / rate
  x: unit / m
  i: (a - s) / unit
  j: (b - s) / unit
  near: e^i
  far: e^j
require:
  - x in [0.2, 0.25, 0.3, 0.4, 0.5, 0.6]
text:
  ja: ある乗り場にはタクシーが 1 時間あたり平均 <<rate>> 台来て、待ち時間は指数分布に従う。すでに <<s>> 分待ったが、まだ来ていない。このとき、最初から数えた待ち時間が <<a>> 分以上 <<b>> 分以下となる確率はいくらか。$e^{-<<unit * rate / 60>>} = <<e>>$ とする。最も適切なものを一つ選べ。
  en: Taxis reach a rank at an average of <<rate>> an hour, and the wait is exponential. You have waited <<s>> minutes and none has come. What is now the probability that your whole wait is between <<a>> and <<b>> minutes? Use $e^{-<<unit * rate / 60>>} = <<e>>$.
answer:
  number: near - far
  digits: 3
  range: [0, 1]
mistakes:
  conditioning-ignored:
    value: (near - far) * e^(s / unit)
    why:
      ja: すでに <<s>> 分待ったという条件を使っていない。
      en: This ignores the <<s>> minutes already waited.
  term-dropped:
    value: near
    why:
      ja: 上限の <<b>> 分を考えていない。
      en: This ignores the upper limit of <<b>> minutes.
  cumulative-confused:
    value: 1 - far
    why:
      ja: 下限の <<a>> 分を考えていない。
      en: This ignores the lower limit of <<a>> minutes.
  memorylessness-misused:
    value: 1 - e^(j - i)
    why:
      ja: これは <<a>> 分待っても来なかった場合の確率である。わかっているのは <<s>> 分までである。
      en: That is the chance given no taxi for <<a>> minutes. Only the first <<s>> are known.
  equally-likely-assumed:
    value: near * (1 - e) * (j - i)
    why:
      ja: <<unit>> 分ごとの確率を一定として足している。確率は後の区間ほど小さい。
      en: This gives every <<unit>> minutes of the window the same chance. Later ones are less likely.
  independence-assumed:
    value: near * (1 - far)
    why:
      ja: 「<<a>> 分以上」と「<<b>> 分以下」の確率を、独立であるかのように掛けている。
      en: This multiplies the chances of at least <<a>> and at most <<b>> as if they were independent.
  wrong-tail:
    value: far
    why:
      ja: これは <<b>> 分を超える条件付き確率である。
      en: That is the conditional chance of more than <<b>> minutes.
  rate-for-mean:
    value: exp(-(a - s) / rate) - exp(-(b - s) / rate)
    when: (a - s) / rate < 4
    why:
      ja: <<rate>> を平均待ち時間（分）としている。平均は <<m>> 分である。
      en: This takes <<rate>> as the mean wait in minutes, which is really <<m>>.
solution:
  ja: |
    平均待ち時間は $60 / <<rate>> = <<m>>$ 分で、$P(T > t) = e^{-t/<<m>>}$ である。無記憶性により残りの待ち時間も同じ分布に従うので、それが <<a - s>> 分以上 <<b - s>> 分以下となる確率を求める。
    $$e^{-<<i * x>>} - e^{-<<j * x>>} \approx <<e>>^{<<i>>} - <<e>>^{<<j>>} = <<answer>>$$
  en: |
    The mean wait is $60 / <<rate>> = <<m>>$ minutes, so $P(T > t) = e^{-t/<<m>>}$. By memorylessness the remaining wait has the same distribution, and it must be between <<a - s>> and <<b - s>> minutes.
    $$e^{-<<i * x>>} - e^{-<<j * x>>} \approx <<e>>^{<<i>>} - <<e>>^{<<j>>} = <<answer>>$$
