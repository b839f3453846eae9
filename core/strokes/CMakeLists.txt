craton_library(strokes USES surface)
