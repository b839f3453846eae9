craton_library(erosion USES flow relief climate)
