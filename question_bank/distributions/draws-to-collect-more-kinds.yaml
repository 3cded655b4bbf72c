topic: distributions.geometric
level: 3
terms: [幾何分布]
words:
  work: $$\frac{<<n>>}{<<left>>} + \frac{<<n>>}{<<left - 1>>} + \frac{<<n>>}{<<left - 2>>} = <<total:.2f>>$$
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
      ja: 新しい種類が当たる確率を、最初の値のままとしている。1 種類増えるごとに下がる。
      en: This keeps the chance of a new kind at its first value. It falls with each kind gained.
  dependence-overlooked#2:
    value: 3 * waits[2]
    why:
      ja: 最後の 1 種類を得るときの確率を、3 段階すべてに使っている。
      en: This uses the last stage's chance for all three stages.
  trials-for-failures:
    value: total - 3
    why:
      ja: これは持っている種類が出る回数だけで、新しい種類が出る 3 回を含まない。
      en: That counts only the duplicates, without the 3 draws that give a new kind.
  complement-forgotten:
    value: sum(n / (have + j) for j in range(3))
    why:
      ja: すでに持っている種類が出る確率を、成功の確率としている。
      en: This takes the chance of a duplicate as the chance of success.
  off-by-one:
    value: sum(n / (left - j - 1) for j in range(3))
    why:
      ja: まだ持っていない種類を、各段階で 1 つ少なく数えている。最初は <<left>> 種類ある。
      en: This counts one missing kind too few at each stage. At first <<left>> are missing.
  extra-term:
    value: total + have
    why:
      ja: すでに持っている <<have>> 種類の分を足している。問われているのは、これから引く回数である。
      en: This adds a draw for each of the <<have>> kinds already held. Only further draws are asked for.
  conditioning-ignored:
    value: sum(n / (n - j) for j in range(goal))
    why:
      ja: これは、何も持っていない状態から <<goal>> 種類を集める場合の期待値である。
      en: That is the expected number to collect <<goal>> kinds starting from none.
  case-missed:
    value: waits[2]
    why:
      ja: これは最後の 1 種類を得るまでの回数だけである。
      en: That is only the wait for the last new kind.
solution:
  ja: |
    新しい種類を 1 つ得るまでの回数は幾何分布に従い、成功の確率が $p$ なら期待値は $1/p$ である。
    まだ持っていない種類は <<left>>、<<left - 1>>、<<left - 2>> と減るので、$p$ は順に $<<left>>/<<n>>$、$<<left - 1>>/<<n>>$、$<<left - 2>>/<<n>>$ となる。3 段階の期待値を足して
    <<work>>
    集めるほど重複が増え、次の 1 種類までの回数は長くなる。
  en: |
    The number of draws to the next new kind is geometric, with mean $1/p$ for a chance of success $p$.
    The missing kinds number <<left>>, then <<left - 1>>, then <<left - 2>>, so $p$ is $<<left>>/<<n>>$, $<<left - 1>>/<<n>>$ and $<<left - 2>>/<<n>>$ in turn. Add the three means.
    <<work>>
    Duplicates grow more common, so each new kind takes longer than the last.
