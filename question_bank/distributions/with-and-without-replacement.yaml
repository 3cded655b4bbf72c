title: {ja: 復元抽出と非復元抽出の比較, en: Drawing with and without replacement}
topic: distributions.hypergeometric
level: 2
terms: [超幾何分布, 非復元抽出]
given:
  red: integer(3, 8)
  white: integer(6, 14)
  n: integer(4, 6)
steps:
  total: red + white
  p: red / total
  v: n * p * (1 - p)
  vh: v * (total - n) / (total - 1)
require:
  - red < white
text:
  ja: 赤玉 <<red>> 個と白玉 <<white>> 個が入った袋から、無作為に 1 個ずつ <<n>> 回取り出す。赤玉が出る回数を、非復元抽出のとき $X$、復元抽出のとき $Y$ とする。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: A bag holds <<red>> red and <<white>> white balls, and <<n>> are drawn at random, one by one. The number of reds is $X$ without replacement and $Y$ with replacement. Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $X$ の期待値は $Y$ の期待値に等しい。
        en: The mean of $X$ equals the mean of $Y$.
      wrong:
        ja: $X$ の期待値は $Y$ の期待値より小さい。
        en: The mean of $X$ is below the mean of $Y$.
      mistake: invariance-overlooked
      feedback:
        ja: 赤玉が減るので期待値も減るように思えるが、白玉も同じように減る。何回目でも、赤玉の確率は最初の割合に等しい。
        en: Using up reds seems to lower the mean, but whites are used up too. Every draw is red with the original chance.
      why:
        ja: どちらも $<<n>> \times <<red>> / <<total>> = <<n * p>>$ である。
        en: Both are $<<n>> \times <<red>> / <<total>> = <<n * p>>$.
    - right:
        ja: $X$ の分散は $Y$ の分散より小さい。
        en: The variance of $X$ is below that of $Y$.
      wrong:
        ja: $X$ の分散は $Y$ の分散に等しい。
        en: The variance of $X$ equals that of $Y$.
      group: variance
      mistake: fpc-ignored
      feedback:
        ja: 期待値が等しいので、分散も等しいと考えやすい。袋の玉をすべて取り出す場合を考えると、$X$ はまったくばらつかない。
        en: Equal means suggest equal variances. But imagine emptying the bag, when $X$ would not vary at all.
      why:
        ja: $X$ の分散は、$Y$ の分散に係数 $(N - n)/(N - 1) = <<total - n>> / <<total - 1>>$ を掛けた値である。
        en: The variance of $X$ is that of $Y$ times the factor $(N - n)/(N - 1) = <<total - n>> / <<total - 1>>$.
    - right:
        ja: $X$ の分散は約 <<vh:.2f>> である。
        en: The variance of $X$ is about <<vh:.2f>>.
      wrong:
        ja: $X$ の分散は約 <<v:.2f>> である。
        en: The variance of $X$ is about <<v:.2f>>.
      group: variance
      mistake: fpc-ignored
      feedback:
        ja: 約 <<v:.2f>> は、復元抽出の $Y$ の分散である。非復元抽出では、これに係数 $(N - n)/(N - 1)$ を掛ける。
        en: About <<v:.2f>> is the variance of $Y$, with replacement. Without it, multiply by $(N - n)/(N - 1)$.
      why:
        ja: $np(1 - p) = <<v>>$ に係数 $(N - n)/(N - 1)$ を掛けて $<<v>> \times <<total - n>> / <<total - 1>> = <<vh:.2f>>$ である。
        en: Multiplying $np(1 - p) = <<v>>$ by the factor $(N - n)/(N - 1)$ gives $<<v>> \times <<total - n>> / <<total - 1>> = <<vh:.2f>>$.
    - right:
        ja: 非復元抽出で 2 回目に赤玉が出る確率は $<<p:frac>>$ である。
        en: Without replacement, the second ball is red with probability $<<p:frac>>$.
      wrong:
        ja: 非復元抽出で 2 回目に赤玉が出る確率は $<<(red - 1) / (total - 1):frac>>$ である。
        en: Without replacement, the second ball is red with probability $<<(red - 1) / (total - 1):frac>>$.
      mistake: invariance-overlooked
      feedback:
        ja: $<<(red - 1) / (total - 1):frac>>$ は、1 回目が赤玉だったという条件付きの確率である。1 回目が白玉の場合も合わせて考える。
        en: $<<(red - 1) / (total - 1):frac>>$ is conditional on a red first ball. A white first ball must be allowed for too.
      why:
        ja: 1 回目の結果を条件としなければ、どの玉も同じ確率で 2 回目に出るので、1 回目と同じ確率である。
        en: With no condition on the first draw, every ball is equally likely to come second, so the chance is as for the first.
    - right:
        ja: $P(X = 0)$ は $P(Y = 0)$ より小さい。
        en: $P(X = 0)$ is smaller than $P(Y = 0)$.
      wrong:
        ja: $P(X = 0)$ は $P(Y = 0)$ より大きい。
        en: $P(X = 0)$ is larger than $P(Y = 0)$.
      mistake: direction-reversed
      feedback:
        ja: 0 回とは、白玉が続くことである。2 回目の白玉の確率 $<<white - 1>>/<<total - 1>>$ と $<<white>>/<<total>>$ を比べる。
        en: No reds means a run of whites. Compare the chances of a second white, $<<white - 1>>/<<total - 1>>$ and $<<white>>/<<total>>$.
      why:
        ja: 非復元抽出では、白玉が出るたびに次も白玉である確率が下がる。
        en: Without replacement each white ball lowers the chance that the next is white.
    - right:
        ja: $X$ は超幾何分布に、$Y$ は二項分布に従う。
        en: $X$ is hypergeometric and $Y$ is binomial.
      wrong:
        ja: $X$ は二項分布に、$Y$ は超幾何分布に従う。
        en: $X$ is binomial and $Y$ is hypergeometric.
      mistake: replacement-confused
      feedback:
        ja: どちらも赤玉の回数なので混同しやすい。各回の試行が独立かどうかで見分ける。
        en: Both count reds, so they are easily confused. Tell them apart by whether the draws are independent.
      why:
        ja: 各回が独立で確率が一定の復元抽出が二項分布、非復元抽出が超幾何分布である。
        en: Replacement gives independent trials and the binomial. Drawing without it gives the hypergeometric.
    - right:
        ja: 赤玉の割合と回数を変えずに袋の玉を増やすと、$X$ の分散は大きくなる。
        en: With more balls, but the same share of reds and number of draws, the variance of $X$ rises.
      wrong:
        ja: 赤玉の割合と回数を変えずに袋の玉を増やすと、$X$ の分散は小さくなる。
        en: With more balls, but the same share of reds and number of draws, the variance of $X$ falls.
      mistake: direction-reversed
      feedback:
        ja: 増やすのは取り出す回数ではなく、袋の玉である。袋が大きいほど、非復元抽出は復元抽出に近づく。
        en: It is the bag that grows, not the sample. The larger the bag, the closer drawing comes to drawing with replacement.
      why:
        ja: 玉の総数 $N$ が増えると、係数 $(N - n)/(N - 1)$ は下から 1 に近づく。
        en: As the number of balls $N$ grows, the factor $(N - n)/(N - 1)$ rises towards 1.
    - right:
        ja: 非復元抽出では、1 回目と 2 回目の赤玉の個数（0 か 1）の相関係数は負である。
        en: Without replacement, the red counts of draws 1 and 2 (each 0 or 1) are negatively correlated.
      wrong:
        ja: 非復元抽出では、1 回目と 2 回目の赤玉の個数（0 か 1）の相関係数は 0 である。
        en: Without replacement, the red counts of draws 1 and 2 (each 0 or 1) are uncorrelated.
      mistake: independence-assumed
      feedback:
        ja: 各回の赤玉の確率が等しいことと、無相関であることは別である。1 回目の結果が 2 回目の確率を変えるかを調べる。
        en: Equal chances on each draw do not imply no correlation. Ask whether the first result changes the second chance.
      why:
        ja: 1 回目が赤玉なら、2 回目が赤玉の確率は $<<red>>/<<total>>$ から $<<red - 1>>/<<total - 1>>$ に下がる。
        en: A red first ball lowers the chance of a red second from $<<red>>/<<total>>$ to $<<red - 1>>/<<total - 1>>$.
solution:
  - ja: 復元抽出では毎回同じ袋から引くが、非復元抽出では前の結果によって袋の中身が変わる。記述ごとに、1 回ずつの確率で決まる量か、回どうしの関係にもよる量かを考える。以下、$N$ は玉の総数、$n$ は取り出す回数、$p$ は赤玉の割合である。
    en: With replacement every draw is from the same bag; without it, earlier draws change the bag. For each statement, ask whether the quantity depends on each draw alone or on how draws are related. Below, $N$ is the number of balls, $n$ the number of draws and $p$ the share of reds.
