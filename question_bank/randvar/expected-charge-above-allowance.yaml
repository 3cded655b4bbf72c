title: {ja: 超過分に課金される料金の期待値, en: Expected charge above an allowance}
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
answer: {number: fee, digits: 0, range: [base, base + rate * w], unit: {ja: 円, en: yen}}
mistakes:
  function-of-mean:
    value: base + rate * max(a / 3 - d, 0)
    why:
      ja: $X$ が期待値 <<a / 3>> のときの料金は <<this>> 円である。料金は $X$ の一次式でないので、これは料金の期待値とは異なる。
      en: The charge at the mean of $X$, <<a / 3>>, is <<this>> yen. The charge is not linear in $X$, so its mean differs.
  wrong-quantity:
    value: base + rate * (excess + d * over)
    why:
      ja: 超えたときに $x$ 全体へ課金すると $<<base>> + <<rate>> \times <<excess + d * over>> = <<this>>$ になる。課金されるのは $x - <<d>>$ である。
      en: Charging for all of $x$ once it is over gives $<<base>> + <<rate>> \times <<excess + d * over>> = <<this>>$. Only $x - <<d>>$ is charged.
  joint-for-conditional:
    value: base + rate * w / 3
    why:
      ja: 超えた場合に限った平均の超過分を使うと $<<base>> + <<rate>> \times <<w>>/3 = <<this>>$ になる。超えない場合も含めて平均する。
      en: The mean excess among those who go over gives $<<base>> + <<rate>> \times <<w>>/3 = <<this>>$. Average over the other cases too.
  equally-likely-assumed:
    value: base + rate * w^2 / (2 * a)
    why:
      ja: $X$ を一様分布とすると $<<base>> + <<rate>> \times <<w>>^2/(2 \times <<a>>) = <<this>>$ になる。密度は右下がりである。
      en: A uniform $X$ gives $<<base>> + <<rate>> \times <<w>>^2/(2 \times <<a>>) = <<this>>$. This density falls.
  factor-dropped:
    value: base + rate * over
    why:
      ja: 単価に超える確率だけを掛けると $<<base>> + <<rate>> \times <<over>> = <<this>>$ になる。超えた量も掛けて積分する。
      en: The rate times the chance of an excess gives $<<base>> + <<rate>> \times <<over>> = <<this>>$. Include its size in the integral.
  factor-of-two:
    value: base + rate * excess / 2
    why:
      ja: 三角形の面積の 1/2 を落として $c = 1/<<a^2>>$ とすると、$<<base>> + <<rate>> \times <<excess / 2>> = <<this>>$ になる。
      en: Dropping the 1/2 in the triangle's area makes $c = 1/<<a^2>>$, and gives $<<base>> + <<rate>> \times <<excess / 2>> = <<this>>$.
  extra-term:
    value: base + rate * excess * over
    why:
      ja: 積分にさらに超える確率を掛けると $<<base>> + <<rate>> \times <<excess>> \times <<over>> = <<this>>$ になる。確率は密度としてすでに入っている。
      en: Multiplying the integral by the chance of an excess gives $<<base>> + <<rate>> \times <<excess>> \times <<over>> = <<this>>$. The density already holds that chance.
  rescaling-ignored:
    value: base + rate * a / 3
    why:
      ja: 基本料金に含まれる分を引かずに $E[X]$ へ課金すると $<<base>> + <<rate>> \times <<a>>/3 = <<this>>$ になる。<<d>> までは加算されない。
      en: Charging for $E[X]$ with no allowance gives $<<base>> + <<rate>> \times <<a>>/3 = <<this>>$. Only the excess over <<d>> is charged.
solution:
  - ja: 料金は「基本料金 + 単価 × 超過分」である。超過分は <<d>> までは 0 で、$X$ の一次式ではないので、$E[X]$ を代入せず、超過分そのものの期待値を積分で求める。
    en: The charge is the basic fee plus the rate times the excess. The excess is 0 up to <<d>>, so it is not linear in $X$. Integrate to find its own mean.
    work: <<density([0, a], [c * a, 0], shade=[d, a], x_label="x", y_label="f(x)")>>
  - ask: {ja: $c$ はいくらか。, en: 'What is $c$?'}
    ja: 密度の下は底辺 <<a>>、高さ $<<a>>c$ の三角形で、その面積は 1 である。
    en: Under the density is a triangle of base <<a>> and height $<<a>>c$, whose area is 1.
    work: $$\frac{<<a>>^2 c}{2} = 1, \quad c = <<c:frac>>$$
  - ask: {ja: 超過分の期待値はいくらか。, en: 'What is the expected excess?'}
    ja: 斜線の範囲で、超過分 $u = x - <<d>>$ に密度 $c(<<w>> - u)$ を掛けて積分する。
    en: Over the shaded range, integrate the excess $u = x - <<d>>$ times the density $c(<<w>> - u)$.
    work: $$\int_0^{<<w>>} cu(<<w>> - u)\,du = <<c:frac>> \times \left(\frac{<<w>>^3}{2} - \frac{<<w>>^3}{3}\right) = <<excess:.5g>>$$
  - ja: 単価を掛け、常にかかる基本料金に足す。これが長い目で見た平均の料金（円）である。
    en: Multiply by the rate and add the basic fee, which is always paid. This is the average charge in the long run, in yen.
    work: $$<<base>> + <<rate>> \times <<excess:.5g>> = <<fee:.0f>>$$
