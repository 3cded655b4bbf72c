title: {ja: 母相関係数の区間の性質, en: Properties of the interval for a correlation}
topic: estimation.correlation
level: 2
terms: [相関係数の区間推定, フィッシャーのz変換]
text:
  ja: |
    2 変量正規母集団からの大きさ $n$ の無作為標本の相関係数 $r$ を、フィッシャーの z 変換 $z = \frac{1}{2}\log\frac{1 + r}{1 - r}$ で変換し、母相関係数 $\rho$ の 95% 信頼区間を作る。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The correlation $r$ of a random sample of size $n$ from a bivariate normal population is transformed by Fisher's $z = \frac{1}{2}\log\frac{1 + r}{1 - r}$ to make a 95% confidence interval for $\rho$.
    Which of the statements are correct?
answer:
  statements:
    - right: {ja: $z$ の分散は、近似的に $1/(n - 3)$ である。, en: The variance of $z$ is roughly $1/(n - 3)$.}
      wrong: {ja: $z$ の標準偏差は、近似的に $1/(n - 3)$ である。, en: The SD of $z$ is roughly $1/(n - 3)$.}
      group: variance
      mistake: variance-for-sd
      why: {ja: 分散が $1/(n - 3)$ で、標準偏差はその平方根である。, en: The variance is $1/(n - 3)$ and the SD is its root.}
      feedback: {ja: 標本平均と同じく、標本サイズにほぼ反比例するのは分散のほうである。, en: 'As with a mean, it is the variance that goes roughly as 1 over the sample size.'}
    - right: {ja: $z$ の尺度での区間の幅は、$n$ だけで決まる。, en: 'On the $z$ scale, the width depends only on $n$.'}
      wrong: {ja: $\rho$ の尺度での区間の幅は、$n$ だけで決まる。, en: 'On the $\rho$ scale, the width depends only on $n$.'}
      group: variance
      mistake: ci-width-misjudged
      why:
        ja: $z$ での幅は $2 \times 1.96/\sqrt{n - 3}$ である。$\rho$ に戻した幅は $r$ にもよる。
        en: In $z$ it is $2 \times 1.96/\sqrt{n - 3}$. Transformed back, it depends on $r$ too.
      feedback: {ja: どちらの尺度の話かを区別する。逆変換は、場所によって縮め方が違う。, en: Check which scale is meant. Transforming back shrinks some places more than others.}
    - right: {ja: $r = 0.7$ のとき、$\rho$ の区間は $r$ の下側のほうが長い。, en: 'With $r = 0.7$, the interval for $\rho$ is longer below $r$.'}
      wrong: {ja: $r = 0.7$ のとき、$\rho$ の区間は $r$ の上側のほうが長い。, en: 'With $r = 0.7$, the interval for $\rho$ is longer above $r$.'}
      mistake: direction-reversed
      why: {ja: 対称なのは $z$ の区間で、逆変換すると 1 に近い側が縮む。, en: The interval for $z$ is symmetric; transforming back shrinks the side nearer 1.}
      feedback: {ja: 上側に長い分散の区間と混同しやすい。相関係数には 1 という上限がある。, en: 'It is the interval for a variance that is longer above. A correlation has a ceiling of 1.'}
    - right: {ja: $\rho$ の区間の上限は、必ず 1 より小さい（$|r| < 1$ とする）。, en: 'The upper limit for $\rho$ is always below 1 (given $|r| < 1$).'}
      wrong: {ja: $z$ の区間の上限は、必ず 1 より小さい（$|r| < 1$ とする）。, en: 'The upper limit for $z$ is always below 1 (given $|r| < 1$).'}
      mistake: transform-forgotten
      why: {ja: $z$ はどんな実数にもなるが、逆変換した値は −1 と 1 の間にある。, en: '$z$ can be any real number, but transformed back it lies between −1 and 1.'}
      feedback: {ja: $z$ は相関係数ではない。たとえば $r = 0.9$ は $z$ では約 1.47 になる。, en: '$z$ is not a correlation. For $r = 0.9$ it is about 1.47.'}
    - right: {ja: $n$ が同じなら、$\rho$ の区間は $r = 0.9$ のほうが $r = 0.1$ より狭い。, en: 'For a fixed $n$, the interval for $\rho$ is narrower at $r = 0.9$ than at $r = 0.1$.'}
      wrong: {ja: $n$ が同じなら、$\rho$ の区間は $r = 0.9$ のほうが $r = 0.1$ より広い。, en: 'For a fixed $n$, the interval for $\rho$ is wider at $r = 0.9$ than at $r = 0.1$.'}
      mistake: ci-width-misjudged
      why: {ja: $z$ での幅は同じだが、逆変換は 0 から遠いところほど強く縮める。, en: 'The widths in $z$ are equal, and transforming back shrinks more far from 0.'}
      feedback: {ja: 値が大きいほど誤差も大きいと考えやすい。点が直線に沿って並ぶ母集団では、$r$ は標本ごとにあまり動かない。, en: 'A larger value suggests a larger error, but when points hug a line, $r$ varies little between samples.'}
    - right: {ja: $\rho$ の区間の下限が正ならば、$r$ は必ず正である。, en: 'If the lower limit for $\rho$ is positive, $r$ is always positive.'}
      wrong: {ja: $r$ が正ならば、$\rho$ の区間の下限は必ず正である。, en: 'If $r$ is positive, the lower limit for $\rho$ is always positive.'}
      mistake: parameter-for-statistic
      why: {ja: $r$ は下限より大きい。一方、$r$ が正でも、0 に近ければ下限は負になる。, en: '$r$ is above the lower limit. But a small positive $r$ has a negative lower limit.'}
      feedback: {ja: 標本の符号が母集団の符号とは限らない。区間は $r$ の両側に広がる。, en: The sample's sign need not be the population's. The interval spreads both ways from $r$.}
    - right: {ja: 一方の変数を 100 倍しても、$\rho$ の区間は変わらない（$r = 0.5$ とする）。, en: 'With $r = 0.5$, multiplying one variable by 100 never changes the interval.'}
      wrong: {ja: 一方の変数を −1 倍しても、$\rho$ の区間は変わらない（$r = 0.5$ とする）。, en: 'With $r = 0.5$, multiplying one variable by −1 never changes the interval.'}
      mistake: correlation-changes-with-units
      why: {ja: 区間は $r$ と $n$ で決まる。正の数を掛けても $r$ は同じだが、負の数を掛けると符号が反転する。, en: 'The interval depends on $r$ and $n$. A positive factor keeps $r$; a negative one reverses its sign.'}
      feedback: {ja: 掛ける数の大きさではなく符号を見る。散布図が裏返るかどうかで判断できる。, en: 'Look at the sign of the factor, not its size. Does the scatter plot flip?'}
    - right: {ja: $\rho$ の区間が 0 を含めば、$\rho = 0$ である可能性は否定できない。, en: 'If the interval holds 0, we cannot rule out that $\rho = 0$.'}
      wrong: {ja: $\rho$ の区間が 0 を含めば、$\rho = 0$ であると結論できる。, en: 'If the interval holds 0, we can conclude that $\rho = 0$.'}
      mistake: ci-test-link-missed
      why: {ja: 区間の中の値はどれも否定できない。0 はその候補の 1 つにすぎない。, en: 'No value inside the interval is ruled out, and 0 is only one of them.'}
      feedback: {ja: 区間はデータと矛盾しない値の集まりである。否定できないことと、正しいと示されたことは違う。, en: 'The interval holds values compatible with the data. Not being ruled out is not the same as being shown true.'}
    - right: {ja: 変換の目的は、統計量の分布を正規分布に近づけることである。, en: The transformation aims to make the statistic more nearly normal.}
      wrong: {ja: 変換の目的は、観測値の分布を正規分布に近づけることである。, en: The transformation aims to make the observations more nearly normal.}
      mistake: terms-confused
      why: {ja: 変換するのはデータではなく統計量 $r$ で、その分布の歪みを除くためである。, en: 'It acts on the statistic $r$, not the data, to remove the skew of its distribution.'}
      feedback: {ja: データの対数変換と混同しやすい。式に入っているのが何かを見る。, en: It is easily confused with taking logs of data. See what goes into the formula.}
solution:
  - ja: 区間は 3 段階で作る。$r$ を $z$ に変換し、$z$ の両側に標準誤差の 1.96 倍をとり、両端を相関係数に戻す。記述がどの段階の、どちらの尺度の話かを見分ける。
    en: There are three stages. Transform $r$ to $z$, go 1.96 standard errors each way, and transform the limits back. Ask which stage and which scale each statement concerns.
  - ja: 図は、$z$ を相関係数に戻す曲線である。0 から離れるほど平らになる。
    en: The curve takes $z$ back to a correlation. It flattens away from 0.
    work: <<density([i / 5 for i in range(16)], [fisher_z_inverse(i / 5) for i in range(16)], x_label="z", y_label="r")>>
