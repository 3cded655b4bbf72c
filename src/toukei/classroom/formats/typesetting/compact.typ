// The compact layout. `paper.typ` comes before this, and what is defined here takes the place of its own.
// `has-bubbles` says whether the first side is scanned, and so has a code in each corner.

#let full-margin = (x: 13mm, top: 12mm, bottom: 15mm)
#let margin = full-margin + if has-bubbles { (bottom: 30mm) }
#let area = (width: 210mm - 2 * margin.x, height: 297mm - margin.top - margin.bottom)

#let booklet(title, label, body) = {
  set page(margin: margin, footer-descent: margin.bottom - 12.5mm, footer: sans(size: 7pt, grid(
    inset: (x, y) => if has-bubbles { ((left: 19mm), 0pt, (right: 19mm)).at(x) } else { 0pt },
    columns: (1fr, auto, 1fr), column-gutter: 2em, align: (left, center, right),
    title, context counter(page).display("– 1 –"), booklet-label,
  )))
  [#metadata(label) <booklet>]
  set text(size: 9pt)
  set par(leading: 0.68em, spacing: 0.8em)
  body
}

#let name-box = name-box.with(inset: 2.6mm)
#let cover(title, names, notes) = {
  block(below: 0.8em, sans(size: 13pt, title))
  names
  block(width: 100%, text(size: 8pt, notes))
}
// `head` is laid over the whole page. Our notes stand under the name, beside its columns of bubbles.
#let cover-with-bubbles(head, columns, notes, instructions) = block(width: 100%, {
  place(dx: -margin.x, dy: -margin.top, box(width: 210mm, height: 297mm, head))
  set text(size: 8pt)
  grid(columns: (162mm - columns * 37.4mm, 0pt), pad(top: 19mm, notes), v(28mm))
  instructions
})
#let compact-tables(count) = page(margin: full-margin, footer-descent: 2.5mm, placed-tables(count, gap: 0.8em))
#let row-of-boxes(labels) = block(above: 0.5em, table(
  columns: (auto, if labels.len() > 6 { 1fr } else { 16mm }) * labels.len(), rows: 8.5mm,
  stroke: 0.6pt, align: center + horizon, inset: (x: 0.4em),
  ..labels.map(label => (sans(label), [])).flatten(),
))

#let gap = 1.45em
#let keep-together = keep-together.with(above: gap)

// How many sides these blocks take in type of this size, if none is split.
#let sides-needed(blocks, size) = {
  let (sides, used) = (1, -gap.em * size)
  for body in blocks {
    let height = measure(text(size: size, body), width: area.width).height
    used += gap.em * size + height
    if used > area.height { (sides, used) = (sides + 1, height) }
  }
  sides
}
// In the largest type that keeps them to so many sides. If none does, small type would gain nothing.
#let within-sides(sides, ..blocks) = context {
  let size = (9pt, 8.5pt, 8pt, 7.5pt, 7pt).find(size => sides-needed(blocks.pos(), size) <= sides)
  set text(size: size) if size != none
  blocks.pos().join()
}
