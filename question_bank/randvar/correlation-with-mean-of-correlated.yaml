title: {ja: 相関のある変数とその平均の相関, en: One variable against the mean of several correlated ones}
topic: randvar.joint
level: 3
terms: [2変数の共分散・相関]
given:
  n: integer(3, 6)
  r: decimal(0.20, 0.70, 0.05)
  s: integer(8, 15)
steps:
  k: 1 + (n - 1) * r
  link: s^2 * k / n
  rho: sqrt(k / n)
text:
  ja: ある試験の <<n>> 科目の得点は、どれも標準偏差が <<s>> で、どの 2 科目の相関係数も <<r>> である（架空の設定）。最初の科目の得点を $X_1$、<<n>> 科目の平均点を $M$ とするとき、$X_1$ と $M$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: The scores in the <<n>> subjects of a fictitious exam each have SD <<s>>, and every two have correlation <<r>>. With $X_1$ the first score and $M$ the mean of all <<n>> scores, what is the correlation of $X_1$ and $M$?
answer: {number: rho, digits: 2, range: [-1, 1]}
mistakes:
  covariance-dropped:
    value: 1 / sqrt(n)
    why: {ja: '科目どうしの共分散をすべて落とすと $1/\sqrt{<<n>>} = <<this>>$ になる。科目間には相関がある。', en: 'Dropping every covariance between subjects gives $1/\sqrt{<<n>>} = <<this>>$. The subjects are correlated.'}
  sd-for-se:
    value: k / n
    why: {ja: $M$ の標準偏差も <<s>> とすると $<<link>>/<<s>>^2 = <<this>>$ になる。平均のばらつきは 1 科目より小さい。, en: Giving $M$ the SD <<s>> too makes it $<<link>>/<<s>>^2 = <<this>>$. A mean varies less than one subject.}
  wrong-quantity:
    value: r
    why: {ja: <<this>> は別々の 2 科目の相関係数である。$M$ は $X_1$ 自身を含むので、相関はもっと強い。, en: '<<this>> is for two different subjects. $M$ contains $X_1$ itself, so the correlation is stronger.'}
  term-dropped:
    value: (n - 1) * r / sqrt(n * k)
    why:
      ja: 共分散から $X_1$ 自身の分散を落とすと $<<s^2 * (n - 1) * r / n>>/(<<s>>\sqrt{<<link>>}) = <<this>>$ になる。$M$ は $X_1$ を含む。
      en: Leaving the variance of $X_1$ out of the covariance gives $<<s^2 * (n - 1) * r / n>>/(<<s>>\sqrt{<<link>>}) = <<this>>$. $M$ contains $X_1$.
  factor-of-two:
    value: k / sqrt(n * (1 + (n - 1) * r / 2))
    why:
      ja: $V[M]$ で各組の共分散を 1 回だけ数えると $<<link>>/(<<s>>\sqrt{<<s^2 * (1 + (n - 1) * r / 2) / n>>}) = <<this>>$ になる。2 回ずつ数える。
      en: Counting each pair's covariance once in $V[M]$ gives $<<link>>/(<<s>>\sqrt{<<s^2 * (1 + (n - 1) * r / 2) / n>>}) = <<this>>$. Each counts twice.
  independence-assumed:
    value: k / sqrt(n)
    why:
      ja: $V[M]$ だけ独立な場合の式にすると $<<link>>/(<<s>>\sqrt{<<s^2>>/<<n>>}) = <<this>>$ になる。$V[M]$ にも共分散が入る。
      en: The independent formula for $V[M]$ gives $<<link>>/(<<s>>\sqrt{<<s^2>>/<<n>>}) = <<this>>$. The covariances enter $V[M]$ too.
  slope-for-correlation:
    value: 1
    why: {ja: 共分散を $M$ の分散で割ると $<<link>>/<<link>> = <<this>>$ になる。これは回帰直線の傾きである。2 つの標準偏差で割る。, en: 'The covariance over the variance of $M$ is $<<link>>/<<link>> = <<this>>$, a regression slope. Divide by both SDs.'}
  off-by-one:
    value: sqrt((1 + n * r) / n)
    why:
      ja: 他の科目を <<n>> 個と数えると $\sqrt{(1 + <<n>> \times <<r>>)/<<n>>} = <<this>>$ になる。$X_1$ 以外は <<n - 1>> 個である。
      en: Counting <<n>> other subjects gives $\sqrt{(1 + <<n>> \times <<r>>)/<<n>>} = <<this>>$. There are <<n - 1>>.
  off-by-one#2:
    value: sqrt(k / (n - 1))
    why:
      ja: 最後の式で科目の数を <<n - 1>> とすると $\sqrt{<<k>>/<<n - 1>>} = <<this>>$ になる。$M$ は <<n>> 科目の平均である。
      en: Dividing by <<n - 1>> subjects at the end gives $\sqrt{<<k>>/<<n - 1>>} = <<this>>$. $M$ averages all <<n>>.
solution:
  - ja: 相関係数には、$X_1$ と $M$ の共分散と、$M$ の分散が必要である。$M$ を各科目の和に戻して、項ごとに展開する。
    en: The correlation needs the covariance of $X_1$ with $M$, and the variance of $M$. Write $M$ as a sum over the subjects and expand.
  - ask: {ja: $X_1$ と $M$ の共分散はいくらか。, en: 'What is the covariance of $X_1$ and $M$?'}
    ja: $X_1$ と $X_1$ 自身との共分散は分散 <<s^2>>、他の <<n - 1>> 科目との共分散はどれも $<<r>> \times <<s>>^2 = <<r * s^2>>$ である。
    en: The covariance of $X_1$ with itself is the variance <<s^2>>; with each of the other <<n - 1>>, it is $<<r>> \times <<s>>^2 = <<r * s^2>>$.
    work: $$\mathrm{Cov}(X_1, M) = \frac{<<s^2>> + <<n - 1>> \times <<r * s^2>>}{<<n>>} = <<link>>$$
  - ask: {ja: $M$ の分散はいくらか。, en: 'What is the variance of $M$?'}
    ja: 和の分散は、<<n>> 個の分散と、<<comb(n, 2)>> 組の共分散の 2 倍の合計である。これを $<<n>>^2$ で割る。
    en: The sum's variance is <<n>> variances plus twice the covariances of <<comb(n, 2)>> pairs. Divide by $<<n>>^2$.
    work: $$V[M] = \frac{<<n>> \times <<s^2>> + 2 \times <<comb(n, 2)>> \times <<r * s^2>>}{<<n>>^2} = <<link>>$$
  - ja: 共分散を 2 つの標準偏差で割る。$M$ は $X_1$ を含むので、2 科目の間の <<r>> より強い相関になる。
    en: Divide by both SDs. Since $M$ contains $X_1$, the result exceeds the <<r>> between two subjects.
    work: $$\frac{<<link>>}{<<s>> \times \sqrt{<<link>>}} = \sqrt{\frac{<<k>>}{<<n>>}} = <<answer>>$$
