values:
  grid: '[i / 10 for i in range(-20, 21)]'
  e1: round(exp(-1), 3)
  l2: round(log(2), 3)
  l3: round(log(3), 3)
question:
  ja: 統計の式には、$e^{-2}$ や $\log x$ が出てくる。これらは何を表し、√ しかない電卓でどう扱えばよいのだろうか。
  en: Statistical formulas hold things like $e^{-2}$ and $\log x$. What do they mean, and how can we handle them on a calculator that has only √?
idea:
  - ja: 1 時間ごとに 2 倍に増える菌を考える。3 時間後には $2^3 = 8$ 倍になる。このように同じ数を繰り返し掛けたものを累乗といい、右肩の数を指数という。1 時間戻るたびに半分になるので、今は $2^0 = 1$ 倍、1 時間前は $2^{-1} = 0.5$ 倍である。30 分後は、2 回掛けて 2 になる数だから $\sqrt{2}$ 倍である。
    en: Bacteria double every hour, so in three hours they grow $2^3 = 8$ times. Repeated multiplying gives a power, and the raised number is the exponent. Each hour back halves them, so now is $2^0 = 1$ and an hour ago $2^{-1} = 0.5$. Half an hour gives the factor that makes 2 when applied twice, $\sqrt{2}$.
  - |
    | $x$ | −2 | −1 | 0 | 1 | 2 | 3 |
    | $2^x$ | <<[2^i for i in range(-2, 4)]>> |
  - ja: |
      逆に「8 倍になるのは何時間後か」と、表を下から上へ読むのが対数である。$\log_2 8 = 3$ と書き、2 を底という。下の行で掛け算をすると、上の行では足し算になる。
      統計では、底に $e \approx 2.718$ という定数（ネイピア数）を使う。年 100% の利息を $n$ 回に分け、利息にも利息をつける（複利）と、お金は 1 年で $(1 + 1/n)^n$ 倍になり、$n$ を増やすとこれが $e$ に近づく。つまり $e$ は、切れ目なく増えたり減ったりするものに現れる数である。$e^x$ は常に正で、$x = 0$ で 1 になり、左へ行くほど 0 に近づく。
    en: |
      Asking "when will there be 8 times as many?" reads the table upwards, and that is a logarithm. We write $\log_2 8 = 3$, and call 2 the base. Multiplying in the lower row is adding in the upper.
      Statistics uses as its base Euler's number, $e \approx 2.718$. Interest of 100% a year, compounded in $n$ instalments, multiplies money by $(1 + 1/n)^n$, which approaches $e$ as $n$ grows. So $e$ appears wherever something grows or decays continuously. $e^x$ is always positive, is 1 at $x = 0$, and approaches 0 to the left.
  - <<side_by_side(density(grid, [exp(x) for x in grid], x_label="x"), scatter([1], [0], curve_xs=[i / 5 for i in range(1, 41)], curves=[[log(i / 5) for i in range(1, 41)]], x_label="x", x_range=[0, 8], y_range=[-2, 3]), titles=["exp(x)", "log x"])>>
formula:
  - ja: $e^x$ は $\exp(x)$ とも書く。底が $e$ の対数を自然対数といい、単に $\log x$（または $\ln x$）と書く。$y = e^x$ と $x = \log y$ は同じ意味で、$\log$ と $e$ の累乗は互いに相手を元に戻す。対数は正の数にしかなく、1 より小さい数では負になる。大きい数ほど対数も大きいので、不等式の両辺の対数をとっても向きは変わらない。
    en: $e^x$ is also written $\exp(x)$. The logarithm to base $e$ is the natural logarithm, written simply $\log x$ (or $\ln x$). $y = e^x$ means the same as $x = \log y$, so each undoes the other. Only positive numbers have logarithms, and those below 1 have negative ones. A larger number has a larger logarithm, so taking logarithms keeps an inequality the same way round.
  - |
    | [[累乗|Powers]] | [[対数|Logarithms]] |
    | $e^0 = 1$ | $\log 1 = 0$ |
    | $e^a \times e^b = e^{a+b}$ | $\log (xy) = \log x + \log y$ |
    | $e^{-a} = 1 / e^a$ | $\log (x / y) = \log x - \log y$ |
    | $(e^a)^k = e^{ka}$ | $\log (x^k) = k \log x$ |
  - ja: $a$、$b$、$k$ は任意の数、$x$、$y$ は正の数である。$a$ 回掛けてからさらに $b$ 回掛ければ $a + b$ 回掛けたことになる、というのが左の列で、右の列はそれを指数の側から言い直したものである。どの底でも同じ規則が成り立つ。底が 10 の常用対数では、10 倍するごとに値が 1 増え、$\log_{10} 100 = 2$、$\log_{10} 0.1 = -1$ である。
    en: Here $a$, $b$ and $k$ are any numbers, and $x$ and $y$ are positive. The left column says that multiplying $a$ times and then $b$ times is multiplying $a + b$ times; the right says the same of the exponents. The rules hold in any base. In base 10, the common logarithm, each factor of 10 adds 1, so $\log_{10} 100 = 2$ and $\log_{10} 0.1 = -1$.
