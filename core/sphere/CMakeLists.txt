craton_library(sphere LINKS Eigen3::Eigen ${Highway_LINK_LIBRARIES})
target_include_directories(craton_sphere SYSTEM PUBLIC ${Highway_INCLUDE_DIRS})
target_link_libraries(craton_sphere PRIVATE TBB::tbb PkgConfig::Sleef)
