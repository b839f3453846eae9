# Each source is a program that measures figures for the docs. CTest runs none of them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE craton_pipeline)
endforeach()
target_link_libraries(time_maps PRIVATE craton_atlas)
