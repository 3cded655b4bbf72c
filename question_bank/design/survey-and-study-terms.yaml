title: {ja: 調査と研究の用語, en: Terms for surveys and studies}
topic: design.study-types
level: 1
terms: [調査の設計, 母集団, 標本, 全数調査, 標本調査, ランダムネス, 無作為抽出, 観察研究, 実験研究]
text:
  ja: 調査や研究の設計について、最も適切なものを一つ選べ。
  en: Which statement about the design of surveys and studies is the most appropriate?
answer:
  sentence:
  - right:
      ja: 市の有権者の意見を知るため一部を抽出したとき、母集団は市の有権者全体である。
      en: In a poll to learn the views of a city's voters, the population is the city's electorate.
    wrong:
      ja: 市の有権者の意見を知るため一部を抽出したとき、母集団は抽出された人の全体である。
      en: In a poll to learn the views of a city's voters, the population is the set of people drawn.
    mistake: population-for-sample
    feedback:
      ja: 実際に調べた人ではなく、結論を当てはめたい相手が誰かを考える。
      en: Ask whom the conclusion is meant to be about, not who was questioned.
    why:
      ja: 知りたい対象の全体が母集団で、そこから抽出した一部が標本である。
      en: The population is the whole group of interest; the part drawn from it is the sample.
  - right:
      ja: 全数調査でも、記入ミスによる誤差が生じることがある。
      en: Even a census can be subject to error from wrong entries.
    wrong:
      ja: 全数調査でも、抽出の偶然による誤差が生じることがある。
      en: Even a census can be subject to error from the luck of the draw.
    mistake: error-sources-confused
    feedback:
      ja: 全員を調べてなくなるのは、抽出による偶然のずれである。記入や集計の誤りは人数と関係なく起こる。
      en: Surveying everyone removes the luck of the draw. Slips in filling in and counting happen at any size.
    why:
      ja: 全数調査に抽出の偶然による誤差はないが、調査漏れや誤記入による誤差は残る。
      en: A census has no luck of the draw, but omissions and wrong entries remain.
  - right:
      ja: 製品を壊して強度を測る出荷検査には、標本調査が適している。
      en: A sample survey suits a pre-shipment strength test that destroys the product.
    wrong:
      ja: 製品を壊して強度を測る出荷検査には、全数調査が適している。
      en: A census suits a pre-shipment strength test that destroys the product.
    mistake: terms-confused
    feedback:
      ja: 全数調査のほうが正確に思えるが、検査の後に製品が残るかを考える。
      en: A census sounds more accurate, but ask what is left after the test.
    why:
      ja: 全部を壊すと出荷する製品がなくなるので、一部だけを調べる。
      en: Testing every item would leave nothing to ship, so only some are tested.
  - right:
      ja: 名簿から乱数で対象者を選ぶ方法は、無作為抽出である。
      en: Picking people from a register by random numbers is random sampling.
    wrong:
      ja: 街頭で目についた人を対象者に選ぶ方法は、無作為抽出である。
      en: Picking whoever catches one's eye in the street is random sampling.
    mistake: haphazard-as-random
    feedback:
      ja: 日常語の「適当に」と無作為は違う。誰がどの確率で選ばれるかが決まっているかを見る。
      en: Random is not casual. See whether each person has a set chance of selection.
    why:
      ja: 無作為とは、くじや乱数で選ぶことである。人が気ままに選ぶと好みや場所の偏りが入る。
      en: Random means chosen by lot or random numbers. Casual choice reflects the chooser and the place.
  - right:
      ja: 本人の選んだ食習慣で群を分けて 10 年間追跡する研究は、観察研究である。
      en: Following people for 10 years, grouped by their own choice of diet, is an observational study.
    wrong:
      ja: 本人の選んだ食習慣で群を分けて 10 年間追跡する研究は、実験研究である。
      en: Following people for 10 years, grouped by their own choice of diet, is an experimental study.
    mistake: observation-for-experiment
    feedback:
      ja: 期間の長さや群の比較の有無ではなく、食習慣を誰が決めたかで見分ける。
      en: Go by who decided the diet, not by the length of the study or its use of groups.
    why:
      ja: 研究者が処理を割り付けていないので、群を比べていても観察研究である。
      en: The researcher assigns no treatment, so it is observational even though groups are compared.
  - right:
      ja: 研究者が店ごとに陳列方法を割り付けて売上を比べる研究は、実験研究である。
      en: Assigning a display to each shop and comparing sales is an experimental study.
    wrong:
      ja: 研究者が店ごとに陳列方法を割り付けて売上を比べる研究は、観察研究である。
      en: Assigning a display to each shop and comparing sales is an observational study.
    mistake: observation-for-experiment
    feedback:
      ja: 売上は観察して記録するが、分類の決め手は、陳列方法を誰が決めたかである。
      en: Sales are observed, but what settles it is who decided the displays.
    why:
      ja: 実験室の外でも、研究者が処理を割り付ければ実験研究である。
      en: A study in which the researcher assigns the treatment is an experiment, in a laboratory or not.
  - right:
      ja: 単純無作為抽出では、標本の女性の割合は、平均的には母集団での割合に一致する。
      en: Simple random sampling gives the population's share of women on average.
    wrong:
      ja: 単純無作為抽出では、標本の女性の割合は、どの回でも母集団での割合に一致する。
      en: Simple random sampling gives the population's share of women in each sample.
    mistake: simple-random-confused
    feedback:
      ja: 無作為抽出は偏りを防ぐが、母集団の正確な縮図を毎回作るわけではない。
      en: Random sampling prevents bias; it does not give an exact miniature each time.
    why:
      ja: 一致するのは抽出を繰り返したときの平均であり、個々の標本の構成は偶然によって変動する。
      en: The two agree on average over many samples; the make-up of each sample still varies by chance.
  - right:
      ja: 標本と母集団のずれを確率で評価できる根拠は、対象を無作為に選んだことにある。
      en: A sample's error can be assessed by probability because the selection used chance.
    wrong:
      ja: 標本と母集団のずれを確率で評価できる根拠は、典型的な対象を選んだことにある。
      en: A sample's error can be assessed by probability because typical units were selected.
    mistake: haphazard-as-random
    feedback:
      ja: 典型的な対象を選ぶと正確そうに見えるが、選ぶ人の判断によるずれは計算できない。
      en: Typical units look accurate, but error from the chooser's judgement cannot be calculated.
    why:
      ja: 選ばれる確率がわかっているから、どの程度のずれがどの確率で起こるかを求められる。
      en: Known chances of selection are what let us work out how likely an error of each size is.
  - right:
      ja: 志願者をくじで処理群と対照群に分ける手続きの名称は、無作為割付けである。
      en: Dividing volunteers into treated and control groups by lot is called random assignment.
    wrong:
      ja: 志願者をくじで処理群と対照群に分ける手続きの名称は、無作為抽出である。
      en: Dividing volunteers into treated and control groups by lot is called random sampling.
    mistake: sampling-for-assignment
    feedback:
      ja: どちらもくじを使う。くじで決めたのが、参加する人か、受ける処理かを見る。
      en: Both use lots. See whether they decided who takes part or who gets which treatment.
    why:
      ja: 割付けは集まった人を群に分ける手続きで、人の集め方（抽出）とは別である。
      en: Assignment divides those taking part into groups; how they were recruited is a separate matter.
  - right:
      ja: 観察研究で年齢だけを調整すれば、年齢による交絡への対策になる。
      en: If an observational study adjusts only for age, it guards against confounding by age.
    wrong:
      ja: 観察研究で年齢だけを調整すれば、未測定の要因による交絡への対策になる。
      en: If an observational study adjusts only for age, it guards against confounding by unmeasured factors.
    mistake: confounder-ignored
    feedback:
      ja: 調整は無作為割付けの代わりにはならない。年齢が同じ人どうしでも、所得は群によって違いうる。
      en: Adjusting is no substitute for random assignment. People of one age may still differ in income between the groups.
    why:
      ja: 調整で除けるのは、測定して調整に用いた要因（ここでは年齢）による交絡だけである。
      en: Adjustment removes confounding only by the factors that were measured and adjusted for, here age.
solution:
- ja: 調査や研究の設計は、3 つの問いで整理できる。知りたい対象の全体は何か、その中から誰をどう選んだか（抽出）、処理を誰がどう決めたか（割付け）である。
  en: Three questions sort out a design. What is the whole group of interest? Who was chosen from it, and how (sampling)? Who decided the treatments, and how (assignment)?
