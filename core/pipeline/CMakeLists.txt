craton_library(pipeline USES strokes areas)
