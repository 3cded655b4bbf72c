chapters:
  - id: mine
    ja: 自作の問題
    topics:
      - {id: mine.scores, ja: 標準化と偏差値}
