craton_library(model USES sphere)