example:
  - ja: 必要な値は問題文に与えられるので、規則で組み合わせる。$e^{-1} \approx <<e1>>$ が与えられたら、$e^{-2}$ はその2乗、$e^{-0.5}$ はその平方根である。
    en: A question supplies the values needed, and the rules combine them. Given $e^{-1} \approx <<e1>>$, square it for $e^{-2}$ and take its root for $e^{-0.5}$.
    work: $$<<e1>>^2 = <<e1^2:.3f>>, \quad \sqrt{<<e1>>} = <<sqrt(e1):.3f>>$$
  - ja: $\log 2 \approx <<l2>>$、$\log 3 \approx <<l3>>$ なら、$6 = 2 \times 3$ の対数は足し算で求まる。
    en: Given $\log 2 \approx <<l2>>$ and $\log 3 \approx <<l3>>$, add them to find the logarithm of $6 = 2 \times 3$.
    work: $$<<l2>> + <<l3>> = <<l2 + l3>>$$
  - ja: $t$ 時間後に $e^{-0.1t}$ 倍になる薬が、半分になるのはいつか。$e^{-0.1t} = 1/2$ の両辺の対数をとると $-0.1t = -\log 2$ なので、約 7 時間後である。
    en: After $t$ hours, $e^{-0.1t}$ of a drug remains. When is half left? Taking logarithms of $e^{-0.1t} = 1/2$ gives $-0.1t = -\log 2$, so after about seven hours.
    work: $$t = <<l2>> / 0.1 = <<l2 / 0.1>>$$
trap:
  ja: $\log (x + y)$ は $\log x + \log y$ ではない。足し算になるのは、積の対数である。また、$e^{-2}$ は負の数ではなく、$e^2$ の逆数である。
  en: $\log (x + y)$ is not $\log x + \log y$; it is a product whose logarithm is a sum. And $e^{-2}$ is not negative, but the reciprocal of $e^2$.
summary:
  ja: |
    - 0乗は 1、負の指数は逆数、指数 $1/2$ は平方根である。
    - $\log y$ は「$e$ を何乗すると $y$ になるか」である。
    - 対数は掛け算を足し算に変える。対数が $d$ 増えると、元の値は $e^d$ 倍になる。
  en: |
    - An exponent of 0 gives 1, a negative one a reciprocal, and $1/2$ a square root.
    - $\log y$ is the exponent to which $e$ must be raised to give $y$.
    - Logarithms turn multiplying into adding. Adding $d$ to a logarithm multiplies the value by $e^d$.
terms:
  - ja: 累乗
    en: exponent
    reading: るいじょう
    also: [べき乗, 指数法則]
    everyday: true
    means:
      ja: 同じ数を繰り返し掛けたもの $a^x$。右肩の $x$ を指数という。
      en: The raised $x$ in $a^x$, which says how many times $a$ is multiplied.
  - ja: 対数
    en: logarithm
    reading: たいすう
    also: [自然対数, 常用対数, log, ln]
    means:
      ja: 底を何乗するとその数になるかを表す値。底が $e$ のものを自然対数という。
      en: The exponent to which a base must be raised to give a number. The natural one has base $e$.
  - ja: ネイピア数
    en: Euler's number
    reading: ねいぴあすう
    also: [自然対数の底, e, exp]
    means:
      ja: 定数 $e \approx 2.718$。$n$ を大きくしたときに $(1 + 1/n)^n$ が近づく値である。
      en: The constant $e \approx 2.718$, which $(1 + 1/n)^n$ approaches as $n$ grows.
