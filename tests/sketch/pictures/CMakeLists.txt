add_executable(pencil_photo pencil_photo.cpp)
target_link_libraries(pencil_photo PRIVATE craton_sphere Qt6::Gui)
