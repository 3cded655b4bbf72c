topic: probability.bayes
level: 3
terms: [ベイズの定理, 事前確率, 事後確率]
given:
  na: integer(1, 5)
  nb: integer(2, 7)
  h: decimal(0.5, 0.9, 0.1)
  l: decimal(0.1, 0.4, 0.1)
steps:
  p: na / (na + nb)
  la: h^2 * (1 - h)
  lb: l^2 * (1 - l)
  post: na * la / (na * la + nb * lb)
require:
  - na != nb and h - l > 0.25 and post < 0.93 and abs(post - p) > 0.08
text:
  ja: |
    見分けのつかないくじ箱が <<na + nb>> 個ある。そのうち <<na>> 個（A 型）は当たりの割合が <<h>>、残りの <<nb>> 個（B 型）は <<l>> である。無作為に選んだ 1 個の箱から、毎回くじを戻しながら無作為に 3 回引くと、順に当たり、はずれ、当たりであった。同じ箱から同様にもう 1 回引くとき、当たる確率はいくらか。最も適切なものを一つ選べ。
  en: |
    There are <<na + nb>> identical-looking boxes of tickets, <<na>> of type A and <<nb>> of type B. The share of winning tickets is <<h>> in a type A box and <<l>> in a type B box. One box is chosen at random. Three random draws from it, with replacement, give a win, a loss and a win. What is the probability that one more such draw from the same box wins?
answer:
  number: post * h + (1 - post) * l
  digits: 3
  range: [0, 1]
mistakes:
  conditioning-ignored:
    value: p * h + (1 - p) * l
    why:
      ja: 事前確率のままで平均している。3 回の結果は箱の型についての情報をもつ。
      en: This averages with the priors. The three results carry information about the box.
  stopped-early:
    value: post
    why:
      ja: これは箱が A 型である事後確率である。
      en: That is the posterior probability of type A.
  base-rate-ignored:
    value: (la * h + lb * l) / (la + lb)
    why:
      ja: A 型と B 型の箱を同数として計算している。
      en: This treats the two types as equally common.
  failure-factor-dropped:
    value: (na * h^3 + nb * l^3) / (na * h^2 + nb * l^2)
    why:
      ja: はずれの 1 回を使わずに更新している。
      en: The update leaves out the loss.
  case-missed:
    value: post * h
    why:
      ja: 箱が B 型で当たる場合を落としている。
      en: This leaves out a win from a type B box.
  wrong-weights:
    value: post * l + (1 - post) * h
    why:
      ja: A 型と B 型の事後確率を逆に掛けている。
      en: The two posteriors are attached to the wrong types.
  overgeneralised:
    value: h
    why:
      ja: 箱を A 型と決めつけている。B 型の可能性も残る。
      en: This takes the box to be type A for certain.
solution:
  ja: |
    この順の結果が出る確率は、A 型なら $<<h>>^2 \times <<1 - h>> = <<la>>$、B 型なら $<<l>>^2 \times <<1 - l>> = <<lb>>$ である。事前確率の比は <<na>> 対 <<nb>> なので、A 型の事後確率は
    $$\frac{<<na>> \times <<la>>}{<<na>> \times <<la>> + <<nb>> \times <<lb>>} = <<post>>$$
    次に当たる確率は、各型の当たりの割合を事後確率で重みづけして
    $$<<post>> \times <<h>> + <<1 - post>> \times <<l>> = <<answer>>$$
  en: |
    The sequence has probability $<<h>>^2 \times <<1 - h>> = <<la>>$ for type A and $<<l>>^2 \times <<1 - l>> = <<lb>>$ for type B. The priors are as <<na>> to <<nb>>, so the posterior of type A is
    $$\frac{<<na>> \times <<la>>}{<<na>> \times <<la>> + <<nb>> \times <<lb>>} = <<post>>$$
    For the next draw, weight each type's share of winners by its posterior.
    $$<<post>> \times <<h>> + <<1 - post>> \times <<l>> = <<answer>>$$
