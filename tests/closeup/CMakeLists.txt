craton_tests(LINKS craton_io)
