words:
  axis: {ja: 待ち時間（分）, en: wait (minutes)}
values:
  ts: '[i / 2 for i in range(41)]'
  e1: round(exp(-1), 3)
question:
  ja: いつ来るか分からない電話やタクシーを待つとき、待ち時間はどんな分布になるのだろうか。
  en: When calls or taxis come at random moments, how is the wait distributed?
idea:
  - ja: タクシーが 1 時間に平均 12 台、互いに無関係に通る。台数を数えればポアソン分布だが、次の 1 台までの待ち時間に注目すると、指数分布になる。幾何分布の「回数」を、切れ目のない「時間」に変えたものである。
    en: Taxis pass independently, 12 an hour on average. Count them and you have a Poisson distribution; time the wait for the next and you have the exponential distribution. It is the geometric with continuous time in place of trials.
  - <<density(ts, [pdf(exponential(0.2), x) for x in ts], shade=[5, 20], x_label=axis)>>
  - ja: 平均の待ち時間は 5 分である。長く待つにはその間ずっと来ないことが必要なので、密度は 0 で最も高く、一定の割合で下がっていく。平均を超える確率（塗った部分）は、約 <<100 * e1:.0f>>% しかない。
    en: The mean wait is 5 minutes. A wait is long only if no taxi comes in all that time, so the density is highest at 0 and falls by a steady proportion. The chance of waiting beyond the mean (shaded) is only about <<100 * e1:.0f>>%.
slider:
  text:
    ja: 1 分あたりの台数 $\lambda$ を動かしてみよう。2 倍にすると、平均の待ち時間は半分、分散は 4 分の 1 になる。
    en: Move $\lambda$, the taxis per minute. Doubling it halves the mean wait and quarters the variance.
  name: lam
  label: {ja: 率 λ, en: Rate λ}
  values: '[0.1, 0.2, 0.25, 0.4, 0.5]'
  start: 0.4
  show:
    - <<density(ts, [lam * exp(-lam * x) for x in ts], x_label=axis, y_range=[0, 0.5])>>
    - $E[T] = <<1 / lam>>, \quad V[T] = <<1 / lam^2>>$
formula:
  - ja: 単位時間あたりの平均件数を率 $\lambda$ という。待ち時間 $T$ が $t$ を超えるのは、時間 $t$ の間が 0 件のときである。その件数は平均 $\lambda t$ のポアソン分布に従うので、次の式になる。
    en: The rate $\lambda$ is the mean count per unit of time. The wait $T$ exceeds $t$ when nothing comes in time $t$. That count is Poisson with mean $\lambda t$, so
    work: $$P(T > t) = e^{-\lambda t}, \quad F(t) = 1 - e^{-\lambda t}$$
  - ja: 累積分布関数 $F(t)$ の傾きが密度 $f(t)$ である（$t \ge 0$）。単位時間に $\lambda$ 件なら間隔は平均 $1/\lambda$ で、標準偏差も同じ値になる。
    en: The slope of the distribution function $F(t)$ is the density $f(t)$, for $t \ge 0$. With $\lambda$ events per unit of time the gaps average $1/\lambda$, and the SD is the same.
    work: |
      $$f(t) = \lambda e^{-\lambda t}$$
      $$E[T] = \frac{1}{\lambda}, \quad V[T] = \frac{1}{\lambda^2}$$
  - ja: |
      中央値は $e^{-\lambda t} = 0.5$ を解いて $(\log 2)/\lambda$、つまり平均の約 <<log(2):.3f>> 倍である。幾何分布と同じく無記憶性があり、どれだけ待った後でも、残りの待ち時間は最初と同じ分布に従う。
      独立に来る 2 社のタクシーのどちらでもよければ、台数の率が足されるので、短いほうの待ち時間は率を足した指数分布に従う。長いほうの期待値は、2 つの期待値の和から短いほうの期待値を引けばよい。続けて 2 台待つ時間は和なので、期待値も分散も 2 倍になる。
    en: |
      Solving $e^{-\lambda t} = 0.5$ gives the median $(\log 2)/\lambda$, about <<log(2):.3f>> times the mean. Like the geometric it is memoryless: however long you have waited, the further wait has the original distribution.
      If either of two independent firms' taxis will do, their rates add, so the shorter wait is exponential with the rates added. The mean wait until both have come is the sum of the two means, less the mean wait for the first to come. Two waits in a row are a sum, with twice the mean and twice the variance.
example:
  - ja: 上のタクシーで、5 分以内に来る確率を求める。率を分に直すと $\lambda = 12/60 = <<12 / 60>>$ なので、$\lambda t = 1$ である。$e^{-1} \approx <<e1>>$ を使う。
    en: Find the chance of a taxi within 5 minutes. Per minute the rate is $\lambda = 12/60 = <<12 / 60>>$, so $\lambda t = 1$. Use $e^{-1} \approx <<e1>>$.
    work: $$P(T \le 5) \approx 1 - <<e1>> = <<1 - e1>>$$
  - ja: すでに 3 分待ったとき、通算の待ち時間が 8〜13 分になる確率はいくらか。残りは 5〜10 分なので、$e^{-1}$ から $e^{-2} = (e^{-1})^2$ を引く。
    en: You have waited 3 minutes. What is the chance that the whole wait is 8 to 13? That is 5 to 10 more, so subtract $e^{-2} = (e^{-1})^2$ from $e^{-1}$.
    work: $$<<e1>> - <<e1>>^2 = <<e1 - e1^2:.3f>>$$
trap:
  ja: 率と平均は互いに逆数である。「平均 5 分」なら $P(T > t) = e^{-t/5}$ で、$e^{-5t}$ ではない。時間の単位もそろえる。
  en: The rate and the mean are reciprocals. A mean of 5 minutes gives $P(T > t) = e^{-t/5}$, not $e^{-5t}$. Keep to one unit of time.
summary:
  ja: |
    - 一定の率 $\lambda$ で起こる出来事の待ち時間は指数分布に従い、$P(T > t) = e^{-\lambda t}$ である。
    - 期待値も標準偏差も $1/\lambda$ で、中央値はそれより短い。
    - すでに待った時間は忘れて、そこから測り直す。
  en: |
    - The wait for events at a steady rate $\lambda$ has $P(T > t) = e^{-\lambda t}$.
    - The mean and SD are both $1/\lambda$, and the median is shorter.
    - Forget the time already waited, and start the clock again.
terms:
  - ja: 指数分布
    en: exponential distribution
    reading: しすうぶんぷ
    covers: [待ち時間, 率と平均]
    means:
      ja: 一定の率 $\lambda$ で独立に起こる出来事の待ち時間の分布。平均は率の逆数 $1/\lambda$ である。
      en: The wait for events that occur independently at a steady rate $\lambda$. Its mean is the reciprocal of the rate.
