title: {ja: 比の適合度を測るカイ二乗値の式, en: The chi-square formula for a stated ratio}
topic: chisq.goodness-of-fit
level: 1
terms: [適合度検定, カイ二乗値, 期待度数]
stories:
  - data: {ja: 'ある植物の種子を無作為に選んで育てると、花の色は赤が <<obs[0]>> 株、桃色が <<obs[1]>> 株、白が <<obs[2]>> 株であった', en: 'Randomly chosen seeds of a plant grew into <<obs[0]>> plants with red flowers, <<obs[1]>> with pink and <<obs[2]>> with white'}
    ratios: [[1, 2, 1]]
  - data: {ja: 'ある店の注文を無作為に選ぶと、S サイズが <<obs[0]>> 件、M サイズが <<obs[1]>> 件、L サイズが <<obs[2]>> 件であった', en: 'A random sample of orders at a shop had <<obs[0]>> small, <<obs[1]>> medium and <<obs[2]>> large ones'}
    ratios: [[2, 5, 3], [3, 2, 1], [1, 3, 2], [2, 2, 1]]
given:
  w: choice(ratios)
  obs: multinomial(3 * sum(w) * integer(4, 10), w)
steps:
  n: sum(obs)
  e: '[n * v / sum(w) for v in w]'
  u: n / 3
  x: sum((o - v)^2 / v for o, v in zip(obs, e))
require:
  - all(o != v for o, v in zip(obs, e))
text:
  ja: |
    <<data>>（架空のデータ）。帰無仮説「母集団での比は、この順に $<<w[0]>> : <<w[1]>> : <<w[2]>>$ である」の適合度検定に用いるカイ二乗値を求める式として、最も適切なものを一つ選べ。
  en: |
    <<data>> (fictitious data). Which is the chi-square statistic for testing the fit of the population ratio $<<w[0]>> : <<w[1]>> : <<w[2]>>$, in that order?
answer:
  formula: \frac{(<<obs[0]>> - <<e[0]>>)^2}{<<e[0]>>} + \frac{(<<obs[1]>> - <<e[1]>>)^2}{<<e[1]>>} + \frac{(<<obs[2]>> - <<e[2]>>)^2}{<<e[2]>>}
  equals: x
mistakes:
  divided-by-observed:
    value: \frac{(<<obs[0]>> - <<e[0]>>)^2}{<<obs[0]>>} + \frac{(<<obs[1]>> - <<e[1]>>)^2}{<<obs[1]>>} + \frac{(<<obs[2]>> - <<e[2]>>)^2}{<<obs[2]>>}
    why:
      ja: 分母が観測度数 <<obs>> になっている。割るのは期待度数 <<e>> である。
      en: The denominators are the observed counts, <<obs>>. Divide by the expected counts, <<e>>.
  extra-square:
    value: \frac{(<<obs[0]>> - <<e[0]>>)^2}{<<e[0]>>^2} + \frac{(<<obs[1]>> - <<e[1]>>)^2}{<<e[1]>>^2} + \frac{(<<obs[2]>> - <<e[2]>>)^2}{<<e[2]>>^2}
    why:
      ja: 分母の期待度数を2乗している。2乗するのは分子の差だけである。
      en: The expected counts in the denominators are squared. Only the differences are squared.
  wrong-denominator:
    value: \frac{(<<obs[0]>> - <<e[0]>>)^2}{<<w[0]>>} + \frac{(<<obs[1]>> - <<e[1]>>)^2}{<<w[1]>>} + \frac{(<<obs[2]>> - <<e[2]>>)^2}{<<w[2]>>}
    why:
      ja: 比の値で割っている。割るのは期待度数である。
      en: This divides by the terms of the ratio, not by the expected counts.
  expected-counts-wrong:
    value: \frac{(<<obs[0]>> - <<u>>)^2}{<<u>>} + \frac{(<<obs[1]>> - <<u>>)^2}{<<u>>} + \frac{(<<obs[2]>> - <<u>>)^2}{<<u>>}
    why:
      ja: 総度数を 3 等分している。期待度数は帰無仮説の比で配分する。
      en: This splits the total equally. Share it out in the hypothesised ratio.
  expected-counts-wrong#2:
    value: \frac{(<<obs[0]>> - <<u>>)^2}{<<obs[0]>>} + \frac{(<<obs[1]>> - <<u>>)^2}{<<obs[1]>>} + \frac{(<<obs[2]>> - <<u>>)^2}{<<obs[2]>>}
    why:
      ja: 総度数を 3 等分し、さらに観測度数で割っている。帰無仮説の比で配分した期待度数を引き、それで割る。
      en: This splits the total equally and divides by the observed counts. Subtract, and divide by, the counts that the ratio gives.
  expected-counts-wrong#3:
    value: \frac{(<<obs[0]>> - <<u>>)^2}{<<u>>^2} + \frac{(<<obs[1]>> - <<u>>)^2}{<<u>>^2} + \frac{(<<obs[2]>> - <<u>>)^2}{<<u>>^2}
    why:
      ja: 総度数を 3 等分し、さらに分母を2乗している。期待度数は帰無仮説の比で配分し、2乗せずに割る。
      en: This splits the total equally and squares the denominators. Use the counts that the ratio gives, and divide by them unsquared.
solution:
  - ja: 適合度検定では、帰無仮説どおりなら何件になるはずか（期待度数）を求め、実際の度数（観測度数）とのずれを測る。
    en: A test of fit finds the counts that the null hypothesis expects, and measures how far the observed counts are from them.
  - ask: {ja: 期待度数はいくらか。, en: 'What are the expected counts?'}
    ja: 総度数 $<<obs:sum>> = <<n>>$ を帰無仮説の比で配分する。1 つ目は次のとおりで、残りは同様に <<e[1]>> と <<e[2]>> である。
    en: Share out the total, $<<obs:sum>> = <<n>>$, in the stated ratio. The first is below, and the others are likewise <<e[1]>> and <<e[2]>>.
    work: $$<<n>> \times \frac{<<w[0]>>}{<<w:sum>>} = <<e[0]>>$$
  - ja: 差を2乗し、期待度数で割って足す。この値が大きいほど比からのずれが大きく、自由度 $3 - 1 = 2$ のカイ二乗分布の上側の点と比べる。
    en: Square each difference, divide by the expected count, and add. The larger this is, the worse the fit; it is compared with an upper chi-square point on $3 - 1 = 2$ degrees of freedom.
    work: $$<<answer>> = <<x>>$$
