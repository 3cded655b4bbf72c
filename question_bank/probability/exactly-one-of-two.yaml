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
      ja: これは少なくとも一方を契約している確率で、両方の世帯を含む。
      en: That is at least one service, which includes households with both.
  stopped-early:
    value: both
    why:
      ja: これは両方を契約している確率である。
      en: That is the probability of both.
  independence-assumed:
    value: pa + pb - 2 * pa * pb
    why:
      ja: 両方を契約する確率を積で求めている。A と B は独立ではない。
      en: This multiplies to get the probability of both, but A and B are not independent.
  overlap-not-subtracted:
    value: pa + pb
    when: pa + pb < 1
    why:
      ja: 単に足すと、除くべき両方の世帯を 2 回数える。
      en: Simply adding counts twice the households with both, which should be left out.
  case-missed:
    value: pa - both
    why:
      ja: A だけの世帯しか数えていない。
      en: This counts only households with A alone.
  case-missed#2:
    value: pb - both
    why:
      ja: B だけの世帯しか数えていない。
      en: This counts only households with B alone.
  complement-forgotten:
    value: 1 - both
    why:
      ja: 「両方」の余事象には、どちらも契約していない世帯も入る。
      en: The complement of both also includes households with neither.
solution:
  ja: |
    少なくとも一方を契約している確率は、余事象より $P(A \cup B) = 1 - <<z / 100>> = <<either>>$ である。加法定理より
    $$P(A \cap B) = P(A) + P(B) - P(A \cup B) = <<pa>> + <<pb>> - <<either>> = <<both>>$$
    ちょうど一方の確率は、和事象から両方の場合を除いて $<<either>> - <<both>> = <<answer>>$ である。
  en: |
    By the complement, $P(A \cup B) = 1 - <<z / 100>> = <<either>>$. By the addition rule,
    $$P(A \cap B) = P(A) + P(B) - P(A \cup B) = <<pa>> + <<pb>> - <<either>> = <<both>>$$
    Exactly one is the union without the overlap, $<<either>> - <<both>> = <<answer>>$.
