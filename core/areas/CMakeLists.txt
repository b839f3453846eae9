craton_library(areas USES surface)
