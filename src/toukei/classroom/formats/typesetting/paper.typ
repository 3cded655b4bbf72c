// The look of papers and keys. `lang`, `words` and the functions of render/typst are defined before this.

// The Latin face must not draw ① and Ⅰ, nor the Japanese one Latin letters. Text is shaped in each face in
// turn until one has it, so the language's own comes first.
#let latin = "\u{20}-\u{17f}\u{370}-\u{3ff}\u{2212}"
#let serif = if lang == "ja" {
  ((name: "Noto Serif JP", covers: regex("[^" + latin + "]")), (name: "New Computer Modern", covers: regex("[" + latin + "]")))
} else {
  ((name: "New Computer Modern", covers: regex("[" + latin + "\u{2010}-\u{209f}]")),)
} + ("Noto Serif JP", "New Computer Modern Math", "Libertinus Serif")
#let sans(..style, body) = text(font: ("Noto Sans JP", "Libertinus Serif", "New Computer Modern Math"), ..style, body)

#set text(font: serif, size: 10pt, lang: lang)
#set par(leading: 0.85em, spacing: 1.05em)
#set page(paper: "a4", margin: (x: 20mm, top: 22mm, bottom: 20mm))
#show math.equation: set text(font: ("New Computer Modern Math", "Noto Serif JP"))

// The label is looked up, and not put into the page's style: that would differ in each version, and Typst
// reuses a layout only under the same style.
#let booklet-label = context query(<booklet>).filter(it => it.location().page() <= here().page()).last().value
#let booklet(title, label, body) = {
  set page(
    header: sans(size: 8pt, grid(columns: (1fr, auto), column-gutter: 2em, title, booklet-label)),
    numbering: "– 1 –",
  )
  [#metadata(label) <booklet>]
  body
}
#let banner(body) = align(center, block(below: 1.3em, sans(size: 16pt, body)))

// The head of a paper

// With `total`, it ends in a box for the score.
#let name-box(version, student, number, inset: 3.6mm, total: none) = table(
  columns: (auto, 14mm, auto, auto, auto, 1fr) + if total != none { (auto, 26mm) },
  inset: (y: inset), stroke: 0.6pt, align: center + horizon,
  sans(words.version), sans(size: 13pt, version),
  sans(words.at("student number")), if number.len() > 14 { number } else { box(width: 29mm, number) },
  sans(words.name), align(left, text(size: 12pt, student)),
  ..if total != none { (sans(words.score), align(right)[\/ #total]) },
)
#let cover(title, names, notes) = {
  banner(title)
  names
  block(below: 1.8em, width: 100%, text(size: 9pt, { set par(spacing: 0.85em); notes }))
}

// Questions

#let keep-together(whole, body, above: 1.9em) = block(breakable: not whole, width: 100%, above: above, body)
#let shared-text(heading, body) = block(width: 100%, below: 1.5em, { block(sticky: true, sans(heading)); pad(left: 1em, body) })
// A number of three digits needs more room, or it runs into a question that starts with a figure.
// It is placed, since a grid would lay the question out twice.
#let question(number, points, body) = block(width: 100%, {
  place(sans(number))
  if points != "" { place(dy: 1.6em, sans(size: 0.75em, points)) }
  let wide = number.contains(regex("[0-9]{3}")) or points.contains(regex("[0-9.]{4}"))
  pad(left: if wide { 4.4em } else { 3.3em }, body)
})
#let beside(width, figure, body) = grid(columns: (1fr, width), column-gutter: 1.2em, body, figure)
#let credit(body) = block(above: 0.7em, width: 100%, align(right, text(size: 0.8em, body)))

// A question with room to work in, which takes a share of what is left of the page; then a line for each
// answer, and a box for the marks.
#let with-work-room(question, height, points, ..lines) = {
  block(sticky: true, above: 1.9em, below: 0pt, width: 100%, inset: (bottom: height), question)
  v(1fr)
  block(breakable: false, above: 0pt, inset: (left: 3.3em), grid(
    columns: (1fr,) * lines.pos().len() + (22mm,), column-gutter: 1.2em, align: bottom,
    ..lines.pos().map(((before, after)) => block(
      width: 100%, stroke: (bottom: 0.5pt), inset: (bottom: 0.4em), sans(size: 8.5pt)[#before #h(1fr) #after],
    )),
    rect(width: 100%, height: 11mm, stroke: 0.6pt, align(right + bottom)[\/ #points]),
  ))
}

// Boxes for the numbers of the chosen options, or with these marks in them.
#let answer-boxes(marks, heading: words.answer, columns: 18, width: 8.6mm, height: auto) = for (row, chunk) in marks.chunks(columns).enumerate() {
  block(breakable: false, above: 0.6em, table(
    columns: (auto,) + (width,) * chunk.len(), rows: (auto, height), stroke: 0.4pt, align: center + horizon,
    inset: (x: 0.4em, y: 0.5em),
    sans(words.question), ..range(chunk.len()).map(i => sans(size: 9pt, str(row * columns + i + 1))),
    sans(heading), ..chunk,
  ))
}
// For a paper that is too long for a mark sheet.
#let page-of-boxes(names, count) = {
  banner(words.at("answer sheet"))
  names
  answer-boxes(("",) * count, heading: words.choice, columns: 10, width: 15mm, height: 9mm)
}

// Statistical tables

// Each cell holds a few rows, which is several times faster to set than a cell for each number.
#let table-page(title, note, size, widths, header, ..cells) = page(
  width: widths.sum() * size + 2pt, height: auto, margin: (x: 1pt, y: 0.7mm),
  {
    set align(center)
    set text(size: size)
    set par(leading: 0.6em, spacing: 0.8em)
    sans(size: 1.15em, title)
    parbreak()
    text(size: 0.92em, note)
    set par(leading: if size < 8pt { 0.42em } else { 0.72em })
    table(
      columns: widths.map(width => width * 1em), align: (x, y) => if x == 0 { center } else { right },
      inset: (left: 0pt, right: 0.35em, y: if size < 8pt { 0.36em } else { 0.45em }),
      stroke: (x, y) => (right: if x == 0 { 0.4pt }, top: if y == 0 { 0.8pt } else { 0.3pt }),
      ..header, ..cells.pos().map(lines => lines.join(linebreak())), table.hline(stroke: 0.8pt),
    )
  },
)
// Narrow ones share a row, from its top.
#let placed-tables(count, gap: 2em) = align(center, par(leading: gap, {
  range(1, count + 1).map(number => box(baseline: 100%, inset: (x: 3mm), image("tables.pdf", page: number))).join(sym.zws)
}))

// Keys

#let solution-heading(number, mark, code, points: "") = block(
  sticky: true, above: 1.8em, width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 0.45em),
  sans[#number #h(1em) #if mark != "" [#words.answer #mark #h(1em)] #points #h(1fr) #text(size: 7.5pt, cjk-latin-spacing: none, code)],
)
#let written-answer(body) = block(sticky: true, width: 100%, fill: luma(238), inset: 0.7em, body)
#let wrong-options(heading, body) = text(size: 0.92em, { block(sticky: true, sans(heading)); body })
