# Named mistakes, shared by every template. An id names a kind of slip, so that a habit shows
# across topics. Any id may be used in any chapter; where two fit, take the more specific.
# Advice must hold wherever its id is used: what is true of one question goes in that template's `why`.

# Any chapter - arithmetic and formulas

sqrt-forgotten:
  name:
    ja: 平方根の取り忘れ
    en: Square root forgotten
  advice:
    ja: 2乗の尺度の量を元の尺度に戻すには平方根を取る。分散なのか標準偏差なのか、式のどこに根号が付くのかを確かめる。
    en: A square root brings a squared quantity back to its original scale. Check whether you hold a variance or an SD, and where the root belongs.

square-forgotten:
  name:
    ja: 2乗のし忘れ
    en: Square forgotten
  advice:
    ja: 分散や平方和は2乗の尺度の量である。式のどこを2乗するのかを、数値を入れる前に確かめる。
    en: Variances and sums of squares are on a squared scale. Check what the formula squares before putting numbers in.

extra-sqrt:
  name:
    ja: 余分な平方根
    en: Square root taken needlessly
  advice:
    ja: 平方根を取る前に、手元の値と求める値の単位を比べる。すでに同じ尺度なら平方根は要らない。
    en: Compare the units of what you have and what you want. If they already agree, no root is needed.

extra-square:
  name:
    ja: 余分な2乗
    en: Squared needlessly
  advice:
    ja: 2乗する前に、その値がすでに2乗の尺度でないか、式が本当に2乗を求めているかを確かめる。
    en: Before squaring, check that the formula asks for it and that the value is not a square already.

complement-forgotten:
  name:
    ja: 余事象との取り違え
    en: Complement forgotten or misapplied
  advice:
    ja: $p$ と $1 - p$ のどちらが必要かを言葉で確かめる。反対側を計算したときに限り、最後に 1 から引く。
    en: Say in words whether you need $p$ or $1 - p$. Subtract from 1 only when you have worked out the opposite side.

sign-reversed:
  name:
    ja: 符号・引く順序が逆
    en: Sign or order of subtraction reversed
  advice:
    ja: 何から何を引くのか、足すのか引くのかを先に書く。結果の正負がデータの向きと合うかを確かめる。
    en: Write down what is added to or subtracted from what. Check that the sign agrees with the direction of the data.

sign-ignored:
  name:
    ja: 負の符号の見落とし
    en: Minus sign ignored
  advice:
    ja: 負の値は符号ごと括弧に入れて計算する。2乗や絶対値で消えた符号は、元の情報から決め直す。
    en: Keep negative values in brackets with their signs. Recover a sign lost in squaring from the original information.

ratio-inverted:
  name:
    ja: 分子と分母が逆
    en: Ratio inverted
  advice:
    ja: 何を何で割るのかを言葉で書いてから計算する。比が 1 より大きくなるはずかどうかも手掛かりになる。
    en: Say in words what is divided by what. Ask whether the ratio ought to be above or below 1.

stopped-early:
  name:
    ja: 途中の値を答えた
    en: Stopped at an intermediate value
  advice:
    ja: 計算の途中に現れる値も選択肢に並ぶ。選ぶ前に、問われた量をもう一度読む。
    en: Values met along the way appear among the options too. Reread what is asked before choosing.

wrong-quantity:
  name:
    ja: 問われていない量を答えた
    en: A different quantity answered
  advice:
    ja: 似た量でも定義が違えば値は違う。求める量の名前と定義を先に書く。
    en: Similar quantities have different definitions. Write down the name and definition of the one wanted.

term-dropped:
  name:
    ja: 項の抜け落ち
    en: A term dropped
  advice:
    ja: 式の項をすべて書き出してから数値を入れる。最後に項の個数を数え直す。
    en: Write out every term before putting numbers in, then count the terms again.

extra-term:
  name:
    ja: 余分な項を含めた
    en: An extra term included
  advice:
    ja: 各項が求める量に本当に含まれるかを確かめる。問題文の数値をすべて使うとは限らない。
    en: Check that each term belongs to the quantity wanted. Not every number in a question has to be used.

factor-dropped:
  name:
    ja: 係数の掛け忘れ
    en: A factor dropped
  advice:
    ja: 式を記号のまま書き、掛けるものがすべてそろっているかを確かめてから計算する。
    en: Write the formula in symbols and check that every factor is there before calculating.

division-forgotten:
  name:
    ja: 割り忘れ
    en: Division forgotten
  advice:
    ja: 合計と、1 個あたりの値や割合とを区別する。定義の分母まで計算したかを確かめる。
    en: Tell a total from an average or a share. Check that you have applied the denominator in the definition.

extra-division:
  name:
    ja: 余分に割った
    en: Divided once too often
  advice:
    ja: 手元の値がすでに割った後の量でないか、求めるのが合計でないかを確かめる。
    en: Check whether the value has been divided already, and whether a total is what is wanted.

wrong-denominator:
  name:
    ja: 分母の取り違え
    en: Wrong denominator
  advice:
    ja: 何を全体や基準とするのかを先に決める。分母は定義に戻って選ぶ。
    en: Decide first what the whole or the yardstick is. Take the denominator from the definition.

multiplied-for-divided:
  name:
    ja: 掛け算と割り算の取り違え
    en: Multiplication and division confused
  advice:
    ja: 関係式を書いてから、求める量について解く。結果を元の式に戻して確かめる。
    en: Write the relation, then solve it for the unknown. Put the result back in to check it.

added-for-multiplied:
  name:
    ja: 掛けるところを足した
    en: Added instead of multiplied
  advice:
    ja: 倍率の積み重ねや、続けて起こる事象の確率は積で表す。和と積のどちらの場面かを確かめる。
    en: Successive factors, and the chances of events in succession, multiply. Check whether a sum or a product is called for.

multiplied-for-added:
  name:
    ja: 足すところを掛けた
    en: Multiplied instead of added
  advice:
    ja: 重ならない場合や部分を合わせるときは和を取る。和と積のどちらの場面かを確かめる。
    en: Separate cases and separate parts add. Check whether a sum or a product is called for.

difference-for-ratio:
  name:
    ja: 差と比の混同
    en: Difference and ratio confused
  advice:
    ja: 「どれだけ多いか」は差、「何倍か」は比である。割合どうしの差はポイントで表し、変化率と区別する。
    en: How much more is a difference; how many times is a ratio. A gap in percentage points is not a percentage change.

factor-of-two:
  name:
    ja: 2倍・半分の誤り
    en: Out by a factor of two
  advice:
    ja: 式の中の 2 や $1/2$ がどこから来るのかを確かめる。図を描くと、全体か半分かを見分けやすい。
    en: Check where each 2 or $1/2$ in the formula comes from. A sketch shows whether you have the whole or a half.

off-by-one:
  name:
    ja: 個数・位置が1つずれた
    en: Count or position off by one
  advice:
    ja: 両端を含むかどうか、どこから数え始めるかを確かめる。小さな例で実際に数えるとよい。
    en: Check where counting starts and whether both ends are included. Try a small case.

wrong-power:
  name:
    ja: 累乗の指数の誤り
    en: Wrong power or root
  advice:
    ja: 同じ因子を何回掛けるのかを数え、何乗か、何乗根かを決める。
    en: Count how many times the factor occurs to settle the power or the root.

weights-ignored:
  name:
    ja: 重みの無視
    en: Weights ignored
  advice:
    ja: 度数、群の大きさ、確率などが異なる値は、重みを付けて合わせる。単純平均でよいのは重みが等しいときである。
    en: Combine values using their frequencies, group sizes or probabilities as weights. A plain average assumes equal weights.

wrong-weights:
  name:
    ja: 重みの取り違え
    en: Wrong weights used
  advice:
    ja: それぞれの値にどの重みが対応するかを並べて書く。
    en: List each value beside the weight that belongs to it.

unit-not-converted:
  name:
    ja: 単位・桁の換算ミス
    en: Units or decimal place wrong
  advice:
    ja: 計算の前に単位をそろえる。百分率と小数、指数表記の桁にも注意する。
    en: Put everything in the same units first. Watch percentages against decimals, and powers of ten.

count-for-proportion:
  name:
    ja: 度数と割合の混同
    en: Count and proportion confused
  advice:
    ja: 割合は度数を全体の数で割ったものである。どちらが与えられ、どちらが必要かを確かめる。
    en: A proportion is a count divided by its total. Check which is given and which is needed.

roles-swapped:
  name:
    ja: 2つの値・群の取り違え
    en: Two values or groups swapped
  advice:
    ja: どの数値がどの群や記号のものかを書き出してから式に入れる。
    en: Label each number with its group or symbol before putting it in the formula.

rounded-too-early:
  name:
    ja: 途中での丸めすぎ
    en: Rounded too early
  advice:
    ja: 途中の値は有効数字を 4 桁以上残し、最後に一度だけ丸める。
    en: Keep at least four significant digits along the way and round once, at the end.

boundary-miscounted:
  name:
    ja: 以上と超過の混同
    en: Boundary wrongly included or excluded
  advice:
    ja: 「以上」「以下」は境界を含み、「より大きい」「未満」は含まない。当てはまる値を書き出して確かめる。
    en: At least and at most include the boundary; more than and less than do not. List the values that qualify.

direction-reversed:
  name:
    ja: 大小・増減の向きが逆
    en: Direction of an effect reversed
  advice:
    ja: 一方を大きくすると他方がどう動くかを、式や極端な例で確かめる。
    en: Use the formula or an extreme case to see which way one quantity moves with the other.

dependence-overlooked:
  name:
    ja: 変わる量を変わらないと考えた
    en: A changing quantity taken as fixed
  advice:
    ja: 変えたものが定義式のどこに入るかを調べる。打ち消し合わなければ値は変わる。
    en: Find where the change enters the definition. Unless it cancels, the value changes.

invariance-overlooked:
  name:
    ja: 変わらない量を変わると考えた
    en: A fixed quantity taken to change
  advice:
    ja: 変えたものが定義式に入らないか、打ち消し合うなら、値は変わらない。簡単な例で試す。
    en: If the change cancels or never enters the definition, the value stays the same. Try a simple case.

terms-confused:
  name:
    ja: 用語・定義の混同
    en: Terms or definitions confused
  advice:
    ja: 似た用語は、定義と具体例を対にして覚える。違いを一文で言えるかを試す。
    en: Learn similar terms with a definition and an example each. Try stating the difference in one sentence.

condition-overlooked:
  name:
    ja: 前提条件の見落とし
    en: A condition or assumption overlooked
  advice:
    ja: 公式や性質には成り立つ条件がある。問題の設定がその条件を満たすかを確かめる。
    en: Formulas and properties hold under conditions. Check that the setting meets them.

