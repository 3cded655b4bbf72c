title: {ja: 整数の事象の独立と排反, en: Independence of events about a number}
topic: probability.independence
level: 2
terms: [事象の独立, 排反]
given:
  n: choice([12, 16, 18, 20, 24, 28, 30, 36, 40])
  a: choice([2, 3, 4])
  b: choice([x for x in [3, 4, 5, 6, 7] if x > a])
  c: integer(4, n - 4)
words:
  names: [A, B, C]
steps:
  sets: '[[x % a == 0 for x in range(1, n + 1)], [x % b == 0 for x in range(1, n + 1)], [x <= c for x in range(1, n + 1)]]'
  sizes: '[sum(s) for s in sets]'
  first: '[0, 0, 1]'
  second: '[1, 2, 2]'
  both: '[sum(x and y for x, y in zip(sets[i], sets[j])) for i, j in zip(first, second)]'
  free: '[both[k] * n == sizes[first[k]] * sizes[second[k]] for k in range(3)]'
  least: min([b * i for i in range(1, a + 1) if b * i % a == 0])
  triple: floor(c / least)
require:
  - any(free) and least <= n
text:
  ja: |
    1 から <<n>> までの整数から 1 つを等しい確率で選ぶ。<<a>> の倍数である事象を $A$、<<b>> の倍数である事象を $B$、<<c>> 以下である事象を $C$ とする。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    One whole number from 1 to <<n>> is chosen, all being equally likely. Let $A$ be the event that it is a multiple of <<a>>, $B$ that it is a multiple of <<b>>, and $C$ that it is at most <<c>>. Which of the statements are correct?
answer:
  statements:
    - each: k in range(3)
      claim:
        ja: $<<names[first[k]]>>$ と $<<names[second[k]]>>$ は独立である。
        en: $<<names[first[k]]>>$ and $<<names[second[k]]>>$ are independent.
      opposite:
        ja: $<<names[first[k]]>>$ と $<<names[second[k]]>>$ は独立でない。
        en: $<<names[first[k]]>>$ and $<<names[second[k]]>>$ are not independent.
      holds: free[k]
      mistake: independence-assumed
      why:
        ja: 同時に起こる確率は $<<both[k]>>/<<n>> = <<both[k] / n>>$、確率の積は $\frac{<<sizes[first[k]]>>}{<<n>>} \times \frac{<<sizes[second[k]]>>}{<<n>>} = <<sizes[first[k]] * sizes[second[k]] / n^2>>$ で、両者は<<"等しい" if free[k] else "異なる">>。
        en: Both occur with probability $<<both[k]>>/<<n>> = <<both[k] / n>>$, and the product is $\frac{<<sizes[first[k]]>>}{<<n>>} \times \frac{<<sizes[second[k]]>>}{<<n>>} = <<sizes[first[k]] * sizes[second[k]] / n^2>>$. They <<"are equal" if free[k] else "differ">>.
      feedback:
        ja: 関係がありそうかどうかという印象では決まらない。両方に当てはまる数（<<both[k]>> 個）を数えて、確率の積と比べる。
        en: Whether the events sound related settles nothing. Count the numbers in both (<<both[k]>>) and compare with the product of the probabilities.
    - claim:
        ja: $A \cap B$ と $C$ は排反である。
        en: $A \cap B$ and $C$ are mutually exclusive.
      opposite:
        ja: $A \cap B$ と $C$ は排反でない。
        en: $A \cap B$ and $C$ are not mutually exclusive.
      holds: triple == 0
      mistake: independent-for-exclusive
      why:
        ja: $A \cap B$ に入る最小の数は、<<a>> と <<b>> の最小公倍数 <<least>> である。これは <<c>> <<"より大きいので、2 つの事象に共通の数はない" if least > c else "以下なので、2 つの事象に共通の数がある">>。
        en: The smallest number in $A \cap B$ is the least common multiple of <<a>> and <<b>>, which is <<least>>. As it <<"exceeds" if least > c else "does not exceed">> <<c>>, the two events have <<"no" if least > c else "a">> number in common.
      feedback:
        ja: 排反かどうかに確率の積は使わない。<<a>> と <<b>> の公倍数で <<c>> 以下のものがあるかを調べる。
        en: Products of probabilities play no part here. Look for a common multiple of <<a>> and <<b>> that is at most <<c>>.
solution:
  - ja: 2 つの事象が独立とは、同時に起こる確率がそれぞれの確率の積に等しいことである。排反とは、同時には起こらないことである。どちらも、当てはまる数を数えて確かめる。
    en: Two events are independent when the chance of both equals the product of their chances. They are exclusive when they cannot happen together. Check each by counting numbers.
  - ask: {ja: 各事象とその重なりには、数がいくつ入るか。, en: 'How many numbers lie in each event and each overlap?'}
    ja: $A$ は <<sizes[0]>> 個、$B$ は <<sizes[1]>> 個、$C$ は <<sizes[2]>> 個である。図は各部分の個数で、<<n>> で割れば確率になる。
    en: $A$ holds <<sizes[0]>> numbers, $B$ <<sizes[1]>> and $C$ <<sizes[2]>>. The diagram counts each region; divide by <<n>> for a probability.
    work: <<venn(["A", "B", "C"], [sizes[0] - both[0] - both[1] + triple, sizes[1] - both[0] - both[2] + triple, sizes[2] - both[1] - both[2] + triple, both[0] - triple, both[1] - triple, both[2] - triple, triple, n - sum(sizes) + sum(both) - triple])>>
