topic: sampling.f
level: 1
terms: [F分布, 下側点と逆数, 自由度の順序, 分布表の活用]
given:
  m: choice([5, 10, 15, 20, 25, 30, 40])
  k: choice([5, 6, 7, 8, 9, 10, 15, 20, 40])
  alpha: choice([0.05, 0.025])
steps:
  point: table_upper(f(k, m), alpha)
  a: 1 / point
  xs: '[i / 40 for i in range(101)]'
require:
  - m != k
text:
  ja: |
    $X$ は自由度 $(<<m>>, <<k>>)$ の F 分布に従う。図の影の部分は $P(X \le x) = <<alpha>>$ を表す。
    <<density(xs, [pdf(f(m, k), x) for x in xs], shade=[0, a], x_label="X")>>
    $1/X$ は自由度（ア）の F 分布に従うので、$x$ の値は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X$ has the F distribution on $(<<m>>, <<k>>)$ degrees of freedom. The shaded tail is $P(X \le x) = <<alpha>>$.
    <<density(xs, [pdf(f(m, k), x) for x in xs], shade=[0, a], x_label="X")>>
    $1/X$ is F on (a) degrees of freedom, so the value of $x$ is (b). Which combination fills the blanks?
answer:
  blanks:
    - text: $(<<k>>, <<m>>)$
      mistakes:
        df-swapped:
          ja: $(<<m>>, <<k>>)$
          en: $(<<m>>, <<k>>)$
          why:
            ja: 逆数をとると分子と分母が入れ替わるので、自由度の順序も入れ替わる。
            en: A reciprocal swaps numerator and denominator, and their degrees of freedom with them.
    - number: a
      digits: 3
      mistakes:
        f-lower-point-wrong:
          value: 1 / upper(f(m, k), alpha)
          why:
            ja: 自由度を入れ替えずに、上側点の逆数をとっている。
            en: This inverts the upper point without swapping the degrees of freedom.
        wrong-table-column:
          value: 1 / table_upper(f(k, m), 0.075 - alpha)
          why:
            ja: 上側確率 <<0.075 - alpha>> の表を引いている。使うのは <<alpha>> の表である。
            en: This reads the table for <<0.075 - alpha>>, not the one for <<alpha>>.
        f-lower-point-wrong#2:
          value: 1 / upper(f(m, k), 0.075 - alpha)
          why:
            ja: 自由度を入れ替えず、しかも上側確率 <<0.075 - alpha>> の点を使っている。
            en: This leaves the degrees of freedom unswapped and also uses the point for <<0.075 - alpha>>.
solution:
  ja: |
    逆数をとると分子と分母が入れ替わるので、$1/X$ は $F(<<k>>, <<m>>)$ に従う。$X \le x$ は $1/X \ge 1/x$ と同じだから、$1/x$ はこの分布の上側 <<100 * alpha>>% 点である。
    F 分布表より $F_{<<alpha>>}(<<k>>, <<m>>) = <<point>>$ なので、$x = 1/<<point>> = <<answer[1]>>$ である。
  en: |
    A reciprocal swaps numerator and denominator, so $1/X$ is $F(<<k>>, <<m>>)$. As $X \le x$ means $1/X \ge 1/x$, the value $1/x$ is its upper <<100 * alpha>>% point.
    The F table gives $F_{<<alpha>>}(<<k>>, <<m>>) = <<point>>$, so $x = 1/<<point>> = <<answer[1]>>$.
