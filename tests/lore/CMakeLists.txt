craton_tests(LINKS craton_io)
add_dependencies(explaining_test craton)
set_property(TEST explaining_test APPEND PROPERTY ENVIRONMENT CRATON=$<TARGET_FILE:craton>)
