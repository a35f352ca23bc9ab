graph [
  directed 1
  node [
    id 0
    label "A"
  ]
  node [
    id 1
    label "C"
  ]
  node [
    id 2
    label "B"
  ]
  node [
    id 3
    label "D"
  ]
  node [
    id 4
    label "TGF&#946;"
  ]
  edge [
    source 0
    target 1
    weight 1.0
  ]
  edge [
    source 1
    target 3
    weight -1.0
  ]
  edge [
    source 2
    target 1
    weight -1.0
  ]
  edge [
    source 3
    target 4
    weight 2
  ]
]
