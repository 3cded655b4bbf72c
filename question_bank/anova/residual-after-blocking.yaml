title: {ja: ブロックを取り入れた後の残差, en: The residual once blocks are taken out}
topic: anova.blocking
level: 1
terms: [ブロック化, 乱塊法]
stories:
  - {design: {ja: <<b>> 人の判定員が、それぞれ <<k>> 種類の緑茶を無作為な順序で 1 回ずつ採点した, en: Each of <<b>> tasters scored <<k>> green teas once each in random order}, block: {ja: 判定員, en: tasters}, factor: {ja: 緑茶, en: teas}}
  - {design: {ja: <<b>> 台の洗濯機のそれぞれで、<<k>> 種類の洗剤を無作為な順序で 1 回ずつ試し、白さを測った, en: In each of <<b>> washing machines <<k>> detergents were tried once each in random order and whiteness was measured}, block: {ja: 洗濯機, en: machines}, factor: {ja: 洗剤, en: detergents}}
given:
  k: integer(3, 4)
  b: integer(5, 7)
  sa: integer(12, 22, 2)
  sb: integer(60, 120, 10)
  old: sb + integer(35, 55, 5)
steps:
  before: k * (b - 1)
  df: (k - 1) * (b - 1)
text:
  ja: |
    <<design>>（架空のデータ）。<<block>>の違いを無視して一元配置として分析すると、<<factor>>の平方和は <<sa>>、残差平方和は <<old>>、残差の自由度は <<before>> であった。
    <<block>>をブロックとする乱塊法で分析し直すと、ブロックの平方和は <<sb>> であった。このとき、残差平方和は（ア）、残差の自由度は（イ）になる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<design>> (fictitious data). Analysed as a one-way layout that ignores the <<block>>, the sum of squares for <<factor>> is <<sa>>, and the residual has a sum of squares of <<old>> on <<before>> degrees of freedom.
    Analysed again with <<block>> as blocks, the blocks have a sum of squares of <<sb>>. The residual sum of squares is now (a), on (b) degrees of freedom. Which combination fills the blanks?
answer:
  blanks:
    - number: old - sb
      digits: 0
      range: [0, old]
      mistakes:
        block-ignored:
          value: old
          why: {ja: <<this>> には<<block>>の違いがまだ含まれている。ブロックの平方和を引く。, en: <<this>> still holds the differences among <<block>>. Subtract the sum for blocks.}
        sums-of-squares-confused:
          value: old - sa
          why: {ja: $<<old>> - <<sa>> = <<this>>$ は<<factor>>の平方和を引いている。それは最初から残差に入っていない。, en: $<<old>> - <<sa>> = <<this>>$ subtracts the sum for <<factor>>. That was never in the residual.}
        extra-term:
          value: old - sb - sa
          why: {ja: $<<old>> - <<sb>> - <<sa>> = <<this>>$ は、<<old>> を総平方和とみなしている。これは<<factor>>の分をすでに引いた値である。, en: $<<old>> - <<sb>> - <<sa>> = <<this>>$ takes <<old>> as the total. The <<factor>> have already been taken out of it.}
        term-dropped:
          value: old + sa - sb
          why: {ja: $<<old + sa>> - <<sb>> = <<this>>$ は、総平方和からブロックの分だけを引いている。<<factor>>の平方和 <<sa>> も引く。, en: $<<old + sa>> - <<sb>> = <<this>>$ takes only the blocks from the total. Subtract the <<sa>> for <<factor>> too.}
    - number: df
      digits: 0
      range: [1, before]
      mistakes:
        block-ignored:
          value: before
          why: {ja: <<this>> は一元配置のままの自由度である。ブロックの自由度 <<b - 1>> を引く。, en: <<this>> is still the one-way count. Subtract the <<b - 1>> for blocks.}
        n-for-n-minus-1:
          value: before - b
          why: {ja: $<<before>> - <<b>> = <<this>>$ はブロックの数を引いている。ブロックの自由度はそれより 1 小さい。, en: $<<before>> - <<b>> = <<this>>$ subtracts the number of blocks. Their degrees of freedom are one fewer.}
solution:
  - ja: 一元配置では、<<block>>による違いも残差に混ざっている。乱塊法はこれをブロックの行として残差から取り出す。平方和も自由度も、取り出した分だけ残差から減る。
    en: In the one-way analysis, differences among <<block>> are mixed into the residual. Blocking takes them out as a row of their own, and the residual loses that much of its sum of squares and of its degrees of freedom.
  - ask: {ja: ブロックの自由度はいくらか。, en: 'How many degrees of freedom do the blocks have?'}
    ja: ブロックの自由度は、ブロックの数から 1 を引いて $<<b>> - 1 = <<b - 1>>$ である。
    en: The blocks' degrees of freedom are their number less 1, $<<b>> - 1 = <<b - 1>>$.
  - ja: 残差平方和は $<<old>> - <<sb>> = <<answer[0]>>$、自由度は $<<before>> - <<b - 1>> = <<answer[1]>>$ である。残差の平均平方が <<old / before:.1f>> から <<(old - sb) / df:.1f>> に下がり、<<factor>>の差を見つけやすくなる。
    en: The sum of squares is $<<old>> - <<sb>> = <<answer[0]>>$, on $<<before>> - <<b - 1>> = <<answer[1]>>$ degrees of freedom. The residual mean square falls from <<old / before:.1f>> to <<(old - sb) / df:.1f>>, so differences among <<factor>> are easier to detect.
