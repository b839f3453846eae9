craton_library(detail USES surface)
