title: {ja: 密度関数から条件付き確率を求める, en: A conditional probability from a density}
topic: randvar.density
level: 2
terms: [確率密度関数, 正規化定数, 多項式の積分]
stories:
  - what: {ja: ある部品が故障するまでの時間 $X$（年）, en: 'The time $X$ (years) until a part fails'}
    ask: {ja: <<s>> 年たっても故障していない部品が、その後 <<d>> 年以内に故障する確率, en: 'A part is still working after <<s>> years. What is the probability that it lasts at most <<s + d>> years in all?'}
  - what: {ja: ある窓口での手続きにかかる時間 $X$（分）, en: 'The time $X$ (minutes) that a transaction takes at a counter'}
    ask: {ja: <<s>> 分たっても終わっていない手続きが、その後 <<d>> 分以内に終わる確率, en: 'A transaction is still going on after <<s>> minutes. What is the probability that it takes at most <<s + d>> minutes in all?'}
given:
  a: integer(6, 15)
  s: integer(2, a - 3)
  d: integer(1, a - s - 2)
steps:
  e: s + d
  gs: 3 * a * s^2 - 2 * s^3
  ge: 3 * a * e^2 - 2 * e^3
  ga: a^3
  p: (ge - gs) / (ga - gs)
text:
  ja: |
    <<what>>の確率密度関数は、$c$ を定数として $0 \le x \le <<a>>$ で $f(x) = cx(<<a>> - x)$、それ以外で 0 である（架空の設定）。
    <<ask>>はいくらか。最も適切なものを一つ選べ。
  en: |
    <<what>> has the fictitious density $f(x) = cx(<<a>> - x)$ for $0 \le x \le <<a>>$ and 0 elsewhere, where $c$ is a constant.
    <<ask>>
answer: {number: p, digits: 3, range: [0, 1]}
mistakes:
  stopped-early:
    value: 1 - gs / ga
    why:
      ja: $<<ga - gs>>/<<ga>> = <<this>>$ は条件の確率 $P(X > <<s>>)$ である。これを分母に使う。
      en: $<<ga - gs>>/<<ga>> = <<this>>$ is the condition's probability, $P(X > <<s>>)$. It is the denominator.
  wrong-tail:
    value: 1 - ge / ga
    why:
      ja: $<<ga - ge>>/<<ga>> = <<this>>$ は $P(X > <<e>>)$ である。<<s>> から <<e>> までの面積を、条件の確率で割る。
      en: $<<ga - ge>>/<<ga>> = <<this>>$ is $P(X > <<e>>)$. Divide the area from <<s>> to <<e>> by the condition's probability.
  equally-likely-assumed#2:
    value: d / a
    why:
      ja: $<<d>>/<<a>> = <<this>>$ は、全範囲に対する区間の長さの比である。長さではなく面積を使い、条件の確率で割る。
      en: $<<d>>/<<a>> = <<this>>$ is the interval's share of the whole length. Use area, and divide by the condition's probability.
  joint-for-conditional:
    value: (ge - gs) / ga
    why:
      ja: $<<ge - gs>>/<<ga>> = <<this>>$ は $P(<<s>> < X \le <<e>>)$ である。これを条件の確率 $P(X > <<s>>)$ で割る。
      en: $<<ge - gs>>/<<ga>> = <<this>>$ is $P(<<s>> < X \le <<e>>)$. Divide it by the condition's probability, $P(X > <<s>>)$.
  conditioning-ignored:
    value: ge / ga
    why:
      ja: $<<ge>>/<<ga>> = <<this>>$ は条件のない $P(X \le <<e>>)$ である。$X > <<s>>$ の部分に限って考える。
      en: $<<ge>>/<<ga>> = <<this>>$ is $P(X \le <<e>>)$ with no condition. Keep to the part where $X > <<s>>$.
  memorylessness-misused:
    value: (3 * a * d^2 - 2 * d^3) / ga
    why:
      ja: 時間を 0 から数え直すと $P(X \le <<d>>) = <<3 * a * d^2 - 2 * d^3>>/<<ga>> = <<this>>$ になる。この分布には、指数分布のような無記憶性がない。
      en: Restarting the clock gives $P(X \le <<d>>) = <<3 * a * d^2 - 2 * d^3>>/<<ga>> = <<this>>$. Unlike the exponential, this distribution is not memoryless.
  complement-forgotten:
    value: 1 - p
    why:
      ja: $<<ga - ge>>/<<ga - gs>> = <<this>>$ は、条件の下で $X > <<e>>$ となる確率である。1 から引く。
      en: $<<ga - ge>>/<<ga - gs>> = <<this>>$ is the conditional probability of $X > <<e>>$. Subtract it from 1.
  equally-likely-assumed:
    value: d / (a - s)
    why:
      ja: $<<d>>/<<a - s>> = <<this>>$ は区間の長さの比である。密度は一定でないので、面積の比をとる。
      en: $<<d>>/<<a - s>> = <<this>>$ is a ratio of lengths. The density is not constant, so compare areas.
  wrong-region:
    value: ge / (ga - gs)
    when: ge / (ga - gs) < 0.99
    why:
      ja: 分子に $X \le <<s>>$ の部分まで含めると $<<ge>>/<<ga - gs>> = <<this>>$ になる。この部分は条件に反するので除く。
      en: Including $X \le <<s>>$ in the numerator gives $<<ge>>/<<ga - gs>> = <<this>>$. The condition rules that part out.
  condition-reversed:
    value: (ge - gs) / ge
    why:
      ja: $<<ge - gs>>/<<ge>> = <<this>>$ は $P(X > <<s>> \mid X \le <<e>>)$ である。分母は $X > <<s>>$ の面積にする。
      en: $<<ge - gs>>/<<ge>> = <<this>>$ is $P(X > <<s>> \mid X \le <<e>>)$. Divide by the area of $X > <<s>>$.
  wrong-denominator:
    value: (ge - gs) / gs
    when: (ge - gs) / gs < 0.99
    why:
      ja: $X \le <<s>>$ の面積で割ると $<<ge - gs>>/<<gs>> = <<this>>$ になる。条件は $X > <<s>>$ である。
      en: Dividing by the area of $X \le <<s>>$ gives $<<ge - gs>>/<<gs>> = <<this>>$. The condition is $X > <<s>>$.
