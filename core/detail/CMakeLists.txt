craton_library(detail USES closeup)
