title: {ja: 和や差の散らばりから求める相関係数, en: Correlation from the spread of a sum or difference}
topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数]
stories:
  - {total: true, name: {ja: 合計 $x + y$, en: total $x + y$}}
  - {total: false, name: {ja: 差 $x - y$, en: difference $x - y$}}
method: total
given:
  sx: integer(7, 16)
  sy: integer(7, 16)
  st: round(sqrt(sx^2 + sy^2 + (2 if total else -2) * choice([-1, 1, 1]) * decimal(0.2, 0.48, 0.01) * sx * sy))
steps:
  k: 2 if total else -2
  c: (st^2 - sx^2 - sy^2) / k
  r: c / (sx * sy)
require:
  - abs(sx - sy) > 1 and 0.15 < abs(r) < 0.8
text:
  ja: ある学年で 2 種類の性格検査を行った。得点 $x$ の標準偏差は <<sx>> 点、得点 $y$ の標準偏差は <<sy>> 点、各生徒の得点の<<name>> の標準偏差は <<st>> 点であった（架空のデータ。分散は $n$ で割る）。$x$ と $y$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: A year group took two personality tests. The standard deviation is <<sx>> for score $x$, <<sy>> for score $y$, and <<st>> for each pupil's <<name>> (fictitious data, divisor $n$). What is the correlation of $x$ and $y$?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  extra-sqrt:
    value: sign(r) * sqrt(abs(r))
    why: {ja: '$<<sign(r):coef>>\sqrt{<<abs(r)>>} = <<this>>$ は平方根が余分である。共分散 ÷ 標準偏差の積が、そのまま相関係数である。', en: '$<<sign(r):coef>>\sqrt{<<abs(r)>>} = <<this>>$ takes a needless root. Covariance over both SDs is already the correlation.'}
  term-dropped:
    value: (st^2 - sx^2) / k / sx / sy
    why: {ja: $(<<st^2>> - <<sx^2>>) / (<<k>> \times <<sx * sy>>) = <<this>>$ は、$y$ の分散を引き忘れている。, en: In $(<<st^2>> - <<sx^2>>) / (<<k>> \times <<sx * sy>>) = <<this>>$ the variance of $y$ has not been subtracted.}
  term-dropped#2:
    value: (st^2 - sy^2) / k / sx / sy
    why: {ja: $(<<st^2>> - <<sy^2>>) / (<<k>> \times <<sx * sy>>) = <<this>>$ は、$x$ の分散を引き忘れている。, en: In $(<<st^2>> - <<sy^2>>) / (<<k>> \times <<sx * sy>>) = <<this>>$ the variance of $x$ has not been subtracted.}
  factor-of-two:
    value: 2 * r
    why:
      ja: 共分散の 2 倍を共分散としたため、$<<2 * c>> / <<sx * sy>> = <<this>>$ になっている。分散の式の 2 で割る。
      en: Twice the covariance has been used, giving $<<2 * c>> / <<sx * sy>> = <<this>>$. Divide by the 2 in the variance formula.
  factor-of-two#2:
    value: r / 2
    why:
      ja: 2 で割って求めた共分散を、もう一度 2 で割ると $<<c>> / (2 \times <<sx * sy>>) = <<this>>$ になる。2 で割るのは 1 回である。
      en: Halving the covariance a second time gives $<<c>> / (2 \times <<sx * sy>>) = <<this>>$. Divide by 2 once.
  sign-reversed:
    value: -r
    why:
      ja: 共分散の項の符号を逆にすると $<<-c>> / <<sx * sy>> = <<this>>$ になる。和の分散では足し、差の分散では引く。
      en: The wrong sign on the covariance term gives $<<-c>> / <<sx * sy>> = <<this>>$. It is added for a sum and subtracted for a difference.
  covariance-dropped:
    value: 0
    why:
      ja: 相関係数が <<this>> なら、和や差の分散は <<sx^2 + sy^2>> になるはずである。実際の <<st^2>> との違いが共分散の項である。
      en: With a correlation of <<this>> the variance would be <<sx^2 + sy^2>>. Its gap from the actual <<st^2>> is the covariance term.
  slope-for-correlation:
    value: c / sx^2
    why:
      ja: 共分散を $x$ の分散で割った $<<c>> / <<sx^2>> = <<this>>$ は、回帰直線の傾きである。標準偏差の積で割る。
      en: The covariance over the variance of $x$, $<<c>> / <<sx^2>> = <<this>>$, is a slope. Divide by both SDs.
  slope-for-correlation#2:
    value: c / sy^2
    why:
      ja: 共分散を $y$ の分散で割った $<<c>> / <<sy^2>> = <<this>>$ は、$x$ を $y$ で説明する直線の傾きである。標準偏差の積で割る。
      en: The covariance over the variance of $y$, $<<c>> / <<sy^2>> = <<this>>$, is the slope of $x$ on $y$. Divide by both SDs.
  sd-for-variance:
    value: (st - sx - sy) / k / sqrt(sx * sy)
    why:
      ja: 標準偏差をそのまま分散として使っている。先に2乗する。
      en: The SDs have been used as variances. Square them first.
      work: $$\frac{<<st>> - <<sx>> - <<sy>>}{<<k>> \times \sqrt{<<sx>> \times <<sy>>}} = <<this>>$$
  variances-subtracted:
    value: (sx^2 - sy^2 - st^2) / (2 * sx * sy)
    when: not total
    why:
      ja: $y$ の分散を引いている。差の分散でも、2 つの分散は足す。
      en: The variance of $y$ has been subtracted. It is added, even for a difference.
      work: $$\frac{<<sx^2>> - <<sy^2>> - <<st^2>>}{2 \times <<sx * sy>>} = <<this>>$$
  r-for-r2:
    value: r^2
    why:
      ja: $(<<c>> / <<sx * sy>>)^2 = <<this>>$ は相関係数の2乗である。2乗する前の値を答える。
      en: $(<<c>> / <<sx * sy>>)^2 = <<this>>$ is the squared correlation. Do not square it.
solution:
  - ja: 和や差の分散は、2 つの分散と共分散で決まる。分散は 3 つともわかるので、共分散を逆算し、それを相関係数に直す。
    en: The variance of a sum or difference is set by the two variances and the covariance. All three variances are known, so solve for the covariance and turn it into a correlation.
  - ask: {ja: 共分散はいくらか。, en: 'What is the covariance?'}
    ja: 標準偏差を $s_x$、$s_y$、共分散を $s_{xy}$ とすると、<<name>> の分散は $s_x^2 + s_y^2 + <<k>>s_{xy}$ である。これが $<<st>>^2$ に等しい。
    en: With SDs $s_x$ and $s_y$ and covariance $s_{xy}$, the <<name>> has variance $s_x^2 + s_y^2 + <<k>>s_{xy}$. This equals $<<st>>^2$.
    work: $$s_{xy} = \frac{<<st>>^2 - <<sx>>^2 - <<sy>>^2}{<<k>>} = <<c>>$$
  - ja: 共分散を標準偏差の積で割ると、相関係数になる。正の相関は和の散らばりを大きく、差の散らばりを小さくする。負の相関はその逆である。
    en: The correlation is the covariance over the product of the SDs. Positive correlation widens the spread of the sum and narrows that of the difference; negative correlation does the reverse.
    work: $$r = \frac{<<c>>}{<<sx>> \times <<sy>>} = <<answer>>$$
