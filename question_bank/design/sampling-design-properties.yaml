title: {ja: 標本抽出法の性質, en: Properties of sampling designs}
topic: design.sampling-methods
level: 2
terms: [標本抽出法, 系統抽出法, 層化抽出法, クラスター抽出法, 多段抽出法, 単純無作為抽出, 比例配分, 有意抽出]
text:
  ja: 標本抽出法に関する次の記述のうち、適切でないもの（誤っているもの）を一つ選べ。
  en: Which statement about sampling designs is the least appropriate?
answer:
  ask: wrong
  sentence:
  - right:
      ja: 層化抽出で母集団の平均の推定精度を上げるには、層の内部の違いが小さくなるように分ける。
      en: To estimate a mean precisely by stratifying, make the differences within strata small.
    wrong:
      ja: 層化抽出で母集団の平均の推定精度を上げるには、層の間の違いが小さくなるように分ける。
      en: To estimate a mean precisely by stratifying, make the differences between strata small.
    mistake: design-precision-misjudged
    feedback:
      ja: クラスター抽出と逆になる。層はすべて調べるので、層どうしがどれほど違っても誤差にならない。
      en: It is the reverse of clusters. Every stratum is sampled, so differences between them cause no error.
    why:
      ja: 層化抽出の誤差は層内のばらつきから生じる。層間の差は誤差に入らない。
      en: Its error comes from variation within strata; differences between them do not enter.
  - right:
      ja: 同じクラスターの個体が似ているほど、クラスター抽出の精度は下がりやすい。
      en: Cluster sampling tends to lose precision as the units in a cluster grow more alike.
    wrong:
      ja: 同じクラスターの個体が似ているほど、クラスター抽出の精度は上がりやすい。
      en: Cluster sampling tends to gain precision as the units in a cluster grow more alike.
    mistake: design-precision-misjudged
    feedback:
      ja: 内部が似ていると有利なのは層である。クラスターの全員が同じ値なら、何人調べても 1 人分の情報しかない。
      en: It is strata that gain from being alike inside. A cluster of identical people tells no more than one of them.
    why:
      ja: 似た個体を多数調べても情報はあまり増えず、どのクラスターを選ぶかで結果が動く。
      en: Similar units add little information, and the result depends on which clusters are drawn.
  - right:
      ja: 標本サイズが同じなら、多段抽出は段数を増やすほど精度が下がりやすい。
      en: For a given sample size, more stages of sampling tend to lower precision.
    wrong:
      ja: 標本サイズが同じなら、多段抽出は段数を増やすほど精度が上がりやすい。
      en: For a given sample size, more stages of sampling tend to raise precision.
    mistake: multistage-confused
    feedback:
      ja: 手順が多いと丁寧に見えるが、標本は少数の地域に固まっていく。
      en: More stages look more careful, but they bunch the sample in a few places.
    why:
      ja: 段ごとに抽出の誤差が加わる。多段抽出の利点は費用と手間の節約である。
      en: Each stage adds sampling error. The gain is in cost and effort.
  - right:
      ja: 名簿の周期と抽出間隔が一致すれば、系統抽出の標本は周期の 1 つの位置から選ばれる。
      en: If its interval matches a cycle in the list, a systematic sample covers one point of the cycle.
    wrong:
      ja: 名簿の周期と抽出間隔が一致すれば、系統抽出の標本は周期の各位置から選ばれる。
      en: If its interval matches a cycle in the list, a systematic sample covers each point of the cycle.
    mistake: systematic-confused
    feedback:
      ja: 日別の売上を 7 日ごとに選ぶと、どの曜日が選ばれるかを考える。
      en: Think which weekdays appear if daily sales are sampled every seventh day.
    why:
      ja: 周期の同じ位置にある個体ばかりが選ばれてしまう。
      en: Every unit drawn then sits at the same point of the cycle.
  - right:
      ja: 単純無作為抽出なら、同じ人数のどの組合せも、選ばれる確率は必ず等しい。
      en: Simple random sampling always gives all subsets of the sample size an equal chance.
    wrong:
      ja: 系統抽出なら、同じ人数のどの組合せも、選ばれる確率は必ず等しい。
      en: Systematic sampling always gives all subsets of the sample size an equal chance.
    mistake: simple-random-confused
    feedback:
      ja: 個人が等確率であることと、組合せが等確率であることは違う。系統抽出では、名簿で隣り合う 2 人は一緒に選ばれない。
      en: Equal chances for people are not equal chances for subsets. Systematic sampling never takes two neighbours on the list.
    why:
      ja: 単純無作為抽出では、同じ大きさのどの組合せも等確率である。系統抽出は個体が等確率でもこれを満たさない。
      en: Simple random sampling makes every subset of that size equally likely. Systematic sampling fails this despite equal chances for units.
  - right:
      ja: 比例配分の層化抽出では、どの層でも抽出率が等しい。
      en: Proportional allocation gives every stratum the same sampling fraction.
    wrong:
      ja: 比例配分の層化抽出では、どの層でも標本サイズが等しい。
      en: Proportional allocation gives every stratum the same sample size.
    mistake: terms-confused
    feedback:
      ja: 1000 人と 3000 人の層から 1 割ずつ選ぶと 100 人と 300 人になる。何がそろっているかを見る。
      en: A tenth of strata of 1000 and 3000 gives 100 and 300. See what is equal.
    why:
      ja: 層の大きさに比例して標本を割り当てるので、等しくなるのは抽出率である。
      en: Sample sizes are in proportion to the strata's sizes, so it is the fractions that are equal.
  - right:
      ja: 年代別の人数を母集団の比に合わせ、調査員が相手を選ぶ方法は、有意抽出である。
      en: Letting interviewers choose people to match the population's age mix is non-random sampling.
    wrong:
      ja: 年代別の人数を母集団の比に合わせ、調査員が相手を選ぶ方法は、層化無作為抽出である。
      en: Letting interviewers choose people to match the population's age mix is stratified random sampling.
    mistake: haphazard-as-random
    feedback:
      ja: 年代で分ける点は層化抽出に似ているが、最後に相手を決めるのが人かくじかで見分ける。
      en: Grouping by age looks like stratifying. Ask whether a person or chance makes the final choice.
    why:
      ja: 構成比を合わせても、くじや乱数で選ばなければ無作為抽出ではない。
      en: Matching the population's make-up is not random selection, which takes lots or random numbers.
  - right:
      ja: 地区、住民の順に選ぶ2段抽出では、住民名簿は、選ばれた地区の分だけあればよい。
      en: Two-stage sampling of districts, then residents, needs lists of residents only for the districts drawn.
    wrong:
      ja: 地区、住民の順に選ぶ2段抽出では、住民名簿は、選ばれない地区の分も省けない。
      en: Two-stage sampling of districts, then residents, needs lists of residents even for the districts not drawn.
    mistake: multistage-confused
    feedback:
      ja: 全員の名簿が要るのは単純無作為抽出である。名簿を用意する手間を省けることが、2段抽出の利点である。
      en: It is simple random sampling that needs everyone listed. Saving that work is the point of two stages.
    why:
      ja: 第1段は地区の一覧から選び、第2段は選ばれた地区の中だけで行う。
      en: The first stage uses a list of districts, and the second takes place only within those drawn.
  - right:
      ja: 層によって抽出率が違うとき、母集団の平均を偏りなく推定するには、各層の平均を母集団での構成比で加重する。
      en: With unequal sampling fractions, an unbiased mean weights the strata's means by their population shares.
    wrong:
      ja: 層によって抽出率が違うとき、母集団の平均を偏りなく推定するには、各層の平均を標本での構成比で加重する。
      en: With unequal sampling fractions, an unbiased mean weights the strata's means by their sample shares.
    mistake: wrong-weights
    feedback:
      ja: 標本での構成比で加重すると単純平均と同じになり、多めに選んだ層に引っ張られる。
      en: Weighting by sample shares is just the plain mean, which leans towards oversampled strata.
    why:
      ja: 母集団の平均は各層の平均を母集団での構成比で加重した値なので、推定にも同じ重みを使う。抽出率が層によって違うと、標本での構成比はこれと一致しない。
      en: The population mean weights the strata by their population shares, so its estimate must too. With unequal sampling rates the sample shares differ from these.
  - right:
      ja: 層化抽出では、母集団を分けたすべての群から個体を選ぶ。
      en: Stratified sampling takes units from all the groups that make up the population.
    wrong:
      ja: クラスター抽出では、母集団を分けたすべての群から個体を選ぶ。
      en: Cluster sampling takes units from all the groups that make up the population.
    mistake: stratified-for-cluster
    feedback:
      ja: どちらも母集団を群に分ける。群そのものをくじで選ぶかどうかで見分ける。
      en: Both divide the population into groups. Ask whether the groups themselves are drawn by lot.
    why:
      ja: 層化抽出はすべての層から一部ずつ選び、クラスター抽出は一部の群を選んで全員を調べる。
      en: Stratified sampling takes some units from every group; cluster sampling takes every unit from some groups.
solution:
- ja: 層化抽出はすべての群から一部ずつ、クラスター抽出は一部の群の全員を、多段抽出は一部の群の一部を選び、系統抽出は等間隔に選ぶ。精度は、くじの結果しだいで標本がどれほど変わるかで決まる。
  en: Stratified sampling takes some of every group, cluster sampling all of some groups, multistage sampling some of some groups, and systematic sampling takes equal steps. Precision depends on how much the sample can change with the luck of the draw.
