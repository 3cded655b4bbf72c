title: {ja: 2 群の比率が等しいときに見込まれる人数, en: The count expected if two proportions are equal}
topic: testing.two-proportions
level: 1
terms: [母比率の差の検定, プールした比率]
given:
  n1: choice([40, 50, 60, 80])
  n2: 200 - n1
  x1: round(n1 * decimal(0.35, 0.65, 0.025))
  x2: round(n2 * decimal(0.15, 0.30, 0.05))
steps:
  d: x1 / n1 - x2 / n2
  p: (x1 + x2) / 200
  e: n1 * p
text:
  ja: 無作為に分けた 2 群に別々の案内状を送ると、案内状 A は <<n1>> 人中 <<x1>> 人、B は <<n2>> 人中 <<x2>> 人が返信した（架空のデータ）。標本比率の差（A − B）は（ア）である。「返信率は等しい」という帰無仮説の下で、プールした比率から見込まれる A の返信数は（イ）人である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: Two randomly formed groups were sent different letters. Of <<n1>> sent A, <<x1>> replied; of <<n2>> sent B, <<x2>> did (fictitious data). The difference of the sample proportions (A − B) is (a). Under the null of equal reply rates, the pooled proportion predicts (b) replies to A. Which combination fills the blanks?
answer:
  blanks:
    - number: d
      digits: 3
      range: [-1, 1]
      mistakes:
        wrong-denominator:
          value: (x1 - x2) / 200
          why: '[[返信数の差を全体の人数で割っている。群ごとに比率を求めてから引く。|The difference of counts was divided by the total. Find each group''s proportion, then subtract.]] $(<<x1>> - <<x2>>) / 200 = <<this>>$'
        stopped-early:
          value: x1 / n1
          why: '[[A の比率だけである。B の比率を引く。|This is A''s proportion alone. Subtract B''s.]] $<<x1>> / <<n1>> = <<this>>$'
        sign-reversed:
          value: -d
          why: '[[B から A を引いている。A から B を引く。|This is B minus A. Take B from A.]] $<<x2>> / <<n2>> - <<x1>> / <<n1>> = <<this>>$'
    - number: e
      digits: 1
      range: [0, n1]
      mistakes:
        weights-ignored:
          value: n1 * (x1 / n1 + x2 / n2) / 2
          why: '[[2 つの比率の単純平均を使っている。人数が違うので、返信の合計を 200 で割る。|This uses the plain mean of the proportions. The sizes differ, so divide all replies by 200.]] $<<n1>> \times (<<x1 / n1>> + <<x2 / n2>>) / 2 = <<this>>$'
        equally-likely-assumed:
          value: (x1 + x2) / 2
          why: '[[返信を 2 群に等分している。等しいのは返信数ではなく比率である。|The replies were split evenly. It is the rates that are equal, not the counts.]] $<<x1 + x2>> / 2 = <<this>>$'
        wrong-quantity:
          value: n1 * x2 / n2
          why: '[[B だけの比率を使っている。共通の比率は 2 群を合わせて推定する。|This uses B''s rate alone. Estimate the common rate from both groups.]] $<<n1>> \times <<x2>> / <<n2>> = <<this>>$'
solution:
  - ja: 人数の違う 2 群は、比率に直して比べる。帰無仮説が正しければ 2 群は同じ返信率をもつので、その率は 2 群を合わせて推定する。
    en: Groups of different sizes are compared by proportions. Under the null they share one reply rate, which is estimated from both together.
  - ask: '[[標本比率の差はいくらか。|What is the difference of the sample proportions?]]'
    ja: 群ごとに、返信数を人数で割ってから引く。
    en: Divide each group's replies by its size, then subtract.
    work: $$<<x1>> / <<n1>> - <<x2>> / <<n2>> = <<d:.3f>>$$
  - ask: '[[プールした比率はいくらか。|What is the pooled proportion?]]'
    ja: 返信の合計を人数の合計で割る。
    en: Divide all the replies by all the people.
    work: $$(<<x1>> + <<x2>>) / (<<n1>> + <<n2>>) = <<p>>$$
  - ja: これに A の人数を掛ける。検定では、実際の <<x1>> 人とのずれが偶然で説明できるかを調べる。
    en: Multiply by A's size. The test asks whether chance can explain the gap between this and the actual <<x1>>.
    work: $$<<n1>> \times <<p>> = <<e:.1f>>$$
