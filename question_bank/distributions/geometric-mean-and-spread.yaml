title: {ja: 幾何分布の期待値と分散, en: Mean and variance of a geometric count}
topic: distributions.geometric
level: 1
terms: [幾何分布, 試行回数と失敗回数]
stories:
  - fails: false
    what:
      ja: 当たりの回も含めて、引いた回数
      en: draws, the winning one included
  - fails: true
    what:
      ja: それまでに引いたはずれの回数
      en: losing draws
given:
  total: integer(10, 40)
  wins: integer(2, 9)
steps:
  p: wins / total
  m: 1 / p - fails
  v: (1 - p) / p^2
require:
  - p < 0.45
text:
  ja: |
    <<total>> 本のうち <<wins>> 本が当たりのくじを、毎回もとに戻しながら、初めて当たりが出るまで無作為に 1 本ずつ引く。<<what>>を $X$ とすると、$X$ の期待値は（ア）、分散は（イ）である。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Of <<total>> tickets, <<wins>> win. Tickets are drawn at random one at a time, with replacement, until the first win. Let $X$ be the number of <<what>>. Its mean is (a) and its variance is (b).
    Which combination fills the blanks?
method: fails
answer:
  blanks:
    - number: m
      digits: 2
      range: [0, inf]
      mistakes:
        trials-for-failures:
          value: 1 / p - (not fails)
          why:
            ja: <<this>> は<<"当たりの回を含む回数" if fails else "はずれの回数だけ">>の期待値である。当たりの回を含めると $1/p$、含めないと $1/p - 1$ になる（$p$ は当たる確率）。
            en: <<this>> is the mean <<"with" if fails else "without">> the winning draw. For a chance $p$ of winning it is $1/p$ with that draw and $1/p - 1$ without.
        replacement-confused:
          value: (total + 1) / (wins + 1) - fails
          why:
            ja: $(<<total>> + 1) / (<<wins>> + 1)<<" - 1" if fails else "">> = <<this>>$ は、くじを戻さない場合の期待値である。戻すので、当たる確率は毎回同じである。
            en: $(<<total>> + 1) / (<<wins>> + 1)<<" - 1" if fails else "">> = <<this>>$ is the mean when tickets are not replaced. Here the chance is the same each time.
    - number: v
      digits: 2
      range: [0, inf]
      mistakes:
        failure-factor-dropped:
          value: 1 / p^2
          why:
            ja: $(<<total>> / <<wins>>)^2 = <<this>>$ は $1/p^2$ である。はずれの確率 $1 - p$ を掛ける。
            en: $(<<total>> / <<wins>>)^2 = <<this>>$ is $1/p^2$. Multiply by the chance of losing, $1 - p$.
        sd-for-variance:
          value: sqrt(v)
          why:
            ja: $\sqrt{<<v:.2f>>} = <<this>>$ は標準偏差である。分散では平方根をとらない。
            en: $\sqrt{<<v:.2f>>} = <<this>>$ is the SD. For the variance take no root.
        not-centred:
          value: v + m^2
          why:
            ja: <<this>> は2乗の期待値 $E[X^2]$ である。分散は、ここから期待値の2乗を引いたものである。
            en: <<this>> is the mean square, $E[X^2]$. The variance is this less the squared mean.
        shift-changes-spread:
          value: v - 1
          when: fails
          why:
            ja: 分散からも 1 を引くと $<<v:.2f>> - 1 = <<this>>$ になる。回数から定数を引いても、分散は変わらない。
            en: Taking 1 from the variance too gives $<<v:.2f>> - 1 = <<this>>$. A shift leaves it unchanged.
solution:
  - ja: 当たる確率 $p$ が毎回同じとき、初めて当たるまでの回数（当たりの回を含む）は幾何分布に従い、期待値は $1/p$、分散は $(1 - p)/p^2$ である。$X$ が当たりの回を含むかどうかに注意する。
    en: With the same chance $p$ each time, the number of draws up to and including the first win is geometric, with mean $1/p$ and variance $(1 - p)/p^2$. Check whether $X$ includes the winning draw.
  - ask: {ja: 1 回で当たる確率はいくらか。, en: 'What is the chance of winning on one draw?'}
    ja: くじを戻すので、毎回 <<total>> 本のうち <<wins>> 本が当たりである。
    en: Tickets are replaced, so <<wins>> of <<total>> win each time.
    work: $$p = <<p:frac>>$$
  - ja: <<"はずれの回数は、当たりの回を含む回数より 1 少ないので、期待値から 1 を引く。" if fails else "当たりの回を含むので、期待値は確率の逆数である。">>
    en: <<"The losing draws are 1 fewer than all the draws, so take 1 from the mean." if fails else "The winning draw is included, so the mean is the reciprocal of the chance.">>
    work: $$E[X] = \frac{<<total>>}{<<wins>>}<<" - 1" if fails else "">> = <<answer[0]>>$$
  - ja: 分散は $(1 - p)/p^2$ で求める。定数を引いてもばらつきは変わらないので、分散は当たりの回を数えても数えなくても同じである。
    en: The variance is $(1 - p)/p^2$. Subtracting a constant leaves the spread unchanged, so the variance is the same whether or not the winning draw is counted.
    work: $$V[X] = <<1 - p:frac>> \div \left(<<p:frac>>\right)^2 = <<answer[1]>>$$
