title: 第12回 小テスト
instructions: 30 分で解答すること。
questions:
  - {template: mine/score}
  - {template: mine/parts}
  - {template: mine/chart}
  - {topic: regression, level: [1, 2], style: number, count: 2}
  - {topic: testing, style: blanks, count: 1}
  - {topic: descriptive, style: statements, count: 1}
  - {topic: estimation, style: formula, count: 1}
