// The look of hand-back pages. It comes after paper.typ, whose fonts and functions it uses.

#let side = 16mm
#let (above, below) = (19mm, 15mm)
#let (line-width, page-height) = (210mm - 2 * side, 297mm - above - below)

#let piece(gap: 0.9em, body) = block(breakable: false, width: 100%, spacing: 0pt, inset: (top: gap), body)
#let subheading(body) = block(above: 1.3em, below: 0.7em, sans(size: 10pt, body))

#let score-line(student, title, score) = grid(
  columns: (1fr, auto), column-gutter: 2em, align: bottom,
  { sans(title); linebreak(); v(0.2em); sans(size: 14pt, student) },
  box(stroke: 0.8pt, inset: (x: 1em, y: 0.8em), sans(size: 15pt, score)),
)

// `rows` are labels, and each of `columns` has a cell for each of them. A shaded column is a miss.
#let answer-strip(rows, columns) = for chunk in columns.chunks(18) {
  block(above: 0.9em, below: 0pt, table(
    columns: (auto,) + (8.6mm,) * chunk.len(), stroke: 0.4pt, align: center, inset: (x: 0.3em, y: 0.42em),
    fill: (x, y) => if x > 0 and chunk.at(x - 1).missed { luma(225) },
    ..rows.enumerate().map(((y, label)) => (sans(label), ..chunk.map(column => column.cells.at(y)))).flatten(),
  ))
}

#let study-table(..cells) = grid(columns: (auto, auto, 1fr), column-gutter: 1.4em, row-gutter: 0.7em, ..cells)
#let command(body) = text(font: ("DejaVu Sans Mono", "Noto Sans JP"), size: 0.85em, cjk-latin-spacing: none, body)

#let miss-heading(title, code) = block(
  width: 100%, fill: luma(232), inset: 0.5em, below: 0.8em, [#sans(title) #h(1fr) #box(command(code))],
)
#let beside(label, body) = block(spacing: 0.8em, grid(columns: (7em, 1fr), sans(label), body))

// The small print, in two columns.

#let (gutter, above-columns) = (5mm, 3mm)
#let column-width = (line-width - gutter) / 2
#let small-piece(gap: 0.55em, body) = text(size: 7pt, {
  set par(leading: 0.5em, spacing: 0.55em)
  piece(gap: gap, body)
})
#let small-opening(heading, body) = small-piece(gap: 1em, { heading; body })
#let small-chart(body) = align(center, block(width: 50mm, body))
#let brief-row(words, code) = small-piece[#words #h(1fr) #box(command(code))]

// Fitting

#let measured(body, width: line-width) = (body: body, height: measure(body, width: width).height)

// Whether unbreakable pieces, in order, fit into spaces of these heights.
#let fit-into(spaces, pieces) = {
  let (space, used) = (0, 0pt)
  for (height, ..) in pieces {
    while space < spaces.len() and used + height > spaces.at(space) - 1pt { (space, used) = (space + 1, 0pt) }
    used += height
  }
  space < spaces.len()
}

// Every miss across the page, with its question as far as there is room; none if the solutions do not all fit.
#let in-full(spaces, misses, see-paper) = {
  let opening(miss, body) = measured(piece(gap: 1.3em, { miss.heading; body }))
  let all = ()
  for miss in misses {
    all.push((opening(miss, text(size: 0.9em, see-paper)),) + miss.solution.map(measured))
    if not fit-into(spaces, all.flatten()) { return none }
  }
  for (i, miss) in misses.enumerate() {
    let more = all
    more.at(i).first() = opening(miss, miss.question)
    if fit-into(spaces, more.flatten()) { all = more }
  }
  all.flatten().map(each => each.body).join()
}

// The solutions that fit, tried in this order. Each other miss gets its brief line, after `rest`.
#let in-small-print(spaces, misses, order, rest) = {
  spaces.first() -= above-columns
  let spaces = spaces.map(height => (height, height)).flatten()
  let measured = measured.with(width: column-width)
  let (rest, brief) = (measured(rest), misses.map(miss => measured(miss.brief)))
  let solutions = misses.map(miss => miss.small.map(measured))
  let pieces(shown) = {
    let others = brief.enumerate().filter(((i, _)) => i not in shown).map(array.last)
    shown.sorted().map(i => solutions.at(i)).flatten() + if others != () { (rest,) + others }
  }
  let shown = order
  if not fit-into(spaces, pieces(order)) {
    shown = order.fold((), (shown, i) => if fit-into(spaces, pieces(shown + (i,))) { shown + (i,) } else { shown })
  }
  v(above-columns)
  block(spacing: 0pt, columns(2, gutter: gutter, pieces(shown).map(each => each.body).join()))
}

// A miss has a `heading`, its `question` and the pieces of its `solution`; the same without the question in
// `small` print; and a `brief` line.
#let hand-back(label, pages, top, misses, order, rest, see-paper) = {
  set page(margin: (x: side, top: above, bottom: below), header: sans(size: 8pt, align(right, label)))
  set text(size: 8.5pt, ligatures: false)  // Or --topic would get a dash.
  set par(leading: 0.7em, spacing: 0.8em)
  top
  if misses != () {
    context {
      let spaces = (page-height - measured(top).height,) + (page-height,) * (pages - 1)
      let full = in-full(spaces, misses, see-paper)
      if full == none { in-small-print(spaces, misses, order, rest) } else { full }
    }
  }
}
