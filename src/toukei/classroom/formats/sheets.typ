// A mark sheet. `sheet` (its geometry, in millimetres), `sheet-words` and `sans` are defined before this.

#let put(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let centred(x, y, body) = put(x - 5, y - 3, box(width: 10mm, height: 6mm, align(center + horizon, body)))
#let small(size, body) = sans(size: size, top-edge: "cap-height", body)

// The label is small and grey, so that it hides little of a mark and is never taken for one.
#let bubble(radius, label) = box(
  width: radius * 2mm, height: radius * 2mm, radius: 50%, stroke: 0.3mm,
  align(center + horizon, small(radius * 2.9pt, text(fill: luma(95), label))),
)
#let bubble-rows(rows, radius, labels) = for row in rows {
  for ((x, y), label) in row.zip(labels.clusters()) { put(x - radius, y - radius, bubble(radius, label)) }
}

#let answer-bubbles = {
  for (index, row) in sheet.bubbles.enumerate() {
    let (x, y) = row.first()
    put(x - sheet.radius - 12, y - 3, box(width: 10mm, height: 6mm, align(right + horizon, small(9pt, str(index + 1)))))
  }
  bubble-rows(sheet.bubbles, sheet.radius, "12345")
}

#let number-bubbles = {
  put(11, 57.5, box(width: 188mm, {
    small(10pt, sheet-words.number)
    h(1em)
    small(8pt, sheet-words.number-help)
  }))
  for row in sheet.number_bubbles {
    put(11.5, row.first().last() - 2.6, rect(width: 6.5mm, height: 5.2mm, stroke: 0.4pt))
  }
  bubble-rows(sheet.number_bubbles, sheet.number_radius, number-characters)
}

#let sample(body) = box(baseline: 25%, width: 4mm, height: 4mm, radius: 50%, stroke: 0.25mm, body)
#let how-to-mark = put(11, 46, box(width: 188mm, small(8.5pt, grid(
  columns: (1fr, auto), column-gutter: 6mm,
  sheet-words.help,
  {
    sheet-words.good; h(1mm); sample(circle(radius: 2mm, fill: black)); h(4mm)
    sheet-words.bad; h(1mm); sample(place(center + horizon, circle(radius: 0.4mm, fill: black))); h(1mm)
    sample(line(start: (0mm, 4mm), end: (4mm, 0mm), stroke: 0.5pt)); h(1mm)
    sample(circle(radius: 2mm, fill: luma(205), stroke: 0.25mm))
  },
))))

// Long names and titles shrink, since nothing may run into a QR code or a bubble.
#let fitted(width, body) = context {
  let factor = calc.min(1, width / calc.max(measure(body).width, 1pt))
  scale(factor * 100%, reflow: true, box(width: measure(body).width + 1pt, body))
}

#let whole-page(body) = page(
  paper: "a4", margin: 0pt, header: none, footer: none, numbering: none, columns: 1,
  { set text(size: 10pt); set par(leading: 0.75em); body },
)
#let overlay(body) = put(0, 0, box(width: 210mm, height: 297mm, body))
#let corner-codes(codes) = for ((x, y), code) in sheet.codes.zip(codes) {
  put(x, y, image(bytes(code), format: "svg", width: sheet.code_size * 1mm))
}
#let whose-sheet(student) = put(11, 66, box(width: 188mm, height: 50mm, align(center + horizon, stack(
  spacing: 7mm, fitted(180mm, small(26pt, student)), small(10pt, sheet-words.check-name),
))))
#let keep-clear = put(33, 276, box(width: 144mm, align(center, small(8pt, sheet-words.keep-clear))))

// The top of a quiz's first side, and the codes in its corners.
#let quiz-head(title, version, student, number, codes) = {
  let width = (sheet.bubbles.first().first().first() - 44) * 1mm
  corner-codes(codes)
  put(32, 10, box(height: 17mm, align(horizon, stack(
    spacing: 4.5mm,
    fitted(width, small(13pt, title)),
    fitted(width, small(12pt, ([#sheet-words.version #version], number, student).filter(it => it != "").join(h(1.2em)))),
  ))))
  overlay(answer-bubbles)
}
// The same without the questions, for a quiz that is printed in another way.
#let quiz-sheet(title, version, student, number, codes) = whole-page({
  quiz-head(title, version, student, number, codes)
  how-to-mark
  whose-sheet(student)
  keep-clear
})

#let mark-sheet(title, version, student, number, codes) = whole-page(
  {
    corner-codes(codes)
    put(33, 10, box(width: 144mm, height: 17mm, align(center + horizon, stack(
      spacing: 3.5mm, small(16pt, sheet-words.heading), fitted(142mm, small(10pt, title)),
    ))))
    put(11, 31.5, table(
      columns: (17mm, 14mm, 21mm, 42mm, 16mm, 78mm), rows: 11mm, inset: 1mm, stroke: 0.6pt, align: center + horizon,
      small(9pt, sheet-words.version), small(13pt, version),
      small(9pt, sheet-words.number-box), fitted(39mm, small(12pt, number)),
      small(9pt, sheet-words.name), fitted(75mm, small(12pt, student)),
    ))
    how-to-mark
    if student == "" { overlay(number-bubbles) } else { whose-sheet(student) }
    put(11, 128, small(10pt, sheet-words.answers))
    overlay(answer-bubbles)
    keep-clear
  },
)
