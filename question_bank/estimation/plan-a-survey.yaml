topic: estimation.sample-size
level: 2
terms: [標本サイズ, 切り上げ, 比率0.5での見積り]
given:
  margin: decimal(2.0, 6.0, 0.5)
  rate: integer(35, 80, 5)
  n: integer(200, 900, 50)
  shrink: choice([40, 60, 70, 75, 80])
steps:
  d: margin / 100
  r: rate / 100
  need: 1.96^2 * 0.25 / d^2
  # Not from `need`: kept to four digits before it is rounded up, that could land one short.
  replies: ceil(1.96^2 * 0.25 / d^2)
  k: shrink / 100
  total: n / k^2
text:
  ja: 大きな市で、ある計画への賛成率を無作為抽出の調査で推定する（架空の設定）。正規近似による 95% 信頼区間を用い、標準正規分布の上側 2.5% 点は 1.96 とする。
  en: A random-sample survey will estimate support for a plan in a large city (a fictitious setting). It uses the normal-approximation 95% confidence interval, with 1.96 as the standard normal's upper 2.5% point.
parts:
  - text:
      ja: 賛成率の見当がまったくつかないとき、区間の幅の半分を <<margin>> ポイント以下にできる最小の回答数を確保したい。送った調査票の <<rate>>% が賛否と無関係に回収されるとすると、最低何通送る必要があるか。最も適切なものを一つ選べ。
      en: With no prior guess at the support, we want enough replies to keep the half-width within <<margin>> percentage points. If <<rate>>% of forms come back, regardless of opinion, what is the smallest number of forms to send?
    answer:
      number: ceil(replies / r)
      digits: 0
      range: [1, inf]
    mistakes:
      stopped-early:
        value: replies
        why:
          ja: これは必要な回答数である。回収率で割って発送数にする。
          en: That is the number of replies. Divide by the response rate.
      n-rounded-down:
        value: floor(replies / r)
        why:
          ja: 切り捨てると、見込まれる回答数が必要な <<replies>> に届かない。
          en: Rounding down leaves the expected replies short of the <<replies>> needed.
      n-rounded-down#2:
        value: ceil(floor(need) / r)
        why:
          ja: 必要な回答数 <<need:.2f>> を、先に <<replies>> に切り上げてから回収率で割る。
          en: Round the <<need:.2f>> replies up to <<replies>> before dividing by the response rate.
      n-rounded-down#3:
        value: ceil(need / r)
        why:
          ja: 回答数は整数なので、<<need:.2f>> を先に <<replies>> に切り上げてから回収率で割る。
          en: Replies are whole, so round <<need:.2f>> up to <<replies>> before dividing by the response rate.
      multiplied-for-divided:
        value: ceil(replies * r)
        why:
          ja: 回収率は掛けるのではなく、割る。
          en: Divide by the response rate; do not multiply.
      wrong-denominator:
        value: ceil(replies * (2 - r))
        why:
          ja: 未回収の割合だけ上乗せしている。上乗せした分にも未回収が出るので足りない。
          en: This adds the share not returned, but some of the extra forms are lost too.
      half-width-for-width: ceil(4 * need / r)
      failure-factor-dropped: ceil(2 * need / r)
      complement-forgotten:
        value: ceil(replies / (1 - r))
        why:
          ja: 回収率ではなく、未回収の割合で割っている。
          en: This divides by the share not returned.
      extra-square:
        value: ceil(replies / r^2)
        why:
          ja: 回収率は人数の比なので、2乗せずに割る。
          en: The response rate is a ratio of counts, so it is not squared.
    solution:
      ja: |
        見当がつかないときは、$p(1 - p)$ が最大になる $p = 0.5$ で見積もる。
        $$n \ge \frac{1.96^2 \times 0.5 \times 0.5}{<<d>>^2} = <<need:.2f>>$$
        必要な回答数は <<replies>> である。$<<replies>>/<<r>> = <<replies / r:.2f>>$ 以上の最小の整数をとり、<<answer>> 通送る。
      en: |
        With no prior guess, take $p = 0.5$, where $p(1 - p)$ is greatest.
        $$n \ge \frac{1.96^2 \times 0.5 \times 0.5}{<<d>>^2} = <<need:.2f>>$$
        So <<replies>> replies are needed. As $<<replies>>/<<r>> = <<replies / r:.2f>>$, send <<answer>> forms (round up).
  - text:
      ja: 別の地区では、すでに <<n>> 人の回答から区間を求めた。標本比率は変わらないとして、区間の幅を現在の <<shrink>>% 以下にするには、最低あと何人の回答が必要か。最も適切なものを一つ選べ。
      en: Another district already has an interval from <<n>> replies. If the sample proportion stays the same, what is the smallest number of further replies needed to bring the width to at most <<shrink>>% of what it is now?
    answer:
      number: ceil(n / k^2) - n  # not `total`, for the same reason as `replies`
      digits: 0
      range: [1, inf]
    mistakes:
      stopped-early:
        value: ceil(total)
        why:
          ja: これは合計の回答数である。すでにある <<n>> 人を引く。
          en: That is the total. Subtract the <<n>> already in hand.
      n-rounded-down: floor(total) - n
      n-for-sqrt-n:
        value: ceil(n / k) - n
        why:
          ja: 幅が $n$ に反比例するとしている。幅は $\sqrt{n}$ に反比例するので、幅の比を2乗する。
          en: This makes the width go as $1/n$. It goes as $1/\sqrt{n}$, so the ratio of widths is squared.
      n-for-sqrt-n#2:
        value: ceil(n / k)
        why:
          ja: 幅が $n$ に反比例するとし、しかも合計の人数を答えている。
          en: This makes the width go as $1/n$, and gives the total.
      extra-sqrt:
        value: ceil(n / sqrt(k)) - n
        why:
          ja: 幅の比は、平方根ではなく2乗して標本サイズの比にする。
          en: Square the ratio of widths; do not take its root.
      complement-forgotten:
        value: ceil(n / (1 - k)^2) - n
        when: k < 0.72
        why:
          ja: 幅を <<100 - shrink>>% にする場合の人数である。
          en: That brings the width to <<100 - shrink>>%.
      ratio-inverted:
        value: ceil(n * k^2)
        why:
          ja: 幅の比の2乗を掛けている。幅を狭めるには割って標本を増やす。
          en: This multiplies by the squared ratio; a narrower interval needs division.
      factor-of-two:
        value: ceil(2 * n / k) - n
        why:
          ja: 幅の比の逆数を、2乗する代わりに 2 倍している。
          en: The inverse ratio of widths was doubled instead of squared.
    solution:
      ja: |
        幅は $\sqrt{n}$ に反比例するので、合計の回答数は $<<n>>/<<k>>^2 = <<total:.2f>>$ 以上、つまり <<ceil(total)>> 人必要である。追加は $<<ceil(total)>> - <<n>> = <<answer>>$ 人である。
      en: |
        The width goes as $1/\sqrt{n}$, so the total must be at least $<<n>>/<<k>>^2 = <<total:.2f>>$, that is <<ceil(total)>>. That takes $<<ceil(total)>> - <<n>> = <<answer>>$ more.