unneeded-condition:
  name:
    ja: 不要な条件を必要と考えた
    en: An unneeded condition demanded
  advice:
    ja: その性質を導くのに実際に使う仮定を確かめる。独立性や正規性がなくても成り立つ性質もある。
    en: Check which assumptions the result really uses. Some results need neither independence nor normality.

overgeneralised:
  name:
    ja: 言い過ぎ・過度の一般化
    en: More claimed than follows
  advice:
    ja: 与えられた情報だけから言えるかを確かめる。同じ情報のもとで反例が作れれば、断定はできない。
    en: Ask whether it follows from the information given alone. If a counterexample fits, it does not.

true-statement-rejected:
  name:
    ja: 正しい記述を誤りとした
    en: A true statement rejected
  advice:
    ja: 誤りと判断する前に、どこが定義やデータに反するかを具体的に示す。
    en: Before calling a statement false, point to where it contradicts a definition or the data.

# Any chapter - reading tables and charts

wrong-cell:
  name:
    ja: 行・セルの読み違い
    en: Wrong row or cell read
  advice:
    ja: 行と列の見出しを両方確かめてから値を読む。
    en: Check both the row and the column heading before reading a value.

wrong-table-column:
  name:
    ja: 数表の列・確率の誤り
    en: Wrong table column or level
  advice:
    ja: 必要な上側確率を先に書き、表の見出しと照らし合わせる。信頼係数や有意水準も読み直す。
    en: Write down the upper-tail probability you need and match it to the heading. Reread the confidence or significance level.

chart-misread:
  name:
    ja: グラフの読み違い
    en: Chart misread
  advice:
    ja: 軸の意味、目盛り、凡例を先に確かめる。特徴のある点をいくつか選んで数値と照合する。
    en: Read the axes, scale and key first. Check a few distinctive points against the numbers.

wrong-tail:
  name:
    ja: 上側と下側の取り違え
    en: Wrong tail
  advice:
    ja: 分布の略図を描き、求める側に斜線を引く。数表が与えるのは上側の確率や点である。
    en: Sketch the distribution and shade the side wanted. The printed tables give upper tails.

wrong-region:
  name:
    ja: 確率を求める範囲の誤り
    en: Wrong region of a distribution
  advice:
    ja: 求める範囲を図に描き、両端を確かめる。区間の確率は、累積確率どうしか上側確率どうしの差で表せる。
    en: Sketch the region and check both ends. An interval has the difference of two cumulative, or two upper-tail, probabilities.

one-tail-for-two:
  name:
    ja: 両側なのに片側で計算した
    en: One tail used for two
  advice:
    ja: 両側では 2 つの裾を考える。パーセント点は片側 $\alpha/2$ で引き、確率は両方の裾を合わせる。
    en: A two-sided problem has two tails. Look up points at $\alpha/2$, and add both tails for a probability.

two-tails-for-one:
  name:
    ja: 片側なのに両側で計算した
    en: Two tails used for one
  advice:
    ja: 片側では一方の裾だけを考える。$\alpha$ を半分にしたり、裾の確率を 2 倍したりしない。
    en: A one-sided problem has one tail. Do not halve $\alpha$ or double the tail probability.

point-for-probability:
  name:
    ja: 値と確率の混同
    en: A point confused with a probability
  advice:
    ja: 統計量やパーセント点は横軸上の値で、確率は面積である。比べるときは同じ種類の量にそろえる。
    en: Statistics and percentage points lie on the axis; probabilities are areas. Compare like with like.

# Any chapter - sample size, degrees of freedom and verdicts

n-for-n-minus-1:
  name:
    ja: n − 1 ではなく n を使った
    en: Count used instead of one fewer
  advice:
    ja: 不偏分散の分母や、平均を 1 つ推定した後の自由度は $n - 1$ である。個数そのものか、1 を引いた数かを確かめる。
    en: The unbiased variance, and degrees of freedom after estimating one mean, use $n - 1$. Check whether the count or one fewer is needed.

n-minus-1-for-n:
  name:
    ja: n ではなく n − 1 を使った
    en: One fewer used instead of the count
  advice:
    ja: いつでも $n - 1$ を使うわけではない。問題文の定義と、式が個数と自由度のどちらを求めているかを確かめる。
    en: Not every formula uses $n - 1$. Check the stated definition, and whether a count or degrees of freedom is needed.

df-off:
  name:
    ja: 自由度の数え違い
    en: Degrees of freedom miscounted
  advice:
    ja: 自由度は、値の個数から制約や推定した母数の個数を引いて数える。何をいくつ引くのかを書き出す。
    en: Degrees of freedom are the number of values less the constraints or estimated parameters. List what is subtracted.

df-swapped:
  name:
    ja: 2つの自由度が逆
    en: Degrees of freedom swapped
  advice:
    ja: どの自由度がどの変動のものかを確かめる。F 分布では分子の自由度が先、分母の自由度が後である。
    en: Match each number of degrees of freedom to its source. An F distribution lists the numerator first.

wrong-n:
  name:
    ja: 使う個数の取り違え
    en: Wrong sample size used
  advice:
    ja: 全体の数、各群の大きさ、群や対の数を区別する。その統計量が何個の値から作られたかを確かめる。
    en: Tell apart the total, the size of a group and the number of groups or pairs. Ask how many values went into the statistic.

verdict-reversed:
  name:
    ja: 棄却の判断が逆
    en: Verdict reversed
  advice:
    ja: 統計量が棄却域に入るとき、すなわち p 値が有意水準以下のときに帰無仮説を棄却する。
    en: Reject the null hypothesis when the statistic is in the rejection region, that is, when the p-value is at most the significance level.

wrong-distribution:
  name:
    ja: 使う分布の取り違え
    en: Wrong distribution
  advice:
    ja: その量が何を数え、どう作られたものかを確かめてから分布を選ぶ。取りうる値の範囲も手掛かりになる。
    en: Choose the distribution from what the quantity counts or how it is built. Its possible values are a clue.

symmetry-assumed:
  name:
    ja: 非対称なものを対称とみなした
    en: Symmetry wrongly assumed
  advice:
    ja: 左右対称でない分布では、片側の値を折り返して反対側を求めることはできない。両側を別々に求める。
    en: When a distribution is not symmetric, one side is no mirror of the other. Work out each side separately.

# Describing one variable

scale-level-confused:
  name:
    ja: 尺度水準の混同
    en: Levels of measurement confused
  advice:
    ja: 区別だけなら名義、順序まで意味があれば順序、差までなら間隔、比までなら比例尺度である。数字で書かれていても量的変数とは限らない。
    en: Nominal scales label, ordinal scales order, interval scales give differences and ratio scales give ratios. Numerals alone do not make a variable quantitative.

discrete-for-continuous:
  name:
    ja: 離散型と連続型の混同
    en: Discrete and continuous confused
  advice:
    ja: とびとびの値を取るのが離散型、区間内のどの値も取りうるのが連続型である。公式もそれぞれ異なる。
    en: A discrete variable takes separate values, a continuous one any value in an interval. Their formulas differ.

unsuitable-chart:
  name:
    ja: 目的に合わないグラフ
    en: Chart unsuited to the purpose
  advice:
    ja: 量の分布、項目の比較、構成比、時間変化、2 変数の関係のどれを見たいかでグラフを選ぶ。
    en: Choose a chart by its job, whether a distribution, a comparison, shares, change over time or a relationship.

cumulative-confused:
  name:
    ja: 累積と個別の値の混同
    en: Cumulative and single values confused
  advice:
    ja: 累積の値はそこまでの合計である。1 つの階級や値の分は、隣り合う累積の値の差で求める。
    en: A cumulative value is the total so far. One class or value contributes the difference of neighbouring cumulative values.

class-width-ignored:
  name:
    ja: 階級幅の無視
    en: Class width ignored
  advice:
    ja: ヒストグラムで度数に比例するのは面積である。幅が異なるときは、度数を幅で割って高さにする。
    en: In a histogram, area is proportional to frequency. With unequal widths, the height is frequency divided by width.

class-limit-for-midpoint:
  name:
    ja: 階級の端と階級値の混同
    en: Class limit confused with midpoint
  advice:
    ja: 階級値は階級の下限と上限の真ん中である。階級を代表する値と、階級の境界とを区別する。
    en: A class midpoint lies halfway between its limits. Tell the value that represents a class from its boundaries.

centres-confused:
  name:
    ja: 平均値・中央値・最頻値の混同
    en: Mean, median and mode confused
  advice:
    ja: 平均値は重心、中央値は全体を半分に分ける値、最頻値は最も現れやすい値である。一般には一致しない。
    en: The mean is the balance point, the median splits the whole in half and the mode is the commonest value. In general they differ.

not-sorted:
  name:
    ja: 並べ替えずに位置を数えた
    en: Data not sorted
  advice:
    ja: 中央値や四分位数など順位に基づく計算は、小さい順に並べてから行う。
    en: Sort into ascending order before any calculation based on rank, such as a median or quartile.

midrange-for-centre:
  name:
    ja: 範囲の真ん中を代表値とした
    en: Middle of the range taken as the centre
  advice:
    ja: 両端の真ん中は、平均値や中央値とは限らない。度数や確率がどこに集まっているかを見る。
    en: Halfway between the ends need not be the mean or median. Look at where the frequency or probability lies.

outlier-effect-misjudged:
  name:
    ja: 外れ値の影響の見誤り
    en: Effect of outliers misjudged
  advice:
    ja: 平均値、標準偏差、範囲、相関係数は外れ値に左右されやすい。中央値と四分位範囲は左右されにくい。
    en: The mean, SD, range and correlation are sensitive to outliers. The median and interquartile range resist them.

range-for-iqr:
  name:
    ja: 範囲と四分位範囲の混同
    en: Range and interquartile range confused
  advice:
    ja: 範囲は最大値と最小値の差、四分位範囲は第3四分位数と第1四分位数の差である。
    en: The range is the maximum less the minimum. The interquartile range is the third quartile less the first.

wrong-quantile:
  name:
    ja: 分位点の取り違え
    en: Wrong quantile
  advice:
    ja: 下から何割の位置かを確かめる。第1四分位数は 25%、中央値は 50%、第3四分位数は 75% の位置である。
    en: Check what share lies below. The first quartile is at 25%, the median at 50% and the third quartile at 75%.

mean-from-boxplot:
  name:
    ja: 箱ひげ図から平均を読んだ
    en: Mean read off a box plot
  advice:
    ja: 箱の中の線は中央値である。平均値は、別に印がなければ箱ひげ図からは読めない。
    en: The line in the box is the median. A box plot does not show the mean unless it is marked separately.

