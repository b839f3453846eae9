craton_tests(LINKS craton_io LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen)

add_dependencies(route_command_test craton)
set_property(TEST route_command_test APPEND PROPERTY ENVIRONMENT CRATON=$<TARGET_FILE:craton>)
