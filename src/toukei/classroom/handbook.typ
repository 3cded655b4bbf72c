// The look of the handbook. `paper.typ` comes before this, and gives the fonts and the look of a question.

#set text(size: 9.5pt)
#set page(numbering: "1", header: context {
  let page = here().page()
  let headings = query(heading.where(outlined: true))
  let begun-here = headings.filter(it => it.location().page() == page)
  let earlier = headings.filter(it => it.location().page() < page)
  if begun-here.all(it => it.level > 1) and earlier != () {
    align(right, sans(size: 8pt, fill: luma(90), begun-here.at(0, default: earlier.last()).body))
  }
})
#show heading: set text(font: ("Noto Sans JP", "Libertinus Serif", "New Computer Modern Math"), weight: "regular")
#show heading.where(level: 1): it => { pagebreak(weak: true); block(below: 1.2em, text(size: 20pt, it.body)) }
#show heading.where(level: 2): it => block(
  sticky: true, above: 3em, below: 1em, width: 100%, fill: luma(235), inset: 0.7em, text(size: 13pt, it.body),
)
#show outline.entry.where(level: 1): it => block(above: 1.4em, sticky: true, sans(it))

#let title-page(title, subtitle) = page(numbering: none, align(center + horizon, {
  sans(size: 26pt, title)
  v(0.5em)
  text(size: 12pt, subtitle)
  v(30%)
}))
#let contents(title) = {
  block(below: 1.2em, sans(size: 20pt, title))
  set text(size: 8.5pt)
  columns(2, gutter: 8mm, outline(title: none, indent: 0em))
}

#let page-of(target) = context link(target, [p.~#counter(page).at(target).first()])
#let read-first(body) = block(sticky: true, text(size: 8.5pt, body))
#let section(title) = block(
  sticky: true, above: 1.6em, below: 0.9em, stroke: (left: 2pt + luma(120)), inset: (left: 0.6em, y: 0.15em),
  sans(size: 10.5pt, title),
)
#let example-answer(mark, code) = block(
  sticky: true, above: 1.4em, width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 0.45em),
  sans[#words.answer #mark #h(1fr) #text(size: 7.5pt, cjk-latin-spacing: none, code)],
)

#let glossary(body) = { set text(size: 8.5pt); set par(leading: 0.7em, spacing: 0.7em); columns(2, gutter: 8mm, body) }
#let term(name, other-names, place, meaning) = block(above: 1.1em, {
  block(sticky: true, width: 100%)[#sans(size: 9.5pt, name) #h(0.5em) #text(size: 8pt, other-names) #h(1fr) #box(place)]
  pad(left: 1em, meaning)
})
