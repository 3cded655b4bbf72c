title: {ja: 一部の平均と全体の平均の差の分散, en: The variance of a partial mean less the overall mean}
topic: sampling.sample-mean
level: 3
terms: [標本平均の期待値・分散, 母分散]
given:
  v: choice([7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47])
  k: choice([4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20])
text:
  ja: |
    $X_1, \ldots, X_n$（$n > <<k>>$）は互いに独立で、分散 <<v>> の同じ分布に従う。最初の <<k>> 個の平均を $A$、$n$ 個すべての平均を $B$ とする。
    $B$ は最初の <<k>> 個を含むので、$\mathrm{Cov}(A, B)$ は（ア）である。したがって、$V[A - B]$ は（イ）である。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X_1, \ldots, X_n$ ($n > <<k>>$) are independent, with one distribution of variance <<v>>. Let $A$ be the mean of the first <<k>>, and $B$ the mean of all $n$.
    As $B$ includes the first <<k>>, $\mathrm{Cov}(A, B)$ is (a). So $V[A - B]$ is (b).
    Which combination fills the blanks?
answer:
  blanks:
    - text: $<<v>>/n$
      mistakes:
        independence-assumed:
          ja: $0$
          en: $0$
          why: {ja: 個々の変数は独立でも、$A$ と $B$ は同じ変数を含むので、共分散は 0 にならない。, en: 'The single variables are independent, but $A$ and $B$ share some, so their covariance is not 0.'}
        wrong-n:
          ja: $<<v>>/<<k>>$
          en: $<<v>>/<<k>>$
          why: {ja: これは $A$ 自身の分散である。共通の変数の $B$ での係数は $1/<<k>>$ ではなく $1/n$ である。, en: 'This is the variance of $A$ itself. In $B$ the shared variables have weight $1/n$, not $1/<<k>>$.'}
    - text: $<<v>>(n - <<k>>)/(<<k>>n)$
      mistakes:
        covariance-dropped:
          ja: $<<v>>(n + <<k>>)/(<<k>>n)$
          en: $<<v>>(n + <<k>>)/(<<k>>n)$
          why: {ja: これは分散の和 $<<v>>/<<k>> + <<v>>/n$ である。$A$ と $B$ は独立でないので、共分散の 2 倍を引く。, en: 'This is the sum of the variances, $<<v>>/<<k>> + <<v>>/n$. $A$ and $B$ are dependent, so subtract twice the covariance.'}
        sign-reversed:
          ja: $<<v>>(n + <<3 * k>>)/(<<k>>n)$
          en: $<<v>>(n + <<3 * k>>)/(<<k>>n)$
          why: {ja: これは $<<v>>/<<k>> + <<v>>/n + 2 \times <<v>>/n$ で、和 $A + B$ の分散である。差では共分散の項を引く。, en: 'This is $<<v>>/<<k>> + <<v>>/n + 2 \times <<v>>/n$, the variance of $A + B$. For a difference, subtract the covariance term.'}
        term-dropped:
          ja: $<<v>>(n - <<2 * k>>)/(<<k>>n)$
          en: $<<v>>(n - <<2 * k>>)/(<<k>>n)$
          why: {ja: これは $<<v>>/<<k>> - 2 \times <<v>>/n$ で、$B$ の分散 $<<v>>/n$ を足し忘れている。, en: 'This is $<<v>>/<<k>> - 2 \times <<v>>/n$, which leaves out the variance of $B$, $<<v>>/n$.'}
solution:
  - ja: $A$ と $B$ は同じ変数を含むので独立でない。差の分散は $V[A] + V[B] - 2\mathrm{Cov}(A, B)$ なので、3 つの項を順に求める。
    en: $A$ and $B$ share variables, so they are not independent. The variance of their difference is $V[A] + V[B] - 2\mathrm{Cov}(A, B)$; find the three terms in turn.
  - ask: {ja: $A$ と $B$ の分散はいくらか。, en: 'What are the variances of $A$ and $B$?'}
    ja: 独立な値の平均の分散は、1 個の分散を個数で割った値である。$A$ では <<v>> を <<k>> で割り、$B$ では $n$ で割る。
    en: A mean of independent values has one value's variance over their number. Divide <<v>> by <<k>> for $A$, and by $n$ for $B$.
  - ja: 和どうしの共分散は、1 項ずつの組の共分散の和に展開できる。同じ変数どうしの共分散は分散に等しく、異なる変数どうしの共分散は 0 なので、共通の <<k>> 個だけが残る。それぞれの寄与は、$A$ での係数、$B$ での係数、分散の積である。
    en: A covariance of sums expands into one covariance for each pair of terms. A variable with itself gives its variance and different variables give 0, so only the <<k>> shared ones count. Each contributes its weight in $A$, times its weight in $B$, times its variance.
    work: $$\mathrm{Cov}(A, B) = <<k>> \times \frac{1}{<<k>>} \times \frac{1}{n} \times <<v>> = \frac{<<v>>}{n}$$
  - ja: 代入して通分する。$n = <<k>>$ とおくと 0 になり、そのとき $A = B$ であることと合う。
    en: Substitute and combine. Putting $n = <<k>>$ gives 0, as it should, since then $A = B$.
    work: $$V[A - B] = \frac{<<v>>}{<<k>>} + \frac{<<v>>}{n} - 2 \times \frac{<<v>>}{n} = \frac{<<v>>(n - <<k>>)}{<<k>>n}$$
