title: {ja: 散布図の形と相関係数, en: Shapes of scatter plots and the correlation}
topic: bivariate.scatterplot
level: 1
terms: [非線形な関係, 切断効果, 外れ値, 層別した散布図]
text:
  ja: 散布図の形と相関係数の関係について、最も適切なものを一つ選べ。
  en: Which statement about the shape of a scatter plot and the correlation is the most appropriate?
answer:
  sentence:
    - right: {ja: 点が左右対称な U 字型に並ぶとき、相関係数は 0 に近い。, en: Points in a symmetric U have a correlation near 0.}
      wrong: {ja: 点が左右対称な U 字型に並ぶとき、相関係数は 1 に近い。, en: Points in a symmetric U have a correlation near 1.}
      group: curve
      mistake: zero-correlation-as-unrelated
      why: {ja: 左半分と右半分で偏差の積が打ち消し合い、0 に近くなる。, en: The products of deviations in the two halves cancel to about 0.}
      feedback: {ja: はっきりした関係があることと、直線的な関係があることは別である。, en: A clear relation need not be a straight one.}
    - right: {ja: 入試と入学後の成績の相関は、合格者だけで求めると、受験者全体の場合より弱くなりやすい。, en: Entrance scores and later grades tend to correlate less among those admitted than they would among all applicants.}
      wrong: {ja: 入試と入学後の成績の相関は、合格者だけで求めると、受験者全体の場合より強くなりやすい。, en: Entrance scores and later grades tend to correlate more among those admitted than they would among all applicants.}
      mistake: range-restriction-ignored
      why: {ja: 得点の範囲が狭まり、直線のまわりの散らばりが相対的に大きくなって、相関は弱まる（切断効果）。, en: Selection narrows the range of scores. The scatter about the line then counts for more and weakens the correlation.}
      feedback: {ja: 細長い楕円の右端だけを切り取ると、残る形は丸に近い。, en: Cut off the right end of a long oval and the piece is nearly round.}
    - right: {ja: 外れ値を 1 個加えると、相関係数の符号が変わることがある。, en: Adding a single outlier can change the sign of the correlation.}
      wrong: {ja: 外れ値を 1 個加えると、相関係数の絶対値が 1 を超えることがある。, en: Adding a single outlier can take the size of the correlation above 1.}
      mistake: outlier-effect-misjudged
      why: {ja: 十分に遠い 1 点は符号も変えるが、相関係数はどんなデータでも −1 以上 1 以下である。, en: One point far enough away can change the sign. But any correlation lies between −1 and 1.}
      feedback: {ja: 外れ値は、分子の共分散と分母の標準偏差の両方を動かす。, en: An outlier moves both the covariance on top and the SDs underneath.}
    - right: {ja: 相関のない点の集まりの遠く左下に 1 点を加えれば、相関係数は正になる。, en: 'If a point is added far to the lower left of an uncorrelated cloud, the correlation becomes positive.'}
      wrong: {ja: 相関のない点の集まりの遠く左下に 1 点を加えれば、相関係数は負になる。, en: 'If a point is added far to the lower left of an uncorrelated cloud, the correlation becomes negative.'}
      mistake: outlier-effect-misjudged
      why: {ja: 左下の点は $x$ と $y$ の偏差がともに負で、積は正なので、相関係数は正になる。, en: At the lower left both deviations are negative. Their product and the correlation are positive.}
      feedback: {ja: 値の大小ではなく、集まりとその点を結ぶ線が右上がりかどうかを見る。, en: Ask whether the line joining the cloud and the point rises to the right.}
    - right: {ja: すべての点が傾き 0.5 の直線上にあれば、相関係数は 1 である。, en: Points exactly on a line of slope 0.5 have correlation 1.}
      wrong: {ja: すべての点が傾き 0.5 の直線上にあれば、相関係数は 0.5 である。, en: Points exactly on a line of slope 0.5 have correlation 0.5.}
      group: line
      mistake: slope-for-correlation
      why: {ja: 点が右上がりの直線上に並べば、傾きによらず相関係数は 1 である。, en: Points on a rising line have correlation 1 whatever its slope.}
      feedback: {ja: 相関係数が測るのは直線への集まり具合であり、傾きの急さではない。, en: Correlation measures closeness to a line and not steepness.}
    - right: {ja: どの群でも相関が正であっても、群を合わせると相関が負になることがある。, en: Groups that each have a positive correlation can have a negative one when merged.}
      wrong: {ja: どの群でも相関が正であっても、ある群の回帰直線の傾きが負になることがある。, en: Groups that each have a positive correlation can include one whose regression slope is negative.}
      mistake: groups-for-whole
      why: {ja: 同じデータの相関係数と傾きは同符号である。一方、右上がりの群が右下がりに並べば、全体の相関は負になりうる。, en: For the same data the slope has the sign of the correlation. But rising clusters set along a falling line can correlate negatively overall.}
      feedback: {ja: 1 つの群の中の話か、群の位置関係も効く全体の話かを区別する。, en: Tell a claim about one group from one about the whole. There the groups' positions count too.}
    - right: {ja: 相関係数が −0.8 の散布図は、0.5 の散布図より直線的な関係が強い。, en: A plot with correlation −0.8 shows a stronger linear relation than one with 0.5.}
      wrong: {ja: 相関係数が −0.8 の散布図は、0.5 の散布図より直線的な関係が弱い。, en: A plot with correlation −0.8 shows a weaker linear relation than one with 0.5.}
      mistake: correlation-strength-misread
      why: {ja: 強さは絶対値で比べる。0.8 は 0.5 より大きい。, en: Strength is the absolute value and 0.8 exceeds 0.5.}
      feedback: {ja: 負の符号は「弱い」ではなく「右下がり」を表す。, en: A minus sign shows a falling trend and not a weak one.}
    - right: {ja: 散布図の横軸と縦軸の変数を入れ替えても、相関係数の符号は変わらない。, en: Swapping the two variables never changes the sign of the correlation.}
      wrong: {ja: 散布図の縦軸の変数を −1 倍しても、相関係数の符号は変わらない。, en: Multiplying the vertical variable by −1 never changes the sign of the correlation.}
      mistake: x-y-swapped
      why: {ja: 入れ替えても偏差の積は同じである。一方を −1 倍すると、積の符号が逆になる。, en: Swapping keeps each product of deviations. Negating one variable reverses its sign.}
      feedback: {ja: 右上がりの帯を思い浮かべ、操作の後も右上がりかを確かめる。, en: Picture a rising band and see whether it still rises afterwards.}
    - right: {ja: $x$ が増えるたびに $y$ が増えていれば、相関係数は必ず正である。, en: 'If $y$ rises with every rise in $x$, the correlation is always positive.'}
      wrong: {ja: $x$ が増えるたびに $y$ が増えていれば、相関係数は必ず 1 である。, en: 'If $y$ rises with every rise in $x$, the correlation is always 1.'}
      group: line
      mistake: overgeneralised
      why: {ja: 相関係数は正になる。1 になるのは、点が一直線上に並ぶときに限る。, en: The correlation is positive. It is 1 only when the points lie on a straight line.}
      feedback: {ja: 増え続けることが決めるのは向きである。増え方が一定かどうかは別である。, en: Rising throughout settles the direction. Whether the rise is even is another matter.}
    - right: {ja: 相関係数が 0.9 を超えていても、点が直線に沿って並ぶとは限らない。, en: Points with a correlation above 0.9 may not follow a straight line.}
      wrong: {ja: 相関係数が 0.9 を超えていても、共分散が正であるとは限らない。, en: Points with a correlation above 0.9 may not have a positive covariance.}
      group: curve
      mistake: overgeneralised
      why: {ja: 共分散は相関係数と同符号である。形は決まらず、$x$ が 1 から 10 の整数なら曲線 $y = x^2$ でも相関係数は約 0.97 になる。, en: The covariance has the sign of the correlation. The shape is open; for $x$ from 1 to 10 the curve $y = x^2$ has a correlation of about 0.97.}
      feedback: {ja: 相関係数から確実に読めるのは向きである。形は散布図で確かめる。, en: A correlation settles the direction. The shape must be checked on the plot.}
solution:
  - ja: 相関係数は、点が 1 本の直線にどれだけ近いかを表す。平均の点から見て右上と左下の点は正の向きに、左上と右下の点は負の向きに働き、遠い点ほど強く効く。記述ごとに簡単な図をかいて考える。
    en: A correlation measures how near the points are to one straight line. Seen from the point of means, points to the upper right and lower left push it up, the others push it down, and distant ones push hardest. Sketch each case.
