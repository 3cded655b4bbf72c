title: {ja: ちょうど一方だけが起こる確率, en: Exactly one of two events}
topic: probability.events
level: 1
terms: [事象と確率, 加法定理, 余事象]
given:
  a: integer(30, 70)
  b: integer(25, 60)
  z: integer(12, 45)
steps:
  pa: a / 100
  pb: b / 100
  either: 1 - z / 100
  both: pa + pb - either
require:
  - both >= 0.06 and both <= min(pa, pb) - 0.05 and abs(both - pa * pb) > 0.02
text:
  ja: |
    ある町の世帯のうち、動画配信サービス A を契約しているのは <<a>>%、B を契約しているのは <<b>>%、どちらも契約していないのは <<z>>% である（架空のデータ）。無作為に選んだ 1 世帯が、A と B のちょうど一方だけを契約している確率はいくらか。最も適切なものを一つ選べ。
  en: |
    In a town, <<a>>% of households subscribe to streaming service A, <<b>>% to B, and <<z>>% to neither (fictitious data). What is the probability that a randomly chosen household subscribes to exactly one of the two?
answer:
  number: either - both
  digits: 2
  range: [0, 1]
mistakes:
  exactly-for-at-least:
    value: either
    why:
      ja: $1 - <<z / 100>> = <<this>>$ は、少なくとも一方を契約している確率である。ここから両方を契約している世帯を除く。
      en: $1 - <<z / 100>> = <<this>>$ is the chance of at least one service. Take off the households with both.
  stopped-early:
    value: both
    why:
      ja: $<<pa>> + <<pb>> - <<either>> = <<this>>$ は、両方を契約している確率である。これを <<either>> から引く。
      en: $<<pa>> + <<pb>> - <<either>> = <<this>>$ is the chance of both. Subtract it from <<either>>.
  independence-assumed:
    value: pa + pb - 2 * pa * pb
    why:
      ja: A と B を独立とみると $<<pa>> \times <<1 - pb>> + <<1 - pa>> \times <<pb>> = <<this>>$ になる。独立とは書かれていないので、重なりは加法定理で求める。
      en: Taking A and B as independent gives $<<pa>> \times <<1 - pb>> + <<1 - pa>> \times <<pb>> = <<this>>$. Nothing says that they are, so find the overlap by the addition rule.
  overlap-not-subtracted:
    value: pa + pb
    when: pa + pb < 1
    why:
      ja: $<<pa>> + <<pb>> = <<this>>$ には、除くべき両方契約の世帯が 2 回入っている。
      en: $<<pa>> + <<pb>> = <<this>>$ counts twice the households with both, which should be left out.
  case-missed:
    value: pa - both
    why:
      ja: $<<pa>> - <<both>> = <<this>>$ は A だけの世帯である。B だけの世帯も足す。
      en: $<<pa>> - <<both>> = <<this>>$ is A alone. Add the households with B alone.
  case-missed#2:
    value: pb - both
    why:
      ja: $<<pb>> - <<both>> = <<this>>$ は B だけの世帯である。A だけの世帯も足す。
      en: $<<pb>> - <<both>> = <<this>>$ is B alone. Add the households with A alone.
  complement-forgotten:
    value: 1 - both
    why:
      ja: $1 - <<both>> = <<this>>$ には、どちらも契約していない世帯が残っている。それも除く。
      en: $1 - <<both>> = <<this>>$ still includes the households with neither. Take them off too.
  extra-term:
    value: either - 2 * both
    when: either > 2 * both
    why:
      ja: 重なりを 2 回引くと $<<either>> - 2 \times <<both>> = <<this>>$ になる。<<either>> に重なりは 1 回しか入っていない。
      en: Taking the overlap off twice gives $<<either>> - 2 \times <<both>> = <<this>>$. It is in <<either>> only once.
solution:
  - ja: 「ちょうど一方」は、「少なくとも一方」から「両方」を除いたものである。両方の確率は与えられていないので、加法定理から逆算する。
    en: Exactly one is "at least one" without "both". The chance of both is not given, so work back to it from the addition rule.
  - ask: {ja: 少なくとも一方を契約している確率はいくらか。, en: 'What is the chance of at least one service?'}
    ja: A、B を契約している事象を $A$、$B$ とする。少なくとも一方（$A \cup B$）は「どちらもない」の反対なので、1 から引く。
    en: Let $A$ and $B$ be the events of having each service. At least one, $A \cup B$, is the opposite of neither, so subtract from 1.
    work: $$P(A \cup B) = 1 - <<z / 100>> = <<either>>$$
  - ask: {ja: 両方を契約している確率はいくらか。, en: 'What is the chance of both?'}
    ja: $P(A) + P(B)$ は両方（$A \cap B$）の世帯を 2 回数えるので、その分だけ $P(A \cup B)$ より大きい。
    en: $P(A) + P(B)$ counts the households with both, $A \cap B$, twice, so it exceeds $P(A \cup B)$ by just that much.
    work: $$P(A \cap B) = <<pa>> + <<pb>> - <<either>> = <<both>>$$
  - ja: 両方の世帯を除くと、ちょうど一方だけの世帯（図の影の部分）が残る。
    en: Removing the overlap leaves the households with exactly one service, which are shaded.
    work: |
      $$<<either>> - <<both>> = <<answer>>$$
      <<venn(["A", "B"], [pa - both, pb - both, both, z / 100], [0, 1])>>
