topic: randvar.density
level: 2
terms: [確率密度関数, 正規化定数, 多項式の積分]
stories:
  - what: {ja: ある部品が故障するまでの時間 $X$（年）, en: 'The time $X$ (years) until a part fails'}
    ask: {ja: <<s>> 年たっても故障していない部品が、その後 <<d>> 年以内に故障する確率, en: 'A part is still working after <<s>> years. What is the probability that it lasts at most <<s + d>> years in all?'}
  - what: {ja: ある窓口での手続きにかかる時間 $X$（分）, en: 'The time $X$ (minutes) that a transaction takes at a counter'}
    ask: {ja: <<s>> 分たっても終わっていない手続きが、その後 <<d>> 分以内に終わる確率, en: 'A transaction is still going on after <<s>> minutes. What is the probability that it takes at most <<s + d>> minutes in all?'}
words:
  work: |
    $$G(<<s>>) = <<gs>>, \quad G(<<e>>) = <<ge>>, \quad G(<<a>>) = <<ga>>$$
    $$P(X \le <<e>> \mid X > <<s>>) = \frac{G(<<e>>) - G(<<s>>)}{G(<<a>>) - G(<<s>>)} = \frac{<<ge - gs>>}{<<ga - gs>>} = <<p:.3f>>$$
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
  joint-for-conditional:
    value: (ge - gs) / ga
    why:
      ja: $P(<<s>> < X \le <<e>>)$ を $P(X > <<s>>)$ で割っていない。
      en: $P(<<s>> < X \le <<e>>)$ has not been divided by $P(X > <<s>>)$.
  conditioning-ignored:
    value: ge / ga
    why:
      ja: これは条件のない $P(X \le <<e>>)$ である。
      en: That is $P(X \le <<e>>)$ with no condition.
  memorylessness-misused:
    value: (3 * a * d^2 - 2 * d^3) / ga
    why:
      ja: これは $P(X \le <<d>>)$ である。この分布に無記憶性はない。
      en: That is $P(X \le <<d>>)$. This distribution is not memoryless.
  complement-forgotten:
    value: 1 - p
    why:
      ja: これは条件のもとで $X > <<e>>$ となる確率である。
      en: That is the conditional probability of $X > <<e>>$.
  equally-likely-assumed:
    value: d / (a - s)
    why:
      ja: 区間の長さの比をとっている。密度は一定でないので、面積の比をとる。
      en: This is a ratio of lengths. The density is not constant, so compare areas.
  wrong-region:
    value: ge / (ga - gs)
    when: ge / (ga - gs) < 0.99
    why:
      ja: 分子に、条件に反する $X \le <<s>>$ の部分まで含めている。
      en: The numerator includes $X \le <<s>>$, which the condition rules out.
  condition-reversed:
    value: (ge - gs) / ge
    why:
      ja: これは $P(X > <<s>> \mid X \le <<e>>)$ である。
      en: That is $P(X > <<s>> \mid X \le <<e>>)$.
  wrong-denominator:
    value: (ge - gs) / gs
    when: (ge - gs) / gs < 0.99
    why:
      ja: $P(X > <<s>>)$ ではなく $P(X \le <<s>>)$ で割っている。
      en: This divides by $P(X \le <<s>>)$, not by $P(X > <<s>>)$.
solution:
  ja: |
    $X > <<s>>$ のもとで $X \le <<e>>$ となる条件付き確率である。密度を 0 から $x$ まで積分すると $cG(x)/6$、ただし $G(x) = <<3 * a>>x^2 - 2x^3$ となる。確率の比をとると $c/6$ は約分される。
    <<work>>
  en: |
    This is the probability of $X \le <<e>>$ given $X > <<s>>$. The density's integral from 0 to $x$ is $cG(x)/6$, where $G(x) = <<3 * a>>x^2 - 2x^3$. The factor $c/6$ cancels in the ratio.
    <<work>>