box-length-as-count:
  name:
    ja: 箱やひげの長さを個数とみなした
    en: Box or whisker length read as a count
  advice:
    ja: 箱やひげの長さは散らばりを表し、個数は表さない。四分位数はデータをほぼ同じ個数ずつに分ける。
    en: The length of a box or whisker shows spread, not a count. Quartiles split the data into nearly equal numbers.

outlier-fence-wrong:
  name:
    ja: 外れ値の基準の誤り
    en: Outlier fence misplaced
  advice:
    ja: 外れ値の境界は箱の両端から外側へ測る。この基準を使うとき、ひげは境界内で最も外側の観測値まで引く。
    en: Measure the fences outwards from the ends of the box. Under that rule, a whisker ends at the farthest observation inside its fence.

absolute-for-squared:
  name:
    ja: 絶対偏差と2乗偏差の混同
    en: Absolute and squared deviations confused
  advice:
    ja: 分散や最小二乗法で使うのは偏差の2乗である。絶対値を使うと別の指標になる。
    en: Variance and least squares use squared deviations. Absolute deviations give a different measure.

not-centred:
  name:
    ja: 平均を引き忘れた
    en: Mean not subtracted
  advice:
    ja: 偏差に基づく量は、平均の分を引いて求める。たとえば $V[X] = E[X^2] - (E[X])^2$ である。
    en: Quantities built on deviations need the mean taken out. For example, $V[X] = E[X^2] - (E[X])^2$.

between-spread-dropped:
  name:
    ja: 群間のばらつきの見落とし
    en: Spread between groups left out
  advice:
    ja: 全体のばらつきは、群内のばらつきと群の平均どうしのばらつきからなる。
    en: Overall variation is made up of variation within groups and variation between their means.

scale-not-squared:
  name:
    ja: 分散で倍率を2乗し忘れた
    en: Multiplier not squared in a variance
  advice:
    ja: 値を $a$ 倍すると、分散は $a^2$ 倍になる。
    en: Multiplying the values by $a$ multiplies the variance by $a^2$.

shift-changes-spread:
  name:
    ja: 平行移動で散らばりが変わると誤解
    en: Shift applied to the spread
  advice:
    ja: すべての値に同じ定数を足しても偏差は変わらない。分散、標準偏差、共分散もそのままである。
    en: Adding one constant to every value leaves the deviations alone. The variance, SD and covariance stay the same.

rescaling-ignored:
  name:
    ja: 変換の影響の見落とし
    en: Rescaling or shift ignored
  advice:
    ja: $aX + b$ の平均は $aE[X] + b$、分散は $a^2 V[X]$ である。単位をもつ量には変換の影響が及ぶ。
    en: The mean of $aX + b$ is $aE[X] + b$ and its variance is $a^2 V[X]$. A quantity with units responds to rescaling.

not-standardised:
  name:
    ja: 標準化せずに使った
    en: Raw value used without standardising
  advice:
    ja: 尺度の異なる値を比べたり正規分布表を引いたりする前に、平均を引いて標準偏差で割る。
    en: Subtract the mean and divide by the SD before comparing across scales or using the normal table.

variance-for-sd:
  name:
    ja: 標準偏差の代わりに分散を使った
    en: Variance used in place of the SD
  advice:
    ja: 標準偏差を使うところに、分散をそのまま入れない。分散は、平方根をとって標準偏差に直してから使う。
    en: Where a formula takes an SD, a variance will not do. Take its square root first.

sd-for-variance:
  name:
    ja: 分散の代わりに標準偏差を使った
    en: SD used in place of the variance
  advice:
    ja: 分散を使うところに、標準偏差をそのまま入れない。標準偏差は、2乗して分散に直してから使う。
    en: Where a formula takes a variance, an SD will not do. Square it first.

z-for-hensachi:
  name:
    ja: z得点と偏差値の混同
    en: z-score and T-score confused
  advice:
    ja: z 得点は平均 0、標準偏差 1 で、偏差値は $50 + 10z$ である。
    en: A z-score has mean 0 and SD 1. The T-score (hensachi) is $50 + 10z$.

standardising-normalises:
  name:
    ja: 標準化で正規分布になると誤解
    en: Standardising taken to give normality
  advice:
    ja: 標準化は位置と尺度を変えるだけで、分布の形は変えない。
    en: Standardising changes location and scale, not the shape of a distribution.

absolute-for-relative-spread:
  name:
    ja: 標準偏差と変動係数の混同
    en: Absolute and relative spread confused
  advice:
    ja: 標準偏差は単位をもつ散らばりである。平均に対する相対的な散らばりは、標準偏差を平均で割った変動係数で比べる。
    en: The SD is spread in the units of the data. Spread relative to the mean is the coefficient of variation, SD over mean.

skew-reversed:
  name:
    ja: 歪みの向きが逆
    en: Direction of skew reversed
  advice:
    ja: 歪みの向きは山ではなく長い裾の側で決める。右に裾が長い分布では、ふつう歪度は正で、平均値は中央値より大きい。
    en: Skew is named for the long tail, not the peak. A long right tail usually means positive skewness and a mean above the median.

shape-measures-confused:
  name:
    ja: 歪度・尖度・分散の混同
    en: Skewness, kurtosis and spread confused
  advice:
    ja: 分散は散らばり、歪度は非対称性、尖度は裾の重さを表す。それぞれ 2 次、3 次、4 次の中心モーメントに基づく。
    en: Variance measures spread, skewness asymmetry and kurtosis tail weight. They rest on the second, third and fourth central moments.

kurtosis-baseline:
  name:
    ja: 尖度の基準の取り違え
    en: Wrong baseline for kurtosis
  advice:
    ja: 標準化した 4 次のモーメントは正規分布で 3 になる。3 を引く定義では正規分布の尖度が 0 である。
    en: The standardised fourth moment of a normal distribution is 3. With 3 subtracted, its kurtosis is 0.

gini-not-doubled:
  name:
    ja: ジニ係数の2倍忘れ
    en: Gini area not doubled
  advice:
    ja: ジニ係数は、完全平等線とローレンツ曲線で囲まれた面積の 2 倍である。
    en: The Gini coefficient is twice the area between the line of equality and the Lorenz curve.

lorenz-misread:
  name:
    ja: ローレンツ曲線の誤読
    en: Lorenz curve misread
  advice:
    ja: ローレンツ曲線は小さい順に累積した割合どうしを結ぶ。完全平等線から離れるほど格差が大きく、ジニ係数も大きい。
    en: A Lorenz curve joins cumulative shares, smallest first. The farther it is from the diagonal, the greater the inequality and the Gini coefficient.

# Time series and index numbers

wrong-base:
  name:
    ja: 基準時点の取り違え
    en: Wrong base period
  advice:
    ja: 変化率や指数では、比べる基準の時点の値で割る。前期、前年同期、基準年のどれかを確かめる。
    en: A rate of change or an index divides by the base value. Check whether that is the last period, a year earlier or the base year.

ratio-for-rate:
  name:
    ja: 倍率・指数と変化率の混同
    en: Growth factor and growth rate confused
  advice:
    ja: 変化率 $r$ に対する倍率は $1 + r$ である。掛け合わせるのは倍率で、変化率に戻すには 1 を引く。
    en: A rate $r$ has growth factor $1 + r$. Multiply factors, then subtract 1 to return to a rate.

compounding-ignored:
  name:
    ja: 複利の効果の無視
    en: Compounding ignored
  advice:
    ja: 変化率は期ごとに基準が変わるので、そのまま足し引きできない。倍率に直して掛け合わせる。
    en: Each period has a new base, so rates do not simply add or cancel. Multiply the growth factors.

arithmetic-for-geometric:
  name:
    ja: 平均の種類の取り違え
    en: Wrong kind of mean
  advice:
    ja: 掛け合わせる量の平均には幾何平均、足し合わせる量の平均には算術平均を使う。平均成長率は倍率の幾何平均から求める。
    en: Use the geometric mean for things that multiply and the arithmetic mean for things that add. Average growth comes from the geometric mean of the factors.

points-for-periods:
  name:
    ja: 時点の数と期間の数の混同
    en: Time points counted as periods
  advice:
    ja: 時点が $n$ 個なら、その間の変化は $n - 1$ 回である。
    en: Between $n$ time points there are $n - 1$ changes.

laspeyres-paasche-swapped:
  name:
    ja: ラスパイレスとパーシェの混同
    en: Laspeyres and Paasche swapped
  advice:
    ja: 物価指数では、ラスパイレス式は基準時点の数量、パーシェ式は比較時点の数量で価格を重み付けする。
    en: A Laspeyres price index weights by base-period quantities, a Paasche index by current-period quantities.

quantities-not-fixed:
  name:
    ja: 物価指数で数量を固定していない
    en: Quantities not held fixed in an index
  advice:
    ja: 物価指数は分子と分母で同じ数量を使い、価格だけを変える。数量も変えると、価格の変化だけを測れない。
    en: A price index uses the same quantities above and below the line. If they change too, it no longer measures prices alone.

components-confused:
  name:
    ja: 時系列の変動成分の混同
    en: Time-series components confused
  advice:
    ja: 傾向変動は長期の動き、季節変動は一定の周期の繰り返し、不規則変動はそれらで説明できない動きである。
    en: Trend is long-run movement, seasonality repeats at a fixed period, and the irregular part is what is left.

window-misplaced:
  name:
    ja: 移動平均の範囲の誤り
    en: Moving-average window wrong
  advice:
    ja: 対象の時点と項数から、平均する範囲を確かめる。偶数項の中心化では両端の重みを半分にする。
    en: Fix the window from the target time and the number of terms. Centring an even window halves the two end weights.

smoothing-misread:
  name:
    ja: 移動平均の働きの誤解
    en: Effect of smoothing misunderstood
  advice:
    ja: 移動平均は短期の変動をならし、長期の動きを残す。項数を周期に合わせると、その周期の変動が除かれる。
    en: A moving average damps short-run movement and keeps the long run. A window matching a period removes that cycle.

wrong-lag:
  name:
    ja: ラグ・周期の取り違え
    en: Wrong lag or period
  advice:
    ja: ラグ $k$ の自己相関は $k$ 期離れた値どうしの関係である。周期的な系列では、周期の倍数のラグに山が現れる。
    en: Autocorrelation at lag $k$ relates values $k$ periods apart. A periodic series peaks at multiples of its period.

