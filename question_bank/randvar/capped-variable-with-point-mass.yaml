title: {ja: 上限で打ち切った変数の分布, en: A variable cut off at a limit}
topic: randvar.cdf
level: 2
terms: [連続型確率変数, 累積分布関数]
given:
  a: integer(20, 60, 2)
  d: integer(ceil(0.3 * a), floor(0.8 * a))
steps:
  low: d / a
  mass: 1 - low
  part: d^2 / (2 * a)
  m: part + d * mass
  grid: '[0, d, d, a]'
require:
  - abs(low - 0.5) > 0.04
text:
  ja: ある停留所でバスが来るまでの時間 $X$（分）は、0 から <<a>> までの一様分布（この範囲で密度が一定の分布）に従う（架空の設定）。ある人は、<<d>> 分待っても来なければ待つのをやめる。この人が実際に待つ時間を $Y$（分）とする。つまり $Y$ は、$X$ と <<d>> の小さいほうである。
  en: The time $X$ (minutes) until a bus reaches a stop is uniform, with a constant density, from 0 to <<a>> (a fictitious setting). A passenger gives up after <<d>> minutes. So the time $Y$ that the passenger really waits is the smaller of $X$ and <<d>>.
parts:
  - topic: randvar.density
    text: {ja: $P(Y = <<d>>)$ はいくらか。最も適切なものを一つ選べ。, en: 'What is $P(Y = <<d>>)$?'}
    answer: {number: mass, digits: 3, range: [0, 1]}
    mistakes:
      discrete-for-continuous:
        value: 0
        why: {ja: 1 点の確率が <<this>> になるのは連続型の $X$ である。$Y$ では、<<d>> 以上の場合がすべて 1 点に集まる。, en: 'A single point has probability <<this>> for the continuous $X$. For $Y$, every case from <<d>> up lands on one point.'}
      density-for-probability:
        value: 1 / a
        why: {ja: $1/<<a>> = <<this>>$ は $X$ の密度である。幅 <<a - d>> を掛けて確率にする。, en: '$1/<<a>> = <<this>>$ is the density of $X$. Multiply it by the width, <<a - d>>.'}
      complement-forgotten:
        value: low
        why: {ja: $<<d>>/<<a>> = <<this>>$ は、やめる前にバスが来る確率である。1 から引く。, en: $<<d>>/<<a>> = <<this>>$ is the chance that the bus comes in time. Subtract it from 1.}
      cumulative-confused:
        value: 1
        why: {ja: <<this>> は $P(Y \le <<d>>)$ である。<<d>> 未満の確率を引く。, en: <<this>> is $P(Y \le <<d>>)$. Subtract the probability below <<d>>.}
      wrong-denominator:
        value: (a - d) / d
        why: {ja: 上限で割ると $<<a - d>>/<<d>> = <<this>>$ になる。$X$ の範囲の幅 <<a>> で割る。, en: 'Dividing by the limit gives $<<a - d>>/<<d>> = <<this>>$. Divide by the width of the range of $X$, <<a>>.'}
      equally-likely-assumed:
        value: 0.5
        why: {ja: 「来る」「来ない」を等確率とすると <<this>> になる。確率は区間の長さに比例する。, en: Taking coming and not coming as equally likely gives <<this>>. Probability goes with length.}
      boundary-miscounted:
        value: (a - d + 1) / a
        why: {ja: <<d>> から <<a>> までの整数を数えると $<<a - d + 1>>/<<a>> = <<this>>$ になる。連続型では区間の長さを使う。, en: Counting the whole numbers from <<d>> to <<a>> gives $<<a - d + 1>>/<<a>> = <<this>>$. Use the interval's length.}
    solution:
      - {ja: $Y$ についての事象を、分布が分かっている $X$ の事象に言い換える。, en: 'Restate the event about $Y$ as one about $X$, whose distribution is known.'}
      - ask: {ja: 上限まで待つのは、$X$ がどの範囲のときか。, en: 'For which $X$ is the full time waited?'}
        ja: $X$ が <<d>> 以上なら、どの値でも $Y = <<d>>$ になる。
        en: Every $X$ of <<d>> or more gives $Y = <<d>>$.
      - ja: 一様分布の確率は長さの比である。$Y$ は、この 1 点に正の確率をもつ。
        en: A uniform probability is a ratio of lengths. So $Y$ has positive probability at this one point.
        work: $$P(X \ge <<d>>) = \frac{<<a>> - <<d>>}{<<a>>} = <<answer>>$$
  - text: {ja: $Y$ の累積分布関数のグラフとして、最も適切なものを一つ選べ。ただし、値が跳ぶ所は縦の線で結んである。, en: 'Which is the distribution function of $Y$? A jump is drawn as a vertical line.'}
    answer:
      chart: density(grid, [0, low, 1, 1], y_range=[0, 1])
    mistakes:
      support-ignored:
        value: density([0, a], [0, 1], y_range=[0, 1])
        why: {ja: これは $X$ の累積分布関数である。$Y$ は <<d>> を超えないので、そこで 1 に達する。, en: 'This is the distribution function of $X$. $Y$ never exceeds <<d>>, so it reaches 1 there.'}
      joint-for-conditional:
        value: density([0, d, a], [0, 1, 1], y_range=[0, 1])
        why: {ja: これは、バスが間に合った場合に限った分布である。待つのをやめた場合の確率が <<d>> での跳びになる。, en: This covers only the cases where the bus comes in time. Giving up makes a jump at <<d>>.}
      case-missed:
        value: density([0, d, a], [0, low, low], y_range=[0, 1])
        why: {ja: 待つのをやめた場合の確率が抜けていて、1 に達しない。, en: 'The chance of giving up is missing, so this never reaches 1.'}
      wrong-region:
        value: density([0, 0, d, a], [0, mass, 1, 1], y_range=[0, 1])
        why: {ja: 跳びが 0 にある。やめた人の待ち時間は 0 ではなく <<d>> 分である。, en: 'The jump is at 0. Someone who gives up has waited <<d>> minutes, not 0.'}
      cumulative-confused:
        value: density(grid, [0, low, 0, 0], y_range=[0, 1])
        why: {ja: 範囲の外で 0 になるのは密度である。累積分布関数は減少せず、最後は 1 になる。, en: It is a density that is 0 beyond the range. A distribution function never falls and ends at 1.}
    solution:
      - {ja: 累積分布関数は $P(Y \le y)$ である。$y$ が上限より小さい場合と、上限以上の場合に分ける。, en: The distribution function is $P(Y \le y)$. Take $y$ below the limit and $y$ from the limit on separately.}
      - ask: {ja: 上限より小さい所ではどうなるか。, en: 'What is it below the limit?'}
        ja: $0 \le y < <<d>>$ では $X$ と同じで、$y/<<a>>$ の直線に沿って <<low:.2f>> まで上がる。
        en: For $0 \le y < <<d>>$ it is that of $X$, rising along the line $y/<<a>>$ to <<low:.2f>>.
      - {ja: $Y$ は <<d>> を超えないので、<<d>> で 1 に跳び、その後は 1 のままである。跳びの高さが $P(Y = <<d>>)$ である。, en: '$Y$ never exceeds <<d>>, so there it jumps to 1 and stays. The height of the jump is $P(Y = <<d>>)$.'}
  - topic: randvar.density
    level: 3
    text: {ja: $Y$ の期待値はいくらか。最も適切なものを一つ選べ。, en: 'What is the mean of $Y$?'}
    answer: {number: m, digits: 2, range: [0, d]}
    mistakes:
      case-missed:
        value: part
        why: {ja: 積分の部分だけでは $<<d>>^2/<<2 * a>> = <<this>>$ になる。$Y = <<d>>$ の場合の分も足す。, en: The integral alone gives $<<d>>^2/<<2 * a>> = <<this>>$. Add the part for $Y = <<d>>$.}
      term-dropped:
        value: d * mass
        why: {ja: 上限の分だけでは $<<d>> \times <<a - d>>/<<a>> = <<this>>$ になる。バスが間に合う場合も足す。, en: The limit's part alone is $<<d>> \times <<a - d>>/<<a>> = <<this>>$. Add the cases where the bus comes in time.}
      midrange-for-centre:
        value: d / 2
        why: {ja: $<<d>>/2 = <<this>>$ は、バスが間に合った場合に限った平均である。上限まで待つ場合も含める。, en: $<<d>>/2 = <<this>>$ is the mean when the bus comes in time. Include the full waits.}
      function-of-mean:
        value: min(a / 2, d)
        why: {ja: <<this>> は、$X$ の期待値 <<a / 2>> と上限の小さいほうである。打ち切ってから期待値をとる。, en: '<<this>> is the smaller of the limit and the mean of $X$, <<a / 2>>. Cut off first, then average.'}
      weights-ignored:
        value: 3 * d / 4
        why: {ja: 2 つの場合を単純に平均すると $(<<d / 2>> + <<d>>)/2 = <<this>>$ になる。確率で重みを付ける。, en: The plain average of the two cases is $(<<d / 2>> + <<d>>)/2 = <<this>>$. Weight them by their probabilities.}
      wrong-weights:
        value: d / 2 * mass + d * low
        why: {ja: 2 つの場合の確率を逆にすると $<<d / 2>> \times <<mass>> + <<d>> \times <<low>> = <<this>>$ になる。, en: Swapping the two cases' probabilities gives $<<d / 2>> \times <<mass>> + <<d>> \times <<low>> = <<this>>$.}
      integration-slip:
        value: d
        why: {ja: $x$ の積分で 2 で割り忘れると $<<d>>^2/<<a>> + <<d * mass>> = <<this>>$ になる。, en: Forgetting to halve in the integral of $x$ gives $<<d>>^2/<<a>> + <<d * mass>> = <<this>>$.}
      factor-dropped:
        value: d / 2 + d * mass
        why: {ja: 間に合う場合の平均に確率を掛け忘れると $<<d / 2>> + <<d * mass>> = <<this>>$ になる。, en: Leaving the mean of the in-time cases unweighted gives $<<d / 2>> + <<d * mass>> = <<this>>$.}
    solution:
      - {ja: $Y$ には、連続的に分布する部分と、1 点に確率が集まる部分がある。前者は積分で、後者は「値 × 確率」で求めて足す。, en: '$Y$ has a continuous part and a point with its own probability. Integrate over the first, and add value times probability for the second.'}
      - ask: {ja: 連続的な部分の寄与はいくらか。, en: 'What does the continuous part add?'}
        ja: 0 から <<d>> まで、値に密度 $1/<<a>>$ を掛けて積分する。
        en: From 0 to <<d>>, integrate the value times the density $1/<<a>>$.
        work: $$\int_0^{<<d>>} \frac{x}{<<a>>}\,dx = \frac{<<d>>^2}{2 \times <<a>>} = <<part>>$$
      - ja: 上限まで待つ場合の分を足す。打ち切るので、$X$ の期待値 <<a / 2>> 分より短くなる。
        en: Add the part for a full wait. Giving up makes it shorter than the mean of $X$, <<a / 2>> minutes.
        work: $$E[Y] = <<part>> + <<d>> \times \frac{<<a - d>>}{<<a>>} = <<answer>>$$
