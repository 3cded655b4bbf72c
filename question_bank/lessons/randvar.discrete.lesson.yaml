words:
  axis: {ja: 賞金（百円）, en: prize (hundreds of yen)}
values:
  xs: '[0, 1, 5]'
  ps: '[0.6, 0.3, 0.1]'
  d: discrete(xs, ps)
question:
  ja: くじの賞金のように偶然で決まる数は、平均するといくらで、どのくらいばらつくのだろうか。
  en: A lottery prize is decided by chance. What is it worth on average, and how much does it vary?
idea:
  - ja: 10 本のくじのうち 6 本ははずれ、3 本は 100 円、1 本は 500 円とする。賞金 $X$（百円）のように、値が偶然で決まる変数を確率変数という。どの値がどの確率で出るかの対応が確率分布で、「$X$ はこの分布に従う」という。値がとびとびなら離散型確率変数である。
    en: |
      Of 10 tickets, 6 win nothing, 3 win 100 yen and 1 wins 500 yen. The prize $X$, in hundreds of yen, is a random variable: its value is set by chance. Its values with their probabilities make up its probability distribution. When the values are separate, as here, it is a discrete random variable.
  - <<spikes(xs, ps, values=true, x_label=axis)>>
  - ja: くじを戻しながら 1000 回引けば、100 円が約 300 回、500 円が約 100 回出て、1 回あたり約 80 円になる。この「長い目で見た平均値」を期待値という。図の棒をおもりとみたとき、左右がつり合う位置である。なお、戻して引く 1 回目と 2 回目の賞金のように、一方の値が分かっても他方の確率分布が変わらないとき、2 つの確率変数は独立であるという。
    en: |
      Draw 1,000 times, putting the ticket back, and you win 100 yen about 300 times and 500 yen about 100 times: about 80 yen a draw. This long-run mean is the expected value. If the spikes were weights, it is where they would balance. Two random variables, like the prizes of two such draws, are independent if knowing one does not change the distribution of the other.
formula:
  - ja: 値 $x$ が出る確率 $p(x) = P(X = x)$ を確率関数という。確率の合計は 1 なので、未知の定数はまずこの条件から求める。期待値 $E[X]$ は、確率を重みにした加重平均で、$\mu$（ミュー）とも書く。$X$ から決まる量 $g(X)$ の期待値も、値ごとに $g(x)$ を書き出して同じ確率を掛ければよい。
    en: The probability function $p(x) = P(X = x)$ gives the chance of each value $x$. It adds up to 1, so find any unknown constant from that first. The expected value $E[X]$, also called the expectation or the mean $\mu$ (mu), is a weighted mean with the probabilities as weights. For a quantity $g(X)$ that depends on $X$, write out $g(x)$ at each value and use the same weights.
    work: $$E[X] = \sum x\,p(x), \quad E[g(X)] = \sum g(x)\,p(x)$$
  - ja: 分散 $V[X]$ は、データのときと同じく偏差の2乗の平均である。$(X - \mu)^2$ を展開して期待値をとると $E[X^2] - 2\mu^2 + \mu^2$ となるので、「2乗の期待値 − 期待値の2乗」で計算できる。標準偏差 $\sigma$（シグマ）はその平方根である。
    en: |
      As with data, the variance $V[X]$ is the mean of the squared deviations. Expanding $(X - \mu)^2$ and averaging gives $E[X^2] - 2\mu^2 + \mu^2$: the mean of the square less the square of the mean. The standard deviation $\sigma$ (sigma) is its root.
    work: $$V[X] = E[(X - \mu)^2] = E[X^2] - \mu^2$$
  - ja: 定数 $b$ を足すと分布が平行移動するだけで、ばらつきは変わらない。$a$ 倍すると偏差も $a$ 倍になり、分散は $a^2$ 倍になる。
    en: Adding a constant $b$ slides the distribution along without spreading it. Multiplying by $a$ multiplies each deviation by $a$, and so the variance by $a^2$.
    work: $$E[aX + b] = aE[X] + b, \quad V[aX + b] = a^2 V[X]$$