autocorrelation-misread:
  name:
    ja: 自己相関の意味の誤解
    en: Autocorrelation misread
  advice:
    ja: 正の自己相関は、そのラグだけ離れた値が平均の同じ側に来やすいことを示し、負なら反対側に来やすい。系列の増加や減少の向きは表さない。
    en: Positive autocorrelation means values that far apart tend to lie on the same side of the mean; negative, on opposite sides. It does not say whether the series rises or falls.

# Describing two variables

correlation-as-causation:
  name:
    ja: 相関を因果とみなした
    en: Correlation taken for causation
  advice:
    ja: 関連があるだけでは因果関係は言えない。第3の変数や逆向きの因果でも関連は生じる。
    en: Association alone does not show cause. A third variable or reverse causation can produce it too.

zero-correlation-as-unrelated:
  name:
    ja: 無相関を無関係とみなした
    en: Uncorrelated taken as unrelated
  advice:
    ja: 相関係数が測るのは直線的な関係だけである。0 でも曲線的な関係はありえ、一般には独立とは限らない。
    en: Correlation measures only linear association. Zero allows a curved relation and does not in general imply independence.

correlation-strength-misread:
  name:
    ja: 相関の強さの見誤り
    en: Strength of correlation misjudged
  advice:
    ja: 相関の強さは相関係数の絶対値で比べる。点が直線の近くに集まるほど強く、符号は向きだけを表す。
    en: Strength is the absolute value of the correlation, greater when points lie closer to a line. The sign gives only the direction.

correlation-changes-with-units:
  name:
    ja: 相関係数が単位で変わると誤解
    en: Correlation taken to depend on units
  advice:
    ja: 定数を足しても正の定数を掛けても、相関係数は変わらない。一方だけに負の定数を掛けると符号だけが変わる。
    en: Adding a constant or multiplying by a positive one leaves the correlation alone. A negative multiplier on one variable only flips its sign.

covariance-for-correlation:
  name:
    ja: 共分散と相関係数の混同
    en: Covariance and correlation confused
  advice:
    ja: 相関係数は共分散を 2 つの標準偏差の積で割ったものである。共分散の大きさは単位に依存する。
    en: Correlation is covariance divided by the product of the two SDs. The size of a covariance depends on the units.

slope-for-correlation:
  name:
    ja: 傾きと相関係数の混同
    en: Slope and correlation confused
  advice:
    ja: 単回帰の傾きは $r s_y / s_x$ である。傾きが急でも相関が強いとは限らない。
    en: The simple regression slope is $r s_y / s_x$. A steep slope need not mean a strong correlation.

confounder-ignored:
  name:
    ja: 第3の変数の見落とし
    en: Third variable overlooked
  advice:
    ja: 両方に関わる変数があると、見かけの関連が生じたり本来の関連が隠れたりする。層別や調整をして確かめる。
    en: A variable related to both can create or hide an association. Stratify or adjust for it.

partial-for-simple:
  name:
    ja: 調整の前後の関係の混同
    en: Adjusted and unadjusted relation confused
  advice:
    ja: 偏相関係数や偏回帰係数は、他の変数の影響を除いた関係を表す。2 変数だけで見た関係とは、大きさも符号も異なりうる。
    en: Partial correlations and coefficients adjust for the other variables. They can differ from the two-variable relation in size and sign.

groups-for-whole:
  name:
    ja: 層別と全体の傾向の混同
    en: Pattern in groups confused with the whole
  advice:
    ja: 群ごとの傾向と、群を合わせた傾向は一致するとは限らず、逆になることもある。
    en: The pattern within groups need not match the pattern in the combined data, and can even be its reverse.

range-restriction-ignored:
  name:
    ja: 切断効果の見落とし
    en: Restricted range overlooked
  advice:
    ja: 一部の範囲だけを選ぶと相関係数は変わり、弱くなることが多い。データがどう選ばれたかを確かめる。
    en: Selecting part of the range changes the correlation, often weakening it. Check how the data were selected.

odds-for-probability:
  name:
    ja: オッズと確率の混同
    en: Odds and probability confused
  advice:
    ja: 確率 $p$ のオッズは $p/(1 - p)$ である。オッズ比と割合の比は別の量である。
    en: The odds for probability $p$ are $p/(1 - p)$. An odds ratio is not a ratio of proportions.

x-y-swapped:
  name:
    ja: 2つの変数の役割が逆
    en: The two variables swapped
  advice:
    ja: どちらの変数からどちらを説明するのかを確かめる。$y$ の $x$ への回帰直線と $x$ の $y$ への回帰直線は一般に異なる。
    en: Check which variable explains which. Regressing $y$ on $x$ generally gives a different line from regressing $x$ on $y$.

intercept-dropped:
  name:
    ja: 切片の扱いの誤り
    en: Intercept dropped or misused
  advice:
    ja: 切片のあるモデルでは、予測値には切片が入り、予測値の差では切片が消える。モデルに切片があるかも確かめる。
    en: An intercept enters a predicted value and cancels from a difference of predictions. Check too whether the model has one.

fitted-for-observed:
  name:
    ja: 観測値・予測値・残差の混同
    en: Observed, fitted and residual confused
  advice:
    ja: 残差は観測値から予測値を引いたものである。回帰式が与えるのは予測値である。
    en: A residual is the observed value less the fitted one. The regression equation gives the fitted value.

least-squares-misread:
  name:
    ja: 最小二乗法の性質の誤解
    en: Least squares misunderstood
  advice:
    ja: 最小二乗法は目的変数の方向の残差の平方和を最小にする。切片があれば残差の和は 0 で、回帰式は平均の点を通る。
    en: Least squares minimises the squared residuals in the response. With an intercept, residuals sum to 0 and the fit passes through the means.

r-for-r2:
  name:
    ja: 相関係数と決定係数の混同
    en: Correlation confused with R-squared
  advice:
    ja: 切片のある単回帰では、決定係数は相関係数の2乗である。説明される変動の割合を表すのは決定係数である。
    en: In simple regression with an intercept, $R^2$ is the squared correlation. It is $R^2$ that gives the share of variation explained.

sums-of-squares-confused:
  name:
    ja: 平方和の取り違え
    en: Sums of squares confused
  advice:
    ja: 総平方和は、モデルで説明される平方和と残差平方和に分かれる。どの平方和が必要かを名前で確かめる。
    en: The total sum of squares splits into explained and residual parts. Name the one you need.

# Collecting data

observation-for-experiment:
  name:
    ja: 観察研究と実験研究の混同
    en: Observation and experiment confused
  advice:
    ja: 研究者が処理を割り付けるのが実験研究である。割り付けずに記録するなら、群を比べていても観察研究である。
    en: In an experiment the researcher assigns the treatments. Without that, even a comparison of groups is observational.

population-for-sample:
  name:
    ja: 母集団と標本の混同
    en: Population and sample confused
  advice:
    ja: 知りたい対象の全体が母集団、実際に調べた一部が標本である。母集団をすべて調べるのが全数調査である。
    en: The population is everything of interest and the sample is the part examined. A census examines the whole population.

sampling-for-assignment:
  name:
    ja: 無作為抽出と割付けの混同
    en: Random sampling and assignment confused
  advice:
    ja: 無作為抽出は母集団への一般化を支え、無作為割付けは因果の推論を支える。
    en: Random sampling supports generalising to a population. Random assignment supports conclusions about cause.

stratified-for-cluster:
  name:
    ja: 層化とクラスター抽出の混同
    en: Stratified and cluster sampling confused
  advice:
    ja: 層化抽出はすべての層から一部ずつ選ぶ。クラスター抽出は一部の集団を選び、その中をすべて調べる。
    en: Stratified sampling takes some units from every stratum. Cluster sampling picks some groups and takes all their units.

multistage-confused:
  name:
    ja: 多段抽出についての誤解
    en: Multistage sampling misunderstood
  advice:
    ja: 多段抽出は、まず集団を抽出し、選ばれた集団の中でさらに抽出する。抽出が何段階あるかを数える。
    en: Multistage sampling selects groups, then samples again inside those selected. Count the stages of selection.

systematic-confused:
  name:
    ja: 系統抽出についての誤解
    en: Systematic sampling misunderstood
  advice:
    ja: 系統抽出は出発点を無作為に選び、あとは等間隔に選ぶ。名簿の並びの周期と間隔が重なると標本が偏りやすい。
    en: Systematic sampling takes units at a fixed interval from a random start. A list that cycles with that interval can give an unrepresentative sample.

simple-random-confused:
  name:
    ja: 単純無作為抽出の誤解
    en: Simple random sampling misidentified
  advice:
    ja: 単純無作為抽出では、同じ大きさのどの組も等しい確率で標本になる。各個体の選ばれる確率が等しいだけでは足りない。
    en: In simple random sampling every set of the given size is equally likely. Equal chances for individuals are not enough.

haphazard-as-random:
  name:
    ja: 有意抽出を無作為とみなした
    en: Non-random selection taken as random
  advice:
    ja: 無作為とは、くじや乱数で選ぶことである。応募、手近さ、担当者の判断による選択は無作為ではない。
    en: Random means chosen by lot or random numbers. Volunteering, convenience and judgement are not random.

design-precision-misjudged:
  name:
    ja: 抽出法と精度の関係の誤解
    en: Precision of a sampling design misjudged
  advice:
    ja: 層の中が均質なら層化で精度が上がる。似た個体を集団ごと選ぶと、同じ標本サイズでも精度は下がりやすい。
    en: Stratifying helps when strata are alike inside. Sampling clusters of similar units tends to lose precision for the same sample size.

large-n-cures-bias:
  name:
    ja: 大標本で偏りが消えると誤解
    en: Large sample taken to cure bias
  advice:
    ja: 標本サイズを増やして小さくなるのは偶然による誤差である。選び方や測り方による偏りは残る。
    en: A larger sample reduces chance error. Bias from selection or measurement remains.

error-sources-confused:
  name:
    ja: 標本誤差と非標本誤差の混同
    en: Sampling and non-sampling error confused
  advice:
    ja: 標本誤差は一部だけを調べることで生じる。無回答や誤記などの非標本誤差は全数調査でも生じる。
    en: Sampling error comes from examining only a part. Non-response and recording errors occur even in a census.

selection-bias-ignored:
  name:
    ja: 選択・無回答の偏りの見落とし
    en: Selection or non-response bias ignored
  advice:
    ja: 対象から漏れた人や答えなかった人は、答えた人と傾向が違いうる。誰がデータに入っていないかを考える。
    en: Those left out or not responding may differ from those who answered. Ask who is missing from the data.

fisher-principles-confused:
  name:
    ja: 実験の3原則の混同
    en: Principles of experiments confused
  advice:
    ja: 反復は誤差の大きさを評価し、無作為化は系統誤差を偶然誤差に変え、局所管理はブロック内の条件をそろえる。
    en: Replication measures error, randomisation turns systematic error into chance error, and local control keeps conditions alike within blocks.

