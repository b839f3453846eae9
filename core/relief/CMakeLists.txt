craton_library(relief USES history)
