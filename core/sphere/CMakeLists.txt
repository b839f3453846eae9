craton_library(sphere LINKS Eigen3::Eigen)
target_link_libraries(craton_sphere PRIVATE TBB::tbb PkgConfig::Sleef)