example:
  - ja: 上のくじの期待値と、2乗の期待値を求める。
    en: For the lottery above, find the mean and the mean of the square.
    work: |
      $$E[X] = 0 \times 0.6 + 1 \times 0.3 + 5 \times 0.1 = <<d.mean>>$$
      $$E[X^2] = 0^2 \times 0.6 + 1^2 \times 0.3 + 5^2 \times 0.1 = <<moment(d, 2)>>$$
  - ja: ここから分散と標準偏差が出る。賞金は平均 <<100 * d.mean>> 円、標準偏差は約 <<100 * d.sd:.0f>> 円である。
    en: These give the variance and SD. The prize averages <<100 * d.mean>> yen, with an SD of about <<100 * d.sd:.0f>> yen.
    work: |
      $$V[X] = <<moment(d, 2)>> - <<d.mean>>^2 = <<d.variance>>$$
      $$\sigma = \sqrt{<<d.variance>>} = <<d.sd:.2f>>$$
  - ja: 支払いの上限が 300 円なら、受け取る額 $g(x)$ は 0、1、3 になる。確率はそのままで、値だけを置き換える。
    en: If payouts are capped at 300 yen, the amounts $g(x)$ become 0, 1 and 3. Change the values and keep the probabilities.
    work: $$0 \times 0.6 + 1 \times 0.3 + 3 \times 0.1 = <<dot([0, 1, 3], ps)>>$$
trap:
  ja: $E[X^2]$ と $(E[X])^2$ は別物で、上の例では <<moment(d, 2)>> と <<d.mean^2>> である。$g$ が一次式でないとき、期待値を $g$ に代入しても、ふつう $E[g(X)]$ にはならない。
  en: $E[X^2]$ is not $(E[X])^2$; above they are <<moment(d, 2)>> and <<d.mean^2>>. Unless $g$ is linear, putting the mean into $g$ does not generally give $E[g(X)]$.
summary:
  ja: |
    - 確率の合計は 1 で、期待値は「値 × 確率」の合計である。
    - 分散は $E[X^2] - (E[X])^2$、標準偏差はその平方根である。
    - 利益や賞金は、$X$ の値ごとに金額を書き出してから確率を掛ける。
  en: |
    - The probabilities add up to 1, and the mean is the sum of value times probability.
    - The variance is $E[X^2] - (E[X])^2$, and the SD is its root.
    - For a profit or prize, write out the amount at each value of $X$ before weighting.
terms:
  - ja: 確率変数
    en: random variable
    reading: かくりつへんすう
    covers: [離散型確率変数]
    means:
      ja: 値が偶然で決まる変数。とびとびの値をとるものを離散型確率変数という。
      en: A variable whose value is set by chance. It is discrete if its values are separate.
  - ja: 確率分布
    en: probability distribution
    reading: かくりつぶんぷ
    means:
      ja: 確率変数がどの値をどの確率でとるかの対応。
      en: The values of a random variable, together with their probabilities.
  - ja: 確率関数
    en: probability function
    reading: かくりつかんすう
    also: [確率質量関数, pmf]
    means:
      ja: 離散型確率変数が値 $x$ をとる確率 $p(x)$。合計は 1 である。
      en: The chance $p(x)$ that a discrete variable equals $x$. It adds up to 1.
  - ja: 期待値
    en: expected value
    reading: きたいち
    also: [expectation]
    covers: [確率変数の期待値・分散・標準偏差, 2乗の期待値]
    means:
      ja: 確率を重みにした平均 $E[X]$。分散は $E[X^2] - (E[X])^2$、標準偏差はその平方根である。
      en: The mean $E[X]$, weighted by probability. The variance is $E[X^2] - (E[X])^2$, and the SD is its root.
