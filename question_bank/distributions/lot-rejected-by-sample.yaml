topic: distributions.hypergeometric
level: 2
terms: [超幾何分布, 非復元抽出]
given:
  total: integer(10, 20)
  bad: integer(3, 7)
  n: integer(3, 5)
steps:
  good: total - bad
  ways: comb(total, n)
  none: comb(good, n)
  one: bad * comb(good, n - 1)
  d: hypergeometric(total, bad, n)
require:
  - good > bad and good > n
text:
  ja: 製品 <<total>> 個の箱に、規格外の品が <<bad>> 個入っている。この箱から無作為に <<n>> 個を同時に取り出し、規格外の品が 2 個以上あれば箱を返品する。返品する確率はいくらか。最も適切なものを一つ選べ。
  en: A box of <<total>> items holds <<bad>> faulty ones. A random sample of <<n>> is taken out at once, and the box is returned if 2 or more of them are faulty. What is the probability that it is returned?
answer:
  number: 1 - (none + one) / ways
  digits: 3
  range: [0, 1]
mistakes:
  replacement-confused:
    value: sf(binomial(n, bad / total), 1)
    why:
      ja: 二項分布で計算している。同時に取り出すのは非復元抽出である。
      en: This uses the binomial. Taking items together is sampling without replacement.
  complement-forgotten:
    value: cdf(d, 1)
    why:
      ja: これは返品しない確率である。
      en: That is the chance that the box is kept.
  exactly-for-at-least:
    value: pmf(d, 2)
    why:
      ja: これはちょうど 2 個の確率である。
      en: That is the chance of exactly 2.
  boundary-miscounted:
    value: sf(d, 2)
    why:
      ja: これは 3 個以上の確率である。
      en: That is the chance of 3 or more.
  case-missed:
    value: 1 - none / ways
    why:
      ja: 0 個の確率だけを引いている。
      en: Only the chance of none is subtracted.
  case-missed#2:
    value: 1 - one / ways
    why:
      ja: 1 個の確率だけを引いている。
      en: Only the chance of exactly 1 is subtracted.
  wrong-quantity:
    value: comb(bad, 2) / comb(total, 2)
    why:
      ja: これは 2 個だけ取り出して両方が規格外となる確率である。
      en: That is the chance that a sample of just 2 is all faulty.
solution:
  ja: |
    非復元抽出なので、規格外の個数は超幾何分布に従う。取り出し方は ${}_{<<total>>}C_{<<n>>} = <<ways>>$ 通りである。
    規格外が 0 個となるのは ${}_{<<good>>}C_{<<n>>} = <<none>>$ 通り、1 個となるのは $<<bad>> \times {}_{<<good>>}C_{<<n - 1>>} = <<one>>$ 通りだから、余事象より
    $$1 - \frac{<<none>> + <<one>>}{<<ways>>} = <<answer>>$$
  en: |
    Without replacement the faulty count is hypergeometric. There are ${}_{<<total>>}C_{<<n>>} = <<ways>>$ samples.
    Of these, ${}_{<<good>>}C_{<<n>>} = <<none>>$ have no faulty item and $<<bad>> \times {}_{<<good>>}C_{<<n - 1>>} = <<one>>$ have one. The complement is
    $$1 - \frac{<<none>> + <<one>>}{<<ways>>} = <<answer>>$$
