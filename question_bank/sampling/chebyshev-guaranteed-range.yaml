title: {ja: チェビシェフの不等式が保証する範囲, en: The range that the Chebyshev bound guarantees}
topic: sampling.chebyshev-lln
level: 1
terms: [チェビシェフの不等式, 確率の上界]
draw:
  multiple: choice([2, 3, 4, 5])
given:
  mu: integer(150, 400, 10)
  s: integer(2, 6)
  ksq: multiple^2
steps:
  k: sqrt(ksq)
require:
  - k != s
text:
  ja: 確率変数 $X$ の期待値は <<mu>>、標準偏差は <<s>> で、分布の形は分からない。期待値を中心とする区間のうち、$X$ がそこに入る確率が $<<ksq - 1>>/<<ksq>>$ 以上であることをチェビシェフの不等式で保証できる最も狭い区間として、最も適切なものを一つ選べ。
  en: A random variable $X$ has mean <<mu>> and SD <<s>>, and its shape is unknown. Which is the narrowest interval about the mean that, by Chebyshev's inequality, holds $X$ with probability at least $<<ksq - 1>>/<<ksq>>$?
answer:
  interval: {centre: mu, margin: k * s}
  digits: 1
  range: [-inf, inf]
mistakes:
  sqrt-forgotten:
    margin: ksq * s
    why: {ja: 中心からの距離を $<<ksq>> \times <<s>> = <<this>>$ としている。<<ksq>> は倍率の 2乗なので、平方根をとる。, en: 'This goes $<<ksq>> \times <<s>> = <<this>>$ each way. <<ksq>> is the square of the multiple, so take its root.'}
  variance-for-sd:
    margin: k * s^2
    why: {ja: 分散に掛けて、距離を $<<k>> \times <<s>>^2 = <<this>>$ としている。距離は標準偏差の <<k>> 倍である。, en: 'This multiplies the variance, going $<<k>> \times <<s>>^2 = <<this>>$ each way. Multiply the SD.'}
  half-width-for-width:
    margin: k * s / 2
    why: {ja: <<k * s>> を全幅とみて、距離を $<<k * s>>/2 = <<this>>$ としている。片側に <<k * s>> ずつとる。, en: 'This takes <<k * s>> as the full width, going $<<k * s>>/2 = <<this>>$ each way. It is the distance on each side.'}
  sd-for-variance:
    margin: k * sqrt(s)
    why: {ja: '<<s>> を分散とみて、距離を $<<k>> \times \sqrt{<<s>>} = <<this>>$ としている。<<s>> はすでに標準偏差である。', en: 'This takes <<s>> as the variance, going $<<k>> \times \sqrt{<<s>>} = <<this>>$ each way. It is already the SD.'}
  complement-forgotten:
    margin: s * sqrt(ksq / (ksq - 1))
    why: {ja: '内側の確率を $1/k^2$ とおき、距離を $<<s>> \times \sqrt{<<ksq>>/<<ksq - 1>>} = <<this>>$ としている。$1/k^2$ は外側の確率の上界である。', en: 'This sets $1/k^2$ to the probability inside, going $<<s>> \times \sqrt{<<ksq>>/<<ksq - 1>>} = <<this>>$ each way. It bounds the probability outside.'}
  factor-of-two:
    margin: s * sqrt(2 * ksq)
    why: {ja: '外側の確率を半分にして、距離を $<<s>> \times \sqrt{<<2 * ksq>>} = <<this>>$ としている。上界は両側を合わせたものなので、半分にしない。', en: 'This halves the probability outside, going $<<s>> \times \sqrt{<<2 * ksq>>} = <<this>>$ each way. The bound already covers both sides.'}
  wrong-distribution:
    margin: s * round(upper(normal(), 0.5 / ksq), 2)
    why: {ja: '正規分布の点を使い、距離を $<<round(upper(normal(), 0.5 / ksq), 2)>> \times <<s>> = <<this>>$ としている。形が分からないので、正規分布表は使えない。', en: 'This uses a normal point, going $<<round(upper(normal(), 0.5 / ksq), 2)>> \times <<s>> = <<this>>$ each way. The shape is unknown, so that table does not apply.'}
solution:
  - ja: チェビシェフの不等式によれば、どんな分布でも、期待値から標準偏差の $k$ 倍以上離れる確率は $1/k^2$ 以下である。外側に許される確率から $k$ を決める。
    en: By Chebyshev's inequality, any distribution has at most $1/k^2$ of its probability $k$ or more SDs from the mean. Find $k$ from the probability allowed outside.
  - ask: {ja: 標準偏差の何倍までとればよいか。, en: 'How many SDs are needed?'}
    ja: 外側の確率は $1 - <<ksq - 1>>/<<ksq>> = 1/<<ksq>>$ まで許される。これを $1/k^2$ とおく。
    en: The probability outside may be up to $1 - <<ksq - 1>>/<<ksq>> = 1/<<ksq>>$. Set that equal to $1/k^2$.
    work: $$k = \sqrt{<<ksq>>} = <<k>>$$
  - ja: 期待値の両側に $<<k>> \times <<s>> = <<k * s>>$ ずつとると、<<mu - k * s>> から <<mu + k * s>> までになる。これは最低限の保証で、実際の確率はもっと高いことが多い。
    en: Going $<<k>> \times <<s>> = <<k * s>>$ each side of the mean gives <<mu - k * s>> to <<mu + k * s>>. The stated probability is a guaranteed minimum; the real one is often higher.
