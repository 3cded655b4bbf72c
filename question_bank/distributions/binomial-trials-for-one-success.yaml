title: {ja: 少なくとも 1 回起こるのに必要な試行回数, en: Trials needed for at least one success}
topic: distributions.binomial
level: 2
terms: [二項分布, ベルヌーイ試行]
given:
  pct: decimal(2.0, 9.8, 0.2)
  aim: choice([80, 90, 95, 98, 99])
  lq: round(log(1 - pct / 100, 10), 5)
  la: round(log(1 - aim / 100, 10), 3)
steps:
  p: pct / 100
  q: 1 - p
  risk: 1 - aim / 100
  bound: la / lq
  n: ceil(bound)
require:
  - 0.15 < n - bound < 0.85 and n == ceil(log(risk) / log(q))
text:
  ja: |
    ある装置の不具合は、動作試験 1 回ごとに独立に確率 <<pct>>% で現れる。$n$ 回の試験で不具合が少なくとも 1 回現れる確率は（ア）である。この確率を <<aim>>% 以上にする最小の $n$ は（イ）である。必要なら $\log_{10} <<q>> = <<lq>>$、$\log_{10} <<risk>> = <<la>>$ を用いよ。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A fault in a device shows up in each test run independently with probability <<pct>>%. The chance that it shows at least once in $n$ runs is (a). The smallest $n$ that makes this <<aim>>% or more is (b). If needed, use $\log_{10} <<q>> = <<lq>>$ and $\log_{10} <<risk>> = <<la>>$.
    Which combination fills the blanks?
answer:
  blanks:
    - text: $1 - <<q>>^n$
      mistakes:
        roles-swapped:
          ja: $1 - <<p>>^n$
          en: $1 - <<p>>^n$
          why:
            ja: $<<p>>^n$ は毎回現れる確率である。1 から引くのは、1 回も現れない確率である。
            en: $<<p>>^n$ is the chance that it shows every time. What is taken from 1 is the chance that it never does.
        overlap-not-subtracted:
          ja: $<<p>>n$
          en: $<<p>>n$
          why:
            ja: $<<p>>n$ は現れる回数の期待値である。確率を足すと、2 回以上現れる場合を重複して数える。
            en: $<<p>>n$ is the expected number of times. Adding the chances counts repeated showings more than once.
    - number: n
      digits: 0
      range: [1, inf]
      mistakes:
        n-rounded-down:
          value: n - 1
          why:
            ja: <<bound:.2f>> を切り捨てた <<this>> 回では、<<aim>>% にわずかに届かない。切り上げる。
            en: Rounding <<bound:.2f>> down to <<this>> falls just short of <<aim>>%. Round up.
        overlap-not-subtracted:
          value: ceil(aim / pct)
          why:
            ja: 確率が回数に比例するとみて $<<aim>> / <<pct>>$ 以上の最小の整数をとると <<this>> になる。余事象の確率で考える。
            en: Taking the chance as proportional to the runs, the least whole number from $<<aim>> / <<pct>>$ up is <<this>>. Work with the complement.
        off-by-one:
          value: n + 1
          why:
            ja: 切り上げた後でさらに 1 を足すと <<this>> になる。<<bound:.2f>> 以上の最小の整数で足りる。
            en: Adding 1 after rounding up gives <<this>>. The least whole number above <<bound:.2f>> is enough.
solution:
  - ja: 現れる回数は二項分布に従う。「少なくとも 1 回」は「0 回」の余事象なので、0 回の確率を $n$ の式で表し、対数をとって $n$ について解く。
    en: The number of showings is binomial. "At least once" is the complement of "never", so write the chance of never in terms of $n$ and solve with logarithms.
  - ask: {ja: 1 回も現れない確率は、いくら以下であればよいか。, en: 'How small must the chance of never be?'}
    ja: $n$ 回続けて現れない確率 $<<q>>^n$ が、1 から目標の確率を引いた値以下であればよい。
    en: The chance of $n$ clean runs, $<<q>>^n$, must be at most 1 less the target.
    work: $$<<q>>^n \le <<risk>>$$
  - ask: {ja: 対数をとると、$n$ の条件はどうなるか。, en: 'What do logarithms give for $n$?'}
    ja: 両辺の対数をとると $n \log_{10} <<q>> \le \log_{10} <<risk>>$ となる。負の数で割るので、不等号の向きが変わる。
    en: Taking logarithms, $n \log_{10} <<q>> \le \log_{10} <<risk>>$. Dividing by a negative number reverses the inequality.
    work: $$n \ge \frac{<<la>>}{<<lq>>} = <<bound:.2f>>$$
  - ja: （ア）は $1 - <<q>>^n$ で、（イ）は切り上げて <<answer[1]>> である。この回数だけ試験すると、現れる回数は図の分布に従い、見逃す確率（$x = 0$ の高さ）は <<risk>> 以下になる。
    en: So (a) is $1 - <<q>>^n$, and rounding up, (b) is <<answer[1]>>. With that many runs the count has the distribution shown, and the chance of missing the fault (the height at $x = 0$) is at most <<risk>>.
    work: <<spikes(range(11), [pmf(binomial(n, p), x) for x in range(11)], x_label="x")>>
