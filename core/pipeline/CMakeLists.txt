craton_library(pipeline USES strokes)
