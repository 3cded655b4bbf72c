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
      ja: 層化抽出で母平均の推定精度を上げるには、各層の内部が均質になるように分ける。
      en: To estimate a mean precisely by stratifying, make the units within each stratum alike.
    wrong:
      ja: 層化抽出で母平均の推定精度を上げるには、層どうしが似るように分ける。
      en: To estimate a mean precisely by stratifying, make the strata resemble one another.
    mistake: design-precision-misjudged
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
    why:
      ja: 段ごとに抽出の誤差が加わる。多段抽出の利点は費用と手間の節約である。
      en: Each stage adds sampling error. The gain is in cost and effort.
  - right:
      ja: 名簿の周期と抽出間隔が一致すると、系統抽出の誤差は大きくなることがある。
      en: A systematic sample's error can be large if its interval matches a cycle in the list.
    wrong:
      ja: 名簿の周期と抽出間隔が一致すると、系統抽出は周期の影響を受けなくなる。
      en: A systematic sample is unaffected by a cycle in the list that matches its interval.
    mistake: systematic-confused
    why:
      ja: 周期の同じ位置にある個体ばかりが選ばれてしまう。
      en: Every unit drawn then sits at the same point of the cycle.
  - right:
      ja: 各個体の選ばれる確率がすべて等しくても、単純無作為抽出とは限らない。
      en: A design giving all units an equal chance need not be simple random sampling.
    wrong:
      ja: 各個体の選ばれる確率がすべて等しければ、それは単純無作為抽出である。
      en: A design giving all units an equal chance must be simple random sampling.
    mistake: simple-random-confused
    why:
      ja: 単純無作為抽出では、同じ大きさのどの組合せも等確率である。系統抽出は個体が等確率でもこれを満たさない。
      en: It needs every subset of that size to be equally likely. Systematic sampling fails this despite equal chances for units.
  - right:
      ja: 比例配分の層化抽出では、どの層でも抽出率が等しい。
      en: Proportional allocation gives every stratum the same sampling fraction.
    wrong:
      ja: 比例配分の層化抽出では、どの層でも標本サイズが等しい。
      en: Proportional allocation gives every stratum the same sample size.
    mistake: terms-confused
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
    why:
      ja: 構成比を合わせても、くじや乱数で選ばなければ無作為抽出ではない。
      en: Matching the population's make-up is not random selection, which takes lots or random numbers.
  - right:
      ja: 地区、住民の順に選ぶ2段抽出では、選ばれなかった地区の住民名簿は不要である。
      en: Two-stage sampling of districts, then residents, needs no lists of residents for undrawn districts.
    wrong:
      ja: 地区、住民の順に選ぶ2段抽出では、選ばれなかった地区の住民名簿も必要である。
      en: Two-stage sampling of districts, then residents, needs lists of residents for undrawn districts too.
    mistake: multistage-confused
    why:
      ja: 第1段は地区の一覧から選び、第2段は選ばれた地区の中だけで行う。
      en: The first stage uses a list of districts, and the second takes place only within those drawn.
  - right:
      ja: 層によって抽出率が違うとき、母平均の不偏推定には、各層の平均を母集団での構成比で加重する。
      en: With unequal sampling fractions, an unbiased mean weights the strata's means by their population shares.
    wrong:
      ja: 層によって抽出率が違うとき、母平均の不偏推定には、各層の平均を標本での構成比で加重する。
      en: With unequal sampling fractions, an unbiased mean weights the strata's means by their sample shares.
    mistake: wrong-weights
    why:
      ja: 母平均は各層の母平均を母集団での構成比で加重した値なので、推定にも同じ重みを使う。抽出率が層によって違うと、標本での構成比はこれと一致しない。
      en: The population mean weights the strata by their population shares, so its estimate must too. With unequal sampling rates the sample shares differ from these.
  - right:
      ja: 層化抽出では、母集団を分けたすべての群から個体を選ぶ。
      en: Stratified sampling takes units from all the groups that make up the population.
    wrong:
      ja: クラスター抽出では、母集団を分けたすべての群から個体を選ぶ。
      en: Cluster sampling takes units from all the groups that make up the population.
    mistake: stratified-for-cluster
    why:
      ja: 層化抽出はすべての層から一部ずつ選び、クラスター抽出は一部の群を選んで全員を調べる。
      en: Stratified sampling takes some units from every group; cluster sampling takes every unit from some groups.
