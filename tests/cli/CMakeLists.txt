craton_tests()
add_dependencies(command_line_test craton)
set_property(TEST command_line_test PROPERTY ENVIRONMENT CRATON=$<TARGET_FILE:craton>
                                                         CRATON_SOURCE=${PROJECT_SOURCE_DIR})
