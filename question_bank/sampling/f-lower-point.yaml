title: {ja: F 分布の下側の点, en: A lower point of the F distribution}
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
          why: {ja: これは $X$ 自身の自由度である。逆数をとると分子と分母が入れ替わるので、自由度の順序も入れ替わる。, en: 'These belong to $X$ itself. A reciprocal swaps numerator and denominator, and their degrees of freedom with them.'}
    - number: a
      digits: 3
      range: [0, 1]
      mistakes:
        f-lower-point-wrong:
          value: 1 / upper(f(m, k), alpha)
          why:
            ja: 自由度 $(<<m>>, <<k>>)$ のまま上側点の逆数をとると $1/<<upper(f(m, k), alpha)>> = <<this>>$ になる。自由度を入れ替えて引く。
            en: Inverting the upper point for $(<<m>>, <<k>>)$ gives $1/<<upper(f(m, k), alpha)>> = <<this>>$. Swap the degrees of freedom first.
        wrong-table-column:
          value: 1 / table_upper(f(k, m), 0.075 - alpha)
          why:
            ja: 上側確率 <<0.075 - alpha>> の表を引くと $1/<<table_upper(f(k, m), 0.075 - alpha)>> = <<this>>$ になる。使うのは <<alpha>> の表である。
            en: The table for <<0.075 - alpha>> gives $1/<<table_upper(f(k, m), 0.075 - alpha)>> = <<this>>$. Use the one for <<alpha>>.
        f-lower-point-wrong#2:
          value: 1 / upper(f(m, k), 0.075 - alpha)
          why:
            ja: 自由度を入れ替えず、上側確率も <<0.075 - alpha>> とすると $1/<<upper(f(m, k), 0.075 - alpha)>> = <<this>>$ になる。自由度を入れ替えて <<alpha>> の表を引く。
            en: Unswapped degrees of freedom and the area <<0.075 - alpha>> give $1/<<upper(f(m, k), 0.075 - alpha)>> = <<this>>$. Swap them, and use the table for <<alpha>>.
solution:
  - ja: F 分布表には上側の点しか載っていない。$X$ が小さいことは逆数 $1/X$ が大きいことと同じなので、逆数の分布の上側の点に直して引く。
    en: The F table holds only upper points. A small $X$ is a large $1/X$, so turn the question into one about an upper point of the reciprocal.
  - ask: {ja: $1/X$ はどの分布に従うか。, en: 'What is the distribution of $1/X$?'}
    ja: F 分布は、独立なカイ二乗変数をそれぞれの自由度で割った値の比の分布である。逆数をとると分子と分母が入れ替わり、$F(<<k>>, <<m>>)$ になる。
    en: F is a ratio of two independent chi-squares, each over its degrees of freedom. A reciprocal swaps them, giving $F(<<k>>, <<m>>)$.
  - ask: {ja: $1/x$ はいくらか。, en: 'What is $1/x$?'}
    ja: $X \le x$ は $1/X \ge 1/x$ と同じなので、$1/x$ は上側 <<100 * alpha>>% 点である。<<read_point(f(k, m), alpha)>>
    en: As $X \le x$ is the same as $1/X \ge 1/x$, the value $1/x$ is the upper <<100 * alpha>>% point. <<read_point(f(k, m), alpha)>>
  - ja: 逆数をとって戻す。$X$ がこの値以下になる確率が <<alpha>> である。
    en: Invert it again. $X$ falls at or below this value with probability <<alpha>>.
    work: $$x = \frac{1}{<<point>>} = <<answer[1]>>$$
