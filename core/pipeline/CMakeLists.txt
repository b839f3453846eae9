craton_library(pipeline USES surface)
