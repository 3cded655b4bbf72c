title: {ja: 結果を見た後で次に当たる確率, en: The next outcome after seeing evidence}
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
      ja: 事前確率のまま平均すると $<<p>> \times <<h>> + <<1 - p>> \times <<l>> = <<this>>$ になる。3 回の結果で箱の型の確率を更新してから平均する。
      en: Averaging with the priors gives $<<p>> \times <<h>> + <<1 - p>> \times <<l>> = <<this>>$. First update them with the three results.
  stopped-early:
    value: post
    why:
      ja: <<this>> は、箱が A 型である事後確率である。これを重みにして、次に当たる確率を求める。
      en: <<this>> is the posterior probability of type A. Use it as a weight to find the chance of the next win.
  base-rate-ignored:
    value: (la * h + lb * l) / (la + lb)
    why:
      ja: A 型と B 型を同数とみた値である。箱の数 <<na>> と <<nb>> も重みに掛ける。
      en: This treats the two types as equally common. The weights also need the numbers of boxes, <<na>> and <<nb>>.
      work: $$\frac{<<la>> \times <<h>> + <<lb>> \times <<l>>}{<<la>> + <<lb>>} = <<this>>$$
  failure-factor-dropped:
    value: (na * h^3 + nb * l^3) / (na * h^2 + nb * l^2)
    why:
      ja: 当たりの 2 回だけで更新している。はずれの 1 回も箱の型の手掛かりである。
      en: This updates on the two wins alone. The loss is evidence too.
      work: $$\frac{<<na>> \times <<h>>^3 + <<nb>> \times <<l>>^3}{<<na>> \times <<h>>^2 + <<nb>> \times <<l>>^2} = <<this>>$$
  case-missed:
    value: post * h
    why:
      ja: $<<post>> \times <<h>> = <<this>>$ は、A 型で当たる場合だけである。B 型で当たる場合も足す。
      en: $<<post>> \times <<h>> = <<this>>$ is only a win from type A. Add a win from type B.
  wrong-weights:
    value: post * l + (1 - post) * h
    why:
      ja: 事後確率を逆に掛けると $<<post>> \times <<l>> + <<1 - post>> \times <<h>> = <<this>>$ になる。<<post>> は A 型の確率である。
      en: Swapping the posteriors gives $<<post>> \times <<l>> + <<1 - post>> \times <<h>> = <<this>>$. <<post>> belongs to type A.
  overgeneralised:
    value: h
    why:
      ja: <<this>> は、箱を A 型と決めつけた値である。B 型の可能性も残る。
      en: <<this>> takes the box to be type A for certain. It may still be type B.
  population-for-sample:
    value: 2 / 3
    why:
      ja: $2/3 = <<this>>$ は、3 回のうち当たった割合にすぎない。箱の当たりの割合は <<h>> か <<l>> である。
      en: $2/3 = <<this>>$ is just the share of wins in three draws. The box's share is <<h>> or <<l>>.
words:
  kinds: [{ja: A 型, en: Type A}, {ja: B 型, en: Type B}]
  marks: [{ja: 当たり, en: Win}, {ja: はずれ, en: Loss}]
solution:
  - ja: 3 回の結果は、箱がどちらの型かの手掛かりになる。まずベイズの定理で型の確率を更新し、その確率を重みにして、次に当たる確率を平均する。
    en: The three results are evidence about the type of box. Update the chance of each type by Bayes' theorem, then use those chances as weights for the next draw.
  - ask: {ja: それぞれの型で、この順の結果が出る確率はいくらか。, en: 'How likely is this sequence under each type?'}
    ja: くじを戻すので、箱が決まれば各回は独立である。「当たり、はずれ、当たり」の確率は、A 型では $<<h>>^2 \times <<1 - h>> = <<la>>$、B 型では $<<l>>^2 \times <<1 - l>> = <<lb>>$ である。
    en: With replacement, draws from one box are independent. For win, loss, win, type A gives $<<h>>^2 \times <<1 - h>> = <<la>>$ and type B $<<l>>^2 \times <<1 - l>> = <<lb>>$.
  - ask: {ja: 箱が A 型である事後確率はいくらか。, en: 'What is the posterior probability of type A?'}
    ja: 結果を見る前の確率（事前確率）は箱の数に比例する。それを掛け、合計に占める A 型の割合をとると、結果を見た後で A 型である確率（事後確率）になる。
    en: The chances before the draws, the priors, are proportional to the numbers of boxes. Multiply by them and take type A's share of the total. That is the posterior, the chance of type A after the draws.
    work: $$\frac{<<na>> \times <<la>>}{<<na>> \times <<la>> + <<nb>> \times <<lb>>} = <<post>>$$
  - ja: 更新した確率で樹形図を描き、当たりの枝を足す。これが、3 回の結果を踏まえて次に当たる確率である。
    en: Draw a tree with the updated chances and add the winning branches. That is the chance of the next win, in the light of the three results.
    work: |
      <<tree(kinds, [round(post, 4), 1 - round(post, 4)], marks, [[h, 1 - h], [l, 1 - l]], highlight=[0, 2])>>
      $$<<post>> \times <<h>> + <<1 - post>> \times <<l>> = <<answer>>$$
