words:
  sets: ['[[A 偶数|A even]]', '[[B 3 の倍数|B multiple of 3]]']
question:
  ja: 「A または B が起こる」「少なくとも 1 回起こる」といった確率を、数えもらしも二重の数えもなく求めるには、どうすればよいだろうか。
  en: How do we find the chance of "A or B", or of "at least once", without missing a case or counting one twice?
idea:
  - ja: |
      1 から 12 のカードから、でたらめに 1 枚引く。「偶数が出る」のように、起こるかどうかが偶然で決まる事柄を事象という。どの結果も同様に確からしいとき、事象の確率は（当てはまる場合の数）÷（すべての場合の数）で、0 から 1 の値をとる。
      偶数である事象を $A$、3 の倍数である事象を $B$ とする。次の図（ベン図）の数は、カードの枚数である。
    en: |
      Draw one card at random from cards numbered 1 to 12. Something that may happen by chance, such as "it is even", is an event. When all outcomes are equally likely, its probability is the number that qualify over the number in all, from 0 to 1.
      Let $A$ be "even" and $B$ "a multiple of 3". The numbers in this Venn diagram count cards.
  - <<venn(sets, [4, 2, 2, 4], [2])>>
  - ja: $A$ は 6 枚、$B$ は 4 枚だが、「$A$ または $B$」は 10 枚ではなく 8 枚である。そのまま足すと、重なりの 2 枚（6 と 12）を 2 回数えてしまう。また、この 8 枚は、全体の 12 枚から輪の外の 4 枚を引いても求まる。ある事象が「起こらない」という事象を、その余事象という。
    en: $A$ has 6 cards and $B$ has 4, but "$A$ or $B$" has 8, not 10. Plain adding counts the two in the overlap, 6 and 12, twice. We could also get 8 by taking the 4 outside the rings from all 12. The event that something does not happen is its complement.
formula:
  - |
    $$P(A \cup B) = P(A) + P(B) - P(A \cap B)$$
    $$P(A^c) = 1 - P(A)$$
  - ja: |
      $P(A)$ は $A$ の確率である。$A \cup B$ は「少なくとも一方が起こる」（和事象）、$A \cap B$ は「両方が起こる」（積事象）、$A^c$ は余事象を表す。1 行目が加法定理で、2 回数えた重なりを 1 回引いている。2 行目は、全体の確率が 1 だからである。
      - 「ちょうど一方」は $P(A \cup B) - P(A \cap B)$、「どちらも起こらない」は $1 - P(A \cup B)$ である。
      - 事象が 3 つなら、1 つずつの確率を足し、2 つずつの重なり 3 組を引き、引きすぎた 3 つ全部の重なりを足し戻す。
      - $P(A \cap B)$ は、$P(A)$ と $P(B)$ だけでは決まらない。最大は小さいほうの確率、最小は $P(A) + P(B) - 1$（負なら 0）である。$a$ 以上 $b$ 以下という範囲は $[a, b]$ と書く。
    en: |
      $P(A)$ is the probability of $A$. The union $A \cup B$ is "at least one happens", the intersection $A \cap B$ is "both happen", and $A^c$ is the complement. The first line, the addition rule, takes off the overlap that was counted twice. The second holds because the whole has probability 1.
      - "Exactly one" is $P(A \cup B) - P(A \cap B)$, and "neither" is $1 - P(A \cup B)$.
      - For three events, add the three, subtract the three overlaps of pairs, and add back the overlap of all three, which has been taken off too often.
      - $P(A)$ and $P(B)$ do not fix $P(A \cap B)$. It is at most the smaller of them, and at least $P(A) + P(B) - 1$ (or 0 if that is negative). The values from $a$ to $b$ inclusive are written $[a, b]$.
