topic: probability.independence
level: 2
terms: [事象の独立, 排反, 独立試行]
text:
  ja: 事象 $A$、$B$、$C$ の確率は、いずれも 0 より大きく 1 より小さいとする。独立と排反について、最も適切なものを一つ選べ。
  en: Events $A$, $B$ and $C$ each have a probability strictly between 0 and 1. Which statement about independent and mutually exclusive events is the most appropriate?
answer:
  sentence:
    - right:
        ja: $A$ と $B$ が排反ならば、$A$ と $B$ が独立になることはない。
        en: If $A$ and $B$ are exclusive, they are never independent.
      wrong:
        ja: $A$ と $B$ が排反ならば、$A$ と $B$ は必ず独立である。
        en: If $A$ and $B$ are exclusive, they are always independent.
      group: exclusive
      mistake: independent-for-exclusive
      why:
        ja: 排反なら $P(A \cap B) = 0$ で、正の値 $P(A)P(B)$ に等しくない。
        en: Exclusive events have $P(A \cap B) = 0$, while $P(A)P(B)$ is positive.
    - right:
        ja: $A$ と $B$ が独立ならば、$A$ と $B^c$ も必ず独立である。
        en: If $A$ and $B$ are independent, $A$ and $B^c$ are always independent.
      wrong:
        ja: $A$ と $B$ が独立でも、$A$ と $B^c$ は独立でないことがある。
        en: If $A$ and $B$ are independent, $A$ and $B^c$ may be dependent.
      mistake: invariance-overlooked
      why:
        ja: 独立なら $P(A \cap B^c) = P(A) - P(A)P(B) = P(A)P(B^c)$ である。
        en: Independence gives $P(A \cap B^c) = P(A) - P(A)P(B) = P(A)P(B^c)$.
    - right:
        ja: $A$ と $B$ が独立ならば、$P(A \cup B) = 1 - P(A^c)P(B^c)$ である。
        en: If $A$ and $B$ are independent, $P(A \cup B) = 1 - P(A^c)P(B^c)$.
      wrong:
        ja: $A$ と $B$ が独立ならば、$P(A \cup B) = 1 - P(A)P(B)$ である。
        en: If $A$ and $B$ are independent, $P(A \cup B) = 1 - P(A)P(B)$.
      mistake: and-for-or
      why:
        ja: 和事象の余事象は「どちらも起こらない」で、その確率は $P(A^c)P(B^c)$ である。
        en: The complement of the union is that neither occurs, with probability $P(A^c)P(B^c)$.
    - right:
        ja: $A$、$B$、$C$ のどの 2 つも独立でも、$P(A \cap B \cap C) = 0$ となることがある。
        en: If each pair of $A$, $B$, $C$ is independent, $P(A \cap B \cap C)$ may be 0.
      wrong:
        ja: $A$、$B$、$C$ のどの 2 つも独立ならば、必ず $P(A \cap B \cap C) = P(A)P(B)P(C)$ である。
        en: If each pair of $A$, $B$, $C$ is independent, $P(A \cap B \cap C)$ is always $P(A)P(B)P(C)$.
      mistake: independence-assumed
      why:
        ja: 公正な硬貨 2 枚の「1 枚目が表」「2 枚目が表」「表がちょうど 1 枚」は、どの 2 つも独立だが、3 つ同時には起こらない。
        en: With two fair coins, first heads, second heads and exactly one head are independent in pairs but cannot all occur.
    - right:
        ja: $P(A \mid B) = P(A \mid B^c)$ ならば、$A$ と $B$ は独立である。
        en: If $P(A \mid B) = P(A \mid B^c)$, then $A$ and $B$ are independent.
      group: conditional
      mistake: condition-reversed
      why:
        ja: $B$ が起こっても起こらなくても $A$ の確率が同じなら、その値は $P(A)$ に等しく、$P(A \mid B) = P(A)$ となる。
        en: If $A$ is as likely with $B$ as without, that common value is $P(A)$, so $P(A \mid B) = P(A)$.
    - wrong:
        ja: $P(A \mid B) = P(B \mid A)$ ならば、$A$ と $B$ は独立である。
        en: If $P(A \mid B) = P(B \mid A)$, then $A$ and $B$ are independent.
      group: conditional
      mistake: condition-reversed
      why:
        ja: $P(A \mid B) = P(B \mid A)$ は、$P(A) = P(B)$ なら独立でなくても成り立つ。
        en: $P(A \mid B) = P(B \mid A)$ holds whenever $P(A) = P(B)$, independent or not.
    - right:
        ja: $P(A) + P(B) > 1$ ならば、$A$ と $B$ が排反になることはない。
        en: If $P(A) + P(B) > 1$, then $A$ and $B$ are never exclusive.
      group: sum
      mistake: independent-for-exclusive
      why:
        ja: 排反なら確率の和は $P(A \cup B)$ に等しく、1 を超えない。
        en: For exclusive events the sum is $P(A \cup B)$, which is at most 1.
    - wrong:
        ja: $P(A) + P(B) > 1$ ならば、$A$ と $B$ が独立になることはない。
        en: If $P(A) + P(B) > 1$, then $A$ and $B$ are never independent.
      group: sum
      mistake: independent-for-exclusive
      why:
        ja: 確率の和が 1 を超えても独立になりうる。2 個のさいころで、それぞれ 2 以上の目が出る事象は独立で、確率の和は 5/3 である。
        en: Independent events can have a sum above 1. With two dice, "2 or more" on each are independent, and their probabilities add to 5/3.
    - right:
        ja: $A$ と $B$ が排反ならば、$P(A \mid B^c) > P(A)$ である。
        en: If $A$ and $B$ are exclusive, $P(A \mid B^c) > P(A)$.
      wrong:
        ja: $A$ と $B$ が排反ならば、$P(A \mid B^c) = P(A)$ である。
        en: If $A$ and $B$ are exclusive, $P(A \mid B^c) = P(A)$.
      group: exclusive
      mistake: independent-for-exclusive
      why:
        ja: 排反なら $A$ は $B^c$ に含まれ、$P(A \mid B^c) = P(A)/P(B^c)$ は $P(A)$ より大きい。
        en: $A$ lies within $B^c$, so $P(A \mid B^c) = P(A)/P(B^c)$, which exceeds $P(A)$.
    - right:
        ja: $A$ と $B$、$B$ と $C$ がそれぞれ独立でも、$A$ と $C$ は排反であることがある。
        en: If $B$ is independent of $A$ and of $C$, then $A$ and $C$ may be exclusive.
      wrong:
        ja: $A$ と $B$、$B$ と $C$ がそれぞれ独立ならば、$A$ と $C$ も必ず独立である。
        en: If $B$ is independent of $A$ and of $C$, then $A$ and $C$ are always independent.
      mistake: independence-assumed
      why:
        ja: $A$ と $B$ が独立で $C = A^c$ なら、$B$ と $C$ は独立だが、$A$ と $C$ は排反で独立でない。
        en: Take $B$ independent of $A$, and $C = A^c$. Then $B$ is independent of $C$, but $A$ and $C$ are exclusive and dependent.
    - right:
        ja: 独立試行で $A$ が 5 回続けて起こらなかったとき、次に $A$ が起こる確率は $P(A)$ に等しい。
        en: In independent trials, after five in a row without $A$, its chance on the next equals $P(A)$.
      wrong:
        ja: 独立試行で $A$ が 5 回続けて起こらなかったとき、次に $A$ が起こる確率は $P(A)$ より大きい。
        en: In independent trials, after five in a row without $A$, its chance on the next exceeds $P(A)$.
      mistake: gamblers-fallacy
      why:
        ja: 独立試行では、過去の結果は次の確率を変えない。
        en: In independent trials the past does not change the next probability.
    - right:
        ja: $P(A \mid B) > P(A)$ ならば、必ず $P(B \mid A) > P(B)$ である。
        en: If $P(A \mid B) > P(A)$, then always $P(B \mid A) > P(B)$.
      wrong:
        ja: $P(A \mid B) > P(A)$ でも、$P(B \mid A) = P(B)$ となることがある。
        en: If $P(A \mid B) > P(A)$, it may be that $P(B \mid A) = P(B)$.
      mistake: condition-reversed
      why:
        ja: $P(A \mid B) > P(A)$ も $P(B \mid A) > P(B)$ も、$P(A \cap B) > P(A)P(B)$ と同値である。
        en: Both $P(A \mid B) > P(A)$ and $P(B \mid A) > P(B)$ are equivalent to $P(A \cap B) > P(A)P(B)$.
    - right:
        ja: $A$ と $B$ が排反でも、$A^c$ と $B^c$ は同時に起こることがある。
        en: If $A$ and $B$ are exclusive, $A^c$ and $B^c$ may occur together.
      wrong:
        ja: $A$ と $B$ が排反ならば、$A^c$ と $B^c$ も必ず排反である。
        en: If $A$ and $B$ are exclusive, $A^c$ and $B^c$ are always exclusive too.
      mistake: overgeneralised
      why:
        ja: さいころの「1 の目」と「2 の目」は排反だが、3 の目が出れば両方の余事象が起こる。
        en: Rolling a 1 and rolling a 2 are exclusive, but a 3 is in both complements.