control-overlooked:
  name:
    ja: 対照群の役割の見落とし
    en: Role of the control group overlooked
  advice:
    ja: 処理の効果は、処理以外の条件をそろえた対照と比べて測る。前後の変化だけでは自然な変化と区別できない。
    en: Measure an effect against a control that differs only in treatment. A before-and-after change alone may have happened anyway.

# Probability

overlap-not-subtracted:
  name:
    ja: 重なりの処理の誤り
    en: Overlap mishandled
  advice:
    ja: $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ である。重なる部分を何回数えたかを確かめる。
    en: Use $P(A \cup B) = P(A) + P(B) - P(A \cap B)$. Check how many times the overlap has been counted.

and-for-or:
  name:
    ja: 「かつ」と「または」の混同
    en: Intersection and union confused
  advice:
    ja: 「かつ」はすべてが起こること、「または」は少なくとも一方が起こることである。ベン図で範囲を確かめる。
    en: An intersection needs all the events; a union needs at least one. Check with a Venn diagram.

exactly-for-at-least:
  name:
    ja: ちょうどと以上・以下の混同
    en: Exactly confused with at least or at most
  advice:
    ja: 「ちょうど」は 1 つの値、「少なくとも」や「以下」は範囲を指す。当てはまる値をすべて書き出す。
    en: Exactly means one value; at least and at most mean a range. List every value that qualifies.

order-confused:
  name:
    ja: 順列と組合せの混同
    en: Permutations and combinations confused
  advice:
    ja: 順序を区別するかどうかを先に決める。確率では分子と分母を同じ数え方にそろえる。
    en: Decide first whether order matters. In a probability, count the numerator and denominator the same way.

case-missed:
  name:
    ja: 場合の数え漏れ
    en: A case missed
  advice:
    ja: 樹形図や表で、条件に合う場合を漏れなく書き出す。順序が違うだけの場合にも注意する。
    en: List the qualifying cases in a tree or table. Watch for cases that differ only in order.

equally-likely-assumed:
  name:
    ja: 等確率と思い込んだ
    en: Outcomes assumed equally likely
  advice:
    ja: 場合の数の比が確率になるのは、どの場合も同様に確からしいときである。
    en: Counting outcomes gives a probability when they are equally likely. Check that they are.

replacement-confused:
  name:
    ja: 復元と非復元の混同
    en: With and without replacement confused
  advice:
    ja: 戻さなければ、引くたびに残りの個数と確率が変わる。戻すなら毎回同じである。
    en: Without replacement, the counts and chances change at each draw. With replacement they stay the same.

condition-reversed:
  name:
    ja: 条件の向きが逆
    en: Condition reversed
  advice:
    ja: $P(A \mid B)$ と $P(B \mid A)$ は別の量である。何が分かっているのか、どの集団の中の割合かを確かめる。
    en: $P(A \mid B)$ is not $P(B \mid A)$. Ask what is known, and within which group the share is taken.

joint-for-conditional:
  name:
    ja: 同時確率と条件付き確率の混同
    en: Joint and conditional confused
  advice:
    ja: 同時確率は全体の中の割合、条件付き確率は条件を満たすものの中の割合である。$P(A \cap B) = P(B)P(A \mid B)$ で結ばれる。
    en: A joint probability is a share of the whole, a conditional one a share of the given group. They are linked by $P(A \cap B) = P(B)P(A \mid B)$.

conditioning-ignored:
  name:
    ja: 与えられた条件の無視
    en: Given information ignored
  advice:
    ja: 条件が与えられたら、それを満たす場合だけに絞って考える。条件のない分布をそのまま使えるとは限らない。
    en: Once a condition is given, keep only the cases that meet it. The unconditional distribution may no longer apply.

base-rate-ignored:
  name:
    ja: 事前確率の無視
    en: Base rate ignored
  advice:
    ja: 事後確率は、各原因の事前確率と、その原因のもとで結果が起こる確率の積に比例する。
    en: A posterior probability is proportional to the prior times the chance of the evidence under that cause.

sensitivity-for-specificity:
  name:
    ja: 感度・特異度・偽陽性率の混同
    en: Sensitivity and specificity confused
  advice:
    ja: 感度は該当者が陽性になる確率、特異度は非該当者が陰性になる確率である。偽陽性率は 1 から特異度を引いた値である。
    en: Sensitivity is the chance that a true case tests positive; specificity, that a non-case tests negative. The false-positive rate is 1 less the specificity.

independent-for-exclusive:
  name:
    ja: 独立と排反の混同
    en: Independent and exclusive confused
  advice:
    ja: 独立は $P(A \cap B) = P(A)P(B)$、排反は同時に起こらないことである。確率が正の 2 事象は、排反なら独立でない。
    en: Independent means $P(A \cap B) = P(A)P(B)$; exclusive means never together. Exclusive events with positive probabilities are not independent.

independence-assumed:
  name:
    ja: 根拠なく独立とした
    en: Independence wrongly assumed
  advice:
    ja: 確率や期待値を積に分ける前に、独立と言える根拠を確かめる。
    en: Before splitting a probability or an expectation into a product, check the grounds for independence.

gamblers-fallacy:
  name:
    ja: 過去の結果が埋め合わされると誤解
    en: Past outcomes expected to even out
  advice:
    ja: 独立な試行では、これまでの結果は次の確率を変えない。平均が落ち着くのは、偏りが多数の試行で薄まるからである。
    en: In independent trials, past results do not alter the next chance. Averages settle by dilution, not compensation.

# Random variables

variances-subtracted:
  name:
    ja: 差の分散を引き算した
    en: Variances subtracted for a difference
  advice:
    ja: 独立なら $V[X - Y] = V[X] + V[Y]$ である。差を取っても、それぞれの分散は足し合わせる。
    en: For independent variables, $V[X - Y] = V[X] + V[Y]$. The variances add even in a difference.

sds-added:
  name:
    ja: 標準偏差をそのまま足し引き
    en: SDs combined directly
  advice:
    ja: 標準偏差や標準誤差は、2乗して分散の尺度で合わせてから平方根を取る。
    en: Square SDs or standard errors, combine them as variances, then take the root.

covariance-dropped:
  name:
    ja: 共分散の項の抜け落ち
    en: Covariance term dropped
  advice:
    ja: 和や差の分散には共分散の 2 倍の項が入る。省けるのは無相関のときだけである。
    en: The variance of a sum or difference has a term in twice the covariance. It vanishes only for uncorrelated variables.

multiple-for-sum:
  name:
    ja: 定数倍と独立な和の混同
    en: A multiple confused with a sum
  advice:
    ja: 同じ値の $n$ 倍の分散は $n^2 \sigma^2$、独立な $n$ 個の和の分散は $n \sigma^2$ である。
    en: One value times $n$ has variance $n^2 \sigma^2$. A sum of $n$ independent values has variance $n \sigma^2$.

function-of-mean:
  name:
    ja: 期待値と関数の順序の混同
    en: Expectation moved inside a function
  advice:
    ja: 1 次式でなければ、$E[g(X)]$ と $g(E[X])$ は一般に異なる。たとえば $E[X^2] = V[X] + (E[X])^2$ である。
    en: Unless $g$ is linear, $E[g(X)]$ generally differs from $g(E[X])$. For example, $E[X^2] = V[X] + (E[X])^2$.

mean-for-variance:
  name:
    ja: 期待値と分散の式の混同
    en: Mean and variance formulas confused
  advice:
    ja: 分布ごとに期待値と分散の式を対にして覚え、どちらが必要かを確かめる。
    en: Learn each distribution's mean and variance as a pair, and check which is needed.

not-normalised:
  name:
    ja: 確率の合計を1にしていない
    en: Probabilities not normalised
  advice:
    ja: 確率の総和や密度関数の全区間での積分は 1 である。まずこの条件から定数を決める。
    en: Probabilities sum, and a density integrates, to 1. Use this first to fix any constant.

density-for-probability:
  name:
    ja: 密度と確率の混同
    en: Density confused with probability
  advice:
    ja: 連続型の確率は密度関数の下の面積で、分布関数の差で求められる。密度の値は確率ではなく、1 を超えることもある。
    en: A continuous probability is an area under the density, a difference of the distribution function. The density itself is no probability and can exceed 1.

integration-slip:
  name:
    ja: 積分・微分の計算ミス
    en: Slip in integrating or differentiating
  advice:
    ja: $x^k$ の原始関数は、$k$ が負でなければ $x^{k+1}/(k + 1)$ である。微分して元に戻るかを確かめる。
    en: For non-negative $k$, $x^k$ integrates to $x^{k+1}/(k + 1)$. Differentiate back to check.

support-ignored:
  name:
    ja: 取りうる値の範囲の無視
    en: Range of possible values ignored
  advice:
    ja: 確率変数が値を取る範囲を先に確かめる。和や積分はその範囲で行い、下端が 0 とは決めつけない。
    en: Find the range of the variable first. Sum or integrate over that range, without assuming it starts at 0.

marginal-for-joint:
  name:
    ja: 周辺分布と同時分布の混同
    en: Marginal and joint confused
  advice:
    ja: 周辺確率は、同時確率をもう一方の変数について足したものである。周辺分布だけでは同時分布は決まらない。
    en: A marginal probability sums the joint ones over the other variable. Marginals alone do not fix the joint distribution.

# Standard distributions

binomial-coefficient-dropped:
  name:
    ja: 組合せの数の掛け忘れ
    en: Binomial coefficient dropped
  advice:
    ja: 確率の積は特定の 1 通りの並びの確率である。条件に合う並び方の数を掛ける。
    en: A product of probabilities covers one particular order. Multiply by the number of orders that qualify.

failure-factor-dropped:
  name:
    ja: 1 − p の掛け忘れ
    en: Failure probability left out
  advice:
    ja: 成功の確率 $p$ だけでなく、$1 - p$ の因子も必要かを確かめる。1 回の試行の分散も $p(1 - p)$ である。
    en: Check whether factors of $1 - p$ are needed as well as $p$. The variance of one trial is $p(1 - p)$ too.

rate-not-rescaled:
  name:
    ja: 発生率を区間に合わせていない
    en: Rate not rescaled to the interval
  advice:
    ja: 平均発生回数は、時間や広さに比例する。問われた区間の長さに合わせてから計算する。
    en: The expected count is proportional to time or size. Rescale it to the interval asked about first.