example:
  - ja: 上のカードで、偶数または 3 の倍数が出る確率は次のとおりである。
    en: With the cards above, the chance of an even number or a multiple of 3 is
    work: $$\frac{6}{12} + \frac{4}{12} - \frac{2}{12} = <<8 / 12:frac>>$$
  - ja: 赤玉 2 個と白玉 4 個から同時に 3 個を取るとき、少なくとも 1 個が赤である確率はいくらか。「少なくとも」は場合が多いので、余事象の「全部が白」を組合せで数えて 1 から引く。
    en: Take three balls at once from two red and four white. What is the chance of at least one red? "At least" covers many cases, so count the complement, "all white", by combinations and take it from 1.
    work: $$1 - \frac{{}_4C_3}{{}_6C_3} = 1 - \frac{<<comb(4, 3)>>}{<<comb(6, 3)>>} = <<1 - comb(4, 3) / comb(6, 3)>>$$
  - ja: さいころを 3 回投げて、同じ目が少なくとも 1 組出る確率も同様である。余事象の「全部が違う目」を順列で数える。
    en: Likewise for some number to repeat in three rolls of a die. Count the complement, "all different", by permutations.
    work: $$1 - \frac{6 \times 5 \times 4}{6^3} = <<1 - perm(6, 3) / 6^3:frac>>$$
  - ja: 先ほどの 6 個の玉を 1 列に並べて、赤が隣り合わない確率はいくらか。赤の位置は全部で ${}_6C_2$ 通りある。隣り合わないのは、白 4 個を先に並べ、その間と両端の 5 か所から 2 か所を選ぶ場合である。
    en: If the six balls are put in a row, what is the chance that the reds are apart? They can take ${}_6C_2$ pairs of places. To keep them apart, line up the four whites and choose two of the five gaps and ends.
    work: $$\frac{{}_5C_2}{{}_6C_2} = \frac{<<comb(5, 2)>>}{<<comb(6, 2)>>} = <<comb(5, 2) / comb(6, 2):frac>>$$
trap:
  ja: 確率をそのまま足せるのは、重なりがないときだけである。さいころを 6 回投げても、1 の目が少なくとも 1 回出る確率は $1/6$ の 6 倍にはならず、$1 - 5^6 / 6^6 = <<1 - (5 / 6)^6:.3f>>$ である。また、順序を区別するかどうかは、分子と分母でそろえる。
  en: Probabilities simply add only when there is no overlap. The chance of at least one 1 in six rolls is not six times $1/6$, but $1 - 5^6 / 6^6 = <<1 - (5 / 6)^6:.3f>>$. Also, the numerator and denominator must treat order alike.
summary:
  ja: |
    - 確率は、同様に確からしい結果を数えた割合である。
    - 「または」は、足してから重なりを引く。
    - 「少なくとも 1 回」は、1 から「1 回もない」確率を引く。
  en: |
    - A probability is a share of equally likely outcomes.
    - For "or", add and then subtract the overlap.
    - For "at least once", take the chance of "never" from 1.
terms:
  - ja: 事象
    en: event
    reading: じしょう
    covers: [事象と確率, 和事象, 積事象]
    everyday: true
    means:
      ja: 起こるかどうかが偶然で決まる事柄。少なくとも一方が起こる事象を $A \cup B$、両方が起こる事象を $A \cap B$ と書く。
      en: Something that may happen by chance. $A \cup B$ is "at least one of them", and $A \cap B$ is "both".
  - ja: 確率
    en: probability
    reading: かくりつ
    everyday: true
    means:
      ja: 事象の起こりやすさを 0 から 1 で表した数。
      en: A number from 0 to 1 that says how likely an event is.
  - ja: 加法定理
    en: addition rule
    reading: かほうていり
    also: [包除原理, inclusion-exclusion]
    means:
      ja: $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ という関係。
      en: The rule $P(A \cup B) = P(A) + P(B) - P(A \cap B)$.
  - ja: 余事象
    en: complement
    reading: よじしょう
    also: [補事象]
    covers: [少なくとも1回]
    means:
      ja: $A$ が起こらないという事象 $A^c$。「少なくとも 1 回」は「1 回もない」の余事象である。
      en: The event $A^c$ that $A$ does not happen. "At least once" is the complement of "never".
