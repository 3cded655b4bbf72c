sign-of-z:
  name: 標準化の符号が逆
  advice: 値から平均を引く。
