craton_library(closeup USES strokes)
