// The functions that the markup of blocks and options calls.

// A paragraph, unlike a grid, keeps the label on the baseline of a tall formula.
#let labelled(label, body) = par(hanging-indent: 1.7em, box(width: 1.7em, label) + body)
#let marked-block(mark, body) = grid(columns: (1.2em, 1fr), mark, grid.cell(breakable: false, body))

// The Japanese faces have one weight, so the sans face stands in for bold, as it does in Japanese books.
#let bold-words(words) = text(
  font: ((name: "New Computer Modern", covers: regex("[\u{20}-\u{17f}]")), "Noto Sans JP"), weight: "bold", words,
)

// Typst lets a formula reach into the leading, which would make a fraction touch the next line.
#let tall(formula) = text(top-edge: "bounds", bottom-edge: "bounds", formula)
// For a formula that cannot wrap. The width is what is left of a line beside a number and an option's mark.
#let shrunk-to-line(formula) = context text(calc.min(1, 145mm / measure(formula).width) * 1em, formula)

#let data(whole, ..cells) = align(center, block(
  breakable: not whole, table(stroke: 0.4pt, inset: (x: 0.55em, y: 0.45em), ..cells),
))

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
#let output(size, lines) = align(center, block(
  stroke: 0.4pt, inset: 0.7em, breakable: lines.len() > 40,
  align(left, {
    show regex("[\u{2800}-\u{28ff}]"): it => braille-cell(it.text.to-unicode() - 0x2800)
    // The second face is as wide as two of the first, so that columns line up in Japanese too.
    show regex("[\u{3000}-\u{9fff}\u{ff01}-\u{ff60}]+"): set text(tracking: 0.204em)
    set text(font: ("DejaVu Sans Mono", "Noto Sans JP"), size: size, cjk-latin-spacing: none)
    set par(leading: 0.5em, justify: false)
    lines.join(linebreak())
  }),
))

// A chart shrinks less than the type around it, since its lettering is smaller to begin with.
#let chart-width = 36mm + 12em
#let picture(svg, size) = align(center, layout(room => image(
  bytes(svg), width: calc.min(room.width, size.to-absolute()),
)))
#let chart(svg) = picture(svg, chart-width)
#let narrow-chart(svg) = picture(svg, 24mm + 8em)
#let side-by-side(columns, ..panels) = for row in panels.pos().chunks(columns) {
  block(breakable: false, width: 100%, align(center, grid(
    columns: (98% / columns,) * row.len(), column-gutter: 1%, row-gutter: 0.6em, align: center,
    ..row.map(panel => panel.at(0)), ..row.map(panel => panel.at(1)),
  )))
}

#let options(columns, whole, ..items) = block(breakable: not whole, width: 100%, grid(
  columns: (1fr,) * columns, row-gutter: 0.95em, column-gutter: 0.8em, ..items,
))
// In the first of these numbers of columns in which no option has to wrap, or else in one.
#let measured-options(columns, whole, ..items) = layout(room => {
  let widest = calc.max(..items.pos().map(item => measure(item).width))
  let gap = 1.6em.to-absolute()
  let count = columns.find(n => n * (widest + gap) <= room.width + gap)
  options(if count == none { 1 } else { count }, whole, ..items)
})
// Charts in one row, each under its mark.
#let row-of-options(..items) = block(breakable: false, grid(
  columns: (1fr,) * 5, row-gutter: 0.2em, column-gutter: 0.4em,
  ..items.pos().map(item => item.first()), ..items.pos().map(item => item.last()),
))
