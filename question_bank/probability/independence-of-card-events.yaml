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
require:
  - any(free)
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
    - claim:
        ja: $A \cap B$ と $C$ は排反である。
        en: $A \cap B$ and $C$ are mutually exclusive.
      opposite:
        ja: $A \cap B$ と $C$ は排反でない。
        en: $A \cap B$ and $C$ are not mutually exclusive.
      holds: not any(x and y and z for x, y, z in zip(sets[0], sets[1], sets[2]))
      mistake: independent-for-exclusive
      why:
        ja: $A \cap B$ に入る最小の数は、<<a>> と <<b>> の最小公倍数 <<min([b * i for i in range(1, a + 1) if b * i % a == 0])>> である。これは <<c>> <<"より大きいので、2 つの事象に共通の数はない" if min([b * i for i in range(1, a + 1) if b * i % a == 0]) > c else "以下なので、2 つの事象に共通の数がある">>。
        en: The smallest number in $A \cap B$ is the least common multiple of <<a>> and <<b>>, which is <<min([b * i for i in range(1, a + 1) if b * i % a == 0])>>. As it <<"exceeds" if min([b * i for i in range(1, a + 1) if b * i % a == 0]) > c else "does not exceed">> <<c>>, the two events have <<"no" if min([b * i for i in range(1, a + 1) if b * i % a == 0]) > c else "a">> number in common.
solution:
  ja: |
    当てはまる数は、$A$ が <<sizes[0]>> 個、$B$ が <<sizes[1]>> 個、$C$ が <<sizes[2]>> 個である。独立かどうかは、同時に起こる確率が確率の積に等しいかで判定する。排反かどうかは、共通の数がないかで判定する。
  en: |
    $A$ holds <<sizes[0]>> numbers, $B$ holds <<sizes[1]>> and $C$ holds <<sizes[2]>>. Events are independent if the probability of both is the product, and exclusive if they share no number.
