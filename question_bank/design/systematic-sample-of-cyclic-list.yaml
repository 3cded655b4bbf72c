title: {ja: 周期のある名簿からの系統抽出, en: Systematic sampling from a cyclic list}
topic: design.sampling-methods
level: 2
terms: [系統抽出法, 単純無作為抽出]
given:
  c: choice([6, 8, 10, 12])
  k: choice([12, 15, 16, 18, 20, 24, 25, 30])
  size: k * c * integer(3, 8)
  n: size / k
steps:
  start: c - 1
  j: c + 3
  u: c + k + 3
  v: u + 2 * k + (0 if floor(n / c / 2) == n / c / 2 else 2)
  seen: len(unique([start + i * k - c * floor((start + i * k) / c) for i in range(c)]))
require:
- n != k
text:
  ja: |
    ある団地には <<size>> 戸があり、どの棟も <<c>> 階建てで各階に 1 戸ある。棟ごとに 1 階から順に、全戸に 1〜<<size>> の通し番号を付けた（架空の設定）。1〜<<k>> から開始番号を等確率で選び、そこから番号を <<k>> ずつ増やして <<n>> 戸を抽出する。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A fictitious estate has <<size>> flats, in blocks of <<c>> floors with one flat on each. They are numbered 1 to <<size>>, block by block, from the bottom up. A start is drawn uniformly from 1 to <<k>>, and <<n>> flats are taken from it in steps of <<k>>.
    Which of the statements are correct?
