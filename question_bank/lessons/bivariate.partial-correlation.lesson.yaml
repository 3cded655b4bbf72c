words:
  shoe: {ja: 靴のサイズ（cm）, en: shoe size (cm)}
  link: {ja: z との相関係数, en: correlation with z}
  partial: {ja: 偏相関係数, en: partial correlation}
  score: {ja: 漢字テストの得点, en: kanji score}
  grades: ['[[2 年生|year 2]]', '[[4 年生|year 4]]', '[[6 年生|year 6]]']
values:
  xs: '[19 + 2 * g + d for g in range(3) for d in [-1, -1, 0, 1, 1]]'
  ys: '[30 + 25 * g + d for g in range(3) for d in [-8, 8, 0, -8, 8]]'
question:
  ja: 小学生を調べると、靴の大きい子ほど漢字をよく知っている。では、大きな靴を履かせれば漢字を覚えるのだろうか。
  en: Among primary pupils, those with bigger shoes know more kanji. Would bigger shoes help a child to read?
idea:
  - ja: もちろん違う。学年が上がると、足も大きくなり、漢字も覚えるだけである。次の図（架空のデータ）では、全体の相関係数は <<cor(xs, ys):.2f>> だが、同じ学年の中では 0 である。
    en: Of course not. Older children simply have both bigger feet and more kanji. In these fictitious data the overall correlation is <<cor(xs, ys):.2f>>, but within each school year it is 0.
  - <<scatter(xs, ys, groups=[grades[floor(i / 5)] for i in range(15)], x_label=shoe, y_label=score, x_range=[16, 26], y_range=[0, 100])>>
  - ja: |
      このように、第3の変数 $z$ が $x$ と $y$ の両方に影響して生じる相関を、擬相関（みかけの相関）という。相関があっても、$x$ を変えれば $y$ が変わるという因果関係があるとは限らない。
      見破るには、$z$ が同じものどうしで比べればよい。$z$ が学年や工場のような区分なら、図のように層別する。全体の相関は集まりどうしの位置関係で、層別した相関は各集まりの形で決まる。
      $z$ が年齢や気温のような量なら、$z$ から $x$ を見積もる回帰直線を引き、各人の直線からの縦のずれを求める。これは「年齢の割に足がどれだけ大きいか」である。$y$ でも同じことをする。この 2 つのずれの相関係数を、偏相関係数という。
    en: |
      A correlation that arises because a third variable $z$ affects both $x$ and $y$ is a spurious correlation. Correlation need not be causation, in which changing $x$ would change $y$.
      To see through it, compare cases with the same $z$. If $z$ is a category, such as a school year or a factory, split the plot into groups. The overall correlation comes from where the clusters lie, and that within groups from each cluster's shape.
      If $z$ is a quantity such as age, draw the regression line that estimates $x$ from $z$, and take each child's vertical gap from it, which says how big the feet are for that age. Do the same for $y$. The correlation of these two gaps is the partial correlation.
formula:
  - $$\frac{r_{xy} - r_{xz} \times r_{yz}}{\sqrt{(1 - r_{xz}^2)(1 - r_{yz}^2)}}$$
  - ja: |
      これが、$z$ の影響を除いた $x$ と $y$ の偏相関係数である。$r_{xy}$ は $x$ と $y$ の相関係数で、$r_{xz}$、$r_{yz}$ も同様である。
      積 $r_{xz} \times r_{yz}$ は、$z$ を通じたつながりだけで生じる相関である。分子は、実際の相関からこの分を引いている。$1 - r_{xz}^2$ は、$x$ の分散のうち $z$ の影響を除いて残る割合である。分母は残った散らばりで割り直し、値を −1 から 1 の目盛りに戻している。
      相関係数だけでできているので、単位にはよらない。$z$ がどちらとも無相関なら、$r_{xy}$ に等しい。
    en: |
      This is the partial correlation of $x$ and $y$ with $z$ removed. $r_{xy}$ is the correlation of $x$ and $y$, and likewise $r_{xz}$ and $r_{yz}$.
      The product $r_{xz} \times r_{yz}$ is the correlation that the link through $z$ would produce alone, and the numerator takes it from the actual one. $1 - r_{xz}^2$ is the share of the variance of $x$ left once $z$ is removed. Dividing by the spreads that are left restores the scale of −1 to 1.
      Being made of correlations, it does not depend on units. If $z$ is uncorrelated with both, it equals $r_{xy}$.
