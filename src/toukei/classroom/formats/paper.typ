// The look of papers and keys. `lang`, `words` and the functions of render/typst are defined before this.

#let latin = regex("[\u{20}-\u{17f}\u{370}-\u{3ff}\u{2212}]")
// The Latin faces are limited, or they would draw ① and Ⅰ too. The sans face stands in for Japanese bold.
#let western = if lang == "ja" { latin } else { regex("[\u{20}-\u{17f}\u{370}-\u{3ff}\u{2010}-\u{209f}\u{2212}]") }
#let serif = ((name: "New Computer Modern", covers: western), "Noto Serif JP", "New Computer Modern Math", "Libertinus Serif")
#let sans(..style, body) = text(font: ("Noto Sans JP", "Libertinus Serif", "New Computer Modern Math"), ..style, body)

#set text(font: serif, size: 10pt, lang: lang)
#set par(leading: 0.85em, spacing: 1.05em)
#set page(paper: "a4", margin: (x: 20mm, top: 22mm, bottom: 20mm))
#show math.equation: set text(font: ("New Computer Modern Math", "Noto Serif JP"))

// A format 1 set stores its charts as text, with braille dots. The fixed-width face has none, and the wider
// ones of another face would stand over the wrong ticks, so each is drawn in a cell of that face's size.
#let braille-dots = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
#let braille-cell(bits) = box(width: 0.602em, height: 0.7em, {
  for (bit, (column, row)) in braille-dots.enumerate() {
    if bits.bit-and(1.bit-lshift(bit)) > 0 {
      place(dx: column * 0.301em + 0.03em, dy: row * 0.315em - 0.25em, square(size: 0.24em, fill: black))
    }
  }
})
#show regex("[\u{2800}-\u{28ff}]"): it => braille-cell(it.text.to-unicode() - 0x2800)

#let booklet(title, label, body) = {
  set page(
    header: sans(size: 8pt, grid(columns: (1fr, auto), column-gutter: 2em, title, label)),
    numbering: "– 1 –",
  )
  body
}

#let name-box(version, student, number) = table(
  columns: (auto, 14mm, auto, 32mm, auto, 1fr), inset: (y: 3.6mm), stroke: 0.6pt, align: center + horizon,
  sans(words.version), sans(size: 13pt, version), sans(words.at("student number")), number, sans(words.name),
  align(left, text(size: 12pt, student)),
)

#let banner(body) = align(center, block(below: 1.3em, sans(size: 16pt, body)))

#let cover(title, version, student, number, notes) = {
  banner(title)
  name-box(version, student, number)
  block(below: 1.8em, text(size: 9pt, list(marker: "・", body-indent: 0.2em, ..notes)))
}

#let keep-together(whole, body) = block(breakable: not whole, width: 100%, above: 2.1em, body)
#let shared-text(heading, body) = block(width: 100%, below: 1.6em, { block(sticky: true, sans(heading)); pad(left: 1em, body) })
// A number of three digits needs more room, or it runs into a question that starts with a figure.
// It is placed, since a grid would lay the question out twice.
#let question(number, body) = block(width: 100%, {
  place(sans(number))
  pad(left: if number.contains(regex("[0-9]{3}")) { 4.4em } else { 3.3em }, body)
})
#let options(columns, whole, ..items) = block(
  breakable: not whole, above: 1.3em,
  grid(columns: (1fr,) * columns, row-gutter: 1.05em, column-gutter: 0.8em, ..items),
)
#let marked-block(mark, body) = grid(columns: (1.4em, 1fr), mark, grid.cell(breakable: false, body))

#let table-page(title, note, columns, size, cells) = page(width: 170mm, height: auto, margin: (x: 0pt, y: 2mm), {
  set align(center)
  sans(size: 11pt, title)
  parbreak()
  text(size: 8.5pt, note)
  set text(size: size)
  table(
    columns: columns, align: (x, y) => if x == 0 or y == 0 { center } else { right },
    inset: (x: if columns > 12 { 0.3em } else { 0.6em }, y: 0.42em),
    stroke: (x, y) => (right: if x == 0 { 0.4pt }, top: if y == 0 { 0.8pt } else if calc.rem(y, 5) == 1 { 0.3pt }),
    ..cells, table.hline(stroke: 0.8pt),
  )
})
#let placed-tables(count) = for number in range(1, count + 1) {
  block(below: 2em, image("tables.pdf", page: number, width: 100%))
}

#let ovals = stack(dir: ltr, spacing: 2.2mm, ..range(1, 6).map(n => ellipse(
  width: 4.6mm, height: 5.8mm, inset: 0pt, stroke: 0.4pt, align(center + horizon, text(size: 8pt, str(n))),
)))

#let answer-grid(count) = for first in range(1, count + 1, step: 60) {
  let numbers = range(first, calc.min(first + 60, count + 1))
  let columns = numbers.chunks(if numbers.len() > 45 { 20 } else { 15 }).map(chunk => table(
    columns: (10mm, auto), rows: 9.6mm, stroke: 0.4pt, align: center + horizon, inset: (x: 2.4mm),
    ..chunk.map(number => (sans(str(number)), ovals)).flatten(),
  ))
  block(breakable: false, above: 1.4em, grid(columns: (1fr,) * 3, ..columns))
}

#let answer-sheet(version, student, number, count) = {
  banner(words.at("answer sheet"))
  name-box(version, student, number)
  text(size: 9pt, words.mark)
  answer-grid(count)
}

#let answer-table(marks) = for (row, chunk) in marks.chunks(18).enumerate() {
  block(breakable: false, above: 0.6em, table(
    columns: (auto,) + (8.6mm,) * chunk.len(), stroke: 0.4pt, align: center, inset: (x: 0.4em, y: 0.5em),
    sans(words.question), ..range(chunk.len()).map(i => sans(size: 9pt, str(row * 18 + i + 1))),
    sans(words.answer), ..chunk,
  ))
}

#let solution-heading(number, mark, code) = block(
  sticky: true, above: 1.8em, width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 0.45em),
  sans[#number #h(1em) #words.answer #mark #h(1fr) #text(size: 7.5pt, cjk-latin-spacing: none, code)],
)
#let wrong-options(body) = text(size: 0.92em, { block(sticky: true, sans(words.at("wrong options"))); body })
