own-subtracted:
  name: {ja: 引いた, en: Subtracted}
  advice: {ja: $a^2$ を足す。, en: Add $a^2$.}
own-doubled:
  name: {ja: 2倍した, en: Doubled}
  advice: {ja: 一度だけ足す。, en: Add it once.}
