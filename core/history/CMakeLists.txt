craton_library(history USES plates)
