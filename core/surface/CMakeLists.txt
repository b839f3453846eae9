craton_library(surface USES erosion)
