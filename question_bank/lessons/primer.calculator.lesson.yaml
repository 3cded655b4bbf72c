values:
  prices: '[120, 80, 150]'
  counts: '[3, 5, 2]'
  parts: '[p * c for p, c in zip(prices, counts)]'
question:
  ja: 試験で使えるのは、四則演算と √ とメモリーだけの普通の電卓である。長い計算を、途中の値を書き写さずに行うにはどうすればよいだろうか。
  en: The exam allows only an ordinary calculator, with arithmetic, √ and a memory. How can a long calculation be done without copying down each step?
idea:
  - ja: |
      普通の電卓の多くは、掛け算を先にせず、押した順に計算する。2 × 3 + 4 × 5 と押すと、26 ではなく 50 になる。かっこのキーもない。
      そこでメモリーを使う。メモリーは、画面とは別に数を 1 つためておける貯金箱である。掛け算の結果を 1 つずつ入れ、最後に中身を見る。
    en: |
      Most ordinary calculators work in the order of the keys, and do not multiply first. Pressing 2 × 3 + 4 × 5 gives 50, not 26, and there are no brackets.
      The memory solves this. It is a money box that holds one number apart from the display. Drop in each product, and look inside at the end.
  - |
    | [[キー|Key]] | [[はたらき|What it does]] |
    | M+ | [[計算の結果をメモリーに足す|adds the result to the memory]] |
    | M- | [[計算の結果をメモリーから引く|subtracts the result from the memory]] |
    | MR | [[メモリーの中身を表示する|shows what the memory holds]] |
    | MC | [[メモリーを 0 にする|sets the memory to 0]] |
    | √ | [[表示中の数の平方根をとる|takes the square root of the display]] |
  - ja: M+ と M- は = を兼ねる。MR と MC は、機種によって RM と CM と書かれる。MRC という 1 つのキーなら、1 回押すと MR、続けてもう 1 回押すと MC になる。
    en: M+ and M- also act as =. Some models label MR and MC as RM and CM. A single MRC key is MR when pressed once, and MC when pressed again.
formula:
  - ja: よく使う押し方は次のとおりである。$a, b, c, d$ は数を表す。メモリーを使う計算は、MC を押してから始める。
    en: These are the usual key sequences, where $a, b, c, d$ are numbers. Press MC before any that uses the memory.
  - |
    | [[求めるもの|To find]] | [[押す順|Press]] |
    | $ab + cd$ | a × b M+ c × d M+ MR |
    | $ab - cd$ | a × b M+ c × d M- MR |
    | $a^2$ | a × = |
    | $a / (bc)$ | a ÷ b ÷ c = |
    | $a / (b + c)$ | b + c M+ a ÷ MR = |
    | $\sqrt{a / b}$ | a ÷ b = √ |
    | $a / \sqrt{b}$ | a ÷ b √ = |
    | [[$a$ の4乗根|fourth root of $a$]] | a √ √ |
  - ja: 分母が複雑なら、先に分母をメモリーに入れる。4乗は「2乗の2乗」なので、4乗すると $a$ になる数は、√ を 2 回押せば得られる。a × = の動きは機種によるので、3 × = で 9 になるか試しておく。ならなければ a × a = と押す。
    en: If a denominator is long, put it in the memory first. A fourth power is a square squared, so pressing √ twice undoes it. Models differ over a × =, so try whether 3 × = gives 9; if not, press a × a =.
example:
  - ja: 120 円の品を 3 個、80 円を 5 個、150 円を 2 個買った。1 個当たりの値段を求めよう。MC の後、次のように押す。
    en: We buy 3 items at 120 yen, 5 at 80 and 2 at 150. What is the price per item? After MC, press these keys.
  - |
    | [[押す順|Press]] | [[画面|Display]] | [[メモリー|Memory]] |
    | 120 × 3 M+ | <<parts[0]>> | <<parts[0]>> |
    | 80 × 5 M+ | <<parts[1]>> | <<sum(parts[:2])>> |
    | 150 × 2 M+ | <<parts[2]>> | <<sum(parts)>> |
    | MR ÷ 10 = | <<sum(parts) / 10>> | <<sum(parts)>> |
    $$\frac{<<parts:sum>>}{10} = <<sum(parts) / 10>>$$
  - ja: 次の式は、MC、3 × 3 M+、4 × 4 M+、5 × 5 M+、MR ÷ 2 = √ と押す。負の数の2乗は正なので、符号は入れなくてよい。
    en: For the next one press MC, 3 × 3 M+, 4 × 4 M+, 5 × 5 M+, MR ÷ 2 = √. A negative number has a positive square, so leave out its sign.
    work: $$\sqrt{\frac{(-3)^2 + 4^2 + 5^2}{2}} = <<sqrt((3^2 + 4^2 + 5^2) / 2)>>$$
trap:
  ja: MC を忘れると、前の計算の値が混ざる。画面を消してもメモリーは残る機種が多い。また、√ は表示中の数だけにはたらく。36 ÷ 4 = √ は <<sqrt(36 / 4)>> だが、36 ÷ 4 √ = は <<36 / sqrt(4)>> である。
  en: |
    Forget MC, and the last calculation is mixed in: on many models clearing the display leaves the memory. Also, √ acts only on the display: 36 ÷ 4 = √ gives <<sqrt(36 / 4)>>, but 36 ÷ 4 √ = gives <<36 / sqrt(4)>>.
summary:
  ja: |
    - MC で始め、積を M+ でため、MR で取り出す。
    - 式全体の平方根は、= の後に √ を押す。
    - 途中では丸めない。書き写すときは 4 桁以上を残す。
  en: |
    - Start with MC, collect products with M+, and read the total with MR.
    - For the root of a whole expression, press = and then √.
    - Do not round on the way. If you copy a value down, keep at least four significant digits.
terms:
  - ja: メモリーキー
    en: memory key
    reading: めもりーきー
    also: [M+, M-, MR, MC, MRC, 電卓, calculator]
    everyday: true
    means:
      ja: 電卓に数を 1 つためておくためのキー。M+ で足し、M- で引き、MR で呼び出し、MC で消す。
      en: A key for the one number that a calculator stores. M+ adds to it, M- subtracts, MR recalls it and MC clears it.
