craton_library(flow USES sphere)
