craton_tests(LINKS io_fixtures)
add_dependencies(drafts_test craton)
set_property(TEST drafts_test APPEND PROPERTY ENVIRONMENT CRATON=$<TARGET_FILE:craton>)
configure_file(reader.js ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/reader.js COPYONLY)
