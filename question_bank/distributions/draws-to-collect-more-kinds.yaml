title: {ja: 景品を集めるまでの回数の期待値, en: Expected draws to collect more kinds}
topic: distributions.geometric
level: 3
terms: [幾何分布]
given:
  n: integer(7, 24)
  have: n - integer(3, 10)
  goal: have + 3
steps:
  left: n - have
  waits: '[n / (left - j) for j in range(3)]'
  total: sum(waits)
require:
  - have >= 3
text:
  ja: くじを 1 回引くごとに、<<n>> 種類の景品のどれか 1 つが、等しい確率で独立に当たる。すでに <<have>> 種類を持っている人が、<<goal>> 種類になるまで引き続ける。これから引く回数（最後の 1 回を含む）の期待値はいくらか。最も適切なものを一つ選べ。
  en: Each draw of a lottery independently gives one of <<n>> equally likely kinds of prize. A collector who already has <<have>> kinds keeps drawing until she has <<goal>> kinds. What is the expected number of further draws, the last one included?
answer: {number: total, digits: 2, range: [3, inf]}
mistakes:
  dependence-overlooked:
    value: 3 * waits[0]
    why:
      ja: 新しい種類が当たる確率を最初の値のままとすると $3 \times <<n>> / <<left>> = <<this>>$ になる。確率は 1 種類増えるごとに下がる。
      en: Keeping the first chance of a new kind gives $3 \times <<n>> / <<left>> = <<this>>$. It falls with each kind gained.
  dependence-overlooked#2:
    value: 3 * waits[2]
    why:
      ja: 最後の段階の確率を 3 段階すべてに使うと $3 \times <<n>> / <<left - 2>> = <<this>>$ になる。段階ごとに確率を求める。
      en: Using the last stage's chance for all three gives $3 \times <<n>> / <<left - 2>> = <<this>>$. Each stage has its own.
  trials-for-failures:
    value: total - 3
    why:
      ja: $<<total:.2f>> - 3 = <<this>>$ は、持っている種類が出る回数だけである。新しい種類が出る 3 回も含める。
      en: $<<total:.2f>> - 3 = <<this>>$ counts only the duplicates. Include the 3 draws that give a new kind.
  complement-forgotten:
    value: sum(n / (have + j) for j in range(3))
    why:
      ja: 持っている種類が出る確率を成功の確率としている。成功は、持っていない種類が出ることである。
      en: This takes the chance of a duplicate as the chance of success. Success is a kind not yet held.
      work: $$<<n>> / <<have>> + <<n>> / <<have + 1>> + <<n>> / <<have + 2>> = <<this>>$$
  off-by-one:
    value: sum(n / (left - j - 1) for j in range(3))
    why:
      ja: 持っていない種類を、各段階で 1 つ少なく数えている。最初は <<left>> 種類ある。
      en: This counts one missing kind too few at each stage. At first <<left>> are missing.
      work: $$<<n>> / <<left - 1>> + <<n>> / <<left - 2>> + <<n>> / <<left - 3>> = <<this>>$$
  off-by-one#2:
    value: sum(n / (left - j + 1) for j in range(3))
    why:
      ja: 持っていない種類を、各段階で 1 つ多く数えている。最初は <<left>> 種類である。
      en: This counts one missing kind too many at each stage. At first <<left>> are missing.
      work: $$<<n>> / <<left + 1>> + <<n>> / <<left>> + <<n>> / <<left - 1>> = <<this>>$$
  extra-term:
    value: total + have
    why:
      ja: すでに持っている分を足すと $<<total:.2f>> + <<have>> = <<this>>$ になる。問われているのは、これから引く回数である。
      en: Adding the kinds already held gives $<<total:.2f>> + <<have>> = <<this>>$. Only further draws are asked for.
  conditioning-ignored:
    value: sum(n / (n - j) for j in range(goal))
    why:
      ja: 何も持っていない状態から、$<<n>>/<<n>> + <<n>>/<<n - 1>> + \cdots$ と <<goal>> 段階を足すと <<this>> になる。残りは 3 段階だけである。
      en: Starting from none and adding <<goal>> stages, $<<n>>/<<n>> + <<n>>/<<n - 1>> + \cdots$, gives <<this>>. Only 3 stages remain.
  case-missed:
    value: waits[2]
    why:
      ja: $<<n>> / <<left - 2>> = <<this>>$ は最後の 1 種類を得るまでの回数だけである。前の 2 段階も足す。
      en: $<<n>> / <<left - 2>> = <<this>>$ is only the wait for the last new kind. Add the two before it.
  case-missed#2:
    value: waits[0] + waits[1]
    why:
      ja: $<<n>> / <<left>> + <<n>> / <<left - 1>> = <<this>>$ は 2 段階分である。増やすのは 3 種類である。
      en: $<<n>> / <<left>> + <<n>> / <<left - 1>> = <<this>>$ covers two stages. Three new kinds are needed.
solution:
  - ja: 「新しい種類を 1 つ得るまで」を 1 段階として分ける。各段階の回数は幾何分布に従い、成功の確率が $p$ なら期待値は $1/p$ である。全体の期待値は、各段階の期待値の和になる。
    en: Split the process into stages, each ending with a new kind. A stage's length is geometric, with mean $1/p$ for a chance of success $p$, and the stages' means add.
  - ask: {ja: 最初の新しい種類を得るまでの回数の期待値はいくらか。, en: 'How many draws are expected for the first new kind?'}
    ja: 持っていないのは <<left>> 種類なので、成功の確率は $<<left>>/<<n>>$ であり、期待値はその逆数である。
    en: With <<left>> kinds missing the chance of success is $<<left>>/<<n>>$, and the mean is its reciprocal.
    work: $$\frac{<<n>>}{<<left>>} = <<waits[0]:.3f>>$$
  - ask: {ja: 続く 2 段階の期待値は、それぞれいくらか。, en: 'What are the means of the next two stages?'}
    ja: 持っていない種類は <<left - 1>>、<<left - 2>> と減っていく。続く 2 段階の期待値も、同じように確率の逆数で求める。
    en: The missing kinds fall to <<left - 1>> and then <<left - 2>>. The means of the next two stages are again the reciprocals of the chances.
    work: |
      $$\frac{<<n>>}{<<left - 1>>} = <<waits[1]:.3f>>$$
      $$\frac{<<n>>}{<<left - 2>>} = <<waits[2]:.3f>>$$
  - ja: 3 段階を足す。集めるほど重複が増えるので、後の段階ほど回数がかかる。
    en: Add the three. Duplicates grow more common, so each stage takes longer than the last.
    work: $$<<waits:.3f sum>> = <<answer>>$$
