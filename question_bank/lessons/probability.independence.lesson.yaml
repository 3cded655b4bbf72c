words:
  coinw: ['[[表|heads]]', '[[裏|tails]]']
  die: ['[[6 の目|six]]', '[[それ以外|other]]']
question:
  ja: 「両方が起こる確率は掛け算」「どちらかが起こる確率は足し算」としてよいのは、それぞれどんなときだろうか。
  en: When may we simply multiply for "both", and when may we simply add for "either"?
idea:
  - ja: 硬貨を投げてから、さいころを投げる。硬貨が表でも裏でも、6 の目が出る確率は $1/6$ のままである。次の図では、2 段目の枝が上下で同じになっている。このように、一方が起きても他方の確率が変わらないとき、2 つの事象は独立であるという。
    en: Toss a coin and then roll a die. Heads or tails, the chance of a six is still $1/6$, so the second branches below are the same at top and bottom. Two events are independent when one's happening does not change the chance of the other.
  - <<tree(coinw, ["1/2", "1/2"], die, [["1/6", "5/6"], ["1/6", "5/6"]], leaves=["1/12", "5/12", "1/12", "5/12"], highlight=[0, 2])>>
  - ja: |
      硬貨を何度も投げるときのように、結果が互いに影響しない試みの繰り返しを独立試行という。裏が 5 回続いても、次に表が出る確率は $1/2$ である。
      一方、1 回のさいころの「1 が出る」と「6 が出る」のように、同時には起こらない事象は排反であるという。排反は「無関係」ではない。1 が出たと分かれば 6 の確率は 0 に変わるのだから、強く関係している。
    en: |
      Repeated attempts that do not affect each other, like tosses of a coin, are independent trials. After five tails, the chance of heads is still $1/2$.
      Events that cannot happen together, like a 1 and a 6 on one roll, are mutually exclusive. That is far from unrelated. Learning that the roll is a 1 changes the chance of a 6 to 0.
formula:
  - |
    | | [[独立|Independent]] | [[排反|Exclusive]] |
    | $P(A \mid B)$ | $P(A)$ | 0 |
    | $P(A \cap B)$ | $P(A)P(B)$ | 0 |
    | $P(A \cup B)$ | $1 - P(A^c)P(B^c)$ | $P(A) + P(B)$ |
  - ja: |
      $\cap$ は「両方」、$\cup$ は「少なくとも一方」、$A^c$ は余事象である。独立なら、乗法定理の $P(A \mid B)$ を $P(A)$ に置き換えられるので、両方が起こる確率は単なる積になる。独立かどうかは、印象ではなく $P(A \cap B) = P(A)P(B)$ で判定する。排反なら、加法定理で引く重なりが 0 になる。
      - $A$ と $B$ が独立なら、$A$ と $B^c$、$A^c$ と $B^c$ も独立である。だから「少なくとも一方」は、1 から「どちらも起こらない」の積を引けばよい。
      - 独立試行では、1 つの経過の確率は掛けて求め、排反な経過どうしは足す。
      - 3 つの事象が独立とは、どの 2 つも独立で、さらに 3 つとも起こる確率も積になることである。硬貨 2 枚の「1 枚目が表」「2 枚目が表」「ちょうど 1 枚が表」は、どの 2 つも独立だが、3 つ同時には起こらない。
    en: |
      $\cap$ is "both", $\cup$ is "at least one", and $A^c$ is the complement. Independence lets us replace $P(A \mid B)$ by $P(A)$ in the multiplication rule, so "both" is a plain product. Judge independence by $P(A \cap B) = P(A)P(B)$, not by feel. For exclusive events the overlap in the addition rule is 0.
      - If $A$ and $B$ are independent, so are $A$ and $B^c$, and $A^c$ and $B^c$. So "at least one" is 1 less the product for "neither".
      - In independent trials, multiply along one sequence, and add over exclusive sequences.
      - For three events to be independent, two things must hold. Every pair is independent, and the chance of all three is the product of their chances. With two coins, "first is heads", "second is heads" and "exactly one head" are independent in pairs, but cannot all happen.
example:
  - ja: さいころを 1 回投げる。「偶数」と「4 以下」は独立か。両方を満たす目は 2 と 4 なので確率は $2/6$ で、それぞれの確率の積に一致する。よって独立である。
    en: On one roll, are "even" and "4 or less" independent? Both hold for 2 and 4, with probability $2/6$. That matches the product, so they are.
    work: $$\frac{3}{6} \times \frac{4}{6} = <<3 / 6 * 4 / 6:frac>>$$
  - ja: 確率 0.9 で動く電源と、確率 0.8 で動くポンプ 2 台があり、故障は独立とする。電源と、少なくとも 1 台のポンプが動く確率は、次のようになる。
    en: A generator works with probability 0.9, and each of two pumps with 0.8, all independently. The chance that the generator and at least one pump work is
    work: $$0.9 \times (1 - 0.2 \times 0.2) = <<0.9 * (1 - 0.2^2)>>$$
  - ja: 2 人が交互にさいころを投げ、先に 6 を出した方を勝ちとする。1 巡のうちに先手が勝つ確率は $w = 1/6$、2 人とも外す確率は $r = 25/36$ である。2 人とも外せば振り出しに戻るので、先手が勝つ確率 $p$ は $p = w + rp$ を満たす。
    en: Two players roll in turn, and the first six wins. In one round the first player wins with $w = 1/6$, and both miss with $r = 25/36$. If both miss, the game starts afresh, so the first player's chance $p$ satisfies $p = w + rp$.
    work: $$p = \frac{w}{1 - r} = \frac{1/6}{11/36} = <<(1 / 6) / (1 - 25 / 36):frac>>$$
trap:
  ja: 独立と排反を取り違えない。確率が正の 2 つの事象は、排反なら $P(A \cap B) = 0$ が積より小さいので、決して独立ではない。独立な事象には重なりがあるので、確率をそのまま足してはいけない。
  en: Do not confuse the two. Exclusive events of positive probability are never independent, since $P(A \cap B) = 0$ is less than their product. Independent ones overlap, so their probabilities cannot simply be added.
summary:
  ja: |
    - 独立は「確率が変わらない」ことで、両方が起こる確率は積になる。
    - 排反は「同時に起こらない」ことで、どちらかが起こる確率は和になる。
    - 独立な事象の「少なくとも 1 つ」は、1 − （起こらない確率の積）である。
  en: |
    - Independent means that the chance is unchanged, and "both" is a product.
    - Exclusive means never together, and "either" is a sum.
    - "At least one" of independent events is 1 less the product of the chances of not happening.
terms:
  - ja: 独立
    en: independent
    reading: どくりつ
    also: [事象の独立, independence]
    everyday: true
    means:
      ja: 一方が起きても他方の確率が変わらないこと。$P(A \cap B) = P(A)P(B)$ が成り立つ。
      en: Said of events that do not change each other's chances, so that $P(A \cap B) = P(A)P(B)$.
  - ja: 独立試行
    en: independent trials
    reading: どくりつしこう
    also: [反復試行]
    means:
      ja: 結果が互いに影響しない試みの繰り返し。
      en: Repeated attempts whose results do not affect each other.
  - ja: 排反
    en: mutually exclusive
    reading: はいはん
    also: [背反, 互いに素, disjoint]
    means:
      ja: 2 つの事象が同時には起こらないこと。
      en: Said of events that cannot happen together.