answer:
  statements:
  - right:
      ja: 開始番号が <<start>> なら、<<j>> 戸目に選ばれるのは <<start + (j - 1) * k>> 番である。
      en: With start <<start>>, the <<j>>th flat drawn is number <<start + (j - 1) * k>>.
    wrong:
      ja: 開始番号が <<start>> なら、<<j>> 戸目に選ばれるのは <<start + j * k>> 番である。
      en: With start <<start>>, the <<j>>th flat drawn is number <<start + j * k>>.
    mistake: off-by-one
    feedback:
      ja: <<j>> 戸目までに間隔を足す回数は、<<j>> 回ではなく <<j - 1>> 回である。
      en: The step is added <<j - 1>> times, not <<j>>, to reach that flat.
    why:
      ja: 開始番号が 1 戸目なので、$<<start>> + <<j - 1>> \times <<k>> = <<start + (j - 1) * k>>$ 番である。
      en: The start is the first flat, so it is $<<start>> + <<j - 1>> \times <<k>> = <<start + (j - 1) * k>>$.
  - right:
      ja: どの住戸も、標本に入る確率は 1/<<k>> である。
      en: Each flat enters the sample with probability 1/<<k>>.
    wrong:
      ja: どの住戸も、標本に入る確率は 1/<<n>> である。
      en: Each flat enters the sample with probability 1/<<n>>.
    group: chance
    mistake: systematic-confused
    feedback:
      ja: <<n>> は選ぶ戸数である。確率は、選ぶ戸数を全戸数で割った <<n>>/<<size>> に等しい。
      en: <<n>> is how many are drawn. The chance is that over all the flats, <<n>>/<<size>>.
    why:
      ja: <<k>> 通りの開始番号のうち、その住戸が選ばれるのは 1 通りである。
      en: Exactly one of the <<k>> starts leads to any given flat.
  - right:
      ja: 選ばれうる住戸の組合せは、全部で <<k>> 通りである。
      en: There are <<k>> possible samples in all.
    wrong:
      ja: 選ばれうる住戸の組合せは、全部で ${}_{<<size>>}C_{<<n>>}$ 通りである。
      en: There are ${}_{<<size>>}C_{<<n>>}$ possible samples in all.
    group: sets
    mistake: simple-random-confused
    feedback:
      ja: 組合せの数 ${}_{<<size>>}C_{<<n>>}$ は、どの住戸も自由に組み合わせられる単純無作為抽出の場合である。
      en: ${}_{<<size>>}C_{<<n>>}$ counts the samples of simple random sampling, where any flats can go together.
    why:
      ja: 単純無作為抽出と違い、開始番号を決めれば標本全体が決まる。
      en: Unlike in simple random sampling, the start fixes the whole sample.
  - claim:
      ja: <<u>> 番と <<v>> 番がともに標本に入る確率は 1/<<k>> である。
      en: The probability that the sample holds both flats <<u>> and <<v>> is 1/<<k>>.
    opposite:
      ja: <<u>> 番と <<v>> 番がともに標本に入る確率は 0 である。
      en: The probability that the sample holds both flats <<u>> and <<v>> is 0.
    holds: v - u == 2 * k
    group: sets
    mistake: systematic-confused
    feedback:
      ja: 2 戸の選ばれ方は独立ではない。番号の差が間隔で割り切れるかを調べる。
      en: The two are not drawn independently. See whether the step divides the gap between their numbers.
    why:
      ja: 番号の差 <<v - u>> は間隔 <<k>> の倍数<<"なので、2 戸は常に一緒に選ばれる" if v - u == 2 * k else "でないので、2 戸が一緒に選ばれることはない">>。
      en: The numbers differ by <<v - u>>, which is <<"a" if v - u == 2 * k else "not a">> multiple of the interval <<k>>, so the two are <<"always" if v - u == 2 * k else "never">> chosen together.
  - claim:
      ja: 標本の住戸は、すべて同じ階のものになる。
      en: The sampled flats are all on the same floor.
    opposite:
      ja: 標本の住戸には、異なる階のものが含まれる。
      en: The sampled flats include ones on different floors.
    holds: seen == 1
    group: floors
    mistake: systematic-confused
    feedback:
      ja: 等間隔に選ぶだけでは、階がそろうとも散らばるとも言えない。間隔 <<k>> を階数 <<c>> で割った余りを見る。
      en: Equal steps may either bunch or spread the floors. Look at the remainder of <<k>> divided by <<c>>.
    why:
      ja: 同じ階ばかりになるのは間隔が <<c>> の倍数のときである。間隔 <<k>> では <<seen>> 種類の階が現れる。
      en: They share a floor when the step is a multiple of <<c>>. With step <<k>>, the number of floors seen is <<seen>>.
  - right:
      ja: 標本に現れる階は、<<seen>> 種類である。
      en: The number of different floors in the sample is <<seen>>.
    wrong:
      ja: 標本に現れる階は、<<c if seen < c else c / 2>> 種類である。
      en: The number of different floors in the sample is <<c if seen < c else c / 2>>.
    group: floors
    mistake: systematic-confused
    feedback:
      ja: 現れる階の数は、戸数ではなく、間隔と階数で決まる。最初の階に戻るまで書き出して数える。
      en: The step and the height of a block decide this, not the sample size. Write out the floors until the first returns.
    why:
      ja: <<k>> と <<c>> の最小公倍数 <<seen * k>> だけ進むと同じ階に戻るので、$<<seen * k>> / <<k>> = <<seen>>$ 種類である。
      en: The floor repeats after <<seen * k>> flats, the least common multiple of <<k>> and <<c>>, giving $<<seen * k>> / <<k>> = <<seen>>$.
  - right:
      ja: 家賃が階だけで決まるなら、標本の平均家賃は、平均的には必ず全戸の平均家賃に等しい。
      en: If rent depends only on the floor, the expected sample mean rent always equals the population mean.
    wrong:
      ja: 家賃が階だけで決まる場合、標本の平均家賃は、平均的にも全戸の平均家賃に等しいとは限らない。
      en: When rent depends only on the floor, the expected sample mean rent may not equal the population mean.
    mistake: bias-misjudged
    feedback:
      ja: 1 回の標本が特定の階に偏ることと、開始番号すべてにわたる平均がずれることは別である。
      en: One sample leaning to certain floors is different from the average over all starts being off.
    why:
      ja: <<k>> 通りの標本は全戸を同数ずつに分けるので、標本の平均家賃を平均すると全戸の平均家賃になる。周期が影響するのは分散である。
      en: The <<k>> samples split the flats evenly, so their means average to the population mean. A cycle affects the variance.
solution:
- ja: 系統抽出で偶然に決まるのは、開始番号だけである。開始番号を 1 つ決めて、選ばれる番号をいくつか書き出してみるとよい。確率は、当てはまる開始番号の数から求める。
  en: In systematic sampling chance decides the start alone. Fix a start and write out a few of the numbers drawn. For a probability, count the starts that qualify.
- ja: たとえば開始番号が 1 のとき、最初の 6 戸は次のようになる。階は <<c>> 戸ごとに 1 階へ戻る。
  en: With start 1, for instance, these are the first six. The floor returns to 1 every <<c>> flats.
  work: |
    | [[番号|Number]] | <<[1 + i * k for i in range(6)]>> |
    | [[階|Floor]] | <<[1 + (i * k) % c for i in range(6)]>> |
