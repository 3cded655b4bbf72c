words:
  results: ['[[当たり|win]]', '[[はずれ|lose]]']
  heads: ['[[1 人目|first]]', '[[2 人目|second]]', '[[確率|probability]]']
question:
  ja: くじ引きで、前の人が当たったと分かると、自分の当たる見込みは変わる。何かを知った後の確率は、どう計算すればよいだろうか。
  en: Once the person before you has drawn a winning ticket, your own chances change. How do we work out a probability after learning something?
idea:
  - ja: 次の 100 人（架空のデータ）から 1 人を選ぶと、合格者である確率は $50/100$ である。ところが「選んだ人は学生だ」と聞けば、社会人の行はもう関係ない。学生 40 人だけを新しい全体とみて、確率は $30/40$ になる。これが条件付き確率である。
    en: Pick one of these 100 people (the data are fictitious). The chance that they passed is $50/100$. But if we hear that they are a student, the workers' row no longer matters. The 40 students are the new whole, and the chance is $30/40$. This is a conditional probability.
  - |
    | | [[合格|Passed]] | [[不合格|Failed]] | [[計|Total]] |
    | [[学生|Students]] | 30 | 10 | 40 |
    | [[社会人|Workers]] | 20 | 40 | 60 |
    | [[計|Total]] | 50 | 50 | 100 |
  - ja: 順に起こることは、枝分かれの図（樹形図）にするとよい。当たり 2 本を含む 5 本のくじを、2 人が順に引く。引いたくじを戻さない引き方を非復元抽出、戻す引き方を復元抽出という。戻さなければ残りは 4 本で、当たりの本数は 1 人目の結果で変わる。2 段目の枝の数は、条件付き確率である。
    en: When things happen in turn, draw a tree. Two people draw from five tickets, of which two win. If a ticket is not put back, they draw without replacement. Four are then left, and how many of them win depends on the first draw. The numbers on the second branches are conditional probabilities.
  - <<tree(results, ["2/5", "3/5"], results, [["1/4", "3/4"], ["2/4", "2/4"]], leaves=["2/20", "6/20", "6/20", "6/20"], highlight=[0, 2], headings=heads)>>
formula:
  - ja: $B$ が起こったという条件のもとで $A$ が起こる確率を、$P(A \mid B)$ と書く。縦棒の右が条件である。$B$ を新しい全体とするので、両方が起こる確率を $P(B)$ で割る（$P(B) > 0$ とする）。
    en: The probability of $A$ given that $B$ has happened is written $P(A \mid B)$, with the condition after the bar. As $B$ is the new whole, divide the chance of both by $P(B)$, which must be above 0.
    work: $$P(A \mid B) = \frac{P(A \cap B)}{P(B)}$$
  - ja: 分母を払うと、乗法定理になる。「全体のうち $B$、さらにそのうち $A$」と割合を掛けるのであり、樹形図では枝に沿って掛けることに当たる。
    en: Clearing the fraction gives the multiplication rule. We take $B$'s share of the whole, and then $A$'s share of that. On a tree, multiply along the branches.
    work: $$P(A \cap B) = P(B) \times P(A \mid B)$$
  - ja: $B$ が起こったかどうか分からないときは、$A$ に至る道をすべて足す。これを全確率の公式という。場合が 3 つ以上でも、もれも重なりもなく分けてあれば、同じように足せばよい。
    en: If we do not know whether $B$ happened, add all the paths that lead to $A$. This is the law of total probability. It works for three or more cases too, if they cover everything and do not overlap.
    work: $$P(A) = P(B)P(A \mid B) + P(B^c)P(A \mid B^c)$$
example:
  - ja: 上のくじで、2 人とも当たる確率は、一番上の枝に沿って掛ける。
    en: For both people to win, multiply along the top path.
    work: $$\frac{2}{5} \times \frac{1}{4} = <<2 / 5 / 4>>$$
  - ja: 2 人目が当たる確率は、1 人目が当たる道とはずれる道を足す。1 人目の $2/5$ と同じで、引く順番に損得はない。
    en: For the second to win, add the paths on which the first wins and loses. It equals the first person's $2/5$, so the order of drawing does not matter.
    work: $$\frac{2}{5} \times \frac{1}{4} + \frac{3}{5} \times \frac{2}{4} = <<2 / 20 + 6 / 20>>$$
  - ja: 「少なくとも 1 人が当たった」と聞いたとき、2 人とも当たっている確率はいくらか。条件の確率は、2 人ともはずれる $6/20$ を 1 から引いた <<1 - 6 / 20>> である。これを分母にする。
    en: Told that at least one has won, what is the chance that both have? The condition has probability <<1 - 6 / 20>>, which is 1 less the $6/20$ for two losers. That is the denominator.
    work: $$\frac{<<2 / 20>>}{<<1 - 6 / 20>>} = <<2 / 14:frac>>$$
trap:
  ja: $P(A \mid B)$、$P(B \mid A)$、$P(A \cap B)$ は分母が違う。最初の表で、学生のうちの合格者は $30/40$、合格者のうちの学生は $30/50$、全員のうち合格した学生は $30/100$ である。また、「少なくとも 1 人が当たり」と「1 人目が当たり」は別の条件で、2 人とも当たる確率はそれぞれ $1/7$ と $1/4$ になる。
  en: $P(A \mid B)$, $P(B \mid A)$ and $P(A \cap B)$ have different denominators. In the table, passes among students are $30/40$, students among passes $30/50$, and students who passed, among everyone, $30/100$. And "at least one wins" is not the condition "the first wins". They give $1/7$ and $1/4$ for two winners.
summary:
  ja: |
    - 条件付き確率は、条件に当てはまる場合だけを分母にする。
    - 樹形図では、枝に沿って掛け（乗法定理）、道どうしを足す（全確率の公式）。
    - 非復元抽出では、引くたびに残りの個数が変わる。
  en: |
    - A conditional probability has only the cases that meet the condition as its denominator.
    - On a tree, multiply along a path and add across paths.
    - Without replacement, the counts change at each draw.
terms:
  - ja: 条件付き確率
    en: conditional probability
    reading: じょうけんつきかくりつ
    also: [条件つき確率]
    means:
      ja: $B$ が起こったとしたときの $A$ の確率 $P(A \mid B) = P(A \cap B) / P(B)$。
      en: The chance of $A$ given that $B$ has happened, $P(A \mid B) = P(A \cap B) / P(B)$.
  - ja: 乗法定理
    en: multiplication rule
    reading: じょうほうていり
    also: [乗法公式]
    means:
      ja: $P(A \cap B) = P(B)P(A \mid B)$ という関係。
      en: The rule $P(A \cap B) = P(B)P(A \mid B)$.
  - ja: 全確率の公式
    en: law of total probability
    reading: ぜんかくりつのこうしき
    also: [全確率の定理]
    means:
      ja: もれも重なりもない場合に分け、「その場合の確率 × その場合の条件付き確率」を足す公式。
      en: Split into cases that cover everything without overlap, and add each case's probability times the conditional probability in that case.
  - ja: 非復元抽出
    en: sampling without replacement
    reading: ひふくげんちゅうしゅつ
    covers: [復元抽出]
    means:
      ja: 取り出したものを戻さずに次を取り出すこと。戻す場合は復元抽出という。
      en: Drawing without putting back what was drawn. If it is put back, the sampling is with replacement.
