title: {ja: 値を 1 つ加えたときの平均値と分散, en: Mean and variance after adding one value}
topic: descriptive.spread
level: 3
terms: [平均値, 偏差平方和, 分散（n-1で割る）, 標準偏差]
given:
  n: choice([4, 7, 9, 11])
  m: integer(40, 70)
  v: integer(20, 80, 2)
  x: m + choice([-1, 1]) * (n + 1) * integer(1, 4)
steps:
  d: x - m
  m2: m + d / (n + 1)
  ss: (n - 1) * v
  ss2: ss + n * d^2 / (n + 1)
require:
  - 10 <= abs(d) <= 25
text:
  ja: $n = <<n>>$ 人の小テストの得点は、平均値が $\bar{x} = <<m>>$、不偏分散（$n - 1$ で割る分散）が <<v>> であった（架空のデータ）。後日受けた 1 人の得点 $a = <<x>>$ をデータに加える。
  en: The quiz marks of $n = <<n>>$ pupils have mean $\bar{x} = <<m>>$ and unbiased variance (divisor $n - 1$) <<v>> (fictitious data). The mark $a = <<x>>$ of one who sat it later is added to the data.
parts:
  - topic: descriptive.center
    level: 1
    text:
      ja: 加えた後の平均値を求める式として、最も適切なものを一つ選べ。
      en: Which gives the new mean?
    answer:
      formula: \frac{<<top>>}{<<bottom>>}
      equals: m2
      pieces:
        top:
          right: <<n>> \times <<m>> + <<x>>
          mistakes:
            weights-ignored:
              value: <<m>> + <<x>>
              why:
                ja: 平均値 <<m>> を 1 人分としか数えていない。<<n>> 倍して合計に戻す。
                en: This counts the mean, <<m>>, as one pupil. Multiply it by <<n>> to get the total.
            wrong-n:
              value: <<n + 1>> \times <<m>> + <<x>>
              why:
                ja: <<m>> は、加える前の <<n>> 人の平均値である。<<n + 1>> 倍すると 1 人分多い。
                en: <<m>> is the mean of the first <<n>>. Multiplying by <<n + 1>> counts one too many.
        bottom:
          right: <<n + 1>>
          mistakes:
            wrong-denominator:
              value: <<n>>
              why:
                ja: <<n>> は加える前の人数である。加えた後は <<n + 1>> 人である。
                en: <<n>> is the old count. There are now <<n + 1>> pupils.
    solution:
      - ja: 平均値を合計に戻し、新しい得点を足してから、新しい人数で割る。
        en: Turn the mean back into a total, add the new mark and divide by the new count.
      - ask: {ja: 加える前の合計はいくらか。, en: 'What is the old total?'}
        ja: 合計は、平均値 × 人数である。
        en: The total is the mean times the count.
        work: $$<<n>> \times <<m>> = <<n * m>>$$
      - ja: 平均値は <<m2>> 点になる。加えた得点との差の <<n + 1>> 分の 1 だけ、その得点のほうへ動く。
        en: The mean becomes <<m2>>. It moves 1/<<n + 1>> of the way towards the new mark.
        work: $$<<answer>> = <<m2>>$$
  - topic: descriptive.spread
    text:
      ja: 加える前の偏差平方和を $S$、$d = a - \bar{x}$ とする。加えた後の偏差平方和（新しい平均値からの偏差の2乗の合計）を一般の $n$ について表す式として、最も適切なものを一つ選べ。
      en: Let $S$ be the old sum of squared deviations, and $d = a - \bar{x}$. For general $n$, which is the new sum of squared deviations, about the new mean?
    answer:
      formula: <<old>> + <<extra>>
      pieces:
        old:
          right: S
          mistakes:
            sums-of-squares-confused:
              value: \frac{n}{n + 1} S
              why:
                ja: 人数の比 $n / (n + 1)$ を掛けるのは、人数で割る分散を合わせるときである。偏差平方和は合計なので、$S$ はそのまま残る。
                en: The weight $n / (n + 1)$ is for combining variances. A sum of squares is a total, so $S$ stays whole.
            sums-of-squares-confused#2:
              value: \frac{n - 1}{n} S
              why:
                ja: 分母の比 $(n - 1) / n$ を掛けるのは、不偏分散を更新するときである。偏差平方和は合計なので、$S$ はそのまま残る。
                en: The ratio of divisors, $(n - 1) / n$, is for updating an unbiased variance. A sum of squares is a total, so $S$ stays whole.
        extra:
          right: \frac{n}{n + 1} d^2
          mistakes:
            wrong-centre:
              value: d^2
              why:
                ja: $d^2$ は、元の平均値からの偏差の2乗である。平均値が $d / (n + 1)$ だけ動くことを考えていない。
                en: $d^2$ is the squared deviation from the old mean. It ignores the mean's move of $d / (n + 1)$.
            term-dropped:
              value: \frac{n^2}{(n + 1)^2} d^2
              why:
                ja: これは加えた 1 人の分だけである。元の $n$ 人の分も $n d^2 / (n + 1)^2$ だけ増える。
                en: This is the newcomer's part alone. That of the first $n$ also grows, by $n d^2 / (n + 1)^2$.
    solution:
      - ja: 値を加えると平均値が動くので、加えた 1 人だけでなく、元の $n$ 人の偏差も変わる。この 2 つを分けて求める。
        en: Adding a value moves the mean, so the deviations of the first $n$ change as well. Work out their part and the newcomer's separately.
      - ask: {ja: 平均値はどれだけ動くか。, en: 'How far does the mean move?'}
        ja: 平均値の動きを $h$ とする。
        en: Call the move $h$.
        work: $$h = \frac{n\bar{x} + a}{n + 1} - \bar{x} = \frac{d}{n + 1}$$
      - ask: {ja: 元の $n$ 人の偏差の2乗の合計はどうなるか。, en: 'What becomes of the sum of squares of the first $n$?'}
        ja: 元の偏差を $e_i$ とすると、新しい偏差は $e_i - h$ である。$e_i$ の合計は 0 なので、展開した真ん中の項は消える。
        en: An old deviation $e_i$ becomes $e_i - h$. The $e_i$ add up to 0, so the middle term vanishes.
        work: $$\sum (e_i - h)^2 = S - 2h \sum e_i + n h^2 = S + n h^2$$
      - ja: 加えた人の偏差は $d - h = nh$ である。その2乗を足し、$h$ を戻す。平均値から遠い値を加えるほど、偏差平方和は大きく増える。
        en: The newcomer's deviation is $d - h = nh$. Add its square and substitute for $h$. The further the new value from the mean, the more the sum grows.
        work: $$S + n h^2 + n^2 h^2 = S + n(n + 1) h^2 = <<answer>>$$
  - topic: descriptive.spread
    text:
      ja: 加えた後の <<n + 1>> 人の不偏分散はいくらか。最も適切なものを一つ選べ。
      en: What is the unbiased variance of all <<n + 1>> marks?
    answer: {number: ss2 / n, digits: 1, range: [0, inf]}
    mistakes:
      n-for-n-minus-1:
        value: ss2 / (n + 1)
        why:
          ja: 人数で割ると $<<ss2>> / <<n + 1>> = <<this>>$ になる。不偏分散は、人数より 1 小さい <<n>> で割る。
          en: Dividing by the count gives $<<ss2>> / <<n + 1>> = <<this>>$. The unbiased variance divides by one fewer, <<n>>.
      wrong-n:
        value: ss2 / (n - 1)
        why:
          ja: 元の分母で割ると $<<ss2>> / <<n - 1>> = <<this>>$ になる。1 人増えたので、分母は <<n>> である。
          en: The old divisor gives $<<ss2>> / <<n - 1>> = <<this>>$. With one more pupil it is <<n>>.
      wrong-centre:
        value: (ss + d^2) / n
        why:
          ja: 元の平均値からの偏差の2乗を足すと $(<<ss>> + <<d^2>>) / <<n>> = <<this>>$ になる。平均値が動くので、増えるのはその $<<n>> / <<n + 1>>$ 倍である。
          en: Adding the squared deviation from the old mean gives $(<<ss>> + <<d^2>>) / <<n>> = <<this>>$. The mean moves, so add $<<n>> / <<n + 1>>$ of it.
      n-for-n-minus-1#2:
        value: (ss2 + v) / n
        why:
          ja: 元の偏差平方和を $<<n>> \times <<v>>$ とすると $(<<n * v>> + <<ss2 - ss>>) / <<n>> = <<this>>$ になる。不偏分散には <<n - 1>> を掛けて戻す。
          en: Taking the old sum as $<<n>> \times <<v>>$ gives $(<<n * v>> + <<ss2 - ss>>) / <<n>> = <<this>>$. Multiply an unbiased variance by <<n - 1>>.
      term-dropped:
        value: ss / n
        why:
          ja: 分母だけを変えると $<<ss>> / <<n>> = <<this>>$ になる。偏差平方和も <<ss2 - ss>> 増える。
          en: Changing the divisor alone gives $<<ss>> / <<n>> = <<this>>$. The sum of squares also grows, by <<ss2 - ss>>.
      ss-for-ms:
        value: (v + ss2 - ss) / n
        why:
          ja: 分散をそのまま偏差平方和として使うと $(<<v>> + <<ss2 - ss>>) / <<n>> = <<this>>$ になる。先に <<n - 1>> を掛ける。
          en: Using the variance as the sum of squares gives $(<<v>> + <<ss2 - ss>>) / <<n>> = <<this>>$. Multiply it by <<n - 1>> first.
      extra-sqrt:
        value: sqrt(ss2 / n)
        why:
          ja: $\sqrt{<<ss2>> / <<n>>} = <<this>>$ は標準偏差である。分散では平方根をとらない。
          en: $\sqrt{<<ss2>> / <<n>>} = <<this>>$ is the SD. A variance takes no root.
      division-forgotten:
        value: v + ss2 - ss
        why:
          ja: 増えた分を分散に直接足すと $<<v>> + <<ss2 - ss>> = <<this>>$ になる。偏差平方和に足してから <<n>> で割る。
          en: Adding the increase straight to the variance gives $<<v>> + <<ss2 - ss>> = <<this>>$. Add it to the sum of squares, then divide by <<n>>.
    solution:
      - ja: 分散を偏差平方和（偏差の2乗の合計）に戻し、1 人を加えた分だけ増やしてから、新しい分母で割る。
        en: Turn the variance back into a sum of squared deviations, increase that for the new mark, and divide by the new divisor.
      - ask: {ja: 加える前の偏差平方和はいくらか。, en: 'What is the old sum of squares?'}
        ja: 不偏分散に $n - 1$ を掛ける。
        en: Multiply the unbiased variance by $n - 1$.
        work: $$<<n - 1>> \times <<v>> = <<ss>>$$
      - ask: {ja: 加えた後の偏差平方和はいくらか。, en: 'What is the new sum of squares?'}
        ja: 新しい平均値 <<m2>> から測り直す。元の <<n>> 人の分は「人数 × 平均値の動きの2乗」だけ増え、そこに加えた人の偏差の2乗が足される。
        en: Measure from the new mean, <<m2>>. The first <<n>> gain their count times the squared move of the mean, and the newcomer adds a squared deviation.
        work: $$<<ss>> + <<n>> \times (<<m2>> - <<m>>)^2 + (<<x>> - <<m2>>)^2 = <<ss2>>$$
      - ja: 人数より 1 小さい <<n>> で割って、不偏分散は <<v>> から <<answer>> になる。
        en: Dividing by one fewer than the count, <<n>>, takes the variance from <<v>> to <<answer>>.
        work: $$<<ss2>> / <<n>> = <<answer>>$$
