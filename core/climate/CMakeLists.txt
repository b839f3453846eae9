craton_library(climate USES model)
