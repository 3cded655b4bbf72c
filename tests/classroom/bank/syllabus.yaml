chapters:
  - id: own
    ja: 自作
    en: Our own
    topics:
      - {id: own.sums, ja: 足し算, en: Sums}
      - {id: own.marks, ja: 記号, en: Marks}
