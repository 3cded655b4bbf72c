topic: estimation.correlation
level: 2
terms: [相関係数の区間推定, フィッシャーのz変換]
text:
  ja: |
    2 変量正規母集団からの大きさ $n$ の無作為標本の相関係数 $r$ を、フィッシャーの z 変換 $z = \frac{1}{2}\log\frac{1 + r}{1 - r}$ で変換し、母相関係数 $\rho$ の 95% 信頼区間を作る。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The correlation $r$ of a random sample of size $n$ from a bivariate normal population is transformed by Fisher's $z = \frac{1}{2}\log\frac{1 + r}{1 - r}$ to make a 95% confidence interval for $\rho$.
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $z$ の分散は、近似的に $1/(n - 3)$ である。
        en: The variance of $z$ is roughly $1/(n - 3)$.
      wrong:
        ja: $z$ の標準偏差は、近似的に $1/(n - 3)$ である。
        en: The SD of $z$ is roughly $1/(n - 3)$.
      group: variance
      mistake: variance-for-sd
      why:
        ja: 分散が $1/(n - 3)$ で、標準偏差はその平方根である。
        en: The variance is $1/(n - 3)$ and the SD is its root.
    - right:
        ja: $z$ の尺度での区間の幅は、$r$ の値によらない。
        en: On the $z$ scale, the width does not depend on $r$.
      wrong:
        ja: $z$ の尺度での区間の幅は、$r$ が 1 に近いほど狭い。
        en: On the $z$ scale, the width shrinks as $r$ nears 1.
      group: variance
      mistake: invariance-overlooked
      why:
        ja: 幅は $2 \times 1.96/\sqrt{n - 3}$ で、$n$ だけで決まる。
        en: It is $2 \times 1.96/\sqrt{n - 3}$, which depends on $n$ alone.
    - right:
        ja: $r = 0.7$ のとき、$\rho$ の区間は $r$ の下側のほうが長い。
        en: With $r = 0.7$, the interval for $\rho$ is longer below $r$.
      wrong:
        ja: $r = 0.7$ のとき、$\rho$ の区間は $r$ の上下で同じ長さである。
        en: With $r = 0.7$, the interval for $\rho$ is equally long on each side of $r$.
      mistake: symmetry-assumed
      why:
        ja: 対称なのは $z$ の区間で、逆変換すると 1 に近い側が縮む。
        en: The interval for $z$ is symmetric; transforming back shrinks the side nearer 1.
    - right:
        ja: $\rho$ の区間の上限は、常に 1 以下である。
        en: The upper limit for $\rho$ never exceeds 1.
      wrong:
        ja: $\rho$ の区間の上限は、1 を超えることがある。
        en: The upper limit for $\rho$ can exceed 1.
      mistake: transform-forgotten
      why:
        ja: 逆変換した値は、必ず −1 と 1 の間にある。
        en: Transforming back always gives a value between −1 and 1.
    - right:
        ja: $n$ が同じなら、$\rho$ の区間は $r = 0.9$ のほうが $r = 0.1$ より狭い。
        en: For a fixed $n$, the interval for $\rho$ is narrower at $r = 0.9$ than at $r = 0.1$.
      wrong:
        ja: $n$ が同じなら、$\rho$ の区間は $r = 0.9$ のほうが $r = 0.1$ より広い。
        en: For a fixed $n$, the interval for $\rho$ is wider at $r = 0.9$ than at $r = 0.1$.
      mistake: ci-width-misjudged
      why:
        ja: $z$ での幅は同じだが、逆変換は 0 から遠いところほど強く縮める。
        en: The widths in $z$ are equal, and transforming back shrinks more far from 0.
    - right:
        ja: $r$ が正でも、$\rho$ の区間は負の値を含むことがある。
        en: Even with a positive $r$, the interval for $\rho$ can include negative values.
      wrong:
        ja: $r$ が正なら、$\rho$ の区間は必ず正の値だけからなる。
        en: With a positive $r$, the interval for $\rho$ always holds only positive values.
      mistake: parameter-for-statistic
      why:
        ja: $z$ が半幅 $1.96/\sqrt{n - 3}$ より小さければ、下限は負になる。
        en: The lower limit is negative when $z$ is below the margin $1.96/\sqrt{n - 3}$.
    - right:
        ja: 一方の変数の単位を m から cm に変えても、$\rho$ の区間は必ず同じになる。
        en: Changing one variable from m to cm never changes the interval for $\rho$.
      wrong:
        ja: 一方の変数の単位を m から cm に変えると、$\rho$ の区間は変わることがある。
        en: Changing one variable from m to cm can change the interval for $\rho$.
      mistake: correlation-changes-with-units
      why:
        ja: 区間は $r$ と $n$ だけで決まり、どちらも単位によらない。
        en: It depends on $r$ and $n$ alone, and neither has units.
    - right:
        ja: $\rho$ の区間が 0 を含んでも、$\rho$ は 0 でないことがある。
        en: Even if the interval holds 0, $\rho$ may differ from 0.
      wrong:
        ja: $\rho$ の区間が 0 を含めば、必ず $\rho$ は 0 である。
        en: If the interval holds 0, $\rho$ must be 0.
      mistake: not-rejected-as-true
      why:
        ja: 0 は、データと矛盾しない多くの値の 1 つにすぎない。
        en: Zero is just one of many values compatible with the data.
    - right:
        ja: 変換するのは、$r$ より $z$ の分布のほうが正規分布に近いからである。
        en: The transformation is used because $z$ is closer to normal than $r$.
      wrong:
        ja: 変換するのは、2 変数の曲線的な関係を直線に直すためである。
        en: The transformation is used to straighten a curved relation between the variables.
      mistake: terms-confused
      why:
        ja: 変換するのはデータではなく統計量 $r$ で、その分布の歪みを除くためである。
        en: It acts on the statistic $r$, not the data, to remove the skew of its distribution.
solution:
  ja: $z \pm 1.96/\sqrt{n - 3}$ を求め、両端を逆変換して $\rho$ の区間にする。
  en: Find $z \pm 1.96/\sqrt{n - 3}$ and transform both limits back.
