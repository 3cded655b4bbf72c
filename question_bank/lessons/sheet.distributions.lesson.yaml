text:
  - ja: 離散型の分布。$p$ は 1 回の成功の確率、$q = 1 - p$ である。
    en: Discrete distributions. $p$ is the chance of success in one trial, and $q = 1 - p$.
  - |
    | [[分布|Distribution]] | [[$X$ が表すもの|What $X$ is]] |
    | [[ベルヌーイ|Bernoulli]] | [[1 回の試行で、成功なら 1、失敗なら 0|1 for a success, 0 for a failure]] |
    | [[二項|Binomial]] $B(n, p)$ | [[独立な $n$ 回のうちの成功の回数|successes in $n$ independent trials]] |
    | [[ポアソン|Poisson]] | [[平均 $\lambda$ 回起こる、まれな出来事の回数|count of rare events, $\lambda$ on average]] |
    | [[幾何|Geometric]] | [[初めての成功までの試行回数（成功を含む）|trials up to and including the first success]] |
    | [[負の二項|Negative binomial]] | [[$r$ 回目の成功までの試行回数（成功を含む）|trials up to and including success $r$]] |
    | [[超幾何|Hypergeometric]] | [[当たり $M$ 個を含む $N$ 個から、戻さずに引く $n$ 個中の当たり|successes in $n$ drawn from $N$, not replaced]] |
    | [[離散一様|Discrete uniform]] | [[1 から $n$ までの、同じ確率で出る整数|one of 1 to $n$, all equally likely]] |
  - ja: 確率関数。超幾何分布では、$N$ 個のうち当たりが $M$ 個で、$p = M/N$ とする。$C(M, k)$ は $M$ 個から $k$ 個を選ぶ組合せの数で、$k > M$ なら 0 である。
    en: Probability functions. For the hypergeometric, $M$ of the $N$ are successes, and $p = M/N$. $C(M, k)$ counts the ways to choose $k$ of $M$, and is 0 if $k > M$.
  - |
    | [[分布|Distribution]] | $P(X = k)$ | $k$ |
    | [[ベルヌーイ|Bernoulli]] | $p^k q^{1 - k}$ | $0, 1$ |
    | [[二項|Binomial]] | ${}_nC_k\,p^k q^{n - k}$ | $0, \ldots, n$ |
    | [[ポアソン|Poisson]] | $e^{-\lambda} \times \lambda^k/k!$ | $0, 1, \ldots$ |
    | [[幾何|Geometric]] | $q^{k - 1}p$ | $1, 2, \ldots$ |
    | [[負の二項|Negative binomial]] | ${}_{k - 1}C_{r - 1}\,p^r q^{k - r}$ | $r, r + 1, \ldots$ |
    | [[超幾何|Hypergeometric]] | $C(M, k) \times C(N - M, n - k)/C(N, n)$ | $0, \ldots, n$ |
    | [[離散一様|Discrete uniform]] | $1/n$ | $1, \ldots, n$ |
  - ja: 期待値と分散。幾何分布と負の二項分布で失敗の回数を数えるときは、期待値からそれぞれ 1、$r$ を引く。分散は変わらない。
    en: Means and variances. If a geometric or negative binomial counts failures, subtract 1 or $r$ from the mean; the variance is the same.
  - |
    | [[分布|Distribution]] | $E[X]$ | $V[X]$ |
    | [[ベルヌーイ|Bernoulli]] | $p$ | $pq$ |
    | [[二項|Binomial]] | $np$ | $npq$ |
    | [[ポアソン|Poisson]] | $\lambda$ | $\lambda$ |
    | [[幾何|Geometric]] | $1/p$ | $q/p^2$ |
    | [[負の二項|Negative binomial]] | $r/p$ | $rq/p^2$ |
    | [[超幾何|Hypergeometric]] | $np$ | $npq(N - n)/(N - 1)$ |
    | [[離散一様|Discrete uniform]] | $(n + 1)/2$ | $(n^2 - 1)/12$ |
  - ja: 連続型の分布。$N(\mu, \sigma^2)$ の 2 つ目の数は分散である。
    en: Continuous distributions. The second number in $N(\mu, \sigma^2)$ is the variance.
  - |
    | [[分布|Distribution]] | [[現れる場面|Arises as]] | $E[X]$ | $V[X]$ |
    | [[連続一様|Uniform]] | [[$a$ から $b$ まで均等|anywhere from $a$ to $b$]] | $(a + b)/2$ | $(b - a)^2/12$ |
    | [[指数|Exponential]] | [[発生率 $\lambda$ の待ち時間|a wait, at rate $\lambda$]] | $1/\lambda$ | $1/\lambda^2$ |
    | [[正規|Normal]] | [[多くの小さな影響の和|a sum of small effects]] | $\mu$ | $\sigma^2$ |
  - ja: 確率密度関数と累積分布関数。一様分布は $a \le x \le b$、指数分布は $x \ge 0$ での式である。
    en: Densities and distribution functions, for $a \le x \le b$ in the uniform and $x \ge 0$ in the exponential.
  - |
    | [[分布|Distribution]] | $f(x)$ | $F(x)$ |
    | [[連続一様|Uniform]] | $1/(b - a)$ | $(x - a)/(b - a)$ |
    | [[指数|Exponential]] | $\lambda e^{-\lambda x}$ | $1 - e^{-\lambda x}$ |
  - ja: 正規分布の確率は、$z = (x - \mu)/\sigma$ と標準化して数表から読む。密度は次の式である。
    en: For a normal probability, standardise to $z = (x - \mu)/\sigma$ and use the table. The density is
    work: $$f(x) = \frac{1}{\sqrt{2\pi}\,\sigma}\,e^{-(x - \mu)^2/(2\sigma^2)}$$
  - ja: 2変量正規分布では、$X = x$ のときの $Y$ も正規分布に従う。$\rho$ は相関係数である。
    en: In a bivariate normal with correlation $\rho$, $Y$ given $X = x$ is normal too.
    work: |
      $$E[Y \mid X = x] = \mu_Y + \rho \times \sigma_Y \times \frac{x - \mu_X}{\sigma_X}$$
      $$V[Y \mid X = x] = \sigma_Y^2 \times (1 - \rho^2)$$
  - ja: 標本分布。$Z$ は $N(0, 1)$ に、$W$、$W_1$、$W_2$ は自由度 $\nu$、$\nu_1$、$\nu_2$ のカイ二乗分布に従い、どれも互いに独立とする。t の期待値は $\nu > 1$、分散は $\nu > 2$、F の期待値は $\nu_2 > 2$ のときの値である。
    en: Sampling distributions. Each $Z$ is $N(0, 1)$ and $W$, $W_1$, $W_2$ are chi-square on $\nu$, $\nu_1$, $\nu_2$ degrees of freedom, all independent. The mean of t needs $\nu > 1$, its variance $\nu > 2$, and the mean of F $\nu_2 > 2$.
  - |
    | [[分布|Distribution]] | [[作り方|Made as]] | [[期待値|Mean]] | [[分散|Variance]] |
    | $\chi^2(\nu)$ | [[$\nu$ 個の $Z^2$ の和|sum of $\nu$ terms $Z^2$]] | $\nu$ | $2\nu$ |
    | $t(\nu)$ | $Z/\sqrt{W/\nu}$ | 0 | $\nu/(\nu - 2)$ |
    | $F(\nu_1, \nu_2)$ | $(W_1/\nu_1)/(W_2/\nu_2)$ | $\nu_2/(\nu_2 - 2)$ | [[省略|omitted]] |
  - ja: |
      分布どうしの関係。
      - $B(n, p)$ は、$n$ が大きく $p$ が小さければ平均 $np$ のポアソン分布に、$np$ と $nq$ がともに大きければ $N(np, npq)$ に近い。
      - ポアソン分布は、$\lambda$ が大きければ $N(\lambda, \lambda)$ に近い。
      - 正規分布、ポアソン分布、カイ二乗分布、$p$ が共通の二項分布では、独立な変数の和も同じ種類の分布に従う（再生性）。
      - 標本平均は、母平均 $\mu$、母分散 $\sigma^2$ で標本サイズ $n$ が大きければ、$N(\mu, \sigma^2/n)$ に近い。
      - 幾何分布と指数分布には無記憶性がある。
      - $t(\nu)$ に従う変数の2乗は $F(1, \nu)$ に従う。
    en: |
      How they are related.
      - $B(n, p)$ is near a Poisson with mean $np$ for large $n$ and small $p$, and near $N(np, npq)$ when $np$ and $nq$ are both large.
      - A Poisson with large $\lambda$ is near $N(\lambda, \lambda)$.
      - Sums of independent normals, Poissons, chi-squares, or binomials with the same $p$, stay in their family.
      - The mean of a large sample of $n$, from a population with mean $\mu$ and variance $\sigma^2$, is near $N(\mu, \sigma^2/n)$.
      - The geometric and the exponential are memoryless.
      - The square of a $t(\nu)$ variable follows $F(1, \nu)$.
