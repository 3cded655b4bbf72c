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
      why:
        ja: 左半分と右半分で偏差の積が打ち消し合う。相関係数は非線形な関係の強さを測らない。
        en: The products of deviations in the two halves cancel. Correlation does not measure a curved relation.
    - right: {ja: 入試と入学後の成績の相関は、合格者だけで求めると、受験者全体の場合より弱くなりやすい。, en: Entrance scores and later grades tend to correlate less among those admitted than they would among all applicants.}
      wrong: {ja: 入試と入学後の成績の相関は、合格者だけで求めると、受験者全体の場合より強くなりやすい。, en: Entrance scores and later grades tend to correlate more among those admitted than they would among all applicants.}
      group: cut
      mistake: range-restriction-ignored
      why:
        ja: 入試の得点の範囲が狭まり、直線のまわりの散らばりが相対的に大きくなる（切断効果）。
        en: Selection narrows the range of scores, so the scatter about the line counts for more (range restriction).
    - right: {ja: 外れ値を 1 個加えるだけで、相関係数の符号が変わることがある。, en: Adding a single outlier can change the sign of the correlation.}
      wrong: {ja: 点が 30 個以上あれば、外れ値を 1 個加えても相関係数の符号は変わらない。, en: 'With 30 or more points, adding one outlier leaves the sign of the correlation unchanged.'}
      group: outlier
      mistake: outlier-effect-misjudged
      why:
        ja: 十分に遠い 1 点の偏差の積は、他のすべての点の合計を上回る。
        en: One point that is far enough away has a product of deviations that outweighs all the rest.
    - right: {ja: 外れ値を除くと、相関係数の絶対値が小さくなることがある。, en: Removing an outlier can reduce the size of the correlation.}
      wrong: {ja: 外れ値を除くと、相関係数の絶対値は必ず大きくなる。, en: Removing an outlier always increases the size of the correlation.}
      group: outlier
      mistake: outlier-effect-misjudged
      why:
        ja: 相関のない点の集まりから斜めに遠く離れた 1 点は強い相関を作り、その点を除くと相関は消える。
        en: A point lying diagonally far from a shapeless cloud creates a correlation, which goes when it is removed.
    - right: {ja: すべての点が右上がりの直線上にあれば、傾きによらず相関係数は必ず 1 である。, en: 'Points exactly on a rising line always have correlation 1, whatever its slope.'}
      wrong: {ja: すべての点が右上がりの直線上にあっても、傾きが緩いと相関係数は 1 未満のことがある。, en: Points exactly on a rising line can have a correlation below 1 if its slope is gentle.}
      group: line
      mistake: slope-for-correlation
      why:
        ja: 相関係数は直線への集まり具合を表し、傾きの大きさは表さない。
        en: Correlation measures how closely the points follow a line, not how steep it is.
    - right: {ja: どの群でも相関が正であるのに、群を合わせると相関が負になることがある。, en: Groups that each have a positive correlation can have a negative one when merged.}
      wrong: {ja: 群を合わせた相関係数は、群ごとの相関係数の最小値と最大値の間に入る。, en: The correlation of merged groups lies between the smallest and largest of the groups' own.}
      group: groups
      mistake: groups-for-whole
      why:
        ja: 全体の相関は群の中心の位置にも左右される。右上がりの群が右下がりに並べば、全体では負になりうる。
        en: The overall correlation also depends on the groups' centres. Rising clusters set along a falling line can make it negative.
    - right: {ja: 相関係数が −0.8 の散布図は、0.5 の散布図より直線的な関係が強い。, en: A plot with correlation −0.8 shows a stronger linear relation than one with 0.5.}
      wrong: {ja: 相関係数が −0.8 の散布図は、0.5 の散布図より直線的な関係が弱い。, en: A plot with correlation −0.8 shows a weaker linear relation than one with 0.5.}
      mistake: correlation-strength-misread
      why:
        ja: 強さは絶対値で比べる。符号は向きだけを表す。
        en: Strength is the absolute value. The sign gives only the direction.
    - right: {ja: 散布図の横軸と縦軸を入れ替えても、相関係数は必ず同じ値になる。, en: Swapping the two axes never changes the correlation.}
      wrong: {ja: 散布図の横軸と縦軸を入れ替えると、相関係数の符号が変わることがある。, en: Swapping the two axes can change the sign of the correlation.}
      mistake: x-y-swapped
      why:
        ja: 相関係数の式は $x$ と $y$ について対称である。
        en: The formula for the correlation is symmetric in $x$ and $y$.
    - right: {ja: $x$ が増えるたびに $y$ が増えていても、点が一直線上になければ相関係数は 1 未満である。, en: 'Even if $y$ rises with every rise in $x$, the correlation is below 1 unless the points are on a line.'}
      wrong: {ja: $x$ が増えるたびに $y$ が増えていれば、点が一直線上になくても相関係数は 1 である。, en: 'If $y$ rises with every rise in $x$, the correlation is 1 even when the points are not on a line.'}
      group: line
      mistake: overgeneralised
      why:
        ja: 相関係数が 1 になるのは、すべての点が右上がりの直線上にあるときだけである。
        en: The correlation is 1 only when all the points lie on a rising straight line.
    - right: {ja: 相関係数が 0.9 を超えていても、点が曲線に沿って並んでいることがある。, en: Points with a correlation above 0.9 may still follow a curve.}
      wrong: {ja: 相関係数が 0.9 を超えていれば、関係は曲線ではなく直線であるといえる。, en: A correlation above 0.9 shows that the relation is straight and not curved.}
      group: curve
      mistake: overgeneralised
      why:
        ja: $x$ が 1 から 10 の整数で $y = x^2$ なら、曲線なのに相関係数は約 0.97 である。形は散布図で確かめる。
        en: For the whole numbers 1 to 10, the curve $y = x^2$ has a correlation of about 0.97. Check the shape on the plot.