solution:
  - ja: 求めるのは、$X > <<s>>$ という条件の下で $X \le <<e>>$ となる確率である。確率は密度の下の面積なので、<<s>> より右の面積のうち、斜線部が占める割合を求める。
    en: We want the probability of $X \le <<e>>$ given $X > <<s>>$. Probability is area under the density, so find the shaded part's share of the area to the right of <<s>>.
    work: <<density([a * i / 30 for i in range(31)], [6 * i * (30 - i) / (900 * a) for i in range(31)], shade=[s, e], x_label="x", y_label="f(x)")>>
  - ask: {ja: 0 から $x$ までの面積を式で表すとどうなるか。, en: 'What is the area from 0 to $x$?'}
    ja: 密度を積分する。比をとると $c/6$ は約分されるので、かっこの中を $G(x)$ とおき、これだけを計算すればよい。
    en: Integrate the density. The factor $c/6$ will cancel in the ratio, so only the bracket, which we call $G(x)$, is needed.
    work: $$\int_0^x c(<<a>>u - u^2)\,du = \frac{c}{6}(<<3 * a>>x^2 - 2x^3)$$
  - ask: {ja: 区間の端での $G$ の値はいくらか。, en: 'What is $G$ at the ends of the intervals?'}
    ja: 区間の端の値を代入する。
    en: Put each end in for $x$.
    work: $$G(<<s>>) = <<gs>>, \quad G(<<e>>) = <<ge>>, \quad G(<<a>>) = <<ga>>$$
  - ja: <<s>> から <<e>> までの面積を、<<s>> から <<a>> までの面積で割る。<<s>> を超えた場合の約 <<100 * p:.0f>>% が <<e>> 以下に収まる。
    en: Divide the area from <<s>> to <<e>> by that from <<s>> to <<a>>. About <<100 * p:.0f>>% of the cases that pass <<s>> end by <<e>>.
    work: $$\frac{<<ge>> - <<gs>>}{<<ga>> - <<gs>>} = \frac{<<ge - gs>>}{<<ga - gs>>} = <<answer>>$$