factorial-dropped:
  name:
    ja: 階乗の抜け落ち
    en: Factorial dropped
  advice:
    ja: ポアソン分布の確率や組合せの数では、分母に階乗が入る。$0! = 1$ にも注意する。
    en: Poisson probabilities and combinations have factorials in the denominator. Remember that $0! = 1$.

trials-for-failures:
  name:
    ja: 試行回数と失敗回数の混同
    en: Trials and failures confused
  advice:
    ja: 成功した回を含む試行回数か、それまでの失敗回数かを確かめる。両者は成功の回数だけ異なる。
    en: Check whether the variable counts all trials or only failures. They differ by the number of successes.

last-trial-not-fixed:
  name:
    ja: 最後の成功を固定していない
    en: Final success not fixed
  advice:
    ja: $r$ 回目の成功で終わるなら、最後の試行は成功と決まっている。並べ方を数えるのはその前までである。
    en: If trials stop at success number $r$, the last trial is a success. Arrange only the trials before it.

memorylessness-misused:
  name:
    ja: 無記憶性の見落とし・誤用
    en: Memorylessness missed or misused
  advice:
    ja: 幾何分布と指数分布では、すでに待った長さは残りの待ち時間の分布を変えない。他の分布では一般に成り立たない。
    en: For geometric and exponential waits, time already spent does not change the remaining wait. Other distributions generally lack this property.

rate-for-mean:
  name:
    ja: 率と平均の混同
    en: Rate and mean confused
  advice:
    ja: 平均の待ち時間は発生率や成功確率の逆数である。率が $\lambda$ の指数分布の平均は $1/\lambda$ である。
    en: The mean wait is the reciprocal of the rate or success probability. An exponential with rate $\lambda$ has mean $1/\lambda$.

wrong-constant:
  name:
    ja: 公式の定数の覚え違い
    en: Wrong constant in a formula
  advice:
    ja: 公式の中の定数は、簡単な場合に当てはめるか、定義から導いて確かめる。
    en: Check a constant in a formula on a simple case, or derive it from the definition.

closure-misjudged:
  name:
    ja: 再生性の誤解
    en: Distribution of a sum misjudged
  advice:
    ja: 独立な正規変数の 1 次結合は正規分布に、独立なポアソン変数の和はポアソン分布に従う。どの分布や演算でも型が保たれるわけではない。
    en: Linear combinations of independent normals are normal, and sums of independent Poissons are Poisson. Not every family or operation keeps its form.

regression-to-mean-ignored:
  name:
    ja: 平均への回帰の見落とし
    en: Regression to the mean ignored
  advice:
    ja: 直線による予測では、標準化した予測値は標準化した説明変数の相関係数倍になる。相関が完全でなければ平均に近づく。
    en: In linear prediction the standardised prediction is the correlation times the standardised predictor. Short of perfect correlation, it is nearer the mean.

# Sampling distributions

sd-for-se:
  name:
    ja: 標準偏差と標準誤差の混同
    en: SD used for the standard error
  advice:
    ja: 標本平均のばらつきは $\sigma$ ではなく $\sigma/\sqrt{n}$ である。何のばらつきを問われているかを先に確かめる。
    en: A sample mean varies by $\sigma/\sqrt{n}$, not $\sigma$. First ask whose spread is wanted.

se-for-sd:
  name:
    ja: 標準偏差の代わりに標準誤差を使った
    en: Standard error used for the SD
  advice:
    ja: 個々の値のばらつきは標準偏差、推定量のばらつきは標準誤差で表す。個々の値のばらつきは、標本サイズを増やしても縮まない。
    en: The SD describes individual values, the standard error an estimator. Individuals vary no less in a larger sample.

n-for-sqrt-n:
  name:
    ja: 標本サイズとその平方根の混同
    en: Square-root law for sample size missed
  advice:
    ja: 平均や比率の標準誤差は、$n$ ではなく $\sqrt{n}$ に反比例する。式の中で $n$ に根号が付いているかを確かめる。
    en: The standard error of a mean or proportion goes as $1/\sqrt{n}$, not $1/n$. Check that $n$ is under the root.

sum-for-mean:
  name:
    ja: 合計と平均の分布の混同
    en: Sum and mean confused
  advice:
    ja: 独立に同じ分布に従う $n$ 個について、合計の期待値と分散は $n\mu$ と $n\sigma^2$、平均では $\mu$ と $\sigma^2/n$ である。
    en: For $n$ independent values from one distribution, the sum has mean $n\mu$ and variance $n\sigma^2$; the average has $\mu$ and $\sigma^2/n$.

parameter-for-statistic:
  name:
    ja: 母数と統計量の混同
    en: Parameter and statistic confused
  advice:
    ja: 母数は母集団の定数で、統計量は標本ごとに変わる。推定や仮説の対象は母数である。
    en: A parameter is a constant of the population; a statistic varies between samples. Estimates and hypotheses are about parameters.

bound-as-exact:
  name:
    ja: 不等式の限界の読み違い
    en: A bound misread
  advice:
    ja: 不等式が与えるのは確率の上界か下界であり、確率そのものではない。「以下」か「以上」かも確かめる。
    en: An inequality gives an upper or lower bound, not the probability itself. Check which way it points.

lln-for-clt:
  name:
    ja: 大数の法則と中心極限定理の混同
    en: Law of large numbers and CLT confused
  advice:
    ja: 大数の法則は標本平均が母平均に近づくことを、中心極限定理はその分布の形が正規分布に近づくことを述べる。
    en: The law of large numbers says the sample mean nears the population mean. The central limit theorem says its distribution nears a normal shape.

clt-for-data:
  name:
    ja: データ自体が正規に近づくと誤解
    en: CLT applied to the data themselves
  advice:
    ja: 正規分布に近づくのは標本平均や合計の分布である。個々の値の分布は標本サイズを増やしても変わらない。
    en: It is the distribution of a mean or sum that nears the normal. That of individual values does not change with sample size.

continuity-reversed:
  name:
    ja: 連続修正の向きが逆
    en: Continuity correction reversed
  advice:
    ja: 整数 $k$ を $k - 0.5$ から $k + 0.5$ までの区間とみなす。含めたい整数の区間がすべて入るように境界を取る。
    en: Treat the integer $k$ as the stretch from $k - 0.5$ to $k + 0.5$. Place the limit to cover every integer wanted.

continuity-ignored:
  name:
    ja: 連続修正の有無の誤り
    en: Continuity instruction not followed
  advice:
    ja: 連続修正を行うかどうかは問題文の指示に従う。行うときは、回数の尺度で境界を 0.5 だけ動かす。
    en: Follow the question on whether to correct for continuity. If so, move the limit by 0.5 on the scale of counts.

t-shape-misjudged:
  name:
    ja: t分布の形の誤解
    en: Shape of the t distribution misjudged
  advice:
    ja: t 分布は 0 について対称で、標準正規分布より裾が重い。自由度が大きくなると標準正規分布に近づく。
    en: The t distribution is symmetric about 0 with heavier tails than the standard normal. It nears the normal as the degrees of freedom grow.

f-lower-point-wrong:
  name:
    ja: F分布の下側点の誤り
    en: Lower F point wrongly found
  advice:
    ja: F 分布の下側の点は、自由度を入れ替えた上側の点の逆数である。入れ替えと逆数の両方が要る。
    en: A lower F point is the reciprocal of the upper point with the degrees of freedom exchanged. Both steps are needed.

# Estimation

estimator-properties-confused:
  name:
    ja: 不偏性・一致性・有効性の混同
    en: Properties of estimators confused
  advice:
    ja: 不偏性は期待値が母数に等しいこと、一致性は標本サイズとともに母数に確率収束することである。不偏推定量どうしは分散の小ささで比べる。
    en: Unbiased means right on average; consistent means converging to the parameter as the sample grows. Compare unbiased estimators by variance.

bias-misjudged:
  name:
    ja: 不偏かどうかの判定ミス
    en: Bias of an estimator misjudged
  advice:
    ja: 不偏かどうかは、期待値を計算して母数と比べて決める。1 回の推定値が母数に一致するという意味ではない。
    en: Judge bias by working out the expectation and comparing it with the parameter. Unbiased does not mean that one estimate is exact.

ci-as-probability:
  name:
    ja: 信頼係数を母数の確率と誤解
    en: Confidence as a chance for the parameter
  advice:
    ja: 信頼係数は、同じ方法で区間を作り続けたときに母数を含む割合である。標本ごとに動くのは区間で、母数ではない。
    en: The confidence level is the long-run share of such intervals that cover the parameter. The interval varies between samples; the parameter does not.

ci-as-data-range:
  name:
    ja: 信頼区間をデータの範囲と誤解
    en: Confidence interval as a range of data
  advice:
    ja: 信頼区間は母数についての区間である。個々の値や次の標本の統計量が、信頼係数の割合で入る範囲ではない。
    en: A confidence interval is about a parameter. It is not built to hold that share of individual values or of future estimates.

ci-width-misjudged:
  name:
    ja: 区間の幅を決める要因の誤解
    en: What sets the width misjudged
  advice:
    ja: 他の条件が同じなら、区間は信頼係数が高いほど、標準誤差が大きいほど広い。標本サイズを増やすと狭くなる傾向がある。
    en: Other things equal, higher confidence or a larger standard error widens an interval. A larger sample tends to narrow it.

z-for-t:
  name:
    ja: t分布の代わりに正規分布を使った
    en: Normal used instead of t
  advice:
    ja: 正規母集団の分散を標本から推定したときは t 分布を使う。自由度が小さいほど正規分布との差が大きい。
    en: Use t when the variance of a normal population is estimated from the sample. The fewer the degrees of freedom, the more it matters.

t-for-z:
  name:
    ja: 正規分布の代わりにt分布を使った
    en: t used instead of the normal
  advice:
    ja: 母分散が既知のときや、比率を正規近似で扱うときは標準正規分布を使う。
    en: Use the standard normal when the variance is known, or for the normal approximation to a proportion.

critical-value-dropped:
  name:
    ja: パーセント点の掛け忘れ
    en: Critical value left out
  advice:
    ja: 誤差の幅は、標準誤差にパーセント点を掛けたものである。標準誤差だけでは指定の信頼係数にならない。
    en: The margin of error is the standard error times a percentage point. The standard error alone does not give the stated confidence.

half-width-for-width:
  name:
    ja: 区間の幅と半幅の混同
    en: Width and half-width confused
  advice:
    ja: 推定値 $\pm d$ の区間の幅は $2d$ である。問題が指すのが幅全体か、片側の誤差かを確かめる。
    en: An estimate $\pm d$ has width $2d$. Check whether the question means the full width or the margin.

