sections:
  - {id: first, ja: 第1分野, en: First section, weight: 9}
  - {id: second, ja: 第2分野, en: Second section, weight: 11}
  - {id: third, ja: 第3分野, en: Third section, weight: 15}
primers:
  - {id: primer.adding, ja: 足し算, en: Adding}
chapters:
  - id: sums
    ja: 計算
    en: Sums
    section: first
    weight: 9
    topics:
      - {id: sums.mean, ja: 平均, en: Means, weight: 9}
      - {id: sums.shapes, ja: 問題の形, en: Shapes of question, requires: [sums.mean], primers: [primer.adding]}
  - {id: b, ja: 章B, en: Chapter B, section: second, weight: 11, topics: [{id: b.b, ja: 項目B, en: Topic B, weight: 11}]}
  - {id: c, ja: 章C, en: Chapter C, section: third, weight: 15, topics: [{id: c.c, ja: 項目C, en: Topic C, weight: 15}]}
