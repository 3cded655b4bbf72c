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
answer:
  blanks:
    - number: m
      digits: 2
      mistakes:
        trials-for-failures: 1 / p - (not fails)
        replacement-confused:
          value: (total + 1) / (wins + 1) - fails
          why:
            ja: これは、くじを戻さない場合の期待値である。
            en: That is the mean when tickets are not replaced.
    - number: v
      digits: 2
      mistakes:
        failure-factor-dropped:
          value: 1 / p^2
          why:
            ja: 分子の $1 - p$ が抜けている。
            en: The numerator $1 - p$ is missing.
        sd-for-variance:
          value: sqrt(v)
          why:
            ja: これは標準偏差である。
            en: That is the standard deviation.
        shift-changes-spread:
          value: v - 1
          when: fails
          why:
            ja: 分散から 1 を引いている。回数から 1 を引いても、分散は変わらない。
            en: This takes 1 from the variance, which a shift leaves unchanged.
solution:
  ja: |
    当たる確率は毎回 $p = <<p:frac>>$ である。当たりの回を含む試行回数は幾何分布に従い、期待値は $1/p = <<1 / p:.2f>>$ である。$X$ は<<"はずれの回数で、これより 1 少ない" if fails else "この試行回数そのものである">>から、$E[X]$ は <<answer[0]>> である。
    <<"1 を引いても分散は変わらないので、試行回数の分散と同じく" if fails else "分散は">>
    $$V[X] = \frac{1 - p}{p^2} = <<1 - p:frac>> \div \left(<<p:frac>>\right)^2 = <<answer[1]>>$$
  en: |
    Each draw wins with $p = <<p:frac>>$. The number of draws, the win included, is geometric with mean $1/p = <<1 / p:.2f>>$. $X$ is <<"1 fewer, as it counts the losing draws" if fails else "this very count">>, so $E[X]$ is <<answer[0]>>.
    <<"Subtracting 1 leaves the variance unchanged, so as for the number of draws" if fails else "Its variance is">>
    $$V[X] = \frac{1 - p}{p^2} = <<1 - p:frac>> \div \left(<<p:frac>>\right)^2 = <<answer[1]>>$$
