craton_library(pipeline USES closeup areas)
