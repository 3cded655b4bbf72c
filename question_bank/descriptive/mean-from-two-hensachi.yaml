title: {ja: 2 人の偏差値から平均点, en: Mean mark from two T-scores}
topic: descriptive.standardization
level: 3
terms: [偏差値, z得点]
draw:
  centre: decimal(52.0, 66.0, 0.1)
  spread: choice([6, 7, 8, 12, 13, 14, 15, 16])
given:
  xs: '[round(centre) + integer(6, 26), round(centre) - integer(4, 20)]'
  ts: '[round(50 + 10 * (x - centre) / spread, 1) for x in xs]'
steps:
  z: '[(u - 50) / 10 for u in ts]'
  s: (xs[0] - xs[1]) / (z[0] - z[1])
  m: xs[0] - z[0] * s
require:
  - ts[0] < 76 and ts[1] > 26 and abs(z[0] + z[1]) > 0.3
text:
  ja: ある試験で、<<xs[0]>> 点の人の偏差値は <<ts[0]>>、<<xs[1]>> 点の人の偏差値は <<ts[1]>> であった（架空のデータ）。偏差値は、得点を平均値 50、標準偏差 10 になるように一次変換した値である。この試験の平均点はいくらか。最も適切なものを一つ選べ。
  en: In a test, a mark of <<xs[0]>> has a T-score of <<ts[0]>> and a mark of <<xs[1]>> has <<ts[1]>> (fictitious data). A T-score (hensachi) is a mark rescaled linearly to mean 50 and standard deviation 10. What is the mean mark?
answer: {number: m, digits: 1, range: '[xs[1], xs[0]]'}
mistakes:
  midrange-for-centre:
    value: mean(xs)
    why:
      ja: $(<<xs:sum>>) / 2 = <<this>>$ は 2 人の得点の平均である。2 人の偏差値は 50 から等しい距離にないので、平均点は真ん中にない。
      en: $(<<xs:sum>>) / 2 = <<this>>$ is the mean of the two marks. Their T-scores are not equally far from 50, so the test's mean is not midway.
  not-standardised:
    value: xs[0] - 10 * z[0]
    why:
      ja: 得点の標準偏差を 10 とみると $<<xs[0]>> - <<z[0]>> \times 10 = <<this>>$ になる。10 は偏差値の標準偏差で、得点のものは 2 人の差から求める。
      en: Taking the marks' SD as 10 gives $<<xs[0]>> - <<z[0]>> \times 10 = <<this>>$. That is the SD of T-scores; get the marks' SD from the gap.
  not-standardised#2:
    value: xs[1] - 10 * z[1]
    why:
      ja: 得点の標準偏差を 10 とみると $<<xs[1]>> + <<-z[1]>> \times 10 = <<this>>$ になる。10 は偏差値の標準偏差で、得点のものは 2 人の差から求める。
      en: Taking the marks' SD as 10 gives $<<xs[1]>> + <<-z[1]>> \times 10 = <<this>>$. That is the SD of T-scores; get the marks' SD from the gap.
  ratio-inverted:
    value: xs[0] - z[0] * 100 / s
    why:
      ja: 偏差値 1 あたりの点数を逆に割ると $<<xs[0]>> - <<10 * z[0]>> \times <<ts[0] - ts[1]>> / <<xs[0] - xs[1]>> = <<this>>$ になる。得点の差を偏差値の差で割る。
      en: Marks per T-score point upside down give $<<xs[0]>> - <<10 * z[0]>> \times <<ts[0] - ts[1]>> / <<xs[0] - xs[1]>> = <<this>>$. Divide the gap in marks by the gap in T-scores.
  roles-swapped:
    value: xs[0] + z[1] * s
    why:
      ja: 高いほうの得点にもう 1 人の z 得点を使うと $<<xs[0]>> - <<-z[1]>> \times <<s>> = <<this>>$ になる。得点と z 得点は同じ人のものを使う。
      en: The higher mark with the other's z-score gives $<<xs[0]>> - <<-z[1]>> \times <<s>> = <<this>>$. Use one person's mark and z-score.
  difference-for-ratio:
    value: 50 * xs[0] / ts[0]
    why:
      ja: 得点が偏差値に比例するとみると $<<xs[0]>> \times 50 / <<ts[0]>> = <<this>>$ になる。比例するのは差どうしである。
      en: Making marks proportional to T-scores gives $<<xs[0]>> \times 50 / <<ts[0]>> = <<this>>$. Only their differences are.
  difference-for-ratio#2:
    value: 50 * xs[1] / ts[1]
    why:
      ja: 得点が偏差値に比例するとみると $<<xs[1]>> \times 50 / <<ts[1]>> = <<this>>$ になる。比例するのは差どうしである。
      en: Making marks proportional to T-scores gives $<<xs[1]>> \times 50 / <<ts[1]>> = <<this>>$. Only their differences are.
  factor-dropped:
    value: xs[0] - z[0]
    why:
      ja: z 得点をそのまま引くと $<<xs[0]>> - <<z[0]>> = <<this>>$ になる。標準偏差を掛けて点数に直してから引く。
      en: Subtracting the bare z-score gives $<<xs[0]>> - <<z[0]>> = <<this>>$. Multiply it by the SD first.
  factor-dropped#2:
    value: xs[1] - z[1]
    why:
      ja: z 得点をそのまま使うと $<<xs[1]>> + <<-z[1]>> = <<this>>$ になる。標準偏差を掛けて点数に直してから足す。
      en: Using the bare z-score gives $<<xs[1]>> + <<-z[1]>> = <<this>>$. Multiply it by the SD first.
  z-for-hensachi:
    value: 50
    why:
      ja: <<this>> は偏差値の平均値である。求めるのは、偏差値 50 に当たる得点である。
      en: <<this>> is the mean of the T-scores. The question asks for the mark whose T-score is 50.
solution:
  - ja: 得点は「平均点 ＋ z 得点 × 標準偏差」と書ける。z 得点とは、平均点から標準偏差の何倍離れているかである。2 人の式の差をとれば平均点が消えるので、先に標準偏差が求まる。
    en: A mark is the mean plus z × SD, where the z-score is its distance from the mean in SDs. Subtracting one person's equation from the other's removes the mean and gives the SD first.
  - ask: {ja: 2 人の z 得点はいくらか。, en: 'What are the two z-scores?'}
    ja: 偏差値から 50 を引いて 10 で割る。
    en: Subtract 50 from the T-score and divide by 10.
    work: |
      $$(<<ts[0]>> - 50) / 10 = <<z[0]>>$$
      $$(<<ts[1]>> - 50) / 10 = <<z[1]>>$$
  - ask: {ja: 得点の標準偏差はいくらか。, en: 'What is the SD of the marks?'}
    ja: 2 人の得点の差は、z 得点の差に標準偏差を掛けたものである。
    en: The gap in marks is the gap in z-scores times the SD.
    work: $$\frac{<<xs[0]>> - <<xs[1]>>}{<<z[0]>> + <<-z[1]>>} = <<s>>$$
  - ja: <<xs[0]>> 点は平均点より標準偏差の <<z[0]>> 倍だけ高いので、その分を引く。平均点は約 <<answer>> 点である。
    en: The mark of <<xs[0]>> is <<z[0]>> SDs above the mean, so take that off. The mean is about <<answer>>.
    work: $$<<xs[0]>> - <<z[0]>> \times <<s>> = <<answer>>$$
