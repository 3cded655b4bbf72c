one-too-few:
  name: {ja: 個数が1つ少ない, en: One too few}
  advice: {ja: 個数を数え直す。, en: Count the values again.}
one-too-many:
  name: {ja: 個数が1つ多い, en: One too many}
  advice: {ja: 個数をよく数える。, en: Count the values with care.}
