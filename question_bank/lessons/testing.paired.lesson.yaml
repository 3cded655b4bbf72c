words:
  rows: ['A [[前|before]]', 'A [[後|after]]', 'B [[前|before]]', 'B [[後|after]]', 'C [[前|before]]', 'C [[後|after]]', 'D [[前|before]]', 'D [[後|after]]', 'E [[前|before]]', 'E [[後|after]]']
  mark: {ja: 得点, en: mark}
  axis: {ja: 差の平均（点）, en: mean difference (marks)}
  curves: ['[[対応あり|paired]]', '[[独立な 2 群|independent]]']
values:
  before: [50, 80, 40, 70, 60]
  after: [55, 81, 47, 73, 64]
  ds: '[b - a for a, b in zip(before, after)]'
  fit: paired_t_test(after, before)
question:
  ja: 同じ人を 2 回測ったとき、大きな個人差に埋もれた小さな変化を、どうすれば見つけられるだろうか。
  en: When the same people are measured twice, how can we find a small change among large differences between them?
idea:
  - ja: 5 人が講習の前と後に試験を受けたとする。図のとおり、得点は人によって 40 点も違うが、どの人も少しずつ上がっている。
    en: Suppose that five people take a test before and after a course. Their marks differ by as much as 40, yet every one of them rises a little.
  - <<bars(rows, [[before, after][i % 2][i // 2] for i in range(0, 10)], x_label=mark, x_range=[0, 100])>>
  - ja: 1 人ずつ「後 − 前」を求めれば、もともとの実力の差は消え、変化だけが残る。これらの差を 1 つの標本とみて、その母平均が 0 かを調べるのが対応のあるt検定である。同じ人の前後のほか、双子や夫婦のように組になったデータにも使う。
    en: 'Take "after − before" for each person: their own level cancels, and only the change is left. The paired t test treats these differences as one sample and asks whether their population mean is 0. It also suits matched pairs, such as twins or couples.'
slider:
  text:
    ja: 前後とも標準偏差 10 点の 25 組で、前後の相関係数を変えてみよう。正の相関が強いほど個人差がよく消え、差の平均の分布は細くなる。相関が 0 なら独立な 2 群と同じである。
    en: For 25 pairs with an SD of 10 both times, change the correlation within pairs. The higher it is, the more cancels, and the narrower the distribution of the mean difference. At 0 it is the same as for independent groups.
  name: r
  label: {ja: 組の中の相関係数, en: Correlation within pairs}
  values: [-0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8, 0.9]
  start: 0.8
  steps:
    v: (200 - 200 * r) / 25
  show:
    - <<two_densities(normal(0, v), normal(0, 8), curves, x_label=axis, x_range=[-10, 10], y_range=[0, 0.5])>>
    - '[[標準誤差：対応あり|Standard error: paired]] <<sqrt(v):.2f>>[[、独立な 2 群|, independent]] <<sqrt(8):.2f>>'
formula:
  - ja: 組の数を $n$、差の平均を $\bar{d}$、差の不偏分散を $s_d^2$ とする。差は $n$ 個なので、次の値を $t(n - 1)$ と比べる。正規分布を仮定するのは差だけで、前後の分散は違ってよい。
    en: With $n$ pairs, let the differences have mean $\bar{d}$ and unbiased variance $s_d^2$. There are $n$ differences, so compare this with $t(n - 1)$. Only the differences need be normal; the two variances may differ.
    work: $$t = \frac{\bar{d}}{s_d/\sqrt{n}}$$
  - ja: 差の平均は平均の差に等しい。一方、差の分散は、2 つの分散の和から共分散の 2 倍を引いたものである。前後が一緒に動く分は、引き算で消えるからである。$s_x$、$s_y$ は前と後の標準偏差（不偏分散の平方根）、$r$ は相関係数である。
    en: The mean of the differences equals the difference of the means. But their variance is the sum of the two variances less twice the covariance, since whatever moves together cancels. Here $s_x$, $s_y$ are the roots of the two unbiased variances, and $r$ the correlation.
    work: $$s_d^2 = s_x^2 + s_y^2 - 2r \times s_x \times s_y$$
example:
  - ja: 図の 5 人について、得点が上がったといえるかを 5% で片側検定する。
    en: For the five people above, test for a rise at 5%, one-sided.
  - |
    | [[受講者|Person]] | A | B | C | D | E |
    | [[前|Before]] | <<before>> |
    | [[後|After]] | <<after>> |
    | [[差|Difference]] | <<ds>> |
  - ja: 差の平均は <<mean(ds)>>、そこからの偏差は <<deviations(ds)>> である。
    en: The differences have mean <<mean(ds)>>, and deviations <<deviations(ds)>>.
    work: |
      $$s_d^2 = \frac{<<[x^2 for x in deviations(ds)]:sum>>}{5 - 1} = <<var(ds)>>$$
      $$t = \frac{<<mean(ds)>>}{\sqrt{<<var(ds)>>/5}} = <<fit.statistic>>$$
  - ja: <<read_point(t(4), 0.05)>><<fit.statistic>> はこれを超えるので棄却し、平均は上がったと判断する。
    en: <<read_point(t(4), 0.05)>> As <<fit.statistic>> exceeds it, we reject, and conclude that the mean rose.
trap:
  ja: 独立な 2 群として計算すると、標準誤差も自由度も誤る。上の例では t が <<t_test(after, before).statistic:.2f>> になり、変化を見逃す。また、差の標準偏差は標準偏差の差ではない。
  en: Treating the data as independent groups gets both the standard error and the degrees of freedom wrong. Above, t would be <<t_test(after, before).statistic:.2f>>, and the change would be missed. Also, the SD of the differences is not the difference of the SDs.
summary:
  ja: |
    - 組ごとの差をとり、1 つの標本として検定する。
    - 自由度は、組の数 − 1 である。
    - 正の相関が強いほど標準誤差は小さく、小さな変化を見つけやすい。
  en: |
    - Take the difference in each pair, and test them as one sample.
    - The degrees of freedom are the number of pairs less 1.
    - A stronger positive correlation gives a smaller standard error, so smaller changes show.
terms:
  - ja: 対応のあるt検定
    en: paired t test
    reading: たいおうのあるてぃーけんてい
    also: [対応のある検定, 対標本のt検定, matched-pairs t test]
    covers: [差の平均, 差の分散]
    means:
      ja: 組ごとの差の平均と分散から、差の母平均が 0 かを調べる検定。自由度は組の数 − 1 である。
      en: A test, from the mean and variance of the differences within pairs, of whether their population mean is 0. It has one degree of freedom fewer than there are pairs.
