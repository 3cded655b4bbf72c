words:
  shops: [A, B, C, D]
  parts: ['[[選ぶ|Chosen]]', '[[選ばない|Not chosen]]']
  ways: ['[[層化抽出|Stratified]]', '[[クラスター抽出|Cluster]]']
values:
  ns: '[600, 300, 100]'
question:
  ja: 母集団の全員からくじを引くのは、手間がかかる。もっと安く、あるいはもっと正確に標本を選ぶ方法はないだろうか。
  en: Drawing lots from a whole population is hard work. Can a sample be chosen more cheaply, or more precisely?
idea:
  - ja: 社員 10 人ずつの 4 店舗から、20 人を選ぶとしよう。基本は、40 人全員からくじを引く単純無作為抽出で、どの 20 人の組合せも同じ確率で選ばれる。店舗というまとまりを使う方法は、大きく 2 つある。
    en: |
      Suppose that we choose 20 staff from four shops of ten. The basic way is simple random sampling: draw lots among all 40, so that every set of 20 is equally likely. There are two main ways to use the shops.
  - <<side_by_side(stacked_bars(shops, repeat([5, 5], 4), parts), stacked_bars(shops, [[10, 0], [0, 10], [10, 0], [0, 10]], parts), titles=ways)>>
  - ja: |
      層化抽出は、母集団を似た者どうしの群（層）に分け、すべての層から一部ずつを無作為に選ぶ。層の構成が偶然に偏らないので、層の内部が似ているほど精度が上がる。精度が高いとは、標本から母集団の値を見積もる（推定する）ときの偶然のずれが小さいことである。
      クラスター抽出は、群（クラスター）を無作為に選び、その全員を調べる。回る場所が少なくて安いが、群の内部が似ているほど同じような答えが重なり、精度が下がる。
      多段抽出は、選んだ群の中で、さらに一部を無作為に選ぶ。学校、生徒の順に選ぶなら2段抽出である。最初に選ぶ群を第1次抽出単位という。名簿は選ばれた群の分だけで済むが、段を増やすほど精度は下がりやすい。群の差が大きければ、同じ人数でも群を多く選ぶほうがよい。
      系統抽出は、名簿のどこから始めるかを無作為に決め、あとは等間隔に選ぶ。名簿の周期と間隔が重なると、同じ種類の人ばかりになる。
    en: |
      Stratified sampling divides the population into groups of similar units (strata), and draws some at random from every one. Chance cannot then upset the mix of strata, so the more alike each is inside, the greater the precision: an estimate of a population value from the sample has less chance error.
      Cluster sampling draws whole groups at random, and examines everyone in them. Fewer visits make it cheap, but the more alike a cluster is inside, the more answers repeat and the lower the precision.
      Multistage sampling draws again within the chosen groups, the primary sampling units; schools and then pupils make two stages. Only the chosen groups need lists of names, but each added stage tends to lose precision. If groups differ much, take more groups and fewer people from each.
      Systematic sampling picks a random start in a list, and then steps through it evenly. If the step matches a cycle in the list, it picks the same kind of unit every time.
formula:
  - ja: 層化抽出で、層の大きさに比例して人数を割り当てることを比例配分という。
    en: Giving each stratum a share of the sample in proportion to its size is proportional allocation.
    work: $$n_h = n \times \frac{N_h}{N}$$
  - ja: |
      $N$ は母集団の人数、$N_h$ は層 $h$ の人数、$n$ は選ぶ総数、$n_h$ は層 $h$ から選ぶ人数である。選ぶ割合（抽出率）がどの層でも $n / N$ になり、標本が母集団の縮図になる。抽出率が層で違うなら、各層の平均値を $N_h / N$ の重みで加重平均する。
      2 段の抽出で、ある人が選ばれる確率は、各段の確率の積である。群が選ばれ、そのうえで本人が選ばれる必要があるからである。
    en: |
      Here $N$ is the size of the population and $N_h$ of stratum $h$; $n$ is the number to choose, and $n_h$ the number from that stratum. Every stratum then has the same sampling fraction, $n / N$, so the sample mirrors the population. If the fractions differ, weight each stratum's mean by $N_h / N$.
      In two stages, a person's chance is the product of the chances at each, since first the group must be drawn and then the person.
    work: $$\frac{m}{M} \times \frac{k}{K}$$
  - ja: $M$ 群から $m$ 群を選び、その人の群の $K$ 人から $k$ 人を選ぶ場合である。確率が人によって違うなら、その逆数を重みにする。確率 1/50 で選ばれた人は、50 人の代表だからである。
    en: |
      This is for $m$ groups drawn from $M$, and $k$ people from the $K$ in that person's group. If chances differ, weight each person by the reciprocal: someone drawn with chance 1/50 stands for 50.
