words:
  size: {ja: 標本サイズ, en: sample size}
  halfw: {ja: 半幅（ポイント）, en: half-width (points)}
values:
  ns: range(100, 2501, 50)
  hs: '[round(98 / sqrt(k), 2) for k in ns]'
  need: 1.96^2 * 0.25 / 0.03^2
  grams: 1.96^2 * 10^2 / 2^2
question:
  ja: 賛成率を ±3 ポイントの精度で知りたい。何人に聞けば足りるだろうか。
  en: We want to know a level of support to within 3 points. How many people must we ask?
idea:
  - ja: 調査には費用がかかるので、必要な人数を先に決めたい。これまでは標本サイズから信頼区間の半幅（± の後ろの値）を求めた。今度は逆に、目標の半幅から標本サイズを求める。図は、比率が 0.5 のときの 95% 区間の半幅である。
    en: Surveys cost money, so we fix the size beforehand. So far we have gone from the sample size to the half-width, the part after ±. Now we go backwards, from a target half-width to the size. The figure shows the 95% half-width for a proportion of 0.5.
  - <<density(ns, hs, x_label=size, y_label=halfw, x_range=[0, 2500], y_range=[0, 10])>>
  - ja: 100 人で約 10 ポイント、400 人で約 5 ポイント、1,600 人で約 2.5 ポイントである。半幅を半分にするたびに、人数は 4 倍になる。曲線が目標の高さまで下がる最初の人数が、答えである。
    en: It is about 10 points for 100 people, 5 for 400, and 2.5 for 1,600. Each halving takes four times as many. The answer is the first size at which the curve comes down to the target.
slider:
  text:
    ja: 人数を増やして、半幅が 3 ポイントの横線を下回る所を探そう。
    en: Raise the size, and find where the half-width drops below the line at 3 points.
  name: n
  label: {ja: 標本サイズ, en: Sample size}
  values: [100, 200, 400, 600, 800, 1000, 1100, 1600, 2000, 2500]
  start: 400
  show:
    - <<scatter([n], [98 / sqrt(n)], line=[3, 0], curve_xs=ns, curves=[hs], x_label=size, y_label=halfw, x_range=[0, 2500], y_range=[0, 10])>>
    - 50% ± <<98 / sqrt(n):.2f>> [[ポイント|points]]
formula:
  - ja: 目標の半幅を $d$、信頼係数に対応する点を $z$（95% なら 1.96）、母標準偏差を $\sigma$ とする。母平均なら、条件は $z\sigma/\sqrt{n} \le d$ である。両辺を2乗して、標本サイズ $n$ について解く。
    en: Let $d$ be the target half-width, $z$ the point for the level (1.96 for 95%), and $\sigma$ the population SD. For a mean we need $z\sigma/\sqrt{n} \le d$. Square both sides and solve for the sample size $n$.
    work: $$n \ge \frac{z^2\sigma^2}{d^2}$$
  - ja: 母比率 $p$ なら、分散 $\sigma^2$ が $p(1 - p)$ に変わるだけである。
    en: For a proportion $p$, the variance $\sigma^2$ simply becomes $p(1 - p)$.
    work: $$n \ge \frac{z^2 p(1 - p)}{d^2}$$
  - ja: |
      調査の前には $p$ が分からない。$p(1 - p)$ は $p = 0.5$ で最大なので、0.5 で見積もれば、本当の値がいくつでも人数は足りる。「0.1 から 0.3 の間」と分かっていれば、その中で 0.5 に最も近い 0.3 を使う。
      いまの幅を $k$ 倍にしたいときは、$n$ を $1/k^2$ 倍にする。0.8 倍なら $1/0.8^2 = <<1 / 0.8^2>>$ 倍である。
    en: |
      Before the survey we do not know $p$. As $p(1 - p)$ is greatest at 0.5, planning with 0.5 is enough whatever the truth. If $p$ is known to be from 0.1 to 0.3, use the value nearest 0.5, which is 0.3.
      To make a present width $k$ times as large, multiply $n$ by $1/k^2$. For 0.8, that is $1/0.8^2 = <<1 / 0.8^2>>$.
example:
  - ja: 賛成率の見当がつかないまま、95% 区間の半幅を 3 ポイント以下にする。$d = 0.03$、$p = 0.5$ とする。
    en: With no guess at the support, we want a 95% half-width of at most 3 points. Take $d = 0.03$ and $p = 0.5$.
    work: $$n \ge \frac{1.96^2 \times 0.5 \times 0.5}{0.03^2} = <<need:.1f>>$$
  - ja: |
      <<floor(need)>> 人ではわずかに足りないので、切り上げて <<ceil(need)>> 人である。調査票の 60% しか戻らないなら、$<<ceil(need)>>/0.6 = <<ceil(need) / 0.6>>$ 通を送る。
      平均でも同じである。母標準偏差 10 g の製品の平均を、確率 95% で誤差 2 g 以内に推定するには、次の値を切り上げた <<ceil(grams)>> 個が要る。
    en: |
      As <<floor(need)>> falls just short, round up to <<ceil(need)>>. If only 60% of forms come back, send $<<ceil(need)>>/0.6 = <<ceil(need) / 0.6>>$.
      A mean works alike. With an SD of 10 g, an error of at most 2 g with probability 95% takes <<ceil(grams)>> items, rounding up from
    work: $$\frac{1.96^2 \times 10^2}{2^2} = <<grams>>$$
trap:
  ja: 「幅（上限 − 下限）が 6 ポイント」なら、$d$ は半分の 0.03 である。取り違えると $n$ は 4 倍ずれる。また、端数は四捨五入せず、必ず切り上げる。
  en: If the full width, upper limit less lower, is 6 points, then $d$ is half of it, 0.03. Confusing them changes $n$ fourfold. And always round up, never to the nearest.
summary:
  ja: |
    - 「半幅 ≤ 目標」を $n$ について解き、切り上げる。
    - 比率の見当がなければ 0.5、範囲が分かれば 0.5 に最も近い値を使う。
    - 必要な $n$ は、半幅の2乗に反比例する。
  en: |
    - Solve "half-width ≤ target" for $n$, and round up.
    - With no guess at $p$ use 0.5; given a range, use its value nearest 0.5.
    - The size needed goes as one over the half-width squared.
terms:
  - ja: 標本サイズの設計
    en: sample size planning
    reading: ひょうほんさいずのせっけい
    also: [必要な標本サイズ, サンプルサイズ設計, 例数設計]
    covers: [切り上げ, 比率0.5での見積り]
    means:
      ja: 区間の半幅が目標以下になる $n$ を求め、切り上げること。比率の見当がなければ、分散が最大になる 0.5 で見積もる。
      en: Finding the $n$ that brings the half-width down to a target, and rounding up. With no guess at a proportion, use 0.5, which has the greatest variance.
