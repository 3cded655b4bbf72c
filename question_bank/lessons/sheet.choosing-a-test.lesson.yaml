text:
  - ja: まず、1 人（1 個）ごとに何を記録したかを見て、進む先を決める。式と自由度は「検定の一覧」にある。
    en: First ask what was recorded for each person or thing, and go to that part. The formulas and degrees of freedom are in "Tests side by side".
  - |
    | [[データ|Data]] | [[知りたいこと|Question]] | [[進む先|Go to]] |
    | [[量（重さ、得点）|a quantity]] | [[平均は違うか|Do means differ?]] | A |
    | [[量（重さ、得点）|a quantity]] | [[ばらつきは違うか|Do spreads differ?]] | B |
    | [[区分（賛否、色）|a category]] | [[割合は違うか|Do shares differ?]] | C |
    | [[量と、その説明変数|a quantity and predictors]] | [[関係があるか|Are they related?]] | D |
  - ja: A. 平均。群の数、対応の有無、母分散の順に確かめる。同じ対象を 2 回測ったり、組にしたりしたデータには対応がある。人数が同じだけでは、対応があるとはいえない。
    en: A. Means. Check the number of groups, then pairing, then the variances. Data are paired if the same units are measured twice, or are matched. Equal numbers alone do not make pairs.
  - |
    | [[群|Groups]] | [[条件|When]] | [[検定|Test]] |
    | 1 | [[母分散が既知|variance known]] | [[z 検定|z test]] |
    | 1 | [[母分散が未知|variance unknown]] | [[1標本t検定|one-sample t test]] |
    | 2 | [[対応あり|paired]] | [[対応のある t 検定|paired t test]] |
    | 2 | [[独立、母分散が既知|independent, variances known]] | [[差の z 検定|z test of the difference]] |
    | 2 | [[独立、未知で等分散|independent, unknown but equal]] | [[2標本t検定|two-sample t test]] |
    | 2 | [[独立、等分散を仮定しない|independent, not assumed equal]] | [[ウェルチの検定|Welch’s test]] |
    | [[3 以上|3 or more]] | [[独立、等分散|independent, equal variances]] | [[一元配置の分散分析|one-way ANOVA]] |
    | [[3 以上|3 or more]] | [[ブロックごとに全処理|every treatment in each block]] | [[乱塊法の分散分析|ANOVA with blocks]] |
  - ja: |
      3 群以上で t 検定を繰り返すと、どこかで誤って棄却する確率が増える。どの組が違うかは、多重比較で調べる。
      B. ばらつき。どちらも正規母集団を仮定する。
    en: |
      Repeating t tests on three or more groups raises the chance of some false rejection. To find which pairs differ, use multiple comparisons.
      B. Spreads. Both tests assume normal populations.
  - |
    | [[比べるもの|Comparing]] | [[検定|Test]] |
    | [[1 群の分散と決められた値|one variance with a stated value]] | [[母分散のカイ二乗検定|chi-square test of a variance]] |
    | [[独立な 2 群の分散|two independent variances]] | [[等分散の F 検定|F test of equal variances]] |
  - ja: C. 割合。区分が 2 つなら比率の検定、3 つ以上や分割表ならカイ二乗値を使う。2 × 2 の表の独立性の検定は、プールした比率の差の両側検定と同じ結論になる。
    en: C. Shares. Two categories call for a test of proportions; more, or a contingency table, for chi-square. On a 2 × 2 table, the test of independence agrees with the two-sided pooled test of two proportions.
  - |
    | [[比べるもの|Comparing]] | [[検定|Test]] |
    | [[1 つの比率と値（大きな標本）|a proportion with a value, large sample]] | [[母比率の z 検定|z test of a proportion]] |
    | [[1 つの比率と値（小さな標本）|a proportion with a value, small sample]] | [[二項検定|binomial test]] |
    | [[独立な 2 群の比率|two independent proportions]] | [[母比率の差の検定|test of two proportions]] |
    | [[度数と、想定した比や分布|counts with a ratio or distribution]] | [[適合度検定|goodness-of-fit test]] |
    | [[分割表の行と列|rows and columns of a table]] | [[独立性の検定|test of independence]] |
  - ja: D. 関係。回帰式を当てはめて調べる。区分を説明変数にするときは、ダミー変数を使う。
    en: D. Relations. Fit a regression, with dummy variables for any predictor that is a category.
  - |
    | [[知りたいこと|Question]] | [[検定|Test]] |
    | [[2 つの量に直線的な関係があるか|Are two quantities linearly related?]] | [[傾きの t 検定|t test of the slope]] |
    | [[他を固定しても、この変数は効くか|Does this predictor add to the others?]] | [[偏回帰係数の t 検定|t test of its coefficient]] |
    | [[どれか 1 つでも効く変数があるか|Does any predictor matter?]] | [[回帰の F 検定|overall F test]] |
  - ja: 最後に、棄却域の向きを決める。データを見る前に、調べる目的から決める。
    en: 'Last, choose the tail: from the aim of the study, before seeing the data.'
  - |
    | [[問い|Question]] | [[有意水準 5% の棄却域|Reject at 5% in]] |
    | [[異なるか、変わったか|Does it differ?]] | [[両裾に 2.5% ずつ|both tails, 2.5% each]] |
    | [[大きいか、増えたか|Is it larger?]] | [[上側の 5%|the upper 5%]] |
    | [[小さいか、減ったか|Is it smaller?]] | [[下側の 5%|the lower 5%]] |
    | [[適合度、独立性、分散分析、回帰の F|Fit, independence, ANOVA, overall F]] | [[いつも上側の 5%|always the upper 5%]] |
