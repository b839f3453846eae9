craton_tests(LINKS craton_io)

add_subdirectory(pictures)
