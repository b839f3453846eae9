craton_library(erosion USES flow relief climate)

# This links the loader of drivers, which runs without any.
find_package(OpenCL 1.2 REQUIRED)
target_link_libraries(craton_erosion PRIVATE OpenCL::OpenCL)
