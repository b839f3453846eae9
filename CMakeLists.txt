cmake_minimum_required(VERSION 3.25)
project(Craton VERSION 0.1.0 LANGUAGES CXX)

option(CRATON_TESTS "Build the tests" ON)
option(CRATON_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(PkgConfig REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
pkg_check_modules(Sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(Highway REQUIRED libhwy)

include(packaging/targets.cmake)

craton_add_folders(core sphere model flow plates history relief climate erosion surface strokes areas
                   detail pipeline atlas io)
craton_add_folders(. ui app)
if(CRATON_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
