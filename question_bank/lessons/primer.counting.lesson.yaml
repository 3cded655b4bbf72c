question:
  ja: 5 人から 3 人を選ぶ方法は何通りあるだろうか。全部を書き出さずに、もれも重なりもなく数えたい。
  en: In how many ways can three people be chosen from five? We want to count them all, once each, without writing them out.
idea:
  - ja: 主食が 2 種類、飲み物が 3 種類あるとする。どちらの主食にも飲み物が 3 通りずつあるので、セットは $2 \times 3 = 6$ 通りである。続けて選ぶときは、各段階の選び方の数を掛ける。一方、「パンのセット、またはご飯のセット」のように重ならない場合に分けたときは、足す。
    en: A café has two dishes and three drinks. Each dish goes with three drinks, so there are $2 \times 3 = 6$ meals. For one choice followed by another, multiply. For cases that do not overlap, such as meals with bread or meals with rice, add.
  - |
    | | [[茶|Tea]] | [[牛乳|Milk]] | [[水|Water]] |
    | [[パン|Bread]] | 1 | 2 | 3 |
    | [[ご飯|Rice]] | 4 | 5 | 6 |
  - ja: A、B、C、D の 4 人から、委員長と副委員長を選ぶ。委員長は 4 通り、副委員長は残りの 3 通りで、次の表の 12 通りになる。このように順序を区別する選び方を順列という。
    en: Now choose a chair and a deputy from A, B, C and D. There are four choices of chair, and three people left for deputy, which makes the 12 below. A selection in which order matters is a permutation.
  - |
    | | A | B | C | D |
    | A | | AB | AC | AD |
    | B | BA | | BC | BD |
    | C | CA | CB | | CD |
    | D | DA | DB | DC | |
  - ja: 役の区別なく 2 人の委員を選ぶだけなら、AB と BA は同じである。表はどの 2 人組も 2 回ずつ数えているので、$12 / 2 = 6$ 通りになる。順序を区別しない選び方を組合せという。
    en: If we only want two members with no titles, AB and BA are the same. The table counts every pair twice, so there are $12 / 2 = 6$. A selection in which order does not matter is a combination.
formula:
  - |
    $$n! = n \times (n - 1) \times \cdots \times 2 \times 1$$
    $${}_nP_k = \frac{n!}{(n - k)!}$$
    $${}_nC_k = \frac{{}_nP_k}{k!} = \frac{n!}{k! \, (n - k)!}$$
  - ja: |
      $n!$ は $n$ の階乗と読み、異なる $n$ 個を全部並べる方法の数である。$0! = 1$ と決めておく。
      ${}_nP_k$ は、$n$ 個から $k$ 個を選んで並べる順列の数である。候補が 1 つずつ減るので、$n$ から下へ $k$ 個の数を掛ければよい。
      ${}_nC_k$ は、$n$ 個から $k$ 個を選ぶ組合せの数である。順列では同じ顔ぶれが並べ替えの $k!$ 回ずつ数えられているので、$k!$ で割る。
      - 選ぶものを決めるのは、残すものを決めるのと同じなので、${}_nC_k = {}_nC_{n-k}$ である。また ${}_nC_0 = 1$ である。
      - 同じものを何度でも選べるなら、候補は減らないので、$k$ 回で $n^k$ 通りである。さいころを 3 回投げると $6^3 = <<6^3>>$ 通りある。
      - ○ を $k$ 個、× を $n - k$ 個並べる方法は、○ の場所を選ぶと考えて ${}_nC_k$ 通りである。
    en: |
      $n!$, read "$n$ factorial", is the number of ways to put $n$ different things in order. We agree that $0! = 1$.
      ${}_nP_k$ counts the permutations of $k$ things from $n$. Each choice leaves one fewer, so multiply $k$ numbers, going down from $n$.
      ${}_nC_k$ counts the combinations of $k$ things from $n$. The permutations count each set once for each of its $k!$ orders, so we divide by $k!$.
      - Choosing what to take is the same as choosing what to leave, so ${}_nC_k = {}_nC_{n-k}$. Also ${}_nC_0 = 1$.
      - If a thing may be chosen again, the choices never shrink, and $k$ choices give $n^k$ ways. Three rolls of a die give $6^3 = <<6^3>>$.
      - A row of $k$ noughts and $n - k$ crosses is fixed by the places of the noughts, so there are ${}_nC_k$ such rows.
example:
  - ja: 5 人から、リレーの第 1、第 2、第 3 走者を選ぶ。順序を区別するので順列である。
    en: Choose the first, second and third runners of a relay from five people. Order matters, so count permutations.
    work: $${}_5P_3 = 5 \times 4 \times 3 = <<perm(5, 3)>>$$
  - ja: 掃除当番を 3 人選ぶなら、順序は関係ない。3 人の並べ方の数で割る。
    en: For three people to do the cleaning, order does not matter. Divide by the number of orders of three.
    work: $${}_5C_3 = \frac{5 \times 4 \times 3}{3 \times 2 \times 1} = <<comb(5, 3)>>$$
  - ja: 大人 5 人から 3 人、子ども 4 人から 2 人を選ぶなら、続けて選ぶので掛ける。
    en: To choose three of five adults and two of four children, multiply.
    work: $${}_5C_3 \times {}_4C_2 = <<comb(5, 3)>> \times <<comb(4, 2)>> = <<comb(5, 3) * comb(4, 2)>>$$
trap:
  ja: 順列か組合せかで迷ったら、「選んだ 2 つを入れ替えると別の結果になるか」と考える。また、階乗をそのまま計算すると電卓の桁があふれる。${}_{20}C_{18}$ は、${}_{20}C_2$ に直して $20 \times 19 / 2 = <<comb(20, 2)>>$ とする。
  en: If unsure which to use, ask whether swapping two of the chosen gives a different result. And whole factorials overflow a calculator. Turn ${}_{20}C_{18}$ into ${}_{20}C_2$, which is $20 \times 19 / 2 = <<comb(20, 2)>>$.
summary:
  ja: |
    - 続けて選ぶなら掛け、重ならない場合に分けたら足す。
    - 順序を区別するなら ${}_nP_k$、区別しないなら $k!$ で割って ${}_nC_k$ である。
    - 同じものを繰り返し選べるなら $n^k$ 通りである。
  en: |
    - Multiply for one choice after another, and add for separate cases.
    - Use ${}_nP_k$ if order matters; if not, divide by $k!$ to get ${}_nC_k$.
    - If order matters and repeats are allowed, there are $n^k$ ways.
terms:
  - ja: 階乗
    en: factorial
    reading: かいじょう
    means:
      ja: 1 から $n$ までの整数の積 $n!$。$0! = 1$ とする。
      en: The product $n!$ of the whole numbers from 1 to $n$, with $0! = 1$.
  - ja: 順列
    en: permutation
    reading: じゅんれつ
    also: [nPk]
    covers: [順列と組合せ]
    means:
      ja: 順序を区別する選び方。$n$ 個から $k$ 個なら ${}_nP_k$ 通りある。
      en: A selection in which order matters. There are ${}_nP_k$ of $k$ things from $n$.
  - ja: 組合せ
    en: combination
    reading: くみあわせ
    also: [組み合わせ, 二項係数, nCk]
    everyday: true
    means:
      ja: 順序を区別しない選び方。$n$ 個から $k$ 個なら ${}_nC_k$ 通りある。
      en: A selection in which order does not matter. There are ${}_nC_k$ of $k$ things from $n$.
