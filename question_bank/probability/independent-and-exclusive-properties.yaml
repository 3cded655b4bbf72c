title: {ja: 独立と排反の性質, en: Properties of independent and exclusive events}
topic: probability.independence
level: 2
terms: [事象の独立, 排反, 独立試行]
text:
  ja: 事象 $A$、$B$、$C$ の確率は、いずれも 0 より大きく 1 より小さいとする。独立と排反について、最も適切なものを一つ選べ。
  en: Events $A$, $B$ and $C$ each have a probability strictly between 0 and 1. Which statement about independent and mutually exclusive events is the most appropriate?
answer:
  sentence:
    - right: {ja: $A$ と $B$ が排反ならば、必ず $P(A \cap B) < P(A)P(B)$ である。, en: 'If $A$ and $B$ are exclusive, then always $P(A \cap B) < P(A)P(B)$.'}
      wrong: {ja: $A$ と $B$ が排反ならば、必ず $P(A \cap B) = P(A)P(B)$ である。, en: 'If $A$ and $B$ are exclusive, then always $P(A \cap B) = P(A)P(B)$.'}
      group: exclusive
      mistake: independent-for-exclusive
      why: {ja: 排反なら $P(A \cap B) = 0$ で、正の値 $P(A)P(B)$ より小さい。, en: 'Exclusive events have $P(A \cap B) = 0$, while $P(A)P(B)$ is positive.'}
      feedback: {ja: 排反は「無関係」ではない。一方が起これば他方は起こらないという強い関係である。, en: 'Exclusive does not mean unrelated. One event rules the other out, which is a strong relation.'}
    - right: {ja: $A$ と $B$ が独立ならば、$A$ と $B^c$ は必ず独立である。, en: 'If $A$ and $B$ are independent, $A$ and $B^c$ are always independent.'}
      wrong: {ja: $A$ と $B$ が独立ならば、$A$ と $B^c$ は必ず排反である。, en: 'If $A$ and $B$ are independent, $A$ and $B^c$ are always exclusive.'}
      mistake: independent-for-exclusive
      why: {ja: $P(A \cap B^c) = P(A) - P(A)P(B) = P(A)P(B^c)$ で、これは正である。, en: 'Here $P(A \cap B^c) = P(A) - P(A)P(B) = P(A)P(B^c)$, which is positive.'}
      feedback: {ja: $B$ が起こったことが $A$ の手掛かりにならないなら、起こらなかったことも手掛かりにならない。, en: 'If $B$ happening says nothing about $A$, neither does its failing to happen.'}
    - right: {ja: $A$ と $B$ が独立ならば、$P(A \cup B) = 1 - P(A^c)P(B^c)$ である。, en: 'If $A$ and $B$ are independent, $P(A \cup B) = 1 - P(A^c)P(B^c)$.'}
      wrong: {ja: $A$ と $B$ が独立ならば、$P(A \cup B) = 1 - P(A)P(B)$ である。, en: 'If $A$ and $B$ are independent, $P(A \cup B) = 1 - P(A)P(B)$.'}
      mistake: and-for-or
      why: {ja: 和事象の余事象は「どちらも起こらない」で、その確率は $P(A^c)P(B^c)$ である。, en: 'The complement of the union is that neither occurs, with probability $P(A^c)P(B^c)$.'}
      feedback: {ja: $1 - P(A)P(B)$ は「両方起こる」の余事象の確率で、どちらも起こらない場合を含む。, en: '$1 - P(A)P(B)$ is the complement of "both", and includes the case of neither.'}
    - right: {ja: $A$、$B$、$C$ のどの 2 つも独立でも、$P(A \cap B \cap C) = 0$ となることがある。, en: 'Even if each pair of $A$, $B$, $C$ is independent, $P(A \cap B \cap C)$ may be 0.'}
      wrong: {ja: $A$、$B$、$C$ のどの 2 つも独立でも、$P(A \cap B) = 0$ となることがある。, en: 'Even if each pair of $A$, $B$, $C$ is independent, $P(A \cap B)$ may be 0.'}
      mistake: independence-assumed
      why: {ja: 2 つの積事象の確率は積になるので正である。一方、公正な硬貨 2 枚の「1 枚目が表」「2 枚目が表」「表がちょうど 1 枚」は、どの 2 つも独立だが 3 つ同時には起こらない。, en: 'For a pair the probability is a product, so positive. But with two fair coins, first heads, second heads and exactly one head are independent in pairs and cannot all occur.'}
      feedback: {ja: 2 つずつの独立から掛け算ができるのは、2 つの事象についてだけである。, en: 'Independence in pairs allows multiplying for two events, and says nothing of all three.'}
    - right: {ja: $P(A \mid B) = P(A \mid B^c)$ ならば、$A$ と $B$ は独立である。, en: 'If $P(A \mid B) = P(A \mid B^c)$, then $A$ and $B$ are independent.'}
      wrong: {ja: $P(A \mid B) = P(B \mid A)$ ならば、$A$ と $B$ は独立である。, en: 'If $P(A \mid B) = P(B \mid A)$, then $A$ and $B$ are independent.'}
      mistake: condition-reversed
      why: {ja: $P(A \mid B) = P(A \mid B^c)$ ならその値は $P(A)$ に等しく、独立である。$P(A \mid B) = P(B \mid A)$ は、$P(A) = P(B)$ なら独立でなくても成り立つ。, en: 'If $P(A \mid B) = P(A \mid B^c)$, both equal $P(A)$, which is independence. $P(A \mid B) = P(B \mid A)$ holds whenever $P(A) = P(B)$, independent or not.'}
      feedback: {ja: 独立かどうかは、条件を変えたときの同じ事象の確率を比べて判断する。, en: 'To judge independence, compare the probability of one event under different conditions.'}
    - right: {ja: $P(A) + P(B) > 1$ ならば、$A$ と $B$ が排反になることはない。, en: 'If $P(A) + P(B) > 1$, then $A$ and $B$ are never exclusive.'}
      wrong: {ja: $P(A) + P(B) > 1$ ならば、$A$ と $B$ が独立になることはない。, en: 'If $P(A) + P(B) > 1$, then $A$ and $B$ are never independent.'}
      mistake: independent-for-exclusive
      why: {ja: 排反なら確率の和は $P(A \cup B)$ で、1 を超えない。2 個のさいころでそれぞれ 2 以上の目が出る事象は独立で、確率の和は 5/3 である。, en: 'For exclusive events the sum is $P(A \cup B)$, at most 1. With two dice, "2 or more" on each are independent, and their probabilities add to 5/3.'}
      feedback: {ja: 和が 1 を超えれば重なりがある。重なりと両立しないのは排反であり、独立ではない。, en: 'A sum above 1 forces an overlap. That rules out exclusive events, not independent ones.'}
    - right: {ja: $A$ と $B$ が排反ならば、$P(A \mid B^c) > P(A)$ である。, en: 'If $A$ and $B$ are exclusive, $P(A \mid B^c) > P(A)$.'}
      wrong: {ja: $A$ と $B$ が排反ならば、$P(A \mid B^c) = P(A)$ である。, en: 'If $A$ and $B$ are exclusive, $P(A \mid B^c) = P(A)$.'}
      group: exclusive
      mistake: independent-for-exclusive
      why: {ja: 排反なら $A$ は $B^c$ に含まれ、$P(A \mid B^c) = P(A)/P(B^c)$ は $P(A)$ より大きい。, en: '$A$ lies within $B^c$, so $P(A \mid B^c) = P(A)/P(B^c)$, which exceeds $P(A)$.'}
      feedback: {ja: 条件を付けても確率が変わらないのは独立の場合である。排反なら、$B$ が消えた分だけ $A$ が起こりやすくなる。, en: 'A condition leaves a probability alone for independent events. With exclusive ones, ruling out $B$ makes $A$ likelier.'}
    - right: {ja: $A$ と $B$、$B$ と $C$ がそれぞれ独立でも、$A$ と $C$ は排反であることがある。, en: 'Even if $B$ is independent of $A$ and of $C$, $A$ and $C$ may be exclusive.'}
      wrong: {ja: $A$ と $B$、$B$ と $C$ がそれぞれ独立でも、$A$ と $B^c$ は排反であることがある。, en: 'Even if $B$ is independent of $A$ and of $C$, $A$ and $B^c$ may be exclusive.'}
      mistake: independence-assumed
      why: {ja: $C = A^c$ とすれば条件を満たし、$A$ と $C$ は排反である。$A$ と $B^c$ は独立なので、同時に起こる確率は正である。, en: 'Taking $C = A^c$ meets the conditions, with $A$ and $C$ exclusive. $A$ and $B^c$ are independent, so they occur together with positive probability.'}
      feedback: {ja: 独立性は余事象には引き継がれるが、$B$ を仲立ちにして $A$ と $C$ に伝わるとは限らない。, en: 'Independence carries over to complements, but need not pass through $B$ from $A$ to $C$.'}
    - right: {ja: 独立試行で $A$ が 5 回続けて起こらなかったとき、次に $A$ が起こる確率は $P(A)$ に等しい。, en: 'In independent trials, after five in a row without $A$, its chance on the next equals $P(A)$.'}
      wrong: {ja: 独立試行で $A$ が 5 回続けて起こらなかったとき、次に $A$ が起こる確率は $P(A)$ より大きい。, en: 'In independent trials, after five in a row without $A$, its chance on the next exceeds $P(A)$.'}
      mistake: gamblers-fallacy
      why: {ja: 独立試行では過去の結果は次の確率を変えず、$P(A)$ のままである。, en: 'In independent trials the past does not change the next probability, which stays $P(A)$.'}
      feedback: {ja: 「そろそろ起こるはずだ」と感じやすいが、過去の偏りを埋め合わせる仕組みはない。, en: 'It feels as if $A$ were due, but nothing makes up for an earlier run.'}
    - right: {ja: $P(A \mid B) > P(A)$ ならば、必ず $P(B \mid A) > P(B)$ である。, en: 'If $P(A \mid B) > P(A)$, then always $P(B \mid A) > P(B)$.'}
      wrong: {ja: $P(A \mid B) > P(A)$ ならば、必ず $P(B \mid A) > P(A)$ である。, en: 'If $P(A \mid B) > P(A)$, then always $P(B \mid A) > P(A)$.'}
      mistake: condition-reversed
      why: {ja: $P(A \mid B) > P(A)$ も $P(B \mid A) > P(B)$ も、$P(A \cap B) > P(A)P(B)$ と同値である。$B$ がまれなら、$P(B \mid A)$ は $P(A)$ を下回りうる。, en: 'Both $P(A \mid B) > P(A)$ and $P(B \mid A) > P(B)$ say that $P(A \cap B) > P(A)P(B)$. For a rare $B$, $P(B \mid A)$ can be below $P(A)$.'}
      feedback: {ja: 「起こりやすくする」という関係は双方向だが、$P(A \mid B)$ と $P(B \mid A)$ の値は別物である。, en: 'Making the other likelier works both ways, but $P(A \mid B)$ and $P(B \mid A)$ are different numbers.'}
    - right: {ja: $A$ と $B$ が排反でも、$A^c$ と $B^c$ は同時に起こることがある。, en: 'Even if $A$ and $B$ are exclusive, $A^c$ and $B^c$ may occur together.'}
      wrong: {ja: $A$ と $B$ が排反でも、$A^c$ と $B^c$ は独立であることがある。, en: 'Even if $A$ and $B$ are exclusive, $A^c$ and $B^c$ may be independent.'}
      mistake: independent-for-exclusive
      why: {ja: さいころの「1 の目」と「2 の目」は排反だが、3 の目なら両方の余事象が起こる。その確率 $1 - P(A) - P(B)$ は、積 $P(A^c)P(B^c)$ より $P(A)P(B)$ だけ小さい。, en: 'Rolling a 1 and rolling a 2 are exclusive, but a 3 is in both complements. The chance of that, $1 - P(A) - P(B)$, falls short of $P(A^c)P(B^c)$ by $P(A)P(B)$.'}
      feedback: {ja: 離れた 2 つの円を描くと、どちらの外側でもある部分が残りうる。余事象どうしが独立なら、もとの事象も独立になってしまう。, en: 'Two separate circles can leave room outside both. And were the complements independent, the events would be too.'}
solution:
  - ja: 排反は「同時には起こらない」ことで、$P(A \cap B) = 0$ である。独立は「一方が起こっても他方の確率が変わらない」ことで、$P(A \cap B) = P(A)P(B)$ である。各記述をこの 2 つの式に戻して確かめる。$A^c$ は「$A$ が起こらない」事象である。
    en: Exclusive events cannot happen together, so $P(A \cap B) = 0$. With independent events, one does not change the other's chance, so $P(A \cap B) = P(A)P(B)$. Take each statement back to these two equations. $A^c$ is the event that $A$ fails.
  - ja: たとえば $P(A) = 0.5$、$P(B) = 0.4$ のとき、影の部分は独立なら図のように 0.2 で、排反なら 0 である。
    en: For instance, with $P(A) = 0.5$ and $P(B) = 0.4$, the shaded overlap is 0.2 for independent events, as drawn, and 0 for exclusive ones.
    work: <<venn(["A", "B"], [0.3, 0.2, 0.2, 0.3], [2])>>
