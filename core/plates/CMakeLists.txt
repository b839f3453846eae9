craton_library(plates USES model)
