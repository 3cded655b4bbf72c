values:
  area: integral([0, 6, -3], 1, 2)
question:
  ja: 曲線の下の面積や曲線の傾きは、式からどう求めればよいのだろうか。
  en: How do we get the area under a curve, and its slope, from its formula?
idea:
  - ja: |
      毎分 2 L で 3 分間水を入れると 6 L たまる。これは「入れる速さ」のグラフの下にできる長方形の面積である。速さが変わっても、時間を細かく区切って細い長方形を足していけば、たまる量はやはりグラフの下の面積になる。この面積を求める計算が積分である。
      次の図は、$x$ 分後の速さが毎分 $2x$ L の場合である。2 分までの面積は、底辺 2、高さ 4 の三角形で 4 になる。
    en: |
      Run a tap at 2 litres a minute for 3 minutes and you have 6 litres: the area of the rectangle under the graph of the flow. If the flow varies, cut the time into thin strips and add them up; the amount is still the area under the graph. Finding that area is integration.
      Below, the flow after $x$ minutes is $2x$. The area up to 2 minutes is a triangle with base 2 and height 4, which makes 4.
  - <<density([0, 3], [0, 6], shade=[0, 2], x_label="x", y_label="2x")>>
  - ja: $x$ 分までなら、面積は $x \times 2x / 2 = x^2$ である。逆に、たまった量 $x^2$ のグラフの傾きは、その瞬間の速さ $2x$ を表す。傾きを求める計算が微分で、積分とは互いに逆の関係にある。
    en: Up to $x$ minutes the area is $x \times 2x / 2 = x^2$. Going back, the slope of the graph of the amount, $x^2$, is the flow at that moment, $2x$. Finding a slope is differentiation, and it undoes integration.
slider:
  text:
    ja: 右端を動かしてみよう。グラフが高いところほど、面積は速く増える。
    en: Move the right-hand end. The higher the graph, the faster the area grows.
  name: b
  label: {ja: 右端, en: Right-hand end}
  values: '[0.5, 1, 1.5, 2, 2.5, 3]'
  start: 2
  show:
    - <<density([0, 3], [0, 6], shade=[0, b], x_range=[0, 3], y_range=[0, 6])>>
    - $\text{[[高さ|height]]} = <<2 * b>>, \quad \text{[[面積|area]]} = <<b^2>>$
formula:
  - ja: $x$ を小さな幅 $h$ だけ増やすと、$x^2$ は $2xh + h^2$ 増える。$h$ で割った傾き $2x + h$ は、$h$ を 0 に近づけると $2x$ になる。同じように、$x^n$ を微分すると指数 $n$ が前に出て、指数は 1 減る。積分はその逆で、指数を 1 増やし、増やした指数で割る。
    en: |
      Raise $x$ by a small step $h$, and $x^2$ rises by $2xh + h^2$. Dividing by $h$ gives a slope of $2x + h$, which nears $2x$ as $h$ shrinks. In the same way, differentiating $x^n$ brings $n$ to the front and lowers the exponent by 1. Integration is the reverse: raise the exponent by 1, and divide by the new exponent.
  - |
    | [[微分すると|Differentiated]] | [[もとの式|Term]] | [[積分すると|Integrated]] |
    | 0 | 1 | $x$ |
    | 1 | $x$ | $x^2/2$ |
    | $2x$ | $x^2$ | $x^3/3$ |
    | $nx^{n-1}$ | $x^n$ | $x^{n+1}/(n + 1)$ |
  - ja: 多項式は展開して項ごとに計算し、係数はそのまま掛けておく。$f(x)$ を積分した式を $F(x)$ とすると、$a$ から $b$ までの面積は「$b$ までの面積」から「$a$ までの面積」を引いたものである。
    en: Expand a polynomial and take it term by term, keeping each multiplier. If integrating $f(x)$ gives $F(x)$, the area from $a$ to $b$ is the area up to $b$ less the area up to $a$.
    work: $$\int_a^b f(x)\,dx = F(b) - F(a)$$
  - ja: $\int$ は「足し合わせる」、$f(x)\,dx$ は「高さ $f(x)$、幅 $dx$ の細い長方形」と読む。微分した式にはダッシュを付けて、$F'(x) = f(x)$ と書く。
    en: Read $\int$ as "add up", and $f(x)\,dx$ as "a thin strip of height $f(x)$ and width $dx$". A dash means "differentiated", so $F'(x) = f(x)$.
example:
  - ja: $f(x) = 3x(2 - x)$ の下の、1 から 2 までの面積を求める。展開すると $6x - 3x^2$ なので、項ごとに積分する。
    en: Find the area under $f(x) = 3x(2 - x)$ from 1 to 2. It expands to $6x - 3x^2$; integrate each term.
    work: $$F(x) = 6 \times \frac{x^2}{2} - 3 \times \frac{x^3}{3} = 3x^2 - x^3$$
  - ja: 右端の 2 と左端の 1 を代入して引く。
    en: Put in the ends, 2 and 1, and subtract.
    work: $$(3 \times 2^2 - 2^3) - (3 \times 1^2 - 1^3) = <<area>>$$
  - ja: $F(x)$ を微分すると $6x - 3x^2$ に戻るので、検算になる。さらに微分すると、$f$ の傾き $f'(x) = 6 - 6x$ が得られる。山の頂上や谷の底では傾きが 0 なので、$f$ は $x = 1$ で最大になると分かる。
    en: As a check, differentiating $F(x)$ gives back $6x - 3x^2$. Once more gives the slope of $f$, $f'(x) = 6 - 6x$. The slope is 0 at a peak or a trough, so $f$ is greatest at $x = 1$.
trap:
  ja: 積を、因数ごとに積分して掛けてはいけない。先に展開する。また、左端が 0 でないときに $F(a)$ を引き忘れやすい。
  en: |
    Do not integrate a product factor by factor: expand it first. And when the left-hand end is not 0, remember to subtract $F(a)$.
summary:
  ja: |
    - 積分は面積、微分は傾きで、互いに逆の計算である。
    - $x^n$ は、積分すると $x^{n+1}/(n + 1)$、微分すると $nx^{n-1}$ になる。
    - 面積は、展開し、項ごとに積分し、右端の値から左端の値を引いて求める。
  en: |
    - Integration gives area and differentiation gives slope; each undoes the other.
    - $x^n$ integrates to $x^{n+1}/(n + 1)$ and differentiates to $nx^{n-1}$.
    - For an area, expand, integrate each term, and take the value at the right end less that at the left.
terms:
  - ja: 積分
    en: integral
    reading: せきぶん
    also: [定積分, integration]
    covers: [多項式の積分]
    everyday: true
    means:
      ja: グラフの下の面積を求める計算。$x^n$ を積分すると $x^{n+1}/(n + 1)$ になる。
      en: The area under a graph. Integrating $x^n$ gives $x^{n+1}/(n + 1)$.
  - ja: 微分
    en: derivative
    reading: びぶん
    also: [導関数, differentiation]
    everyday: true
    means:
      ja: グラフの傾きを求める計算。$x^n$ を微分すると $nx^{n-1}$ になる。
      en: The slope of a graph. Differentiating $x^n$ gives $nx^{n-1}$.
