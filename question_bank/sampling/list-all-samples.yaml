title: {ja: すべての標本を書き出す, en: Listing every possible sample}
topic: sampling.sample-mean
level: 2
terms: [全標本の列挙, 標本平均の期待値・分散, 母平均, 母分散]
draw:
  first: sample(range(1, 16), 4)
given:
  xs: sorted(concat(first, [5 * integer(0, 2) + 5 - (sum(first) - 5 * floor(sum(first) / 5))]))
  c: mean(xs) + choice([-1, 0, 1])
steps:
  pairs: '[[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]'
  means: '[(xs[i] + xs[j]) / 2 for i, j in pairs]'
  hits: sum(m >= c for m in means)
  singles: sum(x >= c for x in xs)
  top: sum(x + xs[4] >= 2 * c for x in xs[:4])
  mu: mean(xs)
  v: var_n(xs)
require:
  - len(unique(xs)) == 5 and 3 <= hits <= 7 and top < hits
text:
  ja: |
    数 <<xs>> が 1 つずつ書かれた 5 枚のカードを母集団とする。ここから 2 枚を非復元で無作為抽出し、書かれた数の標本平均を $\bar{X}$ とする。
  en: |
    A population consists of five cards, numbered <<xs>>. Two are drawn at random without replacement, and $\bar{X}$ is the sample mean of their numbers.
