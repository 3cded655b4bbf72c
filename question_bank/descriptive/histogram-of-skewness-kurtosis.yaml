title: {ja: 歪度と尖度に合うヒストグラム, en: Histogram from skewness and kurtosis}
topic: descriptive.skew-kurtosis
level: 2
terms: [歪度, 尖度]
words:
  looks:
    - ja: 右に裾が長い図では、歪度が大きな正の値になる。
      en: A long right tail gives a large positive skewness.
    - ja: 左に裾が長い図では、歪度が絶対値の大きな負の値になる。
      en: A long left tail gives a large negative skewness.
    - ja: ベル型の図では、歪度も尖度も 0 に近い。
      en: A bell shape has both skewness and kurtosis near 0.
    - ja: 対称で、中央に集中しながら遠くまで裾を引く図では、歪度は 0 に近く、尖度は大きな正の値になる。
      en: A sharp central peak with long tails on both sides has skewness near 0 and a large positive kurtosis.
    - ja: 平らで裾のない図では、歪度は 0 に近く、尖度は −1.2 前後になる。
      en: A flat shape with no tails has skewness near 0 and kurtosis near −1.2.
draw:
  bases: '[[38, 24, 14, 8, 5, 3, 2, 1, 1], [1, 1, 2, 3, 5, 8, 14, 24, 38], [1, 3, 10, 20, 28, 20, 10, 3, 1], [2, 1, 3, 11, 62, 11, 3, 1, 2], [11, 10, 11, 11, 10, 11, 11, 10, 11]]'
  drawn: '[[b + e for b, e in zip(row, concat([0], shuffle([1, 1, 1, 1, 0, 0, 0]), [0]))] for row in bases]'
  kind: integer(0, 4)
  law: discrete(range(9), shares(drawn[kind]))
given:
  shapes: drawn
  shown: kind
  skew: round(central_moment(law, 3) / sqrt(central_moment(law, 2))^3, 2)
  kurt: round(central_moment(law, 4) / central_moment(law, 2)^2 - 3, 2)
steps:
  edges: range(0, 91, 10)
  rest: '[i for i in range(5) if i != shown]'
text:
  ja: 架空の 100 個の測定値の歪度は <<skew>>、尖度は <<kurt>> である。尖度は、正規分布で 0 となるように定義する。このデータのヒストグラムとして、最も適切なものを一つ選べ。
  en: A set of 100 fictitious measurements has skewness <<skew>> and kurtosis <<kurt>>, defined so that a normal distribution has 0. Which is its histogram?
answer:
  chart: histogram(edges, shapes[shown], y_range=[0, 70])
mistakes:
  skew-reversed:
    value: histogram(edges, shapes[rest[0]], y_range=[0, 70])
    when: shown < 2
    why:
      ja: <<looks[rest[0]]>>問題の歪度 <<skew>>、尖度 <<kurt>> とは合わない。
      en: <<looks[rest[0]]>> That does not fit skewness <<skew>> with kurtosis <<kurt>>.
  shape-measures-confused:
    value: histogram(edges, shapes[rest[0]], y_range=[0, 70])
    when: shown >= 2
    why:
      ja: <<looks[rest[0]]>>問題の歪度 <<skew>>、尖度 <<kurt>> とは合わない。
      en: <<looks[rest[0]]>> That does not fit skewness <<skew>> with kurtosis <<kurt>>.
  shape-measures-confused#2:
    value: histogram(edges, shapes[rest[1]], y_range=[0, 70])
    why:
      ja: <<looks[rest[1]]>>問題の歪度 <<skew>>、尖度 <<kurt>> とは合わない。
      en: <<looks[rest[1]]>> That does not fit skewness <<skew>> with kurtosis <<kurt>>.
  shape-measures-confused#3:
    value: histogram(edges, shapes[rest[2]], y_range=[0, 70])
    why:
      ja: <<looks[rest[2]]>>問題の歪度 <<skew>>、尖度 <<kurt>> とは合わない。
      en: <<looks[rest[2]]>> That does not fit skewness <<skew>> with kurtosis <<kurt>>.
  shape-measures-confused#4:
    value: histogram(edges, shapes[rest[3]], y_range=[0, 70])
    why:
      ja: <<looks[rest[3]]>>問題の歪度 <<skew>>、尖度 <<kurt>> とは合わない。
      en: <<looks[rest[3]]>> That does not fit skewness <<skew>> with kurtosis <<kurt>>.
solution:
  - ja: 歪度は左右の非対称さを、尖度は正規分布と比べた裾の重さを表す。まず歪度で裾の向きを絞り、ほぼ対称なら尖度で見分ける。
    en: Skewness measures lopsidedness, and kurtosis the weight of the tails against the normal's. Use the skewness first; if the shape is nearly symmetric, use the kurtosis.
  - ask: {ja: 歪度から、裾の向きについて何がわかるか。, en: 'What does the skewness say about the tails?'}
    ja: 歪度は、右に裾が長いと正、左に裾が長いと負、対称なら 0 に近い。ここでは <<skew>> である。
    en: It is positive for a long right tail, negative for a long left one and near 0 for symmetry. Here it is <<skew>>.
  - ask: {ja: 尖度から、裾の重さについて何がわかるか。, en: 'What does the kurtosis say about the tails?'}
    ja: 尖度は、中心から遠く離れた値があると正、ベル型なら 0 前後、裾のない平らな形なら負になる。ここでは <<kurt>> である。
    en: It is positive when some values lie far from the centre, about 0 for a bell and negative for a flat shape with no tails. Here it is <<kurt>>.
  - ja: <<looks[shown]>>よって、度数が左から <<shapes[shown]>> の図が当てはまる。
    en: <<looks[shown]>> So the histogram is the one with counts <<shapes[shown]>>.