wrong-centre:
  name:
    ja: 区間や分布の中心の誤り
    en: Wrong centre used
  advice:
    ja: 何を中心に置くのかを確かめる。信頼区間は推定値から作り、棄却域は帰無仮説の値から作る。
    en: Check what the calculation is centred on. A confidence interval starts from the estimate, a rejection region from the null value.

limits-swapped:
  name:
    ja: 上下のパーセント点が逆
    en: Upper and lower points swapped
  advice:
    ja: パーセント点で割って区間を作るときは、大きい点が下限を、小さい点が上限を与える。
    en: When the limits come from dividing by percentage points, the larger point gives the lower limit and the smaller the upper.

n-rounded-down:
  name:
    ja: 必要な数の切り捨て
    en: Required size rounded down
  advice:
    ja: 条件を満たす最小の整数を求めるときは切り上げる。切り捨てると条件を満たさない。
    en: Round up to get the smallest whole number that meets a requirement. Rounding down falls short of it.

wrong-proportion-in-se:
  name:
    ja: 標準誤差に使う比率の誤り
    en: Wrong proportion in the standard error
  advice:
    ja: 1 つの比率では、区間推定には標本比率、検定には帰無仮説の値を使う。見込みがないときの標本サイズの設計には 0.5 を使う。
    en: For one proportion, use the sample value in an interval and the null value in a test. To plan a sample with no prior guess, use 0.5.

one-variance-only:
  name:
    ja: 一方の群のばらつきの見落とし
    en: Only one group's variation used
  advice:
    ja: 2 つの推定値の差には、両方のばらつきが入る。独立なら、差の分散はそれぞれの推定値の分散の和である。
    en: A difference of two estimates carries the variation of both. If they are independent, its variance is the sum of theirs.

transform-forgotten:
  name:
    ja: 変換・逆変換のし忘れ
    en: Transformation not applied or undone
  advice:
    ja: 対数や z 変換を使うときは、変換した尺度で計算し、最後に元の尺度へ戻す。
    en: With a logarithm or Fisher's z, work on the transformed scale and convert back at the end.

fpc-ignored:
  name:
    ja: 有限母集団修正の見落とし
    en: Finite population correction missed
  advice:
    ja: 大きさ $N$ の母集団からの非復元抽出では、復元抽出の場合の分散に $(N - n)/(N - 1)$ を掛ける。
    en: Sampling without replacement from $N$ units multiplies the with-replacement variance by $(N - n)/(N - 1)$.

population-size-drives-precision:
  name:
    ja: 精度は抽出率で決まると誤解
    en: Precision tied to the sampling fraction
  advice:
    ja: 母集団が標本より十分大きければ、精度を左右するのは抽出率ではなく標本サイズである。
    en: When the population is much larger than the sample, precision depends on the sample size, not on the fraction sampled.

# Hypothesis tests

p-as-hypothesis-probability:
  name:
    ja: p値などを仮説の確率と誤解
    en: p-value or level as a hypothesis's chance
  advice:
    ja: p 値も有意水準も、帰無仮説が正しいと仮定して計算する確率である。仮説が正しい確率や誤っている確率ではない。
    en: Both the p-value and the significance level assume that the null hypothesis holds. Neither is the chance that a hypothesis is true or false.

not-rejected-as-true:
  name:
    ja: 棄却しないことを証明と誤解
    en: Not rejected taken as true
  advice:
    ja: 棄却しないのは、帰無仮説に反する証拠が足りないということである。帰無仮説が正しいと示されたわけではない。
    en: Not rejecting means that the evidence against the null hypothesis is insufficient. It does not show that the hypothesis is true.

rejected-as-proof:
  name:
    ja: 棄却を確実な証明と誤解
    en: Rejection taken as proof
  advice:
    ja: 帰無仮説が正しくても棄却されることがある。有意な結果は証拠であって、確実な証明ではない。
    en: A true null hypothesis is sometimes rejected. A significant result is evidence, not certainty.

significance-as-size:
  name:
    ja: 有意性と効果の大きさの混同
    en: Significance confused with effect size
  advice:
    ja: 有意かどうかは効果の大きさだけでなく標準誤差にもよる。効果の大きさは推定値と区間で判断する。
    en: Significance depends on the standard error as well as the effect. Judge size from the estimate and its interval.

hypotheses-swapped:
  name:
    ja: 帰無仮説と対立仮説が逆
    en: Null and alternative swapped
  advice:
    ja: 「差がない」「等しい」など、確率計算の前提にするのが帰無仮説である。証拠によって示したい主張を対立仮説に置く。
    en: The null hypothesis, such as no difference, is what the calculation assumes. The claim that needs evidence is the alternative.

p-for-alpha:
  name:
    ja: p値と有意水準の混同
    en: p-value and significance level confused
  advice:
    ja: 有意水準は事前に決める基準である。p 値は、帰無仮説のもとで観測結果以上に極端な結果が出る確率である。
    en: The significance level is a threshold set in advance. The p-value is the null probability of a result at least as extreme as that observed.

chosen-after-data:
  name:
    ja: 結果を見てから検定を決めた
    en: Test chosen after seeing the data
  advice:
    ja: 仮説、片側か両側か、有意水準はデータを見る前に決める。後から都合よく選ぶと第1種の過誤が増える。
    en: Fix the hypotheses, the sides and the level before seeing the data. Choosing them to suit the result inflates Type I error.

errors-swapped:
  name:
    ja: 第1種と第2種の過誤の混同
    en: Type I and Type II errors swapped
  advice:
    ja: 第1種の過誤は正しい帰無仮説を棄却すること、第2種の過誤は誤った帰無仮説を棄却しないことである。
    en: A Type I error rejects a true null hypothesis. A Type II error fails to reject a false one.

beta-for-power:
  name:
    ja: 第2種の過誤と検出力の混同
    en: Type II error rate and power confused
  advice:
    ja: 第2種の過誤の確率が $\beta$ なら、検出力は $1 - \beta$ である。検出力は対立仮説のもとで棄却する確率である。
    en: If the Type II error rate is $\beta$, the power is $1 - \beta$. Power is the chance of rejecting under the alternative.

wrong-hypothesis-assumed:
  name:
    ja: 確率を計算する仮説の取り違え
    en: Computed under the wrong hypothesis
  advice:
    ja: $\alpha$ と p 値は帰無仮説のもとで、$\beta$ と検出力は対立仮説のもとで計算する。$\alpha + \beta = 1$ とは限らない。
    en: Compute $\alpha$ and p-values under the null, $\beta$ and power under the alternative. There is no rule that $\alpha + \beta = 1$.

power-factors-misjudged:
  name:
    ja: 検出力を決める要因の誤解
    en: What drives power misjudged
  advice:
    ja: 他の条件が同じなら、標本サイズ、真の差、有意水準が大きいほど検出力は高い。有意水準を下げると第2種の過誤は増える。
    en: Other things equal, power rises with the sample size, the true effect and the significance level. Lowering the level raises the Type II error rate.

null-value-ignored:
  name:
    ja: 帰無仮説の値の引き忘れ
    en: Null value ignored
  advice:
    ja: 検定統計量は、推定値と帰無仮説の値との隔たりを測る。帰無仮説の値は 0 とは限らない。
    en: A test statistic measures how far the estimate is from the null value. That value need not be 0.

ci-test-link-missed:
  name:
    ja: 信頼区間と検定の対応の誤り
    en: Interval and test wrongly linked
  advice:
    ja: 信頼係数 $1 - \alpha$ の区間が帰無仮説の値を含まないとき、対応する有意水準 $\alpha$ の検定で棄却する。差は、2 つの区間の重なりではなく差の区間で判断する。
    en: A level $\alpha$ test rejects when the matching $1 - \alpha$ interval excludes the null value. Judge a difference by its own interval, not by the overlap of two.

wrong-test:
  name:
    ja: 検定方法の選び違い
    en: Wrong test chosen
  advice:
    ja: 調べる母数、群の数、対応の有無、分散が既知かどうかを順に確かめて検定を選ぶ。
    en: Choose a test from the parameter, the number of groups, any pairing and whether the variance is known.

paired-as-independent:
  name:
    ja: 対応のあるデータを独立とみなした
    en: Paired data treated as independent
  advice:
    ja: 対になった測定は、対ごとの差を取り、1 標本の問題として扱う。
    en: For paired measurements, take the difference within each pair and treat those as one sample.

independent-as-paired:
  name:
    ja: 独立な2群を対応ありとみなした
    en: Independent groups treated as paired
  advice:
    ja: 対応があるのは、同じ個体や組にした個体を測ったときである。2 群の大きさが等しいだけでは対応にならない。
    en: Pairing needs the same or matched units. Equal group sizes do not make data paired.

pooling-misapplied:
  name:
    ja: 等分散の仮定の取り違え
    en: Equal-variance assumption misapplied
  advice:
    ja: 2 群の母分散が等しいと仮定するなら分散をプールする。仮定しないなら群ごとの分散を使い、ウェルチの方法による。
    en: Pool when the two variances are assumed equal. Otherwise keep them separate and use Welch's method.

# Chi-square tests

divided-by-observed:
  name:
    ja: 観測度数で割った
    en: Divided by the observed count
  advice:
    ja: カイ二乗統計量の各項は、観測度数と期待度数の差の2乗を期待度数で割る。
    en: Each chi-square term is the squared difference between observed and expected counts, divided by the expected count.

percentages-for-counts:
  name:
    ja: 割合のままカイ二乗値を求めた
    en: Chi-square computed from percentages
  advice:
    ja: カイ二乗統計量は度数から計算する。割合が同じでも、標本サイズが違えば値は変わる。
    en: Compute chi-square from counts. The same percentages give different values at different sample sizes.

expected-counts-wrong:
  name:
    ja: 期待度数の求め方の誤り
    en: Expected counts wrongly formed
  advice:
    ja: 期待度数は総度数に帰無仮説のもとでの確率を掛けたもので、均等とは限らない。独立性の検定では行和と列和の積を総度数で割る。
    en: An expected count is the total times the null probability, and need not be the same in every cell. For independence it is row total times column total over grand total.

df-from-cells:
  name:
    ja: 分割表の自由度の誤り
    en: Wrong degrees of freedom for a table
  advice:
    ja: $r$ 行 $c$ 列の分割表の独立性の検定では、自由度は $(r - 1)(c - 1)$ である。合計の行と列は数えない。
    en: A test of independence on $r$ rows and $c$ columns has $(r - 1)(c - 1)$ degrees of freedom. Do not count the totals.

estimated-parameters-ignored:
  name:
    ja: 推定した母数の数の引き忘れ
    en: Estimated parameters not subtracted
  advice:
    ja: データから母数を 1 つ推定するごとに、自由度はさらに 1 減る。
    en: Each parameter estimated from the data removes one more degree of freedom.