parts:
  - level: 1
    text:
      ja: 確率 $P(\bar{X} \ge <<c>>)$ はいくらか。最も適切なものを一つ選べ。
      en: What is $P(\bar{X} \ge <<c>>)$?
    answer: {number: hits / 10, digits: 2, range: [0, 1]}
    mistakes:
      replacement-confused:
        value: (2 * hits + singles) / 25
        why: {ja: 同じカードを 2 回引く場合も含めると $<<2 * hits + singles>>/25 = <<this>>$ になる。非復元では同じカードは出ない。, en: 'Allowing one card twice gives $<<2 * hits + singles>>/25 = <<this>>$. Without replacement that cannot happen.'}
      boundary-miscounted:
        value: sum(m > c for m in means) / 10
        why: {ja: ちょうど <<c>> の標本を除くと $<<sum(m > c for m in means)>>/10 = <<this>>$ になる。「以上」は等しい場合を含む。, en: 'Leaving out means of exactly <<c>> gives $<<sum(m > c for m in means)>>/10 = <<this>>$. They count too.'}
      wrong-quantity:
        value: singles / 5
        why: {ja: $<<singles>>/5 = <<this>>$ は、1 枚の数が <<c>> 以上となる確率である。2 枚の平均で数える。, en: '$<<singles>>/5 = <<this>>$ is the chance that one card is <<c>> or more. Count means of two.'}
      complement-forgotten:
        value: 1 - hits / 10
        why: {ja: $<<10 - hits>>/10 = <<this>>$ は、標本平均が <<c>> 未満となる確率である。, en: '$<<10 - hits>>/10 = <<this>>$ is the chance of a mean below <<c>>.'}
      order-confused:
        value: hits / 20
        why: {ja: 分母だけ順序を区別すると $<<hits>>/20 = <<this>>$ になる。分子に合わせて 10 通りとする。, en: 'Counting order in the denominator alone gives $<<hits>>/20 = <<this>>$. Like the numerator, it must ignore order.'}
      sum-for-mean:
        value: sum(2 * m >= c for m in means) / 10
        why: {ja: 2 枚の合計を <<c>> と比べると $<<sum(2 * m >= c for m in means)>>/10 = <<this>>$ になる。2 で割ってから比べる。, en: 'Comparing totals with <<c>> gives $<<sum(2 * m >= c for m in means)>>/10 = <<this>>$. Divide by 2 first.'}
      wrong-denominator:
        value: 2 * hits / 25
        why: {ja: 分母を $5 \times 5$ とすると $<<2 * hits>>/25 = <<this>>$ になる。非復元では順序を区別して $5 \times 4$ 通りである。, en: 'A denominator of $5 \times 5$ gives $<<2 * hits>>/25 = <<this>>$. Without replacement there are $5 \times 4$ ordered samples.'}
      wrong-quantity#2:
        value: 1 - comb(5 - singles, 2) / 10
        why: {ja: '$<<10 - comb(5 - singles, 2)>>/10 = <<this>>$ は、少なくとも 1 枚が <<c>> 以上となる確率である。平均は 2 枚の両方で決まる。', en: '$<<10 - comb(5 - singles, 2)>>/10 = <<this>>$ is the chance that at least one card is <<c>> or more. The mean depends on both.'}
      extra-term:
        value: (hits + singles) / 15
        why: {ja: 同じカードどうしの 5 組を加えると $<<hits + singles>>/15 = <<this>>$ になる。非復元ではその組は出ない。, en: 'Adding the five pairs of a card with itself gives $<<hits + singles>>/15 = <<this>>$. They cannot be drawn.'}
    solution:
      - ja: 母集団が小さいので、起こりうる標本をすべて書き出せる。どの標本も同じ確率で選ばれるから、条件を満たす標本の割合を求めればよい。
        en: The population is small enough to list every sample. All are equally likely, so find the share that meet the condition.
      - ask: {ja: 起こりうる標本平均を書き出すとどうなるか。, en: 'What are all the possible sample means?'}
        ja: 2 枚の組は ${}_5C_2 = 10$ 通りある。
        en: There are ${}_5C_2 = 10$ pairs.
        work: |
          | [[1 枚|One card]] | <<[xs[i] for i, j in pairs]>> |
          | [[もう 1 枚|The other]] | <<[xs[j] for i, j in pairs]>> |
          | [[平均|Mean]] | <<means>> |
      - ja: 平均が <<c>> 以上の組は <<hits>> 通りなので、確率は $<<hits>>/10 = <<answer>>$ である。
        en: Of these, <<hits>> have a mean of <<c>> or more, so the probability is $<<hits>>/10 = <<answer>>$.
  - text:
      ja: 標本平均の分散 $V[\bar{X}]$ はいくらか。最も適切なものを一つ選べ。
      en: What is the variance $V[\bar{X}]$ of the sample mean?
    answer:
      number: var_n(means)
      digits: 2
      range: [0, data_range(xs)^2 / 4]
    mistakes:
      fpc-ignored:
        value: v / 2
        why: {ja: 母分散を 2 で割った $<<v>>/2 = <<this>>$ は、復元抽出の場合である。非復元では $(5 - 2)/(5 - 1)$ を掛ける。, en: 'Half the population variance, $<<v>>/2 = <<this>>$, holds with replacement. Without it, multiply by $(5 - 2)/(5 - 1)$.'}
      sd-for-se:
        value: v
        why: {ja: $<<sum_squares(xs)>>/5 = <<this>>$ は母分散である。2 枚の平均のばらつきはこれより小さい。, en: '$<<sum_squares(xs)>>/5 = <<this>>$ is the population variance. The mean of two cards varies less.'}
      n-minus-1-for-n:
        value: var(means)
        why: {ja: 9 で割ると $<<sum_squares(means)>>/9 = <<this>>$ になる。10 通りは分布の全体なので、10 で割る。, en: 'Dividing by 9 gives $<<sum_squares(means)>>/9 = <<this>>$. The ten means are the whole distribution, so divide by 10.'}
      sd-for-variance:
        value: sd_n(means)
        why: {ja: '$\sqrt{<<var_n(means)>>} = <<this>>$ は標準偏差である。分散では平方根をとらない。', en: '$\sqrt{<<var_n(means)>>} = <<this>>$ is the SD. A variance takes no root.'}
      n-for-n-minus-1:
        value: v / 2 * 3 / 5
        why: {ja: 有限母集団修正を $3/5$ とすると $(<<v>>/2) \times 3/5 = <<this>>$ になる。修正の分母は $5 - 1$ である。, en: 'A finite population correction of $3/5$ gives $(<<v>>/2) \times 3/5 = <<this>>$. Its denominator is $5 - 1$.'}
      extra-square:
        value: v / 4 * 3 / 4
        why: {ja: 母分散を $2^2$ で割ると $(<<v>>/4) \times 3/4 = <<this>>$ になる。標本サイズ 2 で割る。, en: 'Dividing the population variance by $2^2$ gives $(<<v>>/4) \times 3/4 = <<this>>$. Divide by the sample size, 2.'}
      sum-for-mean:
        value: 4 * var_n(means)
        why: {ja: $2 \times <<v>> \times 3/4 = <<this>>$ は 2 枚の合計の分散である。平均の分散はその $1/4$ である。, en: '$2 \times <<v>> \times 3/4 = <<this>>$ is the variance of the total. The mean has a quarter of that.'}
    solution:
      - ja: 起こりうる標本平均をすべて書き出せば、それが標本平均の分布そのものである。分散は、期待値からの偏差の 2乗を平均して求める。
        en: The list of all possible sample means is the distribution of the sample mean. Its variance is the average squared deviation from its expectation.
      - ask: {ja: 標本平均の期待値はいくらか。, en: 'What is the expectation of the sample mean?'}
        ja: 10 通りの標本平均は <<sorted(means)>> で、確率はどれも $1/10$ である。その平均は $<<sum(means)>>/10 = <<mu>>$ で、母平均に等しい。
        en: The ten means are <<sorted(means)>>, each with probability $1/10$. They average $<<sum(means)>>/10 = <<mu>>$, the population mean.
      - ask: {ja: 偏差の 2乗の合計はいくらか。, en: 'What do the squared deviations add up to?'}
        ja: 各標本平均から <<mu>> を引いて 2乗すると <<[(m - mu)^2 for m in sorted(means)]>> で、合計は <<sum_squares(means)>> である。
        en: Subtracting <<mu>> from each mean and squaring gives <<[(m - mu)^2 for m in sorted(means)]>>, which total <<sum_squares(means)>>.
      - ja: 10 で割る。母分散 <<v>> を標本サイズ 2 で割り、非復元抽出の有限母集団修正を掛けても同じ値になる。
        en: Divide by 10. The population variance <<v>> over the sample size 2, times the finite population correction, gives the same.
        work: $$\frac{<<sum_squares(means)>>}{10} = \frac{<<v>>}{2} \times \frac{5 - 2}{5 - 1} = <<answer>>$$
  - topic: probability.conditional
    text:
      ja: $\bar{X} \ge <<c>>$ であったとき、取り出した 2 枚に <<xs[4]>> のカードが含まれている確率はいくらか。最も適切なものを一つ選べ。
      en: Given that $\bar{X} \ge <<c>>$, what is the probability that the card numbered <<xs[4]>> is one of the two?
    answer: {number: top / hits, digits: 2, range: [0, 1]}
    mistakes:
      joint-for-conditional:
        value: top / 10
        why: {ja: 10 通り全体で割ると $<<top>>/10 = <<this>>$ になる。分母は、条件を満たす <<hits>> 通りである。, en: 'Dividing by all ten gives $<<top>>/10 = <<this>>$. Only <<hits>> meet the condition.'}
      conditioning-ignored:
        value: 0.4
        why: {ja: $4/10 = <<this>>$ は、条件がないときにこのカードが含まれる確率である。, en: '$4/10 = <<this>>$ is the chance of drawing this card with no condition.'}
      condition-reversed:
        value: top / 4
        why: {ja: $<<top>>/4 = <<this>>$ は逆向きの、このカードを含むときに平均が <<c>> 以上となる確率である。, en: '$<<top>>/4 = <<this>>$ is the reverse, the chance of such a mean given this card.'}
      complement-forgotten:
        value: 1 - top / hits
        why: {ja: $<<hits - top>>/<<hits>> = <<this>>$ は、このカードが含まれない確率である。, en: '$<<hits - top>>/<<hits>> = <<this>>$ is the chance that the card is absent.'}
      order-confused:
        value: top / hits / 2
        why: {ja: $<<top>>/<<2 * hits>> = <<this>>$ は、1 枚目がこのカードである確率である。2 枚目でもよい。, en: '$<<top>>/<<2 * hits>> = <<this>>$ is the chance that it comes first. It may come second.'}
      replacement-confused:
        value: (2 * top + 1) / (2 * hits + singles)
        why: {ja: 同じカードを 2 回引く場合も含めて順に数えると $<<2 * top + 1>>/<<2 * hits + singles>> = <<this>>$ になる。非復元では同じカードは出ない。, en: 'Ordered draws that allow one card twice give $<<2 * top + 1>>/<<2 * hits + singles>> = <<this>>$. Without replacement that cannot happen.'}
      stopped-early:
        value: hits / 10
        why: {ja: $<<hits>>/10 = <<this>>$ は条件そのものの確率である。, en: '$<<hits>>/10 = <<this>>$ is the probability of the condition itself.'}
      and-for-or:
        value: (hits + 4 - top) / 10
        why: {ja: $(<<hits>> + 4 - <<top>>)/10 = <<this>>$ は、条件を満たすか、またはこのカードを含む確率である。, en: '$(<<hits>> + 4 - <<top>>)/10 = <<this>>$ is the chance of such a mean or this card.'}
      overgeneralised:
        value: 1
        why: {ja: <<this>> は、最大のカードが必ず入ると決めた値である。ほかの 2 枚でも平均は <<c>> 以上になりうる。, en: '<<this>> takes the top card to be certain. Two other cards can also average <<c>> or more.'}
      boundary-miscounted:
        value: sum(x + xs[4] > 2 * c for x in xs[:4]) / sum(m > c for m in means)
        why: {ja: '平均がちょうど <<c>> の組を除くと $<<sum(x + xs[4] > 2 * c for x in xs[:4])>>/<<sum(m > c for m in means)>> = <<this>>$ になる。その組も条件を満たす。', en: 'Leaving out means of exactly <<c>> gives $<<sum(x + xs[4] > 2 * c for x in xs[:4])>>/<<sum(m > c for m in means)>> = <<this>>$. They meet the condition too.'}
      extra-term:
        value: 4 / hits
        why: {ja: このカードを含む 4 組をすべて分子にすると $4/<<hits>> = <<this>>$ になる。分子も条件を満たす組に限る。, en: 'Putting all four pairs with this card on top gives $4/<<hits>> = <<this>>$. The numerator must meet the condition too.'}
      case-missed:
        value: top / (hits - 1)
        why: {ja: '条件を満たす組を 1 つ数え落とすと $<<top>>/<<hits - 1>> = <<this>>$ になる。<<xs[4]>> を含まない組も調べる。', en: 'Missing one qualifying pair gives $<<top>>/<<hits - 1>> = <<this>>$. Check the pairs without <<xs[4]>> too.'}
    solution:
      - ja: 条件を満たす標本だけを残し、その中でこのカードを含む標本の割合を求める。
        en: Keep only the samples that meet the condition, and find the share of them that hold this card.
      - ask: {ja: 平均が <<c>> 以上の組はどれか。, en: 'Which pairs have a mean of <<c>> or more?'}
        ja: 10 通りの組のうち、平均が <<c>> 以上の組は次の <<hits>> 通りで、条件の確率は $<<hits>>/10 = <<hits / 10>>$ である。
        en: Of the ten pairs, these <<hits>> have a mean of <<c>> or more, so the condition has probability $<<hits>>/10 = <<hits / 10>>$.
        work: |
          | [[1 枚|One card]] | <<[xs[i] for i, j in pairs if xs[i] + xs[j] >= 2 * c]>> |
          | [[もう 1 枚|The other]] | <<[xs[j] for i, j in pairs if xs[i] + xs[j] >= 2 * c]>> |
      - ja: <<xs[4]>> を含む組は <<top>> 通りなので、確率は $<<top>>/<<hits>> = <<answer>>$ である。平均が大きいと分かると、最大のカードが入っている見込みは高まる。
        en: Of these, <<top>> hold <<xs[4]>>, so the probability is $<<top>>/<<hits>> = <<answer>>$. A large mean makes the top card likelier.
