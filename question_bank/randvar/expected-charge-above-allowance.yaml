topic: randvar.density
level: 3
terms: [確率密度関数, 正規化定数, 多項式の積分]
stories:
  - what: {ja: ある利用者の 1 か月のデータ通信量 $X$（GB）, en: 'A customer''s monthly data use $X$ (GB)'}
    per: {ja: GB あたり, en: GB}
    units: {ja: GB を超える, en: GB}
  - what: {ja: ある貸し作業場の 1 回の利用時間 $X$（時間）, en: 'The length $X$ (hours) of a booking at a workshop'}
    per: {ja: 時間あたり, en: hour}
    units: {ja: 時間を超える, en: hours}
words:
  work: |
    $$\int_{<<d>>}^{<<a>>} (x - <<d>>) f(x)\,dx = c \int_0^{<<w>>} u(<<w>> - u)\,du = <<c:frac>> \times \frac{<<w>>^3}{6} = <<excess>>$$
    $$<<base>> + <<rate>> \times <<excess>> = <<fee:.0f>>$$
given:
  a: choice([6, 8, 9, 10, 12])
  d: integer(2, floor(a / 2))
  base: integer(500, 1200, 100)
  rate: integer(300, 900, 100)
steps:
  c: 2 / a^2
  w: a - d
  over: w^2 / a^2
  excess: c * w^3 / 6
  fee: base + rate * excess
text:
  ja: |
    <<what>>の確率密度関数は、$c$ を定数として $0 \le x \le <<a>>$ で $f(x) = c(<<a>> - x)$、それ以外で 0 である（架空の設定）。
    料金は $X \le <<d>>$ なら基本料金 <<base>> 円だけで、<<d>> <<units>>と、超えた分に比例して 1 <<per>> <<rate>> 円が加算される（端数も比例計算する）。料金の期待値はいくらか。最も適切なものを一つ選べ。
  en: |
    <<what>> has the fictitious density $f(x) = c(<<a>> - x)$ for $0 \le x \le <<a>>$ and 0 elsewhere, where $c$ is a constant.
    The charge is a basic <<base>> yen, plus <<rate>> yen per <<per>> on any excess over <<d>> <<units>> (fractions in proportion). What is the expected charge?
answer: {number: fee, digits: 0, range: [0, inf], unit: {ja: 円, en: yen}}
mistakes:
  function-of-mean:
    value: base + rate * max(a / 3 - d, 0)
    why:
      ja: $E[X] = <<a / 3>>$ のときの料金である。料金は $X$ の一次式でないので、料金の期待値とは異なる。
      en: That is the charge at $E[X] = <<a / 3>>$. The charge is not linear in $X$, so its mean differs.
  term-dropped:
    value: rate * excess
    why:
      ja: 基本料金を足していない。
      en: The basic charge is missing.
  case-missed:
    value: base * (1 - over) + rate * excess
    why:
      ja: <<d>> を超えた場合の基本料金を落としている。
      en: The basic charge has been dropped when $X$ exceeds <<d>>.
  wrong-quantity:
    value: base + rate * (excess + d * over)
    why:
      ja: 超えた分 $x - <<d>>$ ではなく、$x$ 全体に加算している。
      en: This charges for all of $x$, not for the excess $x - <<d>>$.
  joint-for-conditional:
    value: base + rate * w / 3
    why:
      ja: これは <<d>> を超えたという条件のもとでの期待値である。
      en: That is the expected charge given that $X$ exceeds <<d>>.
  equally-likely-assumed:
    value: base + rate * w^2 / (2 * a)
    why:
      ja: $X$ を一様分布として計算している。
      en: This treats $X$ as uniform.
  factor-dropped:
    value: base + rate * over
    why:
      ja: 超える確率だけを掛け、超えた量を掛けていない。
      en: This uses the chance of an excess but not its size.
  factor-of-two:
    value: base + rate * excess / 2
    why:
      ja: 三角形の面積の 1/2 を落とし、$c = 1/<<a>>^2$ としている。
      en: This takes $c = 1/<<a>>^2$, dropping the 1/2 in the triangle's area.
solution:
  ja: |
    密度の下の三角形の面積 $c \times <<a>>^2/2$ が 1 だから、$c = <<c:frac>>$ である。超えた分の期待値を $u = x - <<d>>$ とおいて求め、単価を掛けて、常にかかる基本料金に足す。
    <<work>>
  en: |
    The triangle under the density has area $c \times <<a>>^2/2 = 1$, so $c = <<c:frac>>$. Find the expected excess by putting $u = x - <<d>>$. Multiply it by the rate and add the basic charge, which is always paid.
    <<work>>