slider:
  text:
    ja: $r_{xy} = 0.5$ のまま、$x$ と $y$ の $z$ との相関をそろえて強くしてみよう。$z$ を通じた分が 0.5 に達すると偏相関係数は 0 になり、超えると負になる。
    en: Keep the correlation of $x$ and $y$ at 0.5, and strengthen the correlation of both with $z$. When the product of their correlations with $z$ reaches 0.5 the partial correlation is 0, and beyond that it is negative.
  name: c
  label: {ja: z との相関係数, en: Correlation with z}
  values: '[0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85]'
  start: 0.7
  steps:
    p: partial_cor(0.5, c, c)
    grid: '[i / 20 for i in range(18)]'
  show:
    - <<scatter([c], [p], curve_xs=grid, curves=[[(0.5 - v^2) / (1 - v^2) for v in grid]], x_label=link, y_label=partial, x_range=[0, 1], y_range=[-1, 1])>>
    - $\frac{0.5 - <<c>>^2}{1 - <<c>>^2} = <<p:.2f>>$
example:
  - ja: アイスクリームの売上 $x$ とプールの入場者数 $y$ の相関係数が 0.6 で、気温 $z$ との相関係数がそれぞれ 0.8 と 0.6 だとする。まず、気温を通じた分を引く。
    en: Ice cream sales $x$ and visits to a pool $y$ have correlation 0.6. Their correlations with temperature $z$ are 0.8 and 0.6. First take away the part through temperature.
    work: $$0.6 - 0.8 \times 0.6 = <<0.6 - 0.8 * 0.6>>$$
  - ja: これを、残った散らばりで割る。
    en: Then divide by the spreads that are left.
    work: $$\frac{<<0.6 - 0.8 * 0.6>>}{\sqrt{(1 - 0.8^2)(1 - 0.6^2)}} = <<partial_cor(0.6, 0.8, 0.6)>>$$
  - ja: 同じ気温の日どうしで比べると、相関はずっと弱い。0.6 という相関の多くは、気温によるものだったと考えられる。
    en: Among days of the same temperature the correlation is much weaker. Much of the 0.6 appears to come from the weather.
trap:
  ja: 偏相関係数は、元の相関係数より大きくなることも、符号が逆になることもある。大きくても因果の証明にはならない。除いたのは $z$ の直線的な影響だけで、測っていない変数の影響は残るからである。データを増やせば偶然による相関は 0 に近づくが、擬相関は消えない。
  en: A partial correlation can be larger than the original, or of the opposite sign. A large one does not prove causation, since only the linear effect of $z$ was removed and unmeasured variables remain. More data shrink a chance correlation towards 0, but not a spurious one.
summary:
  ja: |
    - 第3の変数が両方に影響すると、因果関係がなくても相関が生じる。
    - 偏相関係数は、$z$ を通じた分 $r_{xz} \times r_{yz}$ を引き、残った散らばりで割る。
    - 相関が強いのに偏相関係数が 0 に近ければ、擬相関を疑う。
  en: |
    - A third variable that affects both can correlate two things with no causal link.
    - The partial correlation takes away $r_{xz} \times r_{yz}$ and divides by the spreads that are left.
    - Suspect a spurious correlation when a strong one has a partial correlation near 0.
terms:
  - ja: 擬相関
    en: spurious correlation
    reading: ぎそうかん
    also: [みかけの相関, 見かけの相関, 疑似相関, 擬似相関]
    covers: [第3の変数, 相関と因果]
    means:
      ja: 第3の変数が両方に影響するために、因果関係がなくても生じる相関。
      en: A correlation that arises with no causal link, because a third variable affects both.
  - ja: 偏相関係数
    en: partial correlation
    reading: へんそうかんけいすう
    also: [偏相関]
    means:
      ja: 第3の変数の直線的な影響を両方から除いた残りどうしの相関係数。
      en: The correlation of what is left of two variables once the straight-line effect of a third is removed from each.
