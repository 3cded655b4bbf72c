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
  width: 100%, fill: luma(232), inset: 0.5em, below: 0.8em, [#sans(title) #h(1fr) #command(code)],
)
#let beside(label, body) = block(spacing: 0.8em, grid(columns: (7em, 1fr), sans(label), body))
#let brief-row(number, answers, mistake, code) = piece(gap: 0.6em, grid(
  columns: (3.6em, 5.4em, 1fr, auto), column-gutter: 0.6em, sans(number), answers, mistake, command(code),
))

// How many pages unbreakable pieces of these heights take.
#let pages-needed(heights) = {
  let (pages, used) = (1, 0pt)
  for height in heights {
    if used + height > page-height - 1pt { (pages, used) = (pages + 1, 0pt) }
    used += height
  }
  if heights.any(height => height > page-height) { float.inf } else { pages }
}

#let in-order(top, full, rest, brief) = {
  let others = brief.zip(full).filter(((_, pieces)) => pieces == none).map(array.first)
  top + full.filter(pieces => pieces != none).flatten() + if others.len() > 0 { (rest,) + others }
}

// Each miss has a `brief` line. Those in `wanted` also have a `heading`, their `question` and the pieces of their
// `solution`. If every miss's solution fits, all are printed; `see-paper` then stands for a question that has no
// room. Otherwise, in the order of `wanted`, each is printed in full if it fits. `rest` introduces the brief lines.
#let hand-back(label, pages, top, misses, wanted, rest, see-paper) = {
  set page(margin: (x: side, top: above, bottom: below), header: sans(size: 8pt, align(right, label)))
  set text(size: 8.5pt, ligatures: false)  // Or --topic would get a dash.
  set par(leading: 0.7em, spacing: 0.8em)
  context {
    let measured(body) = (body: body, height: measure(body, width: line-width).height)
    let opening(miss, body) = measured(piece(gap: 1.3em, { miss.heading; body }))
    let (top, rest) = (top.map(measured), measured(rest))
    let brief = misses.map(miss => measured(miss.brief))
    let fits(full) = pages-needed(in-order(top, full, rest, brief).map(each => each.height)) <= pages
    let with-solution(miss, body) = (opening(miss, body),) + miss.solution.map(measured)
    let full = misses.map(miss => none)
    if wanted.len() == misses.len() {
      let all = misses.map(miss => with-solution(miss, text(size: 0.9em, see-paper)))
      if fits(all) { full = all }
    }
    for i in wanted {
      let more = full
      more.at(i) = with-solution(misses.at(i), misses.at(i).question)
      if fits(more) { full = more }
    }
    in-order(top, full, rest, brief).map(each => each.body).join()
  }
}
