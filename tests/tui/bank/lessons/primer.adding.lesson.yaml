text: {ja: 足し算の復習である。, en: How to add.}
