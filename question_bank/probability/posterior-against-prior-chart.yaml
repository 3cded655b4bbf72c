title: {ja: 事前確率と事後確率の関係のグラフ, en: The graph of a posterior against its prior}
topic: probability.bayes
level: 2
terms: [ベイズの定理, 事前確率, 事後確率, 感度, 特異度]
stories:
  - {positive: true, result: {ja: 陽性, en: positive}, opposite: {ja: 陰性, en: negative}}
  - {positive: false, result: {ja: 陰性, en: negative}, opposite: {ja: 陽性, en: positive}}
method: positive
given:
  sens: integer(70, 90, 2)
  spec: integer(72, 92, 2)
steps:
  u: sens / 100 if positive else 1 - sens / 100
  w: 1 - spec / 100 if positive else spec / 100
  xs: '[i / 40 for i in range(41)]'
  ys: '[x * u / (x * u + (1 - x) * w) for x in xs]'
  other: '[x * (1 - u) / (x * (1 - u) + (1 - x) * (1 - w)) for x in xs]'
words:
  states: [{ja: 病気, en: Ill}, {ja: 病気でない, en: Not ill}]
text:
  ja: ある病気の検査は、感度（病気の人が陽性となる確率）が <<sens>>%、特異度（病気でない人が陰性となる確率）が <<spec>>% である（架空の設定）。受診者のうち病気の人の割合を横軸に、結果が<<result>>であった人が病気である確率を縦軸にとったグラフとして、最も適切なものを一つ選べ。
  en: A test for a disease has sensitivity <<sens>>% (positive when ill) and specificity <<spec>>% (negative when not ill), in a fictitious setting. The horizontal axis is the share of those tested who are ill. Which graph shows the probability that a person with a <<result>> result is ill?
answer:
  chart: density(xs, ys, x_range=[0, 1], y_range=[0, 1])
mistakes:
  condition-reversed:
    value: density(xs, [u for x in xs], x_range=[0, 1], y_range=[0, 1])
    why: {ja: 高さ <<u>> の水平線は、病気の人が<<result>>となる確率である。逆向きの確率は、病気の人の割合によって変わる。, en: 'The level line at <<u>> is the chance of a <<result>> result when ill. The reverse probability changes with the share who are ill.'}
  conditioning-ignored:
    value: density(xs, xs, x_range=[0, 1], y_range=[0, 1])
    why: {ja: 対角線は、事後確率が事前確率のままであることを表す。検査の結果を使っていない。, en: 'The diagonal leaves the posterior equal to the prior, as if the result said nothing.'}
  complement-forgotten:
    value: density(xs, [1 - y for y in ys], x_range=[0, 1], y_range=[0, 1])
    why: {ja: 右下がりの曲線は、<<result>>の人が病気でない確率である。1 から引く。, en: 'The falling curve is the chance that such a person is not ill. Subtract it from 1.'}
  direction-reversed:
    value: density(xs, other, x_range=[0, 1], y_range=[0, 1])
    why: {ja: これは<<opposite>>の人が病気である確率で、対角線の反対側にふくらんでいる。, en: 'This is the chance of illness after a <<opposite>> result, and bows to the other side of the diagonal.'}
  stopped-early:
    value: density(xs, [x * u + (1 - x) * w for x in xs], x_range=[0, 1], y_range=[0, 1])
    why: {ja: <<w>> から <<u>> へ向かう直線は、ベイズの定理の分母（<<result>>となる確率）である。, en: 'The line from <<w>> to <<u>> is only the denominator, the chance of a <<result>> result.'}
solution:
  - ja: 病気の人の割合（事前確率）を $x$ とおき、ベイズの定理で事後確率を $x$ の式にする。両端と中央での値を調べれば、グラフを見分けられる。
    en: Call the share who are ill, the prior, $x$, and use Bayes' theorem to write the posterior in terms of it. Its values at both ends and in the middle identify the graph.
  - ask: {ja: 事後確率を $x$ で表すとどうなるか。, en: 'What is the posterior in terms of $x$?'}
    ja: <<result>>となる確率は、病気の人で <<u>>、病気でない人で <<w>> である。<<result>>の枝のうち、病気の枝が占める割合をとる。
    en: A <<result>> result has probability <<u>> for the ill and <<w>> for the others. Take the ill branch's share of the two <<result>> branches.
    work: |
      <<tree(states, ["x", "1 - x"], [result, opposite], [[u, 1 - u], [w, 1 - w]], highlight=[0, 2])>>
      $$\frac{<<u>>x}{<<u>>x + <<w>>(1 - x)}$$
  - ja: $x = 0$ で 0、$x = 1$ で 1、$x = 0.5$ で $<<u>>/<<u + w>> = <<u / (u + w):.2f>>$ となる。対角線より<<"上" if positive else "下">>にふくらむ右上がりの曲線で、同じ結果でも事前確率によって意味が変わる。
    en: This is 0 at $x = 0$, 1 at $x = 1$, and $<<u>>/<<u + w>> = <<u / (u + w):.2f>>$ at $x = 0.5$. The curve rises, bowing <<"above" if positive else "below">> the diagonal, so what a result means depends on the prior.