df-from-sample-size:
  name:
    ja: 自由度を標本サイズから決めた
    en: Degrees of freedom from the sample size
  advice:
    ja: 適合度や独立性の検定の自由度は、観測の総数ではなくカテゴリの数で決まる。
    en: In tests of fit or independence, degrees of freedom come from the number of categories, not of observations.

# Regression

intercept-df-forgotten:
  name:
    ja: 切片の分の自由度の誤り
    en: Intercept miscounted in degrees of freedom
  advice:
    ja: 説明変数が $k$ 個で切片があれば、回帰の自由度は $k$、残差の自由度は $n - k - 1$ である。
    en: With $k$ predictors and an intercept, the regression has $k$ degrees of freedom and the residual $n - k - 1$.

df-as-sample-size:
  name:
    ja: 自由度と標本サイズの混同
    en: Degrees of freedom read as sample size
  advice:
    ja: 残差の自由度は標本サイズそのものではない。切片も含め、推定した係数の個数を足すと標本サイズになる。
    en: Residual degrees of freedom are not the sample size. Add the number of estimated coefficients, intercept included.

output-misread:
  name:
    ja: 出力の項目の読み違い
    en: Item of program output misread
  advice:
    ja: 係数の表は推定値、標準誤差、t 値、p 値の順に並ぶ。どの項目が何を表すかを見出しで確かめる。
    en: A coefficient table lists the estimate, standard error, t value and p-value. Use the labels to check what each item is.

coefficient-size-as-importance:
  name:
    ja: 係数の大きさを重要度と誤解
    en: Coefficient size taken as importance
  advice:
    ja: 係数の大きさは変数の単位で変わる。そのまま比べても、影響の強さや有意性は分からない。
    en: A coefficient's size depends on the units. Comparing raw sizes shows neither importance nor significance.

coefficient-misread:
  name:
    ja: 回帰係数の意味の誤解
    en: Regression coefficient misinterpreted
  advice:
    ja: 係数は、他の説明変数を固定してその変数が 1 単位大きいときの、予測値の差である。個々の観測値が必ずそれだけ変わるわけではない。
    en: A coefficient is the change in the prediction per unit of its variable, with any others held fixed. Individual observations need not change by that much.

extrapolation-trusted:
  name:
    ja: 外挿の過信
    en: Extrapolation trusted
  advice:
    ja: 回帰式がデータで裏付けられるのは観測した範囲の中である。範囲の外で同じ関係が続くとは限らない。
    en: The data support a fitted equation only over the range observed. The relation may not continue outside it.

confidence-for-prediction:
  name:
    ja: 予測区間と信頼区間の混同
    en: Prediction and confidence interval mixed
  advice:
    ja: 平均の信頼区間は推定の誤差だけを含む。新しい 1 個の値の予測区間は、誤差分散の分（根号の中の 1）が加わるので広い。
    en: An interval for the mean allows only for estimation error. One for a new value adds the error variance, the 1 under the root, and is wider.

leverage-ignored:
  name:
    ja: 平均からの距離の影響の無視
    en: Distance from the mean ignored
  advice:
    ja: 回帰直線の推定の誤差は、説明変数がその平均に等しいとき最小で、離れるほど大きい。区間の幅も一定ではない。
    en: A fitted line is most precise at the mean of the predictor and less so farther away. Its intervals are not of constant width.

pointwise-for-simultaneous:
  name:
    ja: 各点の区間と同時信頼帯の混同
    en: Pointwise and simultaneous bands confused
  advice:
    ja: 各点の信頼区間は 1 つの点での平均についてのものである。直線全体を同じ信頼係数で覆う帯は、それより広い。
    en: A pointwise interval covers the mean at one point. A band covering the whole line with the same confidence is wider.

r2-for-adjusted:
  name:
    ja: 調整前と調整後の決定係数の混同
    en: Plain and adjusted R-squared confused
  advice:
    ja: 決定係数は説明変数を加えても下がらないが、自由度調整済み決定係数は下がりうる。変数の数が違うモデルの比較には後者を使う。
    en: Plain $R^2$ never falls when a predictor is added, but adjusted $R^2$ can. Use the latter to compare models of different sizes.

df-ratio-inverted:
  name:
    ja: 自由度の比が逆
    en: Ratio of degrees of freedom inverted
  advice:
    ja: 平方和はそれぞれ自分の自由度で割る。自由度調整済み決定係数で $1 - R^2$ に掛かるのは $(n - 1)/(n - k - 1)$ である。
    en: Divide each sum of squares by its own degrees of freedom. In adjusted $R^2$, the factor on $1 - R^2$ is $(n - 1)/(n - k - 1)$.

scaled-r2-itself:
  name:
    ja: 決定係数そのものを調整した
    en: Adjustment applied to R-squared itself
  advice:
    ja: 自由度の比を掛けるのは $R^2$ ではなく、説明されない割合 $1 - R^2$ である。
    en: The ratio of degrees of freedom applies to the unexplained share $1 - R^2$, not to $R^2$.

r2-overread:
  name:
    ja: 決定係数の意味の誤解
    en: R-squared overinterpreted
  advice:
    ja: 決定係数は、手元のデータの変動のうち回帰で説明される割合である。高くても、モデルの正しさや予測の的中を保証しない。
    en: $R^2$ is the share of variation explained in the data at hand. A high value guarantees neither a right model nor good predictions.

overall-for-individual:
  name:
    ja: 全体の検定と個別の検定の混同
    en: Overall and individual tests confused
  advice:
    ja: 全体の F 検定は複数の効果をまとめて調べ、t 検定は 1 つずつ調べる。効果が複数あれば、一方の結論から他方は決まらない。
    en: An overall F test takes several effects together; a t test takes one. With several effects, neither verdict settles the other.

dummy-count-wrong:
  name:
    ja: ダミー変数の個数の誤り
    en: Wrong number of dummy variables
  advice:
    ja: 切片のあるモデルでは、$k$ 個のカテゴリを $k - 1$ 個のダミー変数で表す。残りの 1 つが基準になる。
    en: With an intercept, $k$ categories need $k - 1$ dummies. The remaining category is the baseline.

baseline-misread:
  name:
    ja: 基準カテゴリの見誤り
    en: Baseline category misread
  advice:
    ja: ダミー変数の係数は基準カテゴリとの差である。基準以外の 2 つの差は、係数どうしの差で求める。
    en: A dummy's coefficient is a difference from the baseline. Two other categories differ by the difference of their coefficients.

interaction-misread:
  name:
    ja: 交互作用の見落とし・誤解
    en: Interaction missed or misread
  advice:
    ja: 交互作用があると、一方の変数の効果が他方の値によって変わる。交互作用の項がなければ、群ごとの直線は平行である。
    en: With an interaction, one variable's effect depends on the other. Without the term, the groups' lines are parallel.

collinearity-misread:
  name:
    ja: 多重共線性の誤解
    en: Multicollinearity misunderstood
  advice:
    ja: 多重共線性は説明変数どうしの強い線形関係である。係数の標準誤差を大きくするが、それ自体は偏りや当てはまりの悪さを生まない。
    en: Multicollinearity is a strong linear relation among predictors. It inflates standard errors but does not itself cause bias or poor fit.

residual-pattern-misread:
  name:
    ja: 残差プロットの誤読
    en: Residual plot misread
  advice:
    ja: 曲がった並びは非線形性、広がりの変化は不等分散、時間順の連なりは系列相関を示唆する。望ましいのは 0 の周りの模様のない散らばりである。
    en: A curve suggests non-linearity, a funnel unequal variance, and runs over time serial correlation. Look for patternless scatter about 0.

log-coefficient-misread:
  name:
    ja: 対数モデルの係数の誤読
    en: Coefficient in a log model misread
  advice:
    ja: 対数を取った変数の差は、元の尺度では比に当たる。どの変数が対数かを確かめ、量の変化と率の変化を区別する。
    en: A difference in logs is a ratio on the original scale. Check which variables are logged, and tell absolute from relative change.

# Analysis of variance

ss-for-ms:
  name:
    ja: 平方和と平均平方の混同
    en: Sum of squares and mean square confused
  advice:
    ja: 平均平方は平方和をその自由度で割ったものである。F 値や誤差分散の推定には平均平方を使う。
    en: A mean square is a sum of squares over its degrees of freedom. The F ratio and the error variance use mean squares.

wrong-df-source:
  name:
    ja: 別の変動の自由度を使った
    en: Degrees of freedom of the wrong source
  advice:
    ja: 全体の自由度は、要因や回帰の自由度と残差の自由度に分かれる。誤差分散に基づく t 分布には残差の自由度を使う。
    en: The total degrees of freedom split between model and residual. A t value based on the error variance takes the residual ones.

all-differ:
  name:
    ja: 対立仮説を「すべて異なる」と誤解
    en: Alternative read as all differ
  advice:
    ja: 「すべて等しい」の否定は「少なくとも 1 つは異なる」である。棄却しても、どれが異なるかまでは分からない。
    en: The opposite of all equal is that at least one differs. Rejection does not say which.

anova-tests-variances:
  name:
    ja: 分散分析を分散の検定と誤解
    en: ANOVA taken as a test of variances
  advice:
    ja: 分散分析が比べるのは母平均である。母分散が等しいことは、検定の対象ではなく前提である。
    en: Analysis of variance compares population means. Equal variances are its assumption, not its hypothesis.

block-ignored:
  name:
    ja: ブロックの扱いの誤り
    en: Blocks ignored or misused
  advice:
    ja: 乱塊法では各ブロックの中で処理を無作為に割り付ける。ブロックの平方和と自由度は残差から分けて扱う。
    en: A randomised block design assigns treatments at random within each block. The blocks' sum of squares and degrees of freedom come out of the residual.

multiplicity-ignored:
  name:
    ja: 検定の多重性の無視
    en: Multiple testing ignored
  advice:
    ja: 検定を繰り返すと、どれかで第1種の過誤を犯す確率が増える。ボンフェローニの方法では有意水準を検定の回数で割る。
    en: Repeated tests raise the chance of at least one Type I error. Bonferroni's method divides the level by the number of tests.

comparisons-miscounted:
  name:
    ja: 比較の回数の数え違い
    en: Comparisons miscounted
  advice:
    ja: $k$ 群のすべての対を比べると $k(k - 1)/2$ 回、1 つの対照群とだけ比べると $k - 1$ 回である。
    en: All pairs of $k$ groups make $k(k - 1)/2$ comparisons. Comparing each with one control makes $k - 1$.