example:
  - ja: <<ns>> 人の 3 つの層から、50 人を比例配分で選ぶ。最初の層の人数は次のとおりで、残りは <<50 * ns[1] / sum(ns)>> 人と <<50 * ns[2] / sum(ns)>> 人になる。
    en: Allocate 50 people in proportion to strata of <<ns>>. The first gets the number below, and the others <<50 * ns[1] / sum(ns)>> and <<50 * ns[2] / sum(ns)>>.
    work: $$50 \times \frac{600}{1000} = <<50 * ns[0] / sum(ns)>>$$
  - ja: |
      同じ 1000 人から系統抽出するなら、間隔は $1000 / 50 = <<1000 / 50>>$ である。開始番号が 7 なら 7, 27, 47, … と選ぶ。誰もが確率 1/20 で選ばれるが、標本は 20 通りしかなく、隣どうしが一緒に入ることはない。20 通りで全員が 1 回ずつ選ばれるので、標本の平均値を 20 通りで平均すると、母集団の平均値に一致する。
      10 校から 2 校、各校から 20 人を選ぶ場合、100 人の学校と 400 人の学校の生徒が選ばれる確率は次のとおりである。小さい学校の生徒ほど選ばれやすい。
    en: |
      A systematic sample of the same 1,000 has step $1000 / 50 = <<1000 / 50>>$. Starting at 7, it takes 7, 27, 47 and so on. Everyone's chance is 1/20, but there are only 20 possible samples, and neighbours never appear together. The 20 samples hold everyone once, so their means average out to the population's.
      Now draw 2 schools of 10, and 20 pupils from each. A pupil in a school of 100 is more likely to be chosen than one in a school of 400.
    work: $$\frac{2}{10} \times \frac{20}{100} = <<2 / 10 * 20 / 100>>, \quad \frac{2}{10} \times \frac{20}{400} = <<2 / 10 * 20 / 400>>$$
trap:
  ja: 年代別の人数を母集団に合わせても、相手を調査員が選ぶなら層化抽出ではない。人の判断や都合で選ぶ方法は有意抽出といい、ずれの大きさを確率で評価できない。
  en: Matching the population's age mix is not stratified sampling if interviewers pick whom to ask. Choice by judgement (purposive sampling) or by convenience is not random, and probability cannot gauge its error.
summary:
  ja: |
    - 標本抽出法は、何を無作為に選ぶかで見分ける。
    - 全群から一部ずつなら層化、一部の群の全員ならクラスター、一部の群の一部なら多段、等間隔なら系統である。
    - 比例配分では、どの層も抽出率が等しい。
  en: |
    - Tell sampling methods apart by what is drawn at random.
    - Some from all groups is stratified; all from some, cluster; some from some, multistage; even steps, systematic.
    - Proportional allocation gives every stratum the same sampling fraction.
terms:
  - ja: 単純無作為抽出
    en: simple random sampling
    reading: たんじゅんむさくいちゅうしゅつ
    also: [単純無作為抽出法]
    covers: [標本抽出法]
    means:
      ja: 同じ人数のどの組合せも等しい確率で選ぶ、最も基本的な標本抽出法。
      en: The basic sampling method, in which all sets of the same size are equally likely.
  - ja: 層化抽出
    en: stratified sampling
    reading: そうかちゅうしゅつ
    also: [層化抽出法, 層別抽出, 層別抽出法]
    means:
      ja: 母集団を層に分け、すべての層から無作為に選ぶ方法。
      en: Dividing the population into strata, and drawing at random from every one.
  - ja: クラスター抽出
    en: cluster sampling
    reading: くらすたーちゅうしゅつ
    also: [クラスター抽出法, 集落抽出, 集落抽出法]
    means:
      ja: 群を無作為に選び、その全員を調べる方法。
      en: Drawing groups at random, and examining everyone in them.
  - ja: 多段抽出
    en: multistage sampling
    reading: ただんちゅうしゅつ
    also: [多段抽出法, 2段抽出, 二段抽出]
    means:
      ja: 群を無作為に選び、その中でさらに無作為に選ぶ方法。
      en: Drawing groups at random, and then drawing again within them.
  - ja: 系統抽出
    en: systematic sampling
    reading: けいとうちゅうしゅつ
    also: [系統抽出法, 等間隔抽出]
    means:
      ja: 無作為な出発点から、名簿を等間隔に選ぶ方法。
      en: Stepping evenly through a list from a random start.
  - ja: 比例配分
    en: proportional allocation
    reading: ひれいはいぶん
    also: [比例割当]
    means:
      ja: 各層から選ぶ人数を、層の大きさに比例させること。
      en: Drawing from each stratum in proportion to its size.
  - ja: 有意抽出
    en: purposive sampling
    reading: ゆういちゅうしゅつ
    also: [有意抽出法, 非確率抽出, 割当法, non-random sampling]
    means:
      ja: くじによらず、人の判断や都合で標本を選ぶ方法。
      en: Choosing a sample by judgement or convenience, and not by lot.
  - ja: 抽出率
    en: sampling fraction
    reading: ちゅうしゅつりつ
    also: [抽出比]
    everyday: true
    means:
      ja: 母集団のうち、標本に選ぶ割合。
      en: The share of the population that is drawn into the sample.
