title: {ja: すでに待った後の待ち時間の確率, en: An exponential wait after waiting}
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
      ja: すでに <<s>> 分待ったという条件を使っていない。両端から <<s>> 分を引いて考える。
      en: This ignores the <<s>> minutes already waited. Take them off both limits.
      work: $$<<e>>^{<<a / unit>>} - <<e>>^{<<b / unit>>} = <<this>>$$
  term-dropped:
    value: near
    why:
      ja: $<<e>>^{<<i>>} = <<this>>$ は <<a>> 分以上となる確率である。<<b>> 分を超える確率を引く。
      en: $<<e>>^{<<i>>} = <<this>>$ is the chance of at least <<a>> minutes. Subtract that of more than <<b>>.
  cumulative-confused:
    value: 1 - far
    why:
      ja: $1 - <<e>>^{<<j>>} = <<this>>$ は <<b>> 分以下となる確率である。<<a>> 分より前に来る確率を引く。
      en: $1 - <<e>>^{<<j>>} = <<this>>$ is the chance of at most <<b>> minutes. Subtract that of less than <<a>>.
  memorylessness-misused:
    value: 1 - e^(j - i)
    why:
      ja: $1 - <<e>>^{<<j - i>>} = <<this>>$ は、<<a>> 分待っても来なかった場合の確率である。わかっているのは <<s>> 分までである。
      en: $1 - <<e>>^{<<j - i>>} = <<this>>$ is the chance given no taxi for <<a>> minutes. Only the first <<s>> are known.
  independence-assumed:
    value: near * (1 - far)
    why:
      ja: 「<<a>> 分以上」と「<<b>> 分以下」の確率を掛けると $<<near:.4f>> \times <<1 - far:.4f>> = <<this>>$ になる。2 つは独立ではないので、裾の差をとる。
      en: Multiplying the chances of at least <<a>> and at most <<b>> gives $<<near:.4f>> \times <<1 - far:.4f>> = <<this>>$. They are not independent, so subtract tails.
  wrong-tail:
    value: far
    why:
      ja: $<<e>>^{<<j>>} = <<this>>$ は <<b>> 分を超える確率である。これを <<a>> 分以上の確率から引く。
      en: $<<e>>^{<<j>>} = <<this>>$ is the chance of more than <<b>> minutes. Take it from that of at least <<a>>.
  rate-for-mean:
    value: exp(-(a - s) / rate) - exp(-(b - s) / rate)
    when: (a - s) / rate < 4
    why:
      ja: <<rate>> を平均待ち時間（分）としている。平均は <<m>> 分である。
      en: This takes <<rate>> as the mean wait in minutes, which is really <<m>>.
      work: $$e^{-<<a - s>>/<<rate>>} - e^{-<<b - s>>/<<rate>>} = <<this>>$$
  multiplied-for-divided:
    value: (near - far) * e^(2 * s / unit)
    why:
      ja: 条件のない確率に、<<s>> 分を超える確率を掛けている。条件付き確率では割る。
      en: This multiplies the unconditional chance by that of waiting over <<s>> minutes. Conditioning divides.
      work: $$(<<e>>^{<<a / unit>>} - <<e>>^{<<b / unit>>}) \times <<e>>^{<<s / unit>>} = <<this>>$$
  density-for-probability:
    value: (near - far) / m
    why:
      ja: 密度の高さの差をとると $(<<near:.4f>> - <<far:.4f>>) / <<m>> = <<this>>$ になる。確率は面積であり、係数 $1/<<m>>$ は付かない。
      en: Subtracting heights of the density gives $(<<near:.4f>> - <<far:.4f>>) / <<m>> = <<this>>$. A probability is an area, with no factor $1/<<m>>$.
  complement-forgotten:
    value: 1 - near + far
    why:
      ja: $1 - (<<near:.4f>> - <<far:.4f>>) = <<this>>$ は範囲の外の確率である。裾の差がそのまま答えになる。
      en: $1 - (<<near:.4f>> - <<far:.4f>>) = <<this>>$ is the chance outside the range. The difference of tails is itself the answer.
solution:
  - ja: 指数分布には無記憶性があり、すでに待った時間によらず、残りの待ち時間は最初と同じ分布に従う。そこで、問いを残りの待ち時間 $T$ の範囲に言い換える。
    en: The exponential is memoryless. However long you have waited, the remaining wait $T$ has the original distribution, so restate the question in terms of $T$.
  - ask: {ja: 平均待ち時間は何分か。, en: 'What is the mean wait in minutes?'}
    ja: 60 分に <<rate>> 台なので、平均は $60 / <<rate>> = <<m>>$ 分である。指数分布で $t$ 分を超える確率は、$t$ を平均で割った値で決まる。
    en: With <<rate>> in 60 minutes, the mean is $60 / <<rate>> = <<m>>$ minutes. The chance of exceeding $t$ minutes depends on $t$ over the mean.
    work: $$P(T > t) = e^{-t/<<m>>}$$
  - ask: {ja: 残りの待ち時間は、何分から何分までであればよいか。, en: 'Between what limits must the remaining wait lie?'}
    ja: 両端から <<s>> 分を引くと、<<a - s>> 分以上 <<b - s>> 分以下である。
    en: Taking <<s>> from each limit leaves <<a - s>> to <<b - s>> minutes.
    work: <<shaded_density(exponential(1 / m), [a - s, b - s], "between", x_label="t")>>
  - ask: {ja: それぞれの端を超える確率はいくらか。, en: 'What is the chance of exceeding each limit?'}
    ja: 指数が <<x>> の何倍かを調べ、与えられた値をその回数だけ掛ける。
    en: See how many times <<x>> each exponent is, and raise the given value to that power.
    work: |
      $$e^{-<<i * x>>} \approx <<e>>^{<<i>>} = <<near:.4f>>$$
      $$e^{-<<j * x>>} \approx <<e>>^{<<j>>} = <<far:.4f>>$$
  - ja: 差をとると、その間にタクシーが来る確率になる。
    en: The difference is the chance that the taxi comes in between.
    work: $$<<near:.4f>> - <<far:.4f>> = <<answer>>$$
